"""Draws the review."""

from cabinet.core.game import Game
from cabinet.core.review import Mark, Part, Review
from cabinet.core.verdict import (
    amount_words,
    cost_words,
    grade_words,
    height_words,
    luck_words,
    stop_words,
    timing_words,
)
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.play import gauges
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.chart import Chart

GRAPH = Box(84, 150, 520, 150)
DETAIL = Box(36, 322, 568, 96)
_GAUGE = Box(112, 98, 250, 12)
_SUM = Box(372, 68, 232, 58)
_MOST_PARTS = 6


def _draw_frame(game: Game) -> None:
    look.draw_page("Review", f"{game.cartridge.title}, deal {game.deal:,}")
    video.sprite_turned("coach", 54, 82, scale=2)


def draw_progress(game: Game, review: Review) -> None:
    _draw_frame(game)
    LARGE.draw(_GAUGE.x, 68, "Going over the moves…", SILVER)
    look.draw_progress(_GAUGE, review.moves_seen / max(1, len(game.moves)))


def paint_review(game: Game, review: Review) -> None:
    _draw_frame(game)
    LARGE.draw(_GAUGE.x, 68, grade_words(review), GOLD, shadow=BROWN)
    look.draw_progress(_GAUGE, (review.rating or 0) / 100)
    best = f"Good moves: {review.well_chosen:,} of {review.decisions:,}"
    TEXT.draw(_GAUGE.x, _GAUGE.bottom + 2, best, SILVER)
    if review.parts:
        _paint_parts(review.parts[-_MOST_PARTS:])
    else:
        _paint_sum(review)
    title = "Score so far" if review.par is None and not review.expects else "Expected final score"
    BOLD.draw(GRAPH.x, GRAPH.y - 17, f"{title}, move by move", WHITE)
    gauges.draw_game_graph(GRAPH, review)
    chart = gauges.game_chart(GRAPH, review)
    for value in {chart.lowest, chart.highest}:
        words = height_words(review, value)
        SMALL.draw(GRAPH.x - 4, chart.y_of(value) - 5, words, SILVER, "right")
    _paint_key(review)


def _paint_sum(review: Review) -> None:
    if review.luck is None and not review.timings:
        return
    look.draw_panel(_SUM, BLUE)
    if review.par is None or review.luck is None:
        words = f"{luck_words(review)} {timing_words(review)}".strip()
        TEXT.paragraph(_SUM.x + 8, _SUM.y + 6, words, WHITE, _SUM.width - 16)
        return
    places = int(abs(review.par) < 100)
    par, loss, now = (round(each, places) for each in (review.par, review.loss, review.last_height))
    # The luck takes up the rounding, so that the figures on show add up.
    gift = round(review.friends_loss, places)
    figures = (
        {"PAR": par, "YOU": -loss, "FRIEND": gift} if gift else {"PAR": par, "MISTAKES": -loss}
    )
    figures["LUCK"] = now - par + loss - gift
    figures["SCORE" if review.game.over else "NOW"] = now
    for place, (name, value) in enumerate(figures.items()):
        x = _SUM.x + (2 * place + 1) * _SUM.width // (2 * len(figures))
        SMALL.draw(x, _SUM.y + 10, name, WHITE, "centre")
        sign = "= " if place == len(figures) - 1 else "+" if place else ""
        words = f"{value:+z.{places}f}" if sign == "+" else f"{sign}{value:z.{places}f}"
        BOLD.draw(x, _SUM.y + 28, words, GOLD, "centre", shadow=BLACK)


def _paint_parts(parts: list[Part]) -> None:
    look.draw_panel(_SUM, BLUE)
    for place, part in enumerate(parts):
        x = _SUM.x + (2 * place + 1) * _SUM.width // (2 * len(parts))
        luck = f"{part.luck / 1000:+.0f}k" if abs(part.luck) >= 10_000 else f"{part.luck:+z.0f}"
        SMALL.draw(x, _SUM.y + 5, part.name, WHITE, "centre")
        BOLD.draw(x, _SUM.y + 17, f"{part.rating or 0:.0f}", GOLD, "centre", shadow=BLACK)
        SMALL.draw(x, _SUM.y + 33, luck, WHITE, "centre")
    SMALL.draw(_SUM.centre[0], _SUM.y + 45, "Rating, and luck below it", SILVER, "centre")


def _paint_key(review: Review) -> None:
    x, y = GRAPH.x + 8, GRAPH.bottom + 10
    gauges.draw_mistake_mark(x, y)
    gauges.draw_luck_mark(x + 100, y + 1, good=True)
    gauges.draw_luck_mark(x + 220, y - 1, good=False)
    for right, words in ((0, "Mistake"), (100, "Lucky break"), (220, "Bad luck")):
        TEXT.draw(x + right + 12, y - 7, words, SILVER)
    if review.par is not None:
        TEXT.draw(x + 320, y - 7, "- - -  Par: the coach's average", SILVER)


def draw_pick(chart: Chart, index: int) -> None:
    x, y = chart.place(index)
    video.rect(x, GRAPH.y + 2, 1, GRAPH.height - 4, GOLD)
    for radius in (7, 8):
        video.circb(x, y, radius, GOLD)


def paint_point(review: Review, index: int) -> None:
    look.draw_panel(DETAIL)
    point, x, y = review.points[index], DETAIL.x + 10, DETAIL.y + 6
    decision, luck = point.decision, review.luck_at(index)
    if point.timing is not None:
        TEXT.draw(
            DETAIL.right - 10, y, f"That press was {stop_words(point.timing)}", SILVER, "right"
        )
    elif luck:
        verb = "gave" if luck > 0 else "cost"
        words = f"Then the cards {verb} {amount_words(review, abs(luck))}"
        TEXT.draw(DETAIL.right - 10, y, words, SILVER, "right")
    if decision is None:
        BOLD.draw(x, y, f"Move {point.position + 1:,}", GOLD)
        TEXT.draw(x, y + 20, "The coach does not judge this move.", WHITE)
    elif not decision.is_good:
        BOLD.draw(x, y, f"{decision.moment}: a {decision.mark}, {cost_words(decision)}", GOLD)
        TEXT.draw(x, y + 20, f"✗ You chose: {decision.made.words}", WHITE)
        TEXT.draw(DETAIL.centre[0], y + 20, f"✓ Better: {decision.better.words}", WHITE)
        TEXT.paragraph(x, y + 44, decision.explanation.why, WHITE, DETAIL.width - 20)
    else:
        words = "the best move" if decision.mark is Mark.BEST else "a fine move"
        BOLD.draw(x, y, f"{decision.moment}: {words}", GOLD)
        TEXT.draw(x, y + 20, f"✓ You chose: {decision.made.words}", WHITE)

"""Draws the review."""

from typing import NamedTuple

from cabinet.core.game import Game
from cabinet.core.review import Mark, Part, Review
from cabinet.core.verdict import (
    amount_words,
    cost_words,
    friend_words,
    grade_words,
    height_words,
    luck_words,
    part_words,
    stop_words,
    timing_words,
)
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.play import gauges
from cabinet.shell.play.gauges import Chart
from cabinet.ui import layout, look
from cabinet.ui.box import Box

_MOST_PARTS = 6
_UPRIGHT_DETAIL = 132


class ReviewBoxes(NamedTuple):
    gauge: Box
    sums: Box
    graph: Box
    detail: Box


def places() -> ReviewBoxes:
    if not layout.now().upright:
        return ReviewBoxes(
            Box(112, 98, 250, 12),
            Box(372, 68, 232, 58),
            Box(84, 150, 520, 150),
            Box(36, 322, 568, 96),
        )
    detail = Box(10, look.body().bottom - _UPRIGHT_DETAIL - 2, 340, _UPRIGHT_DETAIL)
    return ReviewBoxes(
        Box(86, 74, 262, 12), Box(10, 108, 340, 58), Box(52, 190, 298, detail.y - 214), detail
    )


def _title(game: Game) -> str:
    return f"{game.cartridge.title}, deal {game.deal:,}"


def _draw_frame(game: Game, heading: str, colour: int, share: float) -> None:
    gauge = places().gauge
    look.draw_page("Review", _title(game))
    video.sprite_turned("coach", gauge.x - 58, gauge.y - 16, scale=2)
    LARGE.draw(gauge.x, gauge.y - 30, heading, colour, shadow=BROWN)
    look.draw_progress(gauge, share)


def draw_progress(game: Game, review: Review) -> None:
    _draw_frame(game, "Thinking…", SILVER, review.moves_seen / max(1, len(game.moves)))


def _good_moves(review: Review) -> str:
    return f"Good moves: {review.well_chosen:,} of {review.decisions:,}"


def lines_of(review: Review, index: int | None) -> tuple[str, ...]:
    """The page in words, with one of its points picked."""
    lines = (
        *(_title(review.game), grade_words(review), _good_moves(review)),
        *(luck_words(review), friend_words(review), timing_words(review)),
        *map(part_words, review.parts),
        *(() if index is None else _point_words(review, index)),
    )
    return tuple(filter(None, lines))


def paint_review(game: Game, review: Review) -> None:
    gauge, sums, graph, _ = places()
    _draw_frame(game, grade_words(review), GOLD, (review.rating or 0) / 100)
    TEXT.draw(gauge.x, gauge.bottom + 2, _good_moves(review), SILVER)
    if review.parts:
        _paint_parts(sums, review.parts[-_MOST_PARTS:])
    else:
        _paint_sum(sums, review)
    title = "Score so far" if review.par is None and not review.expects else "Expected final score"
    title = "Expected score so far" if review.parts else title
    BOLD.draw(graph.x, graph.y - 17, f"{title}, move by move", WHITE)
    gauges.draw_game_graph(graph, review)
    chart = gauges.game_chart(graph, review)
    for value in {chart.lowest, chart.highest}:
        words = height_words(review, value)
        SMALL.draw(graph.x - 4, chart.y_of(value) - 5, words, SILVER, "right")
    _paint_key(graph, review)


def _paint_sum(box: Box, review: Review) -> None:
    if review.luck is None and not review.timings:
        return
    look.draw_panel(box, BLUE)
    if review.par is None or review.luck is None:
        words = f"{luck_words(review)} {timing_words(review)}".strip()
        TEXT.paragraph(box.x + 8, box.y + 6, words, WHITE, box.width - 16)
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
        x = box.x + (2 * place + 1) * box.width // (2 * len(figures))
        SMALL.draw(x, box.y + 10, name, WHITE, "centre")
        sign = "= " if place == len(figures) - 1 else "+" if place else ""
        words = f"{value:+z.{places}f}" if sign == "+" else f"{sign}{value:z.{places}f}"
        BOLD.draw(x, box.y + 28, words, GOLD, "centre", shadow=BLACK)


def _paint_parts(box: Box, parts: list[Part]) -> None:
    look.draw_panel(box, BLUE)
    for place, part in enumerate(parts):
        x = box.x + (2 * place + 1) * box.width // (2 * len(parts))
        luck = f"{part.luck / 1000:+.0f}k" if abs(part.luck) >= 10_000 else f"{part.luck:+z.0f}"
        SMALL.draw(x, box.y + 5, part.name, WHITE, "centre")
        BOLD.draw(x, box.y + 17, f"{part.rating or 0:.0f}", GOLD, "centre", shadow=BLACK)
        SMALL.draw(x, box.y + 33, luck, WHITE, "centre")
    SMALL.draw(box.centre[0], box.y + 45, "Rating, and luck below it", SILVER, "centre")


def _paint_key(graph: Box, review: Review) -> None:
    shape = layout.now()
    x, y, step = shape.pick(graph.x + 8, 20), graph.bottom + 10, shape.pick(104, 92)
    gauges.draw_mistake_mark(x, y)
    gauges.draw_luck_mark(x + step, y + 1, good=True)
    gauges.draw_luck_mark(x + 2 * step, y - 1, good=False)
    for place, words in enumerate(("Mistake", "Good luck", "Bad luck")):
        TEXT.draw(x + place * step + 12, y - 7, words, SILVER)
    if review.par is not None:
        words = shape.pick("- - -  Par: the coach's average", "- -  Par")
        TEXT.draw(x + 3 * step, y - 7, words, SILVER)


def draw_pick(chart: Chart, index: int) -> None:
    (x, y), graph = chart.place(index), places().graph
    video.rect(x, graph.y + 2, 1, graph.height - 4, GOLD)
    for radius in (7, 8):
        video.circb(x, y, radius, GOLD)


class _PointWords(NamedTuple):
    heading: str
    chose: str
    better: str
    why: str
    after: str


def _point_words(review: Review, index: int) -> _PointWords:
    point, luck, after = review.points[index], review.luck_at(index), ""
    if point.timing is not None:
        after = f"That press was {stop_words(point.timing)}"
    elif luck:
        after = f"Then luck {'gave' if luck > 0 else 'cost'} {amount_words(review, abs(luck))}"
    if (decision := point.decision) is None:
        heading = f"Move {point.position + 1:,}"
        return _PointWords(heading, "The coach does not judge this move.", "", "", after)
    chose = f"You chose: {decision.made.words}"
    if decision.is_good:
        mark = "the best move" if decision.mark is Mark.BEST else "a fine move"
        return _PointWords(f"{decision.moment}: {mark}", f"✓ {chose}", "", "", after)
    heading = f"{decision.moment}: a {decision.mark}, {cost_words(decision)}"
    better = f"✓ Better: {decision.better.words}"
    return _PointWords(heading, f"✗ {chose}", better, decision.explanation.why, after)


def paint_point(review: Review, index: int) -> None:
    detail, words = places().detail, _point_words(review, index)
    look.draw_panel(detail)
    x, y, width = detail.x + 10, detail.y + 6, detail.width - 20
    BOLD.draw(x, y, BOLD.shorten(words.heading, width), GOLD)
    TEXT.draw(x, y + 20, words.chose, WHITE)
    better = layout.now().pick((detail.centre[0], y + 20), (x, y + 36))
    TEXT.draw(*better, words.better, WHITE)
    TEXT.paragraph(x, better[1] + 20, words.why, WHITE, width)
    TEXT.draw(x + width, detail.bottom - 19, words.after, SILVER, "right")

"""The review: a game as a graph, any point of which can be seen on its table."""

from collections.abc import Mapping
from typing import NamedTuple

from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.review import Mark, Part, Point, Review
from cabinet.core.rules import Seat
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
from cabinet.hardware import sound, video
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import Page
from cabinet.shell.play import gauges
from cabinet.shell.play.finished import names_in
from cabinet.shell.play.gauges import Chart, game_chart, marked_points
from cabinet.shell.play.playback import PositionPage
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.motion import Animation
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.status import Prompt, Status

_PLAY_ON = Prompt(Action.EXTRA, "Play from here")
# A finger is drawn to a mark that is this many pixels away.
_MARK_REACH = 8
_MOST_PARTS = 6
_UPRIGHT_DETAIL = 132


class ReviewPage(Page):
    def __init__(
        self,
        services: Services,
        game: Game,
        result: Result | None = None,
        review: Review | None = None,
        names: Mapping[Seat, str] = {},
    ) -> None:
        """A stored result that has no rating is given one."""
        super().__init__(services)
        self.game = game
        self.names = names_in(services, game, result) if result else names
        seat = result.at_seat if result else review.seat if review else Seat.PLAYER
        self.review = review if review and review.done else Review(game, seat)
        self.ready = False
        # Which of the review's points is picked, and which are marked as mistakes.
        self.picked = 0
        self.mistakes: list[int] = []
        self.work = self._think(result)

    def _think(self, result: Result | None) -> Animation:
        review = self.review
        yield from self.services.think(review.think())
        if result:
            self.services.results.rate(result, review)
        yield
        positions = [point.position for point in review.points]
        self.picked = next((positions.index(each.position) for each in review.worst), 0)
        self.ready = True
        self.lay_out()

    def lay_out(self) -> None:
        if self.ready:
            self._chart = game_chart(places().graph, self.review)
            self.mistakes = marked_points(places().graph, self.review)[0]

    @property
    def point(self) -> Point | None:
        return self.review.points[self.picked] if self.ready and self.review.points else None

    def record(self) -> Record:
        return self.game.record()

    def steer(self, action: Action) -> None:
        """Sideways goes move by move, and up or down from one mistake to the next."""
        count, before = len(self.review.points), self.picked
        if action in (Action.LEFT, Action.RIGHT):
            self.picked = (before + STEPS[action][0]) % count
        elif action in (Action.UP, Action.DOWN) and self.mistakes:
            way = STEPS[action][1]
            self.picked = min(self.mistakes, key=lambda index: (way * (index - before) - 1) % count)
        if self.picked != before:
            sound.play("move")

    def play_from_here(self) -> None:
        if point := self.point:
            record = self.game.record()._replace(moves=tuple(self.game.moves[: point.position]))
            Starter(self.services, self.game.cartridge).play_from(record)

    def act(self, action: Action) -> None:
        if self.point is None:
            return
        if action in CHOOSE_ACTIONS:
            sound.play("select")
            self.navigator.open(PointPage(self))
        elif action is _PLAY_ON.action:
            self.play_from_here()
        else:
            self.steer(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.point is None:
            return
        if places().graph.holds(pointer) and (pointer.pressed or (pointer.held and pointer.moved)):
            chart = self._chart
            gaps = {index: abs(chart.place(index)[0] - pointer.x) for index in self.mistakes}
            near = [
                index for index in sorted(gaps, key=gaps.__getitem__) if gaps[index] <= _MARK_REACH
            ]
            under = min(chart.index_at(pointer.x), len(self.review.points) - 1)
            self.picked = near[0] if near and pointer.pressed else under
        elif places().detail.holds(pointer) and pointer.pressed:
            self.on_action(Action.CONFIRM)

    def draw(self) -> None:
        if not self.ready:
            draw_progress(self.game, self.review)
            return
        self.cache.draw(layout.now().stage, paint_review, self.game, self.review)
        if self.point:
            draw_pick(self._chart, self.picked)
            self.cache.draw(places().detail, paint_point, self.review, self.picked)

    def panel(self) -> Panel:
        moves = (Offer("Earlier move", Action.LEFT), Offer("Later move", Action.RIGHT))
        picked = self.picked if self.point else None
        lines = lines_of(self.review, picked) if self.ready else ()
        return Panel((Group("Moves", moves),) if self.point else (), lines)

    def status(self) -> Status:
        if self.point is None:
            return Status(
                "No move has been made." if self.ready else "The coach is thinking…", (BACK,)
            )
        mistake = (Prompt(Action.DOWN, "Next mistake"),) if self.mistakes else ()
        prompts = (*mistake, Prompt(Action.CONFIRM, "Table"), _PLAY_ON, BACK)
        return Status("Pick any point of the game, and see it on its table.", prompts)


class PointPage(PositionPage):
    def __init__(self, review: ReviewPage) -> None:
        super().__init__(review.services)
        self._review = review
        self._lay_picked()

    def _lay_picked(self) -> None:
        if point := self._review.point:
            self.lay_table(self._review.game, point.position, point.decision, self._review.names)

    def act(self, action: Action) -> None:
        if action is _PLAY_ON.action:
            self._review.play_from_here()
        elif action in (*STEPS, *CHOOSE_ACTIONS):
            onward = Action.DOWN if self._review.mistakes else Action.RIGHT
            self._review.steer(action if action in STEPS else onward)
            self._lay_picked()

    def status(self) -> Status:
        return self.explained([Prompt(Action.CONFIRM, "Next"), _PLAY_ON, BACK])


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

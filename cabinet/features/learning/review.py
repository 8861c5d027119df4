"""The review: a game as a graph, any point of which can be seen on its table."""

from collections.abc import Mapping

from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.review import Point, Review
from cabinet.core.rules import Seat
from cabinet.features.learning import review_picture
from cabinet.features.learning.review_picture import places
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import Page
from cabinet.shell.play.finished import names_in
from cabinet.shell.play.gauges import game_chart, marked_points
from cabinet.shell.play.playback import PositionPage
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.ui import layout
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.motion import Animation
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.status import Prompt, Status

_PLAY_ON = Prompt(Action.EXTRA, "Play from here")
# A finger is drawn to a mark that is this many pixels away.
_MARK_REACH = 8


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
            review_picture.draw_progress(self.game, self.review)
            return
        self.cache.draw(layout.now().stage, review_picture.paint_review, self.game, self.review)
        if self.point:
            review_picture.draw_pick(self._chart, self.picked)
            self.cache.draw(places().detail, review_picture.paint_point, self.review, self.picked)

    def panel(self) -> Panel:
        moves = (Offer("Earlier move", Action.LEFT), Offer("Later move", Action.RIGHT))
        picked = self.picked if self.point else None
        lines = review_picture.lines_of(self.review, picked) if self.ready else ()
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

"""The end of a duel: both tables, both ratings, and the move where the games parted."""

from collections.abc import Iterator, Sequence

from cabinet.core.game import Game
from cabinet.core.review import Review
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.core.verdict import cost_words, grade_words
from cabinet.features.duels.rivals import DuelTally, Received, Rivals, parting, tally_of
from cabinet.features.duels.sending import send_duel
from cabinet.features.history.replay import ReplayViewer
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK, when_read
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.play.mode import help_words
from cabinet.shell.play.playback import still_table
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

_TABLES_TOP = 38


def tally_words(tally: DuelTally) -> str:
    if not any(tally):
        return ""
    return f"So far you have won {tally.won}, lost {tally.lost} and drawn {tally.drawn}."


def show_side_by_side(
    services: Services, received: Received, theirs: Game, review: Review | None = None
) -> None:
    def preparing() -> Thought["SideBySide"]:
        assert received.mine
        game = yield from services.results.game_of(theirs.cartridge, received.mine)
        reviews = (review if review and review.done else Review(game), Review(theirs))
        duels = yield from Rivals(services.store, received.mine.player).reading()
        return SideBySide(services, received, reviews, tally_of(received.duel.friend, duels))

    when_read(services, preparing(), "That game can't be shown", services.navigator.open)


class SideBySide(Page):
    def __init__(
        self,
        services: Services,
        received: Received,
        reviews: tuple[Review, Review],
        tally: DuelTally,
    ) -> None:
        super().__init__(services)
        assert received.mine
        duel, mine, self._is_fair = received.duel, received.mine, received.is_fair
        self._duel, self._mine, self.reviews, self.tally = duel, mine, reviews, tally
        self._screens = [
            still_table(services, review.game, {Seat.PLAYER: name})
            for review, name in zip(reviews, (mine.name, duel.name), strict=True)
        ]
        self.work = services.think(step for each in reviews for step in each.think())

    @property
    def ready(self) -> bool:
        return all(review.done for review in self.reviews)

    def lay_out(self) -> None:
        for screen in self._screens:
            screen.follow_layout()

    def own_colours(self) -> tuple[int, ...]:
        return self._screens[0].own_colours()

    def on_action(self, action: Action) -> None:
        ours, theirs = (review.game for review in self.reviews)
        if action in BACK_ACTIONS or (action in CHOOSE_ACTIONS and self._duel.answer):
            self.back()
        elif action in CHOOSE_ACTIONS:
            send_duel(self.services, ours, self._mine, self._duel)
        elif action is Action.EXTRA:
            self.navigator.open(ReplayViewer(self.services, theirs, {Seat.PLAYER: self._duel.name}))

    def draw(self) -> None:
        self.cache.draw_as(self.ready, layout.now().stage, self._paint)

    @property
    def headline(self) -> str:
        ours, theirs = (review.game.outcome().score for review in self.reviews)
        if ours == theirs:
            return "A draw"
        return (
            "You win!"
            if ours > theirs
            else f"{LARGE.shorten(self._duel.shown_name, layout.now().width - 100)} wins"
        )

    def _paint(self) -> None:
        tables = [video.Miniature() for _ in self._screens]
        for screen, table in zip(self._screens, tables, strict=True):
            screen.draw()
            table.capture()
            table.shrink()
        stage, upright = layout.now().stage, layout.now().upright
        height = layout.now().pick(78, 90)
        below = Box(6, stage.bottom - height - 6, stage.width - 12, height)
        table_height = min(stage.height // 2, below.y - _TABLES_TOP - layout.now().pick(90, 118))
        stage.fill(BLACK)
        look.draw_panel(Box(6, 2, below.width, 32), BLUE)
        LARGE.draw(stage.centre[0], 5, self.headline, GOLD, "centre", shadow=BLACK)
        for side, (name, score, grade, helps) in enumerate(self._sides()):
            left, width = side * stage.width // 2, stage.width // 2 - 12
            tables[side].draw(left, _TABLES_TOP, table_height)
            middle, top = left + stage.width // 4, _TABLES_TOP + table_height + 4
            if upright:
                BOLD.draw(middle, top, BOLD.shorten(name, width), WHITE, "centre")
                top += 16
            heading = score if upright else f"{LARGE.shorten(name, 170)}: {score}"
            LARGE.draw(middle, top, heading, GOLD, "centre", shadow=BROWN)
            BOLD.draw(middle, top + 30, grade, WHITE, "centre")
            TEXT.paragraph(middle, top + 48, helps, SILVER, width, "centre")
        video.rect(stage.centre[0] - 1, _TABLES_TOP, 2, below.y - _TABLES_TOP - 6, GOLD)
        self._paint_parting(below)

    def _sides(self) -> Iterator[tuple[str, str, str, str]]:
        """Each one's name, score, grade and help."""
        duel, standing = self._duel, self._mine.standing
        people = (
            ("You", standing.helps, standing.is_first_try),
            (duel.shown_name, duel.helps, duel.first_try),
        )
        for (name, helps, first_try), review in zip(people, self.reviews, strict=True):
            score = review.game.cartridge.score_words(review.game.outcome().score)
            yield (
                name,
                score,
                grade_words(review) if self.ready else "…",
                help_words(helps, first_try),
            )

    def _parting_words(self) -> tuple[str, Sequence[tuple[str, str]]]:
        """A heading, and each one's move with its verdict."""
        if not self.ready:
            return "The coach is comparing the games…", ()
        if (parted := parting(*self.reviews)) is None:
            return "You made the same choices.", ()
        moves = [
            (
                f"{'✓' if each.is_good else '✗'} {each.made.words}",
                "A good move" if each.is_good else f"It cost {cost_words(each)}",
            )
            for each in parted
        ]
        return f"Where it mattered most: {parted[0].moment}", moves

    def _paint_parting(self, box: Box) -> None:
        look.draw_panel(box)
        heading, moves = self._parting_words()
        BOLD.draw(box.centre[0], box.y + (6 if moves else 30), heading, GOLD, "centre")
        for side, (move, verdict) in enumerate(moves):
            x, width = box.centre[0] + (side * 2 - 1) * box.width // 4, box.width // 2 - 8
            y = BOLD.paragraph(x, box.y + 28, move, WHITE, width, "centre")
            TEXT.paragraph(x, y + 4, verdict, SILVER, width, "centre")

    def panel(self) -> Panel:
        heading, moves = self._parting_words()
        return Panel(
            lines=(self.headline, *map(". ".join, self._sides()), heading, *map(". ".join, moves))
        )

    def status(self) -> Status:
        message = (
            tally_words(self.tally) if self._is_fair else "This one does not count in the tally."
        )
        onward = Prompt(
            Action.CONFIRM,
            "Done" if self._duel.answer else layout.now().pick("Send the answer", "Answer"),
        )
        return Status(message, (Prompt(Action.EXTRA, "Their game"), onward, BACK))

"""The end of a duel: both tables, both ratings, and the move where the games parted."""

from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.review import Decision, Review
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.core.verdict import cost_words, grade_words
from cabinet.features.duels.rivals import DuelTally, Received, Rivals, parting, tally_of
from cabinet.features.duels.sending import send_duel
from cabinet.features.history.replay import ReplayViewer
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT, noted
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.play.playback import Playback
from cabinet.shell.play.words import help_words
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import STAGE, Prompt, Status

_TABLES_TOP, _TABLE_HEIGHT = 38, STAGE.height // 2
_PARTING = Box(6, 364, 628, 78)


def tally_words(tally: DuelTally) -> str:
    if not any(tally):
        return ""
    return f"So far you have won {tally.won}, lost {tally.lost} and drawn {tally.drawn}."


def show_side_by_side(
    services: Services, received: Received, theirs: Game, review: Review | None = None
) -> None:
    def preparing() -> Thought["SideBySide | None"]:
        assert received.mine
        try:
            game = yield from services.results.game_of(theirs.cartridge, received.mine)
        except BadRecord:
            return None
        reviews = (review if review and review.done else Review(game), Review(theirs))
        tally = tally_of(
            received.duel.friend,
            (yield from Rivals(services.store, received.mine.player).reading()),
        )
        return SideBySide(services, received, reviews, tally)

    when_ready(services, preparing(), lambda page: services.navigator.open(page) if page else None)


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
        names = (mine.name, duel.name)
        with sound.hushed():
            playbacks = (
                Playback(services, each.game, None, {Seat.PLAYER: name})
                for each, name in zip(reviews, names, strict=True)
            )
            self._screens = [each.screen for each in playbacks]
            for screen in self._screens:
                screen.skip_animation()
        self._thinking = services.think(step for each in reviews for step in each.think())
        self._cache = PaintCache()

    @property
    def ready(self) -> bool:
        return all(review.done for review in self.reviews)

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

    def update(self) -> None:
        next(self._thinking, None)

    def draw(self) -> None:
        self._cache.draw_as(self.ready, STAGE, self._paint)

    @property
    def headline(self) -> str:
        ours, theirs = (review.game.outcome().score for review in self.reviews)
        if ours == theirs:
            return "A draw"
        return "You win!" if ours > theirs else f"{LARGE.shorten(self._duel.shown_name, 400)} wins"

    def _paint(self) -> None:
        tables = [video.Miniature() for _ in self._screens]
        for screen, table in zip(self._screens, tables, strict=True):
            # Its words are too small to be read here.
            with noted():
                screen.draw()
            table.capture()
            table.shrink()
        STAGE.fill(BLACK)
        look.draw_panel(Box(6, 2, 628, 32), BLUE)
        LARGE.draw(STAGE.centre[0], 5, self.headline, GOLD, "centre", shadow=BLACK)
        duel, mine = self._duel, self._mine
        sides = (
            ("You", mine.standing.helps, mine.standing.is_first_try),
            (duel.shown_name, duel.helps, duel.first_try),
        )
        for side, (name, helps, first_try) in enumerate(sides):
            left, review = side * STAGE.width // 2, self.reviews[side]
            tables[side].draw(left, _TABLES_TOP, _TABLE_HEIGHT)
            middle, top = left + STAGE.width // 4, _TABLES_TOP + _TABLE_HEIGHT + 4
            score = review.game.cartridge.score_words(review.game.outcome().score)
            LARGE.draw(
                middle, top, f"{LARGE.shorten(name, 170)}: {score}", GOLD, "centre", shadow=BROWN
            )
            BOLD.draw(middle, top + 30, grade_words(review) if self.ready else "…", WHITE, "centre")
            TEXT.paragraph(middle, top + 48, help_words(helps, first_try), SILVER, 304, "centre")
        video.rect(STAGE.centre[0] - 1, _TABLES_TOP, 2, _PARTING.y - _TABLES_TOP - 6, GOLD)
        self._paint_parting()

    def _paint_parting(self) -> None:
        look.draw_panel(_PARTING)
        middle = _PARTING.centre[0]
        parted = parting(*self.reviews) if self.ready else None
        if parted is None:
            words = (
                "You made the same choices." if self.ready else "The coach is comparing the games…"
            )
            BOLD.draw(middle, _PARTING.y + 30, words, SILVER, "centre")
            return
        BOLD.draw(
            middle, _PARTING.y + 6, f"Where it mattered most: {parted[0].moment}", GOLD, "centre"
        )
        for side, decision in enumerate(parted):
            _paint_choice(middle + (side * 2 - 1) * _PARTING.width // 4, decision)

    def status(self) -> Status:
        message = (
            tally_words(self.tally) if self._is_fair else "This one does not count in the tally."
        )
        onward = Prompt(Action.CONFIRM, "Done" if self._duel.answer else "Send the answer")
        return Status(message, (Prompt(Action.EXTRA, "Their game"), onward, BACK))


def _paint_choice(x: int, decision: Decision) -> None:
    BOLD.draw(
        x,
        _PARTING.y + 30,
        f"{'✗' if decision.loss else '✓'} {decision.made.words}",
        WHITE,
        "centre",
    )
    verdict = f"It cost {cost_words(decision)}" if decision.loss else "The best move"
    TEXT.draw(x, _PARTING.y + 50, verdict, SILVER, "centre")

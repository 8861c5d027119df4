"""The coach beside a game in play: its hints and warnings, its unseen review, and its own try."""

from typing import Any

from cabinet.core.coach import Advice
from cabinet.core.driver import GameDriver, Help, Observer
from cabinet.core.game import Game, play_out
from cabinet.core.review import Decision, Review
from cabinet.core.thought import Thought
from cabinet.hardware import sound
from cabinet.shell.play.mode import Mode
from cabinet.shell.services import Services
from cabinet.store.ranking import top_of
from cabinet.ui.motion import Animation
from cabinet.ui.screen import Screen

# Moves.
_NEARLY_THERE = 1


class Coaching(Observer):
    def __init__(self, services: Services, driver: GameDriver[Screen[Any]], mode: Mode) -> None:
        self._services, self._driver, self._mode = services, driver, mode
        self.review = Review(driver.game)
        self._advising: Animation | None = None
        self._answer: Advice | None = None
        self._reviewing: Animation | None = None
        self._thought = self.review.think()
        self._stale = True
        # The coach's own game on the same cards, once it has played it.
        self.own_game: Game | None = None
        self._best: int | None = None
        self.measuring = services.think(self._measure())
        # Only moves from here on get a warning.
        self._warned_to = len(driver.game.moves)

    @property
    def advising(self) -> bool:
        return bool(self._advising or self._answer)

    @property
    def warns(self) -> bool:
        return (
            self._services.preferences.now.tutor
            and self._mode.has_warnings
            and not self._driver.game.is_shared
        )

    def moved(self) -> None:
        self._advising, self._answer, self._stale = None, None, True

    def undone(self) -> None:
        self._advising = self._answer = self._reviewing = None
        self.review.rewind()
        self._stale, self._warned_to = True, min(self._warned_to, len(self._driver.game.moves))

    def advise(self) -> None:
        self._driver.helped(Help.HINTS)
        self._advising = self._advise()

    def update(self) -> None:
        driver = self._driver
        if self.warns and driver.game.moves:
            driver.helped(Help.WARNINGS)
        if self._answer:
            driver.screen.show_advice(self._answer)
            self._answer = None
            sound.play("coach")
        if self._stale and not self._reviewing and self._is_reviewed:
            self._stale, self._thought = False, self.review.think()
            self._reviewing = self._review()

    def think_a_little(self) -> None:
        next(self._advising or self._reviewing or self.measuring, None)
        table = self._driver.table
        table.best_score = self._best
        table.coach_score = (
            self.own_game.outcome().score if self.own_game and self._driver.game.over else None
        )

    @property
    def _is_reviewed(self) -> bool:
        return self._mode.cartridge.rated and self._mode.has_score

    def _measure(self) -> Thought[None]:
        """Find the scores that the end of the game is measured against."""
        game, cartridge = self._driver.game, self._mode.cartridge
        if not self._mode.has_score or game.is_shared:
            return
        own = yield from self._services.own_results(cartridge.game)
        earlier = (each for each in own if each.deal != game.deal)
        top = top_of(earlier, game.outcome().table, game.rules.revision)
        self._best = top[0].score if top else None
        if self._mode.coach_plays:
            self.own_game = yield from play_out(game.after(0))

    def costly_move(self) -> Decision | None:
        """A move that earns a warning, and has not had one."""
        if not self.warns:
            self._warned_to = len(self._driver.game.moves)
        points = self.review.points
        if not points or points[-1].position < self._warned_to:
            return None
        fresh = [each for each in self.review.costly if each.position >= self._warned_to]
        self._warned_to = points[-1].position + 1
        return min(fresh, key=lambda each: each.position, default=None)

    def _review(self) -> Animation:
        yield from self._services.think(self._thought)
        self._reviewing = None

    def _advise(self) -> Animation:
        table, review, think = self._driver.table, self.review, self._services.think
        shares = table.seat is review.seat and table.moves_made - review.moves_seen <= _NEARLY_THERE
        if shares:
            # The review is about to weigh the same position.
            yield from think(self._thought)
        advice = review.advice_now if shares else None
        if advice is None:
            advice = yield from think(review.coach.advise(table.view))
        self._answer, self._advising = advice, None

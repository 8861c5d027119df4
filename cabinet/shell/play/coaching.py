"""The coach beside a game in play: its hints, its tutoring, and its unseen review."""

from typing import Any

from cabinet.core.coach import Advice
from cabinet.core.driver import GameDriver
from cabinet.core.review import Decision, Review
from cabinet.core.standing import Help
from cabinet.hardware import sound
from cabinet.shell.services import Services
from cabinet.ui.motion import Animation
from cabinet.ui.screen import Screen

# Moves.
_NEARLY_THERE = 1


class Coaching:
    """An observer of the game."""

    def __init__(self, services: Services, driver: GameDriver[Screen[Any]]) -> None:
        self._services, self._driver = services, driver
        self.review = Review(driver.game)
        self._advising: Animation | None = None
        self._answer: Advice | None = None
        self._reviewing: Animation | None = None
        self._thought = self.review.think()
        self._stale = True
        self.may_tutor = len(driver.people) == 1
        # The tutor speaks only of moves from here on.
        self._tutored = len(driver.game.moves)

    @property
    def advising(self) -> bool:
        return bool(self._advising or self._answer)

    @property
    def tutoring(self) -> bool:
        return self._services.preferences.now.tutor and self.may_tutor

    def moved(self, player_name: str) -> None:
        self._advising, self._answer, self._stale = None, None, True

    def undone(self) -> None:
        self._advising = self._answer = self._reviewing = None
        self.review.rewind()
        self._stale, self._tutored = True, min(self._tutored, len(self._driver.game.moves))

    def helped(self, by: Help) -> None:
        pass

    def advise(self) -> None:
        self._driver.helped(Help.HINTS)
        self._advising = self._advise()

    def update(self) -> None:
        driver = self._driver
        if self.tutoring and driver.game.moves:
            driver.helped(Help.TUTOR)
        if self._answer:
            driver.screen.show_advice(self._answer)
            self._answer = None
            sound.play("coach")
        if self._stale and not self._reviewing:
            self._stale, self._thought = False, self.review.think()
            self._reviewing = self._review()

    def think_a_little(self) -> None:
        if thinking := self._advising or self._reviewing:
            next(thinking, None)

    def costly_move(self) -> Decision | None:
        """A move that the tutor would speak of, and has not."""
        if not self.tutoring:
            self._tutored = len(self._driver.game.moves)
        points = self.review.points
        if not points or points[-1].position < self._tutored:
            return None
        fresh = [each for each in self.review.costly if each.position >= self._tutored]
        self._tutored = points[-1].position + 1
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

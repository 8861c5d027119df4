"""What every coach offers. A coach is given the player's view, and so cannot cheat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from cabinet.cards.luck import Luck
from cabinet.core.rules import ViewT
from cabinet.core.thought import Thought, at_once

# A computer player: from a view, and a stream of chance of its own, to a move.
Player = Callable[[ViewT, Luck], Thought[str]]


class Choice(NamedTuple):
    move: str
    # Higher is better. Differences are in one unit through a whole game, so mistakes compare.
    value: float
    # The move in at most 30 plain characters: "hold K♠ K♦".
    words: str


class Advice(NamedTuple):
    # Every legal move, best first; none where reflexes decide and not thought.
    choices: tuple[Choice, ...]
    # At most 90 characters, for the status line.
    says: str
    # Whether the values were counted, and not estimated.
    exact: bool
    # Whatever else the cartridge's own screen shows of it.
    detail: Any = None
    # The final score to be expected if the best move is made, where the coach can say.
    expected: float | None = None


class Explanation(NamedTuple):
    # One sentence of at most 110 characters, from the position.
    why: str
    # Which of `Coach.habits` the mistake shows, if any.
    habit: str = ""


class Grade(NamedTuple):
    least_rating: int
    name: str


class Coach(ABC, Generic[ViewT]):
    # Goes up whenever its values change, so that stored ratings are worked out again.
    version = 1
    # Best first, down to a rating of nought.
    grades: tuple[Grade, ...] = (Grade(90, "Master"), Grade(60, "Sound"), Grade(0, "Beginner"))
    # By a name that is stored, what a player who has the habit does: "Breaking up a flush draw".
    habits: Mapping[str, str] = MappingProxyType({})

    @abstractmethod
    def advise(self, view: ViewT) -> Thought[Advice]:
        """Weigh the moves of a player whose turn it is."""

    @abstractmethod
    def price(self, view: ViewT, loss: float) -> str:
        """A difference between two choices' values, in words: "31 points"."""

    def moment(self, view: ViewT) -> str | None:
        """How far the game had got, as in "Round 3", if the move's number would not say it."""
        return None

    def explain(self, view: ViewT, advice: Advice, made: Choice) -> Thought[Explanation]:
        """Why a move is worse than the best."""
        best = advice.choices[0]
        cost = self.price(view, best.value - made.value)
        return at_once(Explanation(f"To {best.words} is worth {cost} more."))

    def weight(self, view: ViewT, advice: Advice) -> float:
        """How much this decision's losses count in a rating, so that no kind swamps the rest."""
        return 1.0

    def par(self, opening: ViewT) -> float | None:
        """The score that best play expects before any card is seen.

        A coach that gives one must value moves in the score's unit, and give `Advice.expected`.
        """
        return None

    def luck(self, before: ViewT, move: str, after: ViewT) -> float | None:
        """In a game with no par, what a move's draw gave above its average, in the score's unit."""
        return None

    def timing(self, view: ViewT, move: str) -> float | None:
        """For a timed press, how many milliseconds late it was. Early is below nought."""
        return None

    def choose(self, view: ViewT, luck: Luck) -> Thought[str]:
        """The coach as a `Player`."""
        advice = yield from self.advise(view)
        return advice.choices[0].move

"""What every coach offers. A coach is given the player's view, and so cannot cheat."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from cabinet.cards.luck import Luck
from cabinet.core.rules import ViewT
from cabinet.core.thought import Thought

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


class Coach(ABC, Generic[ViewT]):
    @abstractmethod
    def advise(self, view: ViewT) -> Thought[Advice]:
        """Weigh the moves of a player whose turn it is."""

    @abstractmethod
    def price(self, view: ViewT, loss: float) -> str:
        """A difference between two choices' values, in words: "31 points"."""

    def moment(self, view: ViewT) -> str | None:
        """How far the game had got, as in "Round 3", if the move's number would not say it."""
        return None

    def choose(self, view: ViewT, luck: Luck) -> Thought[str]:
        """The coach as a `Player`."""
        advice = yield from self.advise(view)
        return advice.choices[0].move

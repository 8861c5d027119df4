"""The rules of a game: a pure state machine, with no clock, file or global random source."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar

from cabinet.cards.hands import Hand

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")

Options = Mapping[str, Any]
# Something that happened, for a screen to animate. Like a view, it holds no hidden card.
Event = object
Events = tuple[Event, ...]


class IllegalMove(ValueError):
    """A move that the rules refuse. The message is the reason."""


class Seat(Enum):
    """A place at the table, whoever sits there. The values seed `Luck`, so they never change."""

    PLAYER = "player"
    COMPUTER = "computer"
    THIRD = "third"
    FOURTH = "fourth"

    @property
    def place(self) -> int:
        """Counted from 0."""
        return SEATS.index(self)


SEATS = tuple(Seat)
# Why a game that several people play is unranked.
WITH_A_FRIEND = "with a friend"


class Outcome(NamedTuple):
    """How a game stands."""

    score: int
    # A few words for the result screen, such as "You won 11 to 8".
    headline: str
    # What `--json` prints beside the game, deal, moves, over and score.
    facts: Mapping[str, Any]
    # How many of each hand the player has made.
    hands: Mapping[Hand, int]
    # Which of the cartridge's score tables the game belongs in.
    table: str = ""
    # Why the rules keep the game off that table, if they do: "only beaten games are ranked".
    unranked: str = ""
    # By table, its figure in any further tables that it belongs in. The lowest leads those.
    measures: Mapping[str, int] = {}
    # Figures that are kept with the result, for the cartridge's own welcome screen to add up.
    notes: Mapping[str, int] = {}


class Rules(ABC, Generic[StateT, ViewT]):
    """One revision of a game's rules and tuning. States and views are immutable."""

    revision = 1

    @abstractmethod
    def start(self, deal: int, options: Options) -> StateT:
        """The opening state. Raises `BadOption`."""

    @abstractmethod
    def turn(self, state: StateT) -> Seat | None:
        """Who moves next, or None when the game is over."""

    @abstractmethod
    def legal_moves(self, state: StateT) -> Sequence[str]:
        """Every legal move; where a frame count has no limit, a full cycle of them."""

    @abstractmethod
    def objection(self, state: StateT, move: str) -> str | None:
        """Why a move is illegal in an unfinished game, if it is. It gives away no secret."""

    @abstractmethod
    def apply(self, state: StateT, move: str) -> tuple[StateT, Events]:
        """Make a move that is known to be legal."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat = Seat.PLAYER) -> ViewT:
        """What that seat can see, with every hidden card removed."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome: ...

    def people(self, state: StateT) -> tuple[Seat, ...]:
        """The seats that are not the computer's. They are the same all through a game."""
        return (Seat.PLAYER,)

    def outcome_for(self, state: StateT, seat: Seat) -> Outcome:
        """How the game stands for one of `people`. `outcome` is the first one's."""
        return self.outcome(state)

    def figures(self) -> Mapping[str, str]:
        """Fills each {name} in manual.txt, so that the manual quotes this revision's numbers."""
        return {}

    def spell(self, move: str) -> str:
        """The one way of writing a move, whatever its letter case and spacing."""
        return " ".join(move.lower().split())

    def refusal(self, state: StateT, move: str) -> str | None:
        """The check that both `step` and the button lamps ask."""
        return "the game is over" if self.turn(state) is None else self.objection(state, move)

    def step(self, state: StateT, move: str) -> tuple[StateT, Events]:
        if reason := self.refusal(state, move):
            raise IllegalMove(reason)
        return self.apply(state, move)

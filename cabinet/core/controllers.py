"""Who plays a seat: a person, a computer player or a record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought, at_once


class Person(NamedTuple):
    """Their moves come through the screen."""

    name: str = ""
    # Their own gamepad. Without one they share every device that nobody owns.
    pad: int | None = None


class Computer:
    """The game's own player for that seat: its opponent, or its expert."""

    def next_move(self, game: Game) -> Thought[str] | None:
        return game.next_move()


class Recording(NamedTuple):
    moves: Sequence[str]

    def next_move(self, game: Game) -> Thought[str] | None:
        made = len(game.moves)
        return at_once(self.moves[made]) if made < len(self.moves) else None


Controller = Person | Computer | Recording
Seating = Mapping[Seat, Controller]

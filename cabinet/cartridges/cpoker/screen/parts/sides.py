"""What the table calls those who sit at it."""

from typing import NamedTuple

from cabinet.cartridges.cpoker.coach.opponents import CAST
from cabinet.cartridges.cpoker.rules.game import FRIEND, SEATS, View
from cabinet.core.rules import Seat
from cabinet.core.table import Table
from cabinet.core.wording import seat_name
from cabinet.hardware.text import BOLD, SMALL

_WIDEST_NAME = 84


class Sides(NamedTuple):
    opponent: str
    # In the order of SEATS.
    names: tuple[str, ...]

    @classmethod
    def at(cls, table: Table[View]) -> "Sides":
        opponent = table.view.opponent
        if opponent != FRIEND:
            return cls(opponent, ("You", CAST[opponent].title))
        return cls(opponent, tuple(BOLD.shorten(table.name_of(s), _WIDEST_NAME) for s in SEATS))

    @property
    def friends(self) -> bool:
        return self.opponent == FRIEND

    def name(self, seat: Seat) -> str:
        return self.names[seat.place]

    def brief(self, seat: Seat, width: int) -> str:
        """For the smallest font. Only a friend's name may need cutting."""
        name = self.name(seat)
        if not self.friends:
            return name
        return (
            f"P{seat.place + 1}"
            if name == seat_name("", seat.place)
            else SMALL.shorten(name, width)
        )

    def is_person(self, seat: Seat | None) -> bool:
        return seat is Seat.PLAYER or (self.friends and seat is not None)

    def doing(self, seat: Seat, verb: str) -> str:
        """As in "You draw" or "Shark draws"."""
        if self._is_you(seat):
            return f"You {verb}"
        return f"{self.name(seat)} {'is' if verb == 'are' else f'{verb}s'}"

    def whose(self, seat: Seat) -> str:
        return "Your" if self._is_you(seat) else f"{self.name(seat)}'s"

    def _is_you(self, seat: Seat) -> bool:
        return seat is Seat.PLAYER and not self.friends

"""Why a game is played, and what help it has had. It is stored, and gives the game its mode."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from cabinet.core.driver import Help
from cabinet.core.game import Game
from cabinet.core.rules import SEATS, Seat
from cabinet.store.fields import Damaged, Fields, plain, read


class Kind(Enum):
    FRESH = "fresh"
    DAILY = "daily"
    CHOSEN = "chosen"
    PRACTICE = "practice"
    # With or against a friend: no undo, and no place on the top twenty.
    FRIENDLY = "friendly"


class Daily(NamedTuple):
    # As in 2027-01-31.
    day: str
    # Minutes east of Greenwich where it was begun, if that is known.
    zone: int | None = None


class Party(NamedTuple):
    """People who play at one cabinet: at one table, or in turns at a game for one."""

    players: tuple[str, ...]
    # Whether each has a gamepad of their own.
    pads: bool = False
    # At a game for one, whose turn this is.
    turn: int = 0


def guest(place: int) -> str:
    """The id of someone who has a seat, and is not one of the cabinet's players."""
    return f"guest{place + 1}"


class Standing(NamedTuple):
    kind: Kind
    helps: frozenset[Help] = frozenset()
    # Whether its player had met these cards before. `first_try.py` decides.
    repeat: bool = False
    daily: Daily | None = None
    challenge: str = ""
    # A newcomer's lesson, which keeps a full game one press away.
    newcomer: bool = False
    # The key of the friend's game that it is played against.
    duel: str | None = None
    party: Party | None = None
    # For "Play from here": how many of its moves were given.
    from_move: int | None = None
    # Whether the table has only what the original's manual describes.
    original: bool = False

    @classmethod
    def read(cls, fields: Fields) -> "Standing":
        standing = read(cls, fields)
        daily, party = standing.daily, standing.party
        if party and not 0 <= party.turn < len(party.players) <= len(SEATS):
            raise Damaged
        if daily and not (_is_day(daily.day) and abs(daily.zone or 0) < 24 * 60):
            raise Damaged
        return standing

    def fields(self) -> Fields:
        return {"kind": self.kind.value, "helps": [], **plain(self)}

    def helped(self, *helps: Help) -> "Standing":
        return self._replace(helps=self.helps.union(helps))

    @property
    def is_rehearsal(self) -> bool:
        """Such a game allows undo and shows its deal number from the start."""
        return self.kind in (Kind.CHOSEN, Kind.PRACTICE)

    @property
    def is_first_try(self) -> bool:
        return not (self.is_rehearsal or self.repeat)

    @property
    def may_rank(self) -> bool:
        return self.is_first_try and not self.helps and self.kind is not Kind.FRIENDLY

    def seated(self, game: Game, player: str) -> dict[Seat, str]:
        """Who sits where. Without a party, `player` has the first seat and guests the rest."""
        players = self.party.players[self.party.turn :] if self.party else (player,)
        return {
            seat: players[at] if at < len(players) else guest(at)
            for at, seat in enumerate(game.people)
        }


def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False

"""People who play at one cabinet: at one table, or in turns at a game for one."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cabinet.core.game import Game
from cabinet.core.names import LONGEST_NAME, seat_name, tidy_name
from cabinet.core.result_file import Result
from cabinet.core.rules import ALL_SEATS, Seat
from cabinet.core.standing import Standing

# The key of `Standing.occasion` that holds their names.
SOFA = "sofa"
_TITLE_LETTERS = 32


class Party(NamedTuple):
    names: tuple[str, ...]
    # Whether each has a gamepad of their own.
    pads: bool = False
    # At a game for one, whose go this is.
    turn: int = 0

    @classmethod
    def of(cls, standing: Standing) -> "Party | None":
        """Anything odd in a stored one is let go."""
        names, turn = standing.occasion.get(SOFA), standing.occasion.get("turn")
        if not (isinstance(names, list) and names):
            return None
        tidy = tuple(tidy_name(str(each))[:LONGEST_NAME] for each in names[: len(ALL_SEATS)])
        known = type(turn) is int and turn in range(len(tidy))
        return cls(tidy, standing.occasion.get("pads") is True, turn if turn and known else 0)

    @classmethod
    def at(cls, game: Game, standing: Standing, player: str) -> "Party":
        """With a name for every seat. Where none were given, `player` has the first."""
        party = cls.of(standing) or cls((player,))
        guests = (seat_name("", seat.place) for seat in game.people[len(party.names) :])
        party = party._replace(names=(*party.names, *guests))
        return party._replace(turn=0) if game.is_shared else party

    @property
    def shown_names(self) -> list[str]:
        return [seat_name(name, place) for place, name in enumerate(self.names)]

    def occasion(self) -> dict[str, Any]:
        longest = _TITLE_LETTERS // len(self.names)
        title = " v ".join(
            name if len(name) <= longest else f"{name[: longest - 1]}…" for name in self.shown_names
        )
        return {"title": title, SOFA: list(self.names), "pads": self.pads, "turn": self.turn}

    def seated(self, game: Game) -> dict[Seat, str]:
        return dict(zip(game.people, self.names[self.turn :], strict=False))


def names_in(game: Game, result: Result) -> dict[Seat, str]:
    """Who sat where. The result's own player may have been renamed since."""
    return Party.at(game, result.standing, "").seated(game) | {result.seat: result.name}


def place_of(result: Result) -> int:
    """Its player's seat or turn, counted from nought."""
    party = Party.of(result.standing)
    return result.seat.place or (party.turn if party else 0)


def companions(result: Result, results: Iterable[Result]) -> list[Result]:
    """Everyone's result from one sitting, in the order of their seats or turns."""
    party, found = Party.of(result.standing), {}
    for each in (*(each for each in results if each.deal == result.deal), result):
        other = Party.of(each.standing)
        in_turns = party and other and party.names == other.names
        if in_turns or (each.started, each.options) == (result.started, result.options):
            found[place_of(each)] = each
    return [found[place] for place in sorted(found)]


def places(scores: Sequence[int]) -> list[int]:
    """
    >>> places([300, 725, 300, 150])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > score for other in scores) for score in scores]

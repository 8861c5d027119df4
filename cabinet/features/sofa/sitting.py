"""The people at one sitting, and their results."""

from collections.abc import Iterable, Sequence

from cabinet.core.wording import seat_name
from cabinet.store.players import Players
from cabinet.store.result import Result
from cabinet.store.standing import Party

_TITLE_LETTERS = 32


def names_of(players: Players, party: Sequence[str]) -> tuple[str, ...]:
    return tuple(seat_name(players.name_of(each), place) for place, each in enumerate(party))


def title_of(names: Sequence[str]) -> str:
    """
    >>> title_of(["Zoë", "Maximiliana Featherstone"])
    'Zoë v Maximiliana Fea…'
    """
    longest = _TITLE_LETTERS // len(names)
    return " v ".join(name if len(name) <= longest else f"{name[: longest - 1]}…" for name in names)


def place_of(result: Result) -> int:
    """Its player's seat or turn, counted from 0."""
    return result.seat or (result.standing.party.turn if result.standing.party else 0)


def is_same_sitting(one: Party | None, other: Party | None) -> bool:
    """For two games on one deal."""
    return bool(one and other and one.players == other.players)


def companions(result: Result, results: Iterable[Result]) -> list[Result]:
    """Everyone's result from one sitting, in the order of their seats or turns."""
    found = {}
    for each in (*(each for each in results if each.deal == result.deal), result):
        in_turns = is_same_sitting(result.standing.party, each.standing.party)
        if in_turns or (each.started, each.options) == (result.started, result.options):
            found[place_of(each)] = each
    return [found[place] for place in sorted(found)]


def places(scores: Sequence[int]) -> list[int]:
    """
    >>> places([300, 725, 300, 150])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > score for other in scores) for score in scores]

"""The one place that decides whether a game is its player's first try at a deal.

Only a first try is ranked, wins a medal or counts in a duel's tally. A game is a repeat if:

1. its player had begun or seen the deal when it started (`has_met`);
2. while it was in play, its cards were seen some other way: in a replay, in a try that was
   given up, or in a second window where the game went another way (`SEEN`);
3. two copies of it each went their own way as a first try (`parted`); or
4. an earlier result stands in its place (`settled`).
"""

from collections.abc import Iterable, Sequence

from cabinet.core.driver import Help
from cabinet.store.collections import MARKS, tag
from cabinet.store.files import Files
from cabinet.store.players import Players
from cabinet.store.result import Result
from cabinet.store.standing import Kind, Standing

# Its first try has begun.
TRIED = "tried"
# Its cards have been seen outside that try.
SEEN = "seen"


class DealMarks:
    """What a player has done with a deal, in any window and any copy of its game.

    Each mark is an empty file, so two cabinets never write over each other's.
    """

    def __init__(self, files: Files, players: Players, game: str, deal: int, player: str) -> None:
        self._files, self._players = files, players
        self._game, self._deal, self._player = game, deal, player

    def add(self, mark: str) -> None:
        if not self.has(mark):
            self._files.jot(self._file(mark, self._player), b"")

    def has(self, mark: str) -> bool:
        ids = self._players.ids(self._player)
        return any(self._files.has(self._file(mark, each)) for each in ids)

    @property
    def helps(self) -> frozenset[Help]:
        return frozenset(each for each in Help if self.has(each.value))

    def has_met(self, own_results: Iterable[Result]) -> bool:
        finished = (each.deal == self._deal for each in own_results)
        return self.has(TRIED) or self.has(SEEN) or any(finished)

    def begin(self, standing: Standing, own_results: Iterable[Result]) -> Standing:
        """Mark the start of a game on a deal that could come again, and give its standing."""
        repeat = self.has_met(own_results)
        self.add(SEEN if standing.is_rehearsal or repeat else TRIED)
        return standing._replace(repeat=repeat)

    def applied(self, standing: Standing) -> Standing:
        """A game's standing, with all that has happened to its deal elsewhere."""
        if standing.is_rehearsal:
            return standing
        return standing.helped(*self.helps)._replace(repeat=standing.repeat or self.has(SEEN))

    def _file(self, mark: str, player: str) -> str:
        return MARKS.file(self._game, f"{self._deal}.{mark.replace(' ', '-')}{tag(player)}")


def parted(ways: Sequence[Standing]) -> list[Standing]:
    """For the different ways that one game has gone."""
    if sum(each.is_first_try for each in ways) > 1:
        return [each._replace(repeat=True) for each in ways]
    return list(ways)


def settled(results: Iterable[Result]) -> list[Result]:
    """Oldest first, with each later game on a deal as a repeat."""
    ordered = sorted(results, key=lambda each: (each.finished, each.game_id, each.seal or 0))
    firsts: dict[int, list[Result]] = {}
    for place, result in enumerate(ordered):
        if result.standing.repeat:
            continue
        earlier = firsts.setdefault(result.deal, [])
        if any(repeats(result, each) for each in earlier):
            ordered[place] = result._replace(standing=result.standing._replace(repeat=True))
        else:
            earlier.append(result)
    return ordered


def repeats(result: Result, earlier: Result) -> bool:
    """On one deal. Each player has a first try at it, unless it was a secret, fresh one."""
    return result.player == earlier.player or result.standing.kind is Kind.FRESH

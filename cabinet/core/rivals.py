"""The duels that a player has received, and the tally against each friend."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.duel import Duel, is_first_try
from cabinet.core.game import Game
from cabinet.core.owners import is_same_player, tag_in, tag_of
from cabinet.core.results import Result, Results
from cabinet.core.review import Decision, Review
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.core.vault import Vault, as_line, field, versioned_object_in

FOLDER = "duels"


class Bout(NamedTuple):
    duel: Duel
    # Worked out from the friend's moves when the duel came.
    score: int
    received: str
    mine: Result | None

    @property
    def counts(self) -> bool:
        """Only two first tries are a fair match."""
        if self.mine is None or is_same_player(self.mine.name, self.duel.name):
            return False
        return self.duel.first_try and is_first_try(self.mine)


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


def tally_of(friend: str, bouts: Iterable[Bout]) -> Tally:
    own = (each for each in bouts if each.counts and is_same_player(each.duel.name, friend))
    ends = Counter(
        (each.mine.score > each.score) - (each.mine.score < each.score) for each in own if each.mine
    )
    return Tally(ends[1], ends[-1], ends[0])


class Rivals:
    def __init__(self, vault: Vault, results: Results, player: str) -> None:
        self._vault, self._results, self._player = vault, results, player

    def receive(self, duel: Duel, game: Game, now: str) -> None:
        """A friend's first game on a deal is the one that stands."""
        file = self._file(game.cartridge.game, game.deal, duel.name)
        if self._vault.size(file) is None:
            self._vault.store(file, as_line(duel.fields(score=game.outcome().score, date=now)))

    def duel_from(self, friend: str, game: Game) -> Duel | None:
        found = self._vault.load(self._file(game.cartridge.game, game.deal, friend), read_bout)
        return found.duel if found else None

    def bouts(self, cartridge: Cartridge) -> Thought[list[Bout]]:
        bouts = []
        files = self._vault.names(FOLDER, cartridge.game)
        if files:
            yield from self._results.reading(cartridge.game)
        for file in files:
            if tag_in(file) == tag_of(self._player) and (bout := self._vault.load(file, read_bout)):
                bouts.append(bout._replace(mine=self.my_game(cartridge, bout.duel)))
            yield
        return bouts

    def my_game(self, cartridge: Cartridge, duel: Duel) -> Result | None:
        """The player's earliest finished game like it, among the results that have been read."""
        record = duel.record
        for result in self._results.tries(record.game, record.deal, self._player):
            if result.rules == record.rules and cartridge.is_same_game(
                result.options, record.options
            ):
                return result
        return None

    def _file(self, game: str, deal: int, friend: str) -> str:
        return f"{FOLDER}/{game}.{deal}.{tag_of(friend)[1:]}{tag_of(self._player)}.json"


def read_bout(data: bytes) -> Bout:
    fields = versioned_object_in(data)
    return Bout(Duel.read(fields), field(fields, "score", int), field(fields, "date", str), None)


def point_of(game: Game) -> str:
    """How far a game has got, in words that another game on the same deal shares."""
    return game.cartridge.coach.moment(game.view()) or f"Move {len(game.moves) + 1}"


def ghost_of(game: Game) -> Thought[dict[str, int]]:
    """The score as each point was reached, which says nothing of the cards to come."""
    again, scores = game.after(0), {}
    for move in game.moves:
        if again.turn is Seat.PLAYER and (point := point_of(again)) not in scores:
            scores[point] = again.outcome().score
        again.play(move)
        yield
    return scores


def parting(mine: Review, theirs: Review) -> tuple[Decision, Decision] | None:
    """Of the like decisions that were made differently, the one where the losses differ most."""

    def placed(review: Review) -> dict[tuple[str, frozenset[str]], Decision]:
        return {
            (each.moment, frozenset(choice.move.split()[0] for choice in each.advice.choices)): each
            for each in reversed(review.judged)
        }

    ours, others = placed(mine), placed(theirs)
    pairs = [(ours[key], others[key]) for key in ours if key in others]
    parted = [(one, other) for one, other in pairs if one.made.move != other.made.move]
    return max(
        parted, key=lambda pair: abs(pair[0].weighted_loss - pair[1].weighted_loss), default=None
    )

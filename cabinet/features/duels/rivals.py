"""The duels that a player has received, and the tally against each friend."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.review import Decision, Review
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.features.duels.duel import Duel
from cabinet.store.collections import DUELS, tag
from cabinet.store.fields import Damaged, as_line, read, versioned
from cabinet.store.result import Result
from cabinet.store.store import Store


class Received(NamedTuple):
    """A duel that has come, and the player's own game on that deal."""

    file: str
    duel: Duel
    # Worked out from the friend's moves when the duel came.
    score: int
    date: str
    mine: Result | None = None

    @property
    def key(self) -> str:
        """What a game that is played against it stores."""
        return DUELS.parts(self.file)[1].partition("@")[0].partition(".")[2]

    @property
    def is_fair(self) -> bool:
        """Only two first tries are a fair match."""
        return self.mine is not None and self.duel.first_try and self.mine.standing.is_first_try

    @property
    def sign(self) -> int:
        """1 if the player won, and -1 if they lost."""
        return (self.mine.score > self.score) - (self.mine.score < self.score) if self.mine else 0


class DuelTally(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


def tally_of(friend: str, received: Iterable[Received]) -> DuelTally:
    """A deal counts once, by the first game that the friend sent on it."""
    firsts: dict[tuple[str, int], Received] = {}
    for each in sorted(received, key=lambda each: each.date):
        if each.duel.friend == friend:
            firsts.setdefault((each.duel.record.game, each.duel.record.deal), each)
    ends = Counter(each.sign for each in firsts.values() if each.is_fair)
    return DuelTally(ends[1], ends[-1], ends[0])


class Rivals:
    def __init__(self, store: Store, player: str) -> None:
        self._store, self._files, self._player = store, store.files, player

    def is_own(self, duel: Duel) -> Result | None:
        """The player's own game, if that is what has come back. Its results must have been read."""
        record, results = duel.record, self._store.results
        if duel.sender and duel.sender not in self._store.players.ids(self._player):
            return None
        for result in results.owned(record.game, self._player):
            loaded = results.load(result.file) if result.deal == record.deal else None
            is_theirs_too = not duel.sender and duel.name not in ("", result.name)
            if loaded and loaded[1].moves == record.moves and not is_theirs_too:
                return result
        return None

    def receive(self, duel: Duel, game: Game) -> Received:
        """The same game from the same friend is kept once."""
        record = duel.record
        same = (each for each in self.on_deal(game) if each.duel.record == record)
        found = next((each for each in same if each.duel.friend == duel.friend), None)
        if found is None:
            key = f"{zlib.crc32((duel.friend + record.text()).encode()):08x}"
            file = DUELS.file(record.game, f"{record.deal}.{key}{tag(self._player)}")
            found = Received(file, duel, game.outcome().score, self._store.now())
            self._files.store(file, as_line(duel.fields(score=found.score, date=found.date)))
        return found._replace(duel=duel, mine=self.my_game(game.cartridge, duel))

    def on_deal(self, game: Game) -> list[Received]:
        return list(self._stored(game.cartridge, game.deal))

    def find(self, game: Game, key: str) -> Received | None:
        return next((each for each in self.on_deal(game) if each.key == key), None)

    def reading(self) -> Thought[list[Received]]:
        """The latest first."""
        found = []
        for cartridge in map(load, GAMES):
            for each in self._stored(cartridge):
                found.append(each)
                yield
        for game in {each.duel.record.game for each in found}:
            yield from self._store.results.reading(game)
        found = [
            each._replace(mine=self.my_game(load(each.duel.record.game), each.duel))
            for each in found
        ]
        return sorted(found, key=lambda each: each.date, reverse=True)

    def my_game(self, cartridge: Cartridge, duel: Duel) -> Result | None:
        """The player's earliest finished game like it, among the results that have been read."""
        record = duel.record
        for result in self._store.results.owned(record.game, self._player):
            is_alike = (result.deal, result.rules) == (record.deal, record.rules)
            if is_alike and cartridge.is_same_game(result.options, record.options):
                return result
        return None

    def _stored(self, cartridge: Cartridge, deal: int | None = None) -> Iterator[Received]:
        for file in self._store.players.files_of(self._player, DUELS, cartridge.game):
            is_wanted = deal is None or DUELS.parts(file)[1].startswith(f"{deal}.")
            if is_wanted and (found := self._files.load(file, partial(_read, file))):
                yield found


def _read(file: str, data: bytes) -> Received:
    fields = versioned(data)
    duel = Duel.read(fields)
    if duel.record.game != DUELS.parts(file)[0]:
        raise Damaged
    return Received(file, duel, read(int, fields.get("score")), read(str, fields.get("date")))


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

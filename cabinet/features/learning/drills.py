"""Drills: single decisions from the player's own mistakes, which return until they are learnt."""

from functools import partial
from typing import NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game, any_move
from cabinet.core.record import BadRecord, Record, record_from
from cabinet.core.review import Review
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.store.collections import DRILLS, tag
from cabinet.store.fields import FORMAT, as_line, read, versioned
from cabinet.store.store import Store

SET_SIZE = 10
# A drill that was missed must be got right on this many days.
RIGHT_ANSWERS = 2
_RECENT_GAMES, _FROM_ONE_GAME = 30, 3
# A made-up game is played this far, which bounds the wait for it.
_MADE_UP_MOVES = 40


class Drill(NamedTuple):
    # It ends at the decision.
    record: Record
    own: bool
    # The right answers that it still needs, after a miss, and the day it was last answered.
    owed: int = 0
    answered: str = ""


class Drills:
    def __init__(self, store: Store, cartridge: Cartridge, player: str) -> None:
        self._store, self._files = store, store.files
        self._cartridge, self._player = cartridge, player
        self._today = store.now()[:10]

    def stored(self) -> Thought[list[Drill]]:
        """Those that were missed on an earlier day, and then new ones from the latest games."""
        game, met = self._cartridge.game, dict[tuple[int, int], Drill]()
        for file in self._store.players.files_of(self._player, DRILLS, game):
            if drill := self._files.load(file, read_drill):
                at = DRILLS.parts(file)[1].partition("@")[0].partition("-")[2]
                key = drill.record.deal, int(at) if at.isdecimal() else -1
                met[key] = max(drill, met.get(key, drill), key=lambda each: each.answered)
            yield
        # Not "earlier", which a clock that was wrong for a day would put off for years.
        drills = [each for each in met.values() if each.owed and each.answered != self._today]
        results = yield from self._store.own_results(game, self._player)
        for result in results[: -_RECENT_GAMES - 1 : -1]:
            if len(drills) >= SET_SIZE:
                break
            # The player may have just read the answers in that game's review.
            fresh = result.finished.startswith(self._today)
            mistakes = result.review.mistakes if result.review and not fresh else ()
            new = [at for at in mistakes if (result.deal, at) not in met]
            if new and (loaded := self._store.results.load(result.file)):
                met |= {(result.deal, at): _drill(loaded[1], at, own=True) for at in new}
                drills += [met[result.deal, at] for at in new[:_FROM_ONE_GAME]]
                yield
        return drills[:SET_SIZE]

    def made_up(self, deal: int) -> Thought[list[Drill]]:
        """Where the rule of thumb goes wrong on this deal, or a novice in a game that has none."""
        game = Game(self._cartridge, deal, self._cartridge.daily)
        players = self._cartridge.players
        player = players.get("thumb") or players.get("novice") or partial(any_move, game)
        while not game.over and len(game.moves) < _MADE_UP_MOVES:
            game.play((yield from game.next_move(player)))
            yield
        review = Review(game)
        yield from review.think()
        wrong = review.costly[:_FROM_ONE_GAME]
        return [_drill(game.record(), each.position, own=False) for each in wrong]

    def game_of(self, drill: Drill) -> Thought[Game | None]:
        try:
            game = yield from Game.rebuilt(self._cartridge, drill.record)
        except BadRecord:
            return None
        return game if game.turn is Seat.PLAYER else None

    def answer(self, drill: Drill, right: bool) -> Drill:
        owed = max(0, drill.owed - 1) if right else RIGHT_ANSWERS
        answered = drill._replace(owed=owed, answered=self._today)
        file = self._file(drill.record.deal, len(drill.record.moves))
        if owed or drill.own:
            # Of one that is learnt, only its name need be kept.
            record = drill.record if owed else drill.record._replace(moves=())
            fields = {"format": FORMAT, **answered._asdict(), "record": record.fields()}
            self._files.store(file, as_line(fields))
        elif drill.owed:
            self._files.remove(file)
        return answered

    def _file(self, deal: int, at: int) -> str:
        return DRILLS.file(self._cartridge.game, f"{deal}-{at}{tag(self._player)}")


def _drill(record: Record, at: int, own: bool) -> Drill:
    """The player's own mistake has been missed once already."""
    return Drill(record._replace(moves=record.moves[:at]), own, RIGHT_ANSWERS if own else 0)


def read_drill(data: bytes) -> Drill:
    fields = versioned(data)
    return Drill(
        record_from(fields.get("record")),
        read(bool, fields.get("own")),
        read(int, fields.get("owed")),
        read(str, fields.get("answered")),
    )

"""Drills: single decisions from the player's own mistakes, which return until they are learnt."""

from functools import partial
from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.owners import owned_by, tag_in, tag_of
from cabinet.core.record import BadRecord, Record, record_from
from cabinet.core.results import Results
from cabinet.core.review import Decision, Review
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought, at_once
from cabinet.core.vault import FORMAT, Vault, as_line, field, versioned_object_in

SET_SIZE = 10
# A drill that was missed must be got right on this many later days.
RIGHT_ANSWERS = 2
_FOLDER = "drills"
# The coach's values are mostly estimates, so a move this near the best is right too: as a share of
# what choosing at random loses there.
_NEAR_ENOUGH = 0.1
_RECENT_GAMES, _FROM_ONE_GAME = 30, 3
# A made-up game is played this far, which bounds the wait for it.
_MADE_UP_MOVES = 24


class Drill(NamedTuple):
    # It ends at the decision.
    record: Record
    own: bool
    # The right answers that it still needs, after a miss, and the day it was last answered.
    owed: int = 0
    answered: str = ""


def is_right(decision: Decision) -> bool:
    return decision.loss <= _NEAR_ENOUGH * decision.random_loss


class Drills:
    def __init__(
        self, vault: Vault, results: Results, cartridge: Cartridge, today: str, player: str
    ) -> None:
        self._vault, self._results, self._cartridge, self._today = vault, results, cartridge, today
        self._player = player

    def stored(self) -> Thought[list[Drill]]:
        """Those that were missed on an earlier day, and then new ones from the latest games."""
        game, drills = self._cartridge.game, []
        files = self._vault.names(_FOLDER, game)
        files = [file for file in files if tag_in(file) == tag_of(self._player)]
        for file in files:
            drill = self._vault.load(file, read_drill)
            # Not "earlier", which a clock that was wrong for a day would put off for years.
            if drill and drill.owed and drill.answered != self._today:
                drills.append(drill)
            yield
        met = set(files)
        results = owned_by(self._player, (yield from self._results.reading(game)))
        for result in results[: -_RECENT_GAMES - 1 : -1]:
            if len(drills) >= SET_SIZE:
                break
            mistakes = result.rating.mistakes if result.rating else ()
            new = [at for at in mistakes if self._file(result.deal, at) not in met]
            if new and (record := self._results.record_of(result)):
                drills += [_drill(record, at, own=True) for at in new[:_FROM_ONE_GAME]]
                met.update(self._file(result.deal, at) for at in new)
                yield
        return drills[:SET_SIZE]

    def made_up(self, deal: int) -> Thought[list[Drill]]:
        """Where a simulated novice goes wrong on this deal, if anywhere."""
        game = Game(self._cartridge, deal, self._cartridge.daily)
        novice = self._cartridge.players.get("novice", partial(_any_move, game))
        while not game.over and len(game.moves) < _MADE_UP_MOVES:
            game.play((yield from game.next_move(novice)))
            yield
        review = Review(game)
        yield from review.think()
        wrong = [each for each in review.costly if not is_right(each)][:_FROM_ONE_GAME]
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
            self._vault.store(file, as_line(fields))
        elif drill.owed:
            self._vault.remove(file)
        return answered

    def _file(self, deal: int, at: int) -> str:
        return f"{_FOLDER}/{self._cartridge.game}.{deal}-{at}{tag_of(self._player)}.json"


def _any_move(game: Game, view: object, luck: Luck) -> Thought[str]:
    return at_once(luck.pick(game.rules.legal_moves(game.state)))


def _drill(record: Record, at: int, own: bool) -> Drill:
    return Drill(record._replace(moves=record.moves[:at]), own)


def read_drill(data: bytes) -> Drill:
    fields = versioned_object_in(data)
    return Drill(
        record_from(fields.get("record")),
        field(fields, "own", bool),
        field(fields, "owed", int),
        field(fields, "answered", str),
    )

"""Finished games. Each has a file of its own, so two cabinets never write the same one."""

from collections.abc import Mapping
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.names import tidy_name
from cabinet.core.record import BadRecord, Record, TooNew, record_from
from cabinet.core.standing import Standing
from cabinet.core.thought import Thought
from cabinet.core.vault import FORMAT, Damaged, Vault, as_line, field, versioned_object_in

TOP = 20
_FOLDER = "results"
_HANDS = {hand.words: hand for hand in Hand}


class Result(NamedTuple):
    file: str
    deal: int
    name: str
    # Local time, as in 2027-01-31T20:15:00.
    finished: str
    standing: Standing
    score: int
    headline: str
    hands: Mapping[Hand, int]
    table: str
    unranked: str
    # The revision of the rules that it was played under.
    rules: int = 1

    @property
    def date(self) -> str:
        return self.finished[:10]

    @property
    def shown_name(self) -> str:
        return self.name or "Anonymous"

    @property
    def reasons(self) -> list[str]:
        """What keeps it off the top twenty."""
        return self.standing.reasons + ([self.unranked] if self.unranked else [])


def result_file(game: str, game_id: str) -> str:
    return f"{_FOLDER}/{game}.{game_id}.json"


class Results:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._known: dict[str, Result] = {}
        self._checked: set[str] = set()
        # Games that could not be written still count until the cabinet closes.
        self._unsaved: dict[str, Record] = {}

    def add(self, game_id: str, game: Game, standing: Standing, name: str, now: str) -> Result:
        outcome = game.outcome()
        result = Result(
            file=result_file(game.cartridge.game, game_id),
            deal=game.deal,
            name=name,
            finished=now,
            standing=standing,
            score=outcome.score,
            headline=outcome.headline,
            hands=dict(outcome.hands),
            table=outcome.table,
            unranked=outcome.unranked,
            rules=game.rules.revision,
        )
        self._checked.add(result.file)
        self._keep(result, game.record())
        return result

    def is_saved(self, result: Result) -> bool:
        return result.file not in self._unsaved

    def sign(self, result: Result, name: str) -> Result:
        signed = result._replace(name=name)
        if record := self.record_of(result):
            self._keep(signed, record)
        return signed

    def of(self, game: str) -> list[Result]:
        """A game's results, oldest first, with any that another cabinet has added."""
        unsaved = [file for file, record in self._unsaved.items() if record.game == game]
        results = []
        for file in {*self._vault.names(_FOLDER, game), *unsaved}:
            if file not in self._known and (loaded := self._load(file)):
                self._known[file] = loaded[0]
            if file in self._known:
                results.append(self._known[file])
        return sorted(results, key=lambda result: (result.finished, result.file))

    def top(self, game: str, table: str, rules: int | None = None) -> list[Result]:
        """Best first, under one revision: by default, the newest that has a score.

        Of equal scores, the earlier stands higher.
        """
        ranked = [each for each in self.of(game) if each.table == table and not each.reasons]
        rules = rules or max((each.rules for each in ranked), default=None)
        ranked = [each for each in ranked if each.rules == rules]
        return sorted(ranked, key=lambda result: -result.score)[:TOP]

    def record_of(self, result: Result) -> Record | None:
        if result.file in self._unsaved:
            return self._unsaved[result.file]
        loaded = self._load(result.file)
        return loaded[1] if loaded else None

    def checked_top(
        self, cartridge: Cartridge, table: str, rules: int | None = None
    ) -> Thought[list[Result]]:
        """The top twenty, after setting aside any score that its own moves do not give."""
        while True:
            top = self.top(cartridge.game, table, rules)
            unchecked = [result for result in top if result.file not in self._checked]
            if not unchecked:
                return top
            for result in unchecked:
                if not (yield from self._bears_out(cartridge, result)):
                    self._vault.set_aside(result.file)
                self._checked.add(result.file)

    def _bears_out(self, cartridge: Cartridge, result: Result) -> Thought[bool]:
        record = self.record_of(result)
        if record is None:
            return True
        try:
            game = Game.opening(cartridge, record)
            yield from game.replaying(record.moves)
        except BadRecord as error:
            return isinstance(error, TooNew)
        return game.over and game.outcome().score == result.score

    def _keep(self, result: Result, record: Record) -> None:
        self._known[result.file] = result
        self._unsaved[result.file] = record
        for file, waiting in list(self._unsaved.items()):
            if self._vault.store(file, _written(self._known[file], waiting)):
                del self._unsaved[file]

    def _load(self, file: str) -> tuple[Result, Record] | None:
        return self._vault.load(file, lambda data: _read(file, data))


def _written(result: Result, record: Record) -> bytes:
    return as_line(
        {
            "format": FORMAT,
            "name": result.name,
            "finished": result.finished,
            **result.standing.fields(),
            "score": result.score,
            "headline": result.headline,
            "hands": {hand.words: count for hand, count in result.hands.items()},
            "table": result.table,
            "unranked": result.unranked,
            "record": record.fields(),
        }
    )


def _read(file: str, data: bytes) -> tuple[Result, Record]:
    fields = versioned_object_in(data)
    record = record_from(fields.get("record"))
    hands = field(fields, "hands", dict)
    finished = field(fields, "finished", str)
    if not (hands.keys() <= _HANDS.keys() and finished.isprintable()):
        raise Damaged
    result = Result(
        file=file,
        deal=record.deal,
        name=tidy_name(field(fields, "name", str)),
        finished=finished,
        standing=Standing.read(fields),
        score=field(fields, "score", int),
        headline=field(fields, "headline", str),
        hands={_HANDS[words]: field(hands, words, int) for words in hands},
        table=field(fields, "table", str),
        unranked=field(fields, "unranked", str),
        rules=record.rules,
    )
    return result, record

"""Finished games. Each has a file of its own, so two cabinets never write the same one."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from heapq import nsmallest
from operator import attrgetter
from typing import Any

from cabinet.core.cartridge import Cartridge
from cabinet.core.deal_marks import TRIED, DealMarks
from cabinet.core.game import Game
from cabinet.core.owners import is_same_player, owned_by
from cabinet.core.record import BadRecord, Record, TooNew
from cabinet.core.result_file import Rating, Result, read_heading, read_result, seal_of, written
from cabinet.core.review import Review
from cabinet.core.rules import Seat
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import Thought, conclude
from cabinet.core.vault import Vault

__all__ = ["REPEAT", "TOP", "Result", "Results", "result_file", "top_of"]

RESULTS_A_STEP = 300
TOP = 20
REPEAT = "not the first try at this deal"
_FOLDER = "results"
_MISTAKES_KEPT, _LONGEST_TRAIL = 5, 72


def result_file(game: str, game_id: str) -> str:
    return f"{_FOLDER}/{game}.{game_id}.json"


def top_of(results: Iterable[Result], table: str, rules: int | None = None) -> list[Result]:
    """Best first, under one revision: by default, the newest that has a score.

    Of equal scores, the earlier stands higher.
    """
    ranked = [
        each
        for each in results
        if (each.table == table or table in each.measures)
        and each.standing.may_rank
        and not each.unranked
    ]
    rules = rules or max(map(attrgetter("rules"), ranked), default=None)
    ranked = [each for each in ranked if each.rules == rules]
    return nsmallest(TOP, ranked, key=lambda each: each.measures.get(table, -each.score))


def finding_top(
    results: Sequence[Result], table: str, rules: int | None = None
) -> Thought[list[Result]]:
    top: list[Result] = []
    for start in range(0, len(results), RESULTS_A_STEP):
        if start:
            yield
        top = top_of([*top, *results[start : start + RESULTS_A_STEP]], table, rules)
    return top


class Results:
    def __init__(self, vault: Vault, on_growth: Callable[[], object] = lambda: None) -> None:
        """`on_growth` is called each time another few hundred have been read."""
        self._vault = vault
        self._on_growth = on_growth
        # By game, and then by file.
        self._known: dict[str, dict[str, Result]] = defaultdict(dict)

    def add(
        self,
        game_id: str,
        game: Game,
        standing: Standing,
        name: str,
        now: str,
        started: str = "",
        repeat: bool = False,
        seat: Seat = Seat.PLAYER,
    ) -> Result:
        outcome, record = game.outcome(seat), game.record()
        file = result_file(record.game, game_id)
        result = Result(
            file=file,
            deal=game.deal,
            name=name,
            finished=now,
            standing=standing,
            score=outcome.score,
            headline=outcome.headline,
            hands=dict(outcome.hands),
            table=outcome.table,
            unranked=outcome.unranked,
            rules=record.rules,
            options=record.options,
            started=started,
            measures=dict(outcome.measures),
            seat=seat,
        )
        others = [each for each in self._known[record.game].values() if each.deal == game.deal]
        if repeat or any(_repeats(result, each) for each in others if each.file != file):
            result = _as_repeat(result)
        return self._keep(result._replace(seal=seal_of(result, record)), record)

    def is_saved(self, result: Result) -> bool:
        return not self._vault.is_waiting(result.file)

    def sign(self, result: Result, name: str) -> Result:
        return self._change(result, name=name)

    def rate(self, result: Result, review: Review) -> Result:
        """Keep what a finished review found."""
        rating = None if review.rating is None else round(review.rating, 2)
        # They are kept for drills, which are played alone.
        costly = [] if review.game.is_shared else review.costly
        mistakes = tuple(each.position for each in costly[:_MISTAKES_KEPT])
        trail = review.trail if review.decisions <= _LONGEST_TRAIL else ""
        found = Rating(review.coach.version, rating, dict(review.habits), mistakes, trail)
        return result if found == result.rating else self._change(result, rating=found)

    def rating(self, cartridge: Cartridge, result: Result) -> Thought[Result]:
        """Work a stored game's rating out, and keep it."""
        try:
            record = self.record_of(result)
            game = record and (yield from Game.rebuilt(cartridge, record))
        except BadRecord:
            return result
        if not game:
            return result
        review = Review(game, result.seat)
        yield from review.think()
        return self.rate(result, review)

    def removing(self, game: str, results: Collection[Result]) -> Thought[None]:
        """Later tries at their deals do not move up into their places."""
        deals, files = {each.deal for each in results}, {each.file for each in results}
        for each in self.so_far(game):
            if each.deal in deals and each.file not in files and each.unranked == REPEAT:
                self._change(each, unranked=REPEAT)
        for result in results:
            yield
            if result.standing.kind is Kind.DAILY:
                DealMarks(self._vault, game, result.deal, result.name).add(TRIED)
            self._vault.remove(result.file)
            self._known[game].pop(result.file, None)

    def tries(self, game: str, deal: int, player: str) -> list[Result]:
        """A player's games on a deal, among those that have been read. Oldest first."""
        on_deal = [each for each in self._known[game].values() if each.deal == deal]
        return owned_by(player, _in_order(on_deal))

    def reading(self, game: str) -> Thought[list[Result]]:
        """A game's results, oldest first, with any that another cabinet has added."""
        known = self._known[game]
        # A result that is added or removed while the folder is being listed stays so.
        before = set(known)
        files = yield from self._vault.listing(_FOLDER, game)
        yield
        for file in before - files:
            known.pop(file, None)
        for file in sorted(files - before):
            if file not in known and (
                result := self._vault.load(file, partial(read_heading, file))
            ):
                known[file] = result
                if len(known) % RESULTS_A_STEP == 0:
                    self._on_growth()
            yield
        return (yield from _ordering(known.values()))

    def so_far(self, game: str) -> list[Result]:
        """Those that have been read. A deal ranks once, however its game was copied."""
        return _in_order(self._known[game].values())

    def of(self, game: str) -> list[Result]:
        return conclude(self.reading(game))

    def top(self, game: str, table: str, rules: int | None = None) -> list[Result]:
        return top_of(self.of(game), table, rules)

    def load(self, file: str) -> tuple[Result, Record] | None:
        return self._vault.load(file, partial(read_result, file))

    def record_of(self, result: Result) -> Record | None:
        loaded = self.load(result.file)
        return loaded[1] if loaded else None

    def checked_top(
        self, cartridge: Cartridge, table: str, rules: int | None = None
    ) -> Thought[list[Result]]:
        """The top twenty, after setting aside any score that its own moves do not give."""
        checked: set[str] = set()
        while True:
            results = yield from self.reading(cartridge.game)
            top = yield from finding_top(results, table, rules)
            whole = True
            for result in top:
                yield
                if result.file not in checked and not (yield from self._check(cartridge, result)):
                    whole = False
                checked.add(result.file)
            if whole:
                return top

    def _check(self, cartridge: Cartridge, result: Result) -> Thought[bool]:
        """A game is replayed once, and then sealed."""
        record = self.record_of(result)
        if record is None or result.seal == seal_of(result, record):
            return record is not None
        try:
            game = yield from Game.rebuilt(cartridge, record)
            outcome = game.outcome()
            sound = game.over and (outcome.score, outcome.measures) == (
                result.score,
                result.measures,
            )
        except TooNew:
            return True
        except BadRecord:
            sound = False
        if sound:
            self._change(result, seal=seal_of(result, record))
        else:
            self._vault.set_aside(result.file)
        return sound

    def _change(self, result: Result, **fields: Any) -> Result:
        """It starts from the file, which may have changed since `result` was read."""
        if loaded := self.load(result.file):
            self._keep(loaded[0]._replace(**fields), loaded[1])
        return result._replace(**fields)

    def _keep(self, result: Result, record: Record) -> Result:
        self._known[record.game][result.file] = result
        self._vault.store(result.file, written(result, record))
        return result


def _in_order(unordered: Iterable[Result]) -> list[Result]:
    return conclude(_ordering(unordered))


def _ordering(unordered: Iterable[Result]) -> Thought[list[Result]]:
    results = sorted(unordered, key=attrgetter("file"))
    if len(results) > RESULTS_A_STEP:
        yield
    results.sort(key=attrgetter("finished"))
    met: dict[int, list[Result]] = {}
    for place, result in enumerate(results):
        if place % RESULTS_A_STEP == RESULTS_A_STEP - 1:
            yield
        earlier = met.get(result.deal, ())
        if earlier and any(_repeats(result, each) for each in earlier):
            results[place] = _as_repeat(result)
        elif result.unranked != REPEAT:
            met[result.deal] = [*earlier, result]
    return results


def _repeats(result: Result, other: Result) -> bool:
    """On one deal. Each player has a first try at a shared deal, but a copy is nobody's."""
    is_copy = result.standing.kind is Kind.FRESH or result.started == other.started != ""
    at_one_table = Kind.FRIENDLY is result.standing.kind is other.standing.kind
    return is_same_player(result.name, other.name) or (is_copy and not at_one_table)


def _as_repeat(result: Result) -> Result:
    return result if result.standing.is_rehearsal else result._replace(unranked=REPEAT)

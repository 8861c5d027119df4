"""Finished games. Each has a file of its own, so two cabinets never write the same one."""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import BadRecord, Record
from cabinet.core.review import Review
from cabinet.core.thought import Thought, conclude
from cabinet.store import first_try
from cabinet.store.collections import RESULTS
from cabinet.store.files import Files
from cabinet.store.players import Players
from cabinet.store.result import Rating, Result, read_heading, read_result, written
from cabinet.store.standing import Kind

# It changes whenever a result does, which tells other windows to read theirs again.
_CHANGED = "changed"
_MISTAKES_KEPT, _LONGEST_TRAIL = 5, 72


class Results:
    def __init__(self, files: Files, players: Players) -> None:
        self._files, self._players = files, players
        # As they are stored: by game, and then by file.
        self._known: dict[str, dict[str, Result]] = defaultdict(dict)
        # By game: the players' version, and what `so_far` made of the results then.
        self._settled: dict[str, tuple[int, list[Result]]] = {}
        self._change_seen: bytes | None = None

    def reading(self, game: str) -> Thought[list[Result]]:
        """A game's results, oldest first, with whatever another window has changed."""
        self._players.refresh()
        self._notice_changes()
        known, files = self._known[game], set(self._files.names(RESULTS, game))
        for file in known.keys() - files:
            self._note(file, None)
        for file in self._files.going_through(sorted(files - known.keys())):
            self._note(
                file, self._files.load(file, partial(read_heading, file, self._players.meet))
            )
            yield
        # Another reader may have found a change meanwhile, and begun afresh.
        return self.so_far(game) if known is self._known[game] else (yield from self.reading(game))

    def of(self, game: str) -> list[Result]:
        return conclude(self.reading(game))

    def so_far(self, game: str) -> list[Result]:
        """Those that have been read. Each has its player's main id and present name."""
        version = self._players.version
        if self._settled.get(game, (None,))[0] != version:
            results = map(self.named, self._known[game].values())
            self._settled[game] = version, first_try.settled(results)
        return list(self._settled[game][1])

    def owned(self, game: str, player: str) -> list[Result]:
        """Among those that have been read."""
        main = self._players.main_id(player)
        return [each for each in self.so_far(game) if each.player == main]

    def latest(self, result: Result) -> Result:
        """The same result, as it is now known."""
        return next((each for each in self.so_far(result.game) if each.file == result.file), result)

    def named(self, result: Result) -> Result:
        name = result.initials or self._players.name_of(result.player)
        return result._replace(player=self._players.main_id(result.player), name=name)

    def load(self, file: str) -> tuple[Result, Record] | None:
        """Straight from its file."""
        return self._files.load(file, partial(read_result, file, self._players.meet))

    def game_of(self, cartridge: Cartridge, result: Result) -> Thought[Game]:
        """With every move checked. Raises `BadRecord`."""
        if (loaded := self.load(result.file)) is None:
            raise BadRecord("its file is gone")
        return (yield from Game.rebuilt(cartridge, loaded[1]))

    def is_saved(self, result: Result) -> bool:
        return not self._files.is_waiting(result.file)

    def put(self, result: Result, record: Record) -> bool:
        """Says whether it is saved."""
        self._players.keep(result.player)
        self._note(result.file, result)
        return self._files.store(result.file, written(result, record))

    def change(self, result: Result, how: Callable[[Result], Result]) -> Result:
        """It starts from the file, which may have changed since `result` was read."""
        if loaded := self.load(result.file):
            changed = how(loaded[0])
            self._note(result.file, changed)
            if changed != loaded[0]:
                self.put(changed, loaded[1])
                if (changed.player, changed.initials) != (loaded[0].player, loaded[0].initials):
                    self.announce_change()
        return self.latest(result)

    def announce_change(self) -> None:
        self._notice_changes()
        self._change_seen = os.urandom(8).hex().encode()
        self._files.jot(_CHANGED, self._change_seen)

    def give(self, result: Result, player: str) -> Result:
        def given(old: Result) -> Result:
            return old._replace(
                player=player, initials="", given=max(time.time_ns(), old.given + 1)
            )

        return self.change(result, given)

    def sign(self, result: Result, initials: str) -> Result:
        return self.change(result, lambda old: old._replace(initials=initials))

    def rate(self, result: Result, review: Review) -> Result:
        """Keep what a finished review found, unless the result has a rating already."""
        rating = None if review.rating is None else round(review.rating, 2)
        # They are kept for drills, which are played alone.
        costly = [] if review.game.is_shared else review.costly
        mistakes = tuple(each.position for each in costly[:_MISTAKES_KEPT])
        trail = review.trail if review.decisions <= _LONGEST_TRAIL else ""
        found = Rating(review.coach.version, rating, dict(review.habits), mistakes, trail)
        return self.change(result, lambda old: old._replace(review=old.review or found))

    def rating(self, cartridge: Cartridge, result: Result) -> Thought[Result]:
        """Fill in a rating that was never worked out, or was cut short."""
        if result.review or not cartridge.rated:
            return result
        try:
            review = Review((yield from self.game_of(cartridge, result)), result.at_seat)
        except BadRecord:
            return result
        yield from review.think()
        return self.rate(result, review)

    def removing(self, game: str, results: Collection[Result]) -> Thought[None]:
        """One that has been given to someone else since it was read is spared."""
        deals = {each.deal for each in results}
        files = {each.file for each in results}
        for each in self.so_far(game):
            # Later tries at their deals do not move up into their places.
            if each.deal in deals and each.file not in files and each.standing.repeat:
                self.change(each, _as_repeat)
        for result in self._files.going_through(list(results)):
            yield
            loaded = self.load(result.file)
            if loaded and loaded[0].player in self._players.ids(result.player):
                if result.standing.kind is Kind.DAILY:
                    marks = first_try.DealMarks(
                        self._files, self._players, game, result.deal, result.player
                    )
                    marks.add(first_try.TRIED)
                self._files.remove(result.file)
                self._note(result.file, None)

    def _notice_changes(self) -> None:
        if (change := self._files.load(_CHANGED, bytes)) != self._change_seen:
            self._known, self._settled, self._change_seen = defaultdict(dict), {}, change

    def _note(self, file: str, result: Result | None) -> None:
        game = RESULTS.parts(file)[0]
        if self._known[game].get(file) != result:
            self._settled.pop(game, None)
            self._known[game].pop(file, None)
        if result:
            self._known[game][file] = result


def _as_repeat(result: Result) -> Result:
    return result._replace(standing=result.standing._replace(repeat=True))

"""Merges one store into another. It only adds, and gives the same games in either order.

Every write leaves a whole store, so a merge that is cut short is finished by doing it again.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple

from cabinet.core.record import Record, record_from
from cabinet.core.settings import Settings
from cabinet.core.thought import Thought
from cabinet.store import first_try
from cabinet.store.collections import (
    BOOKMARKS,
    DRILLS,
    DUELS,
    MARKS,
    RESULTS,
    SAVES,
    Collection,
    game_id,
)
from cabinet.store.fields import read, versioned
from cabinet.store.result import Result
from cabinet.store.saves import Save, leads_to
from cabinet.store.standing import Standing
from cabinet.store.store import Store


class NotSaved(OSError):
    pass


def _drill_order(data: bytes) -> Any:
    fields = versioned(data)
    record_from(fields.get("record"))
    return read(str, fields.get("answered")), read(int, fields.get("owed")), data


def _duel_order(data: bytes) -> Any:
    fields = versioned(data)
    record_from(fields)
    return read(str, fields.get("date")), data


# For collections whose files stand alone: how two copies compare, and which of them is kept.
_KEPT: dict[Collection, tuple[Callable[[bytes], Any], Callable[..., Any]]] = {
    MARKS: (lambda data: (data,), min),
    DRILLS: (_drill_order, max),
    DUELS: (_duel_order, min),
}


class _Copy(NamedTuple):
    """One file of a game."""

    stem: str
    is_ours: bool
    record: Record
    kept: Save | Result

    def covers(self, other: "_Copy") -> bool:
        """Whether keeping this one loses nothing of the other's play."""
        if self.record._replace(moves=()) != other.record._replace(moves=()):
            return False
        if isinstance(other.kept, Result):
            return isinstance(self.kept, Result) and self.record == other.record
        return leads_to(other.record.moves, self.record.moves)


class Merge:
    def __init__(self, ours: Store, theirs: Store) -> None:
        self._ours, self._theirs = ours, theirs
        # How many files each collection has gained, or had brought up to date.
        self.gained = Counter[Collection]()
        self._brought: set[str] = set()
        self._newcomers: set[str] = set()

    @property
    def new_players(self) -> int:
        return len(self._newcomers.intersection(self._ours.players.listed()))

    def run(self) -> Thought[None]:
        """Raises `NotSaved` at the first write that fails."""
        ours, theirs = self._ours, self._theirs
        settings = theirs.settings.load()
        own_settings = ours.settings.load()
        self._bring(*theirs.players.everyone())
        our_games = _stems_by_game(ours)
        jobs: list[Callable[[], None]] = [
            partial(self._merge_file, each, file)
            for each in _KEPT
            for file in theirs.files.names(each)
        ]
        their_games = _stems_by_game(theirs)
        # Two windows may have left two copies of one of our own.
        for key in sorted(
            {*their_games, *(key for key, stems in our_games.items() if len(stems) > 1)}
        ):
            jobs.append(partial(self._merge_game, key[0], our_games[key], their_games[key]))
        for job in ours.files.going_through(jobs):
            job()
            yield
        # A cabinet that has options of its own keeps them.
        if own_settings == Settings() != settings:
            self._check(ours.settings.write(settings))
        if self.gained[RESULTS]:
            ours.results.announce_change()

    def _check(self, saved: bool) -> None:
        if not saved and self._ours.files.failure:
            raise NotSaved(self._ours.files.failure)

    def _bring(self, *players: str) -> None:
        """A player comes before anything of theirs."""
        for player in set(players) - self._brought:
            if (found := self._theirs.players.everyone().get(player)) is not None:
                self._brought.add(player)
                if player not in self._ours.players.everyone():
                    self._newcomers.add(player)
                self._ours.players.keep(player)
                self._check(self._ours.players.put(player, found))

    def _merge_file(self, collection: Collection, file: str) -> None:
        order, pick = _KEPT[collection]
        ours, theirs = (each.files.load(file, order) for each in (self._ours, self._theirs))
        if theirs and (ours is None or pick(ours, theirs) != ours):
            self._check(self._ours.files.store(file, theirs[-1]))
            self.gained[collection] += 1

    def _merge_game(self, game: str, our_stems: set[str], their_stems: set[str]) -> None:
        copies = [
            *_copies(self._ours, game, our_stems, True),
            *_copies(self._theirs, game, their_stems, False),
        ]
        self._bring(*(each.kept.player for each in copies if not each.is_ours))
        # Each way that the game has gone, as its copies, with the one that got furthest first.
        ways: list[list[_Copy]] = []
        for copy in sorted(copies, key=_furthest_first):
            if way := next((each for each in ways if each[0].covers(copy)), None):
                way.append(copy)
            else:
                ways.append([copy])
        merged = [reduce(_both, (each.kept for each in way)) for way in ways]
        standings = first_try.parted([each.standing for each in merged])
        for way, kept, standing in zip(ways, merged, standings, strict=True):
            self._keep(way, kept._replace(standing=standing))

    def _keep(self, way: Sequence[_Copy], kept: Save | Result) -> None:
        ours, best = self._ours, way[0]
        game, stem = best.record.game, self._stem_for(way)
        if not (best.is_ours and kept == best.kept):
            if isinstance(kept, Result):
                kept = kept._replace(file=RESULTS.file(game, stem))
                self._check(ours.results.put(kept, best.record))
            else:
                self._check(ours.saves.put(kept._replace(stem=stem)))
            self.gained[RESULTS if isinstance(kept, Result) else SAVES] += 1
        self._keep_bookmark(way, stem)
        for copy in way:
            is_spent = isinstance(kept, Result) or copy.stem != stem
            if copy.is_ours and isinstance(copy.kept, Save) and is_spent:
                ours.files.remove(copy.kept.file)

    def _keep_bookmark(self, way: Sequence[_Copy], stem: str) -> None:
        """It comes with a game that is new or has got further, or fills a saved game's gap."""
        best, files = way[0], self._ours.files
        file = BOOKMARKS.file(best.record.game, stem)
        if best.is_ours and (isinstance(best.kept, Result) or files.has(file)):
            return
        for copy in (each for each in way if not each.is_ours and each.record == best.record):
            if data := self._theirs.files.load(BOOKMARKS.file(best.record.game, copy.stem), bytes):
                self._check(files.store(file, data))
                return
        if not best.is_ours and files.has(file):
            files.remove(file)

    def _stem_for(self, way: Sequence[_Copy]) -> str:
        """Our own copy's name, or theirs if that is free, or else one made from the moves."""
        best, files = way[0], self._ours.files
        if best.is_ours:
            return best.stem
        game = best.record.game
        for copy in way:
            if copy.is_ours and not files.has(RESULTS.file(game, copy.stem)):
                return copy.stem
        stem = best.stem
        while any(files.has(each.file(game, stem)) for each in (RESULTS, SAVES)):
            stem = f"{game_id(stem)}~{zlib.crc32((stem + best.record.text()).encode()):08x}"
        return stem


def _stems_by_game(store: Store) -> dict[tuple[str, str], set[str]]:
    found = defaultdict(set)
    for collection in (RESULTS, SAVES):
        for game, stem in map(collection.parts, store.files.names(collection)):
            found[game, game_id(stem)].add(stem)
    return found


def _copies(store: Store, game: str, stems: set[str], is_ours: bool) -> list[_Copy]:
    copies = []
    for stem in sorted(stems):
        loaded = store.results.load(RESULTS.file(game, stem))
        if loaded and loaded[1].game == game:
            copies.append(_Copy(stem, is_ours, loaded[1], loaded[0]))
        if save := store.saves.load(game, stem):
            copies.append(_Copy(stem, is_ours, save.record, save))
    return copies


def _furthest_first(copy: _Copy) -> Any:
    moves = copy.record.moves
    return isinstance(copy.kept, Save), -len(moves), moves, not copy.is_ours


def _both(one: Save | Result, other: Save | Result) -> Save | Result:
    """Two copies of one way of a game. `one` has got at least as far."""
    if isinstance(one, Save):
        is_level = isinstance(other, Save) and one.record == other.record
        standing = _both_standings(one.standing, other.standing) if is_level else one.standing
        return one._replace(player=max(one.player, other.player), standing=standing)
    if isinstance(other, Save):
        return one
    # A saved game that was finished alike on two devices was finished at the earlier time.
    first = min(one, other, key=lambda each: (each.finished, each.seconds, each.score))
    owner = max(one, other, key=lambda each: (each.given, each.player))
    reviews = [each.review for each in (one, other) if each.review]
    return first._replace(
        file=one.file,
        player=owner.player,
        given=owner.given,
        initials=max(each.initials for each in (one, other) if each.given == owner.given),
        review=min(reviews, key=lambda each: (each.coach, repr(each)), default=None),
        seal=max(one.seal or 0, other.seal or 0) or None,
        standing=_both_standings(one.standing, other.standing),
    )


def _both_standings(one: Standing, other: Standing) -> Standing:
    return one.helped(*other.helps)._replace(repeat=one.repeat or other.repeat)

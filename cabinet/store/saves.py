"""The games that wait for a player: unfinished ones, and those whose result is yet to be seen.

An unfinished game's file has a heading, and then a line for each thing that happens.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from cabinet.core.driver import Help
from cabinet.core.record import BadRecord, Record, record_from
from cabinet.core.thought import Thought
from cabinet.store import upgrade
from cabinet.store.collections import BOOKMARKS, RESULTS, SAVES
from cabinet.store.fields import FORMAT, Damaged, Fields, as_line, is_id, object_in, read, versioned
from cabinet.store.files import Files
from cabinet.store.first_try import SEEN, DealMarks
from cabinet.store.players import Players
from cabinet.store.results import Results
from cabinet.store.standing import Standing


class Bookmark(NamedTuple):
    """What a game had on show when it was last played. Losing one loses no move."""

    # How many moves had been made, and how far that was in the game's own words.
    at: int = -1
    moment: str = ""
    memo: Mapping[str, Any] = {}
    # Nanoseconds since 1970.
    played: int = 0
    # How long the game has been in front of its player.
    seconds: int = 0


class Save(NamedTuple):
    # The part of its file's name that is its own.
    stem: str
    # Empty for a game from before there were players, which anyone may continue.
    player: str
    record: Record
    standing: Standing
    started: str
    # The length of its file when it was read; None if that must be written anew.
    size: int | None = None
    bookmark: Bookmark = Bookmark()
    # Whether it has ended, and only its result is yet to be seen.
    finished: bool = False

    @property
    def file(self) -> str:
        return SAVES.file(self.record.game, self.stem)

    @property
    def bookmark_file(self) -> str:
        return BOOKMARKS.file(self.record.game, self.stem)

    @property
    def players(self) -> tuple[str, ...]:
        return self.standing.party.players if self.standing.party else (self.player,)

    def written(self) -> bytes:
        heading = {"format": FORMAT, "player": self.player, "started": self.started}
        heading |= self.standing.fields() | {"record": self.record._replace(moves=()).fields()}
        return as_line(heading) + b"".join(as_line({"move": move}) for move in self.record.moves)


def read_save(stem: str, heading: Fields, data: bytes) -> tuple[Save, bool]:
    """The game as far as its lines make sense, and whether that is all of them."""
    record, standing = record_from(heading.get("record")), Standing.read(heading)
    player, started = read(str, heading.get("player")), read(str, heading.get("started"))
    if player and not is_id(player):
        raise Damaged
    moves, helps, whole = _read_lines(record, data)
    record, standing = record._replace(moves=moves), standing.helped(*helps)
    return Save(stem, player, record, standing, started, len(data)), whole


def first_line(data: bytes) -> bytes:
    return data.partition(b"\n")[0]


def record_in_save(data: bytes) -> Record:
    """The game so far, for a saved game that is given where a record is wanted."""
    try:
        record = record_from(object_in(first_line(data)).get("record"))
        moves, _, whole = _read_lines(record, data)
    except Damaged:
        whole = False
    if not whole:
        raise BadRecord("the saved game is cut off or damaged")
    return record._replace(moves=moves)


def _read_lines(record: Record, data: bytes) -> tuple[tuple[str, ...], set[Help], bool]:
    moves, helps, whole = list(record.moves), set(), data.endswith(b"\n")
    try:
        for entry in map(object_in, filter(bytes.strip, data.split(b"\n")[1:])):
            if "help" in entry:
                helps.add(read(Help, entry["help"]))
            elif "back_to" in entry:
                del moves[read(int, entry["back_to"]) :]
                helps.add(Help.UNDO)
            else:
                moves.append(read(str, entry.get("move")))
    except Damaged:
        whole = False
    return tuple(moves), helps, whole


def leads_to(moves: tuple[str, ...], longer: tuple[str, ...]) -> bool:
    return longer[: len(moves)] == moves


class Saves:
    def __init__(self, files: Files, players: Players, results: Results) -> None:
        self._files, self._players, self._results = files, players, results

    def waiting(self, game: str, player: str | None = None) -> Thought[list[Save]]:
        """Those where a player has a seat, or else everyone's. The last played comes first."""
        self._players.refresh()
        stems = {
            each.parts(file)[1]
            for each in (SAVES, BOOKMARKS)
            for file in self._files.names(each, game)
        }
        found = []
        for stem in stems:
            yield
            save = self.find(game, stem)
            if save and (player is None or self._is_for(player, save)):
                found.append(save)
        return sorted(
            found, key=lambda each: (each.bookmark.played, each.started, each.stem), reverse=True
        )

    def find(self, game: str, stem: str) -> Save | None:
        """As it is stored now. What a crash left beside its result is cleared away."""
        save, ended = self.load(game, stem), self._results.load(RESULTS.file(game, stem))
        if ended and (save is None or leads_to(save.record.moves, ended[1].moves)):
            result, record = ended
            if save and self._results.is_saved(result):
                self._files.remove(save.file)
            if not self._files.has(BOOKMARKS.file(game, stem)):
                return None
            started = result.started or result.finished
            save = Save(stem, result.player, record, result.standing, started, finished=True)
        if save:
            return save._replace(bookmark=self.bookmark(game, stem))
        if not self._files.has(SAVES.file(game, stem)):
            self._files.remove(BOOKMARKS.file(game, stem))
        return None

    def load(self, game: str, stem: str) -> Save | None:
        """Its own file alone, which is repaired if its end is cut off."""
        loaded = self._files.load(SAVES.file(game, stem), partial(self._parse, game, stem))
        return loaded and (loaded[0] if loaded[1] else self.repair(loaded[0]))

    def peek(self, game: str, stem: str) -> Save | None:
        """The same with no repair, for a window whose own write may have been cut short."""
        with suppress(OSError, ValueError):
            return self._parse(game, stem, self._files.read(SAVES.file(game, stem)))[0]
        return None

    def repair(self, save: Save) -> Save:
        self._players.keep(save.player)
        data = save.written()
        self._files.set_aside(save.file, whole_part=data)
        return save._replace(size=len(data))

    def put(self, save: Save) -> bool:
        """Says whether it is saved."""
        self._players.keep(save.player)
        return self._files.store(save.file, save.written())

    def discard(self, save: Save) -> None:
        """Give a game up, or stop offering its result. No other copy of it is then a first try."""
        if not (save.finished or save.standing.is_rehearsal):
            game, deal = save.record.game, save.record.deal
            for player in filter(None, save.players):
                DealMarks(self._files, self._players, game, deal, player).add(SEEN)
        self.remove(save)

    def remove(self, save: Save) -> None:
        # Until its result is on the disk, the saved game is all that there is.
        if not self._files.is_waiting(RESULTS.file(save.record.game, save.stem)):
            self._files.remove(save.file)
        self._files.remove(save.bookmark_file)

    def bookmark(self, game: str, stem: str) -> Bookmark:
        """A damaged one is not worth a notice, and is soon written over."""
        with suppress(Damaged):
            return read(Bookmark, self._bookmark_fields(game, stem))
        return Bookmark()

    def _bookmark_fields(self, game: str, stem: str) -> Fields:
        with suppress(OSError, Damaged):
            return object_in(self._files.read(BOOKMARKS.file(game, stem)))
        return {}

    def _parse(self, game: str, stem: str, data: bytes) -> tuple[Save, bool]:
        heading = versioned(first_line(data))
        if is_old := heading["format"] == 1:
            heading = upgrade.save(heading, self._bookmark_fields(game, stem), self._players.meet)
        save, whole = read_save(stem, heading, data)
        if save.record.game != game:
            raise Damaged
        return save._replace(size=None) if is_old else save, whole

    def _is_for(self, player: str, save: Save) -> bool:
        if not (save.player or save.standing.party):
            return player not in self._players.visitors()
        return not self._players.ids(player).isdisjoint((save.player, *save.players))

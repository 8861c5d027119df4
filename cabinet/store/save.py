"""An unfinished game's file, which has a heading and then a line for each thing that happens."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cabinet.core.driver import Help
from cabinet.core.record import BadRecord, Record, record_from
from cabinet.store.collections import BOOKMARKS, SAVES
from cabinet.store.fields import FORMAT, Damaged, Fields, as_line, is_id, object_in, read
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

"""An unfinished game's file: a heading, then one line for each thing that happens."""

from typing import NamedTuple

from cabinet.core.record import BadRecord, Record, record_from
from cabinet.core.standing import Help, Standing
from cabinet.core.thought import Thought, conclude
from cabinet.core.vault import FORMAT, Damaged, as_line, field, object_in, versioned_object_in

FOLDER = "saves"


class Save(NamedTuple):
    game_id: str
    record: Record
    standing: Standing
    started: str
    # The length of its file when it was read.
    size: int


def save_file(game: str, game_id: str) -> str:
    return f"{FOLDER}/{game}.{game_id}.jsonl"


def written(record: Record, standing: Standing, started: str) -> bytes:
    heading = {"format": FORMAT, "started": started, **standing.fields()}
    heading["record"] = record._replace(moves=()).fields()
    return as_line(heading) + b"".join(as_line({"move": move}) for move in record.moves)


def read_heading(game: str, game_id: str, data: bytes) -> tuple[Save, bytes]:
    """The game as it began, and the lines that follow."""
    first = data.partition(b"\n")[0]
    heading = versioned_object_in(first)
    record, standing = record_from(heading.get("record")), Standing.read(heading)
    if record.game != game:
        raise Damaged
    save = Save(game_id, record, standing, field(heading, "started", str), len(data))
    return save, data[len(first) :]


def record_in_save(data: bytes) -> Record:
    """The game so far, for a saved game that is given where a record is wanted."""
    try:
        game = record_from(object_in(data.partition(b"\n")[0]).get("record")).game
        save, whole = conclude(read_lines(*read_heading(game, "", data)))
    except Damaged:
        whole = False
    if not whole:
        raise BadRecord("the saved game is cut off or damaged")
    return save.record


def read_lines(save: Save, lines: bytes) -> Thought[tuple[Save, bool]]:
    """The game as far as its lines make sense, and whether that is all of them."""
    moves, standing = list(save.record.moves), save.standing
    whole = lines.endswith(b"\n")
    try:
        for entry in map(object_in, filter(bytes.strip, lines.split(b"\n"))):
            if "help" in entry:
                standing = standing.helped(Help(entry["help"]))
            elif "back_to" in entry:
                del moves[field(entry, "back_to", int) :]
                standing = standing.helped(Help.UNDO)
            else:
                moves.append(field(entry, "move", str))
            yield
    except ValueError:
        whole = False
    record = save.record._replace(moves=tuple(moves))
    return save._replace(record=record, standing=standing), whole

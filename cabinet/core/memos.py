"""What each game had on show when it was last played. Losing one of these loses no move."""

import time
from typing import Any, NamedTuple

from cabinet.core.vault import Damaged, Vault, as_line, field, object_in

FOLDER = "memos"


class Bookmark(NamedTuple):
    # How many moves had been made, and how far that was in the game's own words.
    at: int
    moment: str
    memo: dict[str, Any]
    # Nanoseconds since 1970.
    played: int = 0
    # Whose game it is. One that is nobody's is offered to everyone.
    player: str | None = None


NO_BOOKMARK = Bookmark(-1, "", {})


def memo_file(game: str, game_id: str) -> str:
    return f"{FOLDER}/{game}.{game_id}.json"


def keep_bookmark(vault: Vault, file: str, bookmark: Bookmark) -> None:
    vault.jot(file, as_line(bookmark._replace(played=time.time_ns())._asdict()))


def read_bookmark(vault: Vault, file: str) -> Bookmark | None:
    """A damaged one is not worth a notice, and is soon written over."""
    try:
        fields = object_in(vault.read(file))
        return Bookmark(
            field(fields, "at", int),
            field(fields, "moment", str),
            field(fields, "memo", dict),
            field(fields, "played", int),
            None if fields.get("player") is None else field(fields, "player", str),
        )
    except (OSError, Damaged):
        return None

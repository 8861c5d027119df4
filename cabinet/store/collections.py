"""The one table of what is stored. A file's name is like "saves/cpoker.1234.jsonl"."""

from typing import NamedTuple

SETTINGS = "settings.json"
# The player of format 1 who gave no name. Their files have no tag.
ANONYMOUS = "anonymous"


class Collection(NamedTuple):
    folder: str
    ending: str
    # Whether a browser compresses its files. Those are only ever written whole.
    packed: bool = False
    # Whether each file's name ends with its player's `tag`.
    tagged: bool = False

    def file(self, game: str, stem: str) -> str:
        return f"{self.folder}/{game}.{stem}{self.ending}"

    def parts(self, file: str) -> tuple[str, str]:
        """
        >>> SAVES.parts("saves/cpoker.12.jsonl")
        ('cpoker', '12')
        """
        game, _, stem = file[len(self.folder) + 1 :].removesuffix(self.ending).partition(".")
        return game, stem

    def owner(self, file: str) -> str:
        return file.removesuffix(self.ending).partition("@")[2] or ANONYMOUS


PLAYERS = Collection("players", ".json")
RESULTS = Collection("results", ".json", packed=True)
SAVES = Collection("saves", ".jsonl")
BOOKMARKS = Collection("memos", ".json")
MARKS = Collection("deals", "", tagged=True)
DRILLS = Collection("drills", ".json", packed=True, tagged=True)
DUELS = Collection("duels", ".json", packed=True, tagged=True)
COLLECTIONS = (PLAYERS, RESULTS, SAVES, BOOKMARKS, MARKS, DRILLS, DUELS)

# These are for the player to look in, and are no part of a backup.
EXPORTS, DAMAGED = "exports", "damaged"


def tag(player: str) -> str:
    return "" if player == ANONYMOUS else f"@{player}"


def game_id(stem: str) -> str:
    """Where a game has gone several ways, their files differ after a "~"."""
    return stem.partition("~")[0]

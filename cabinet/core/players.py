"""The people who share a cabinet, and what becomes of their things when one is renamed or goes."""

import re
from collections.abc import Iterator, Sequence

from cabinet.core import memos
from cabinet.core.names import tidy_name
from cabinet.core.owners import is_same_player, owned_by, tag_of
from cabinet.core.results import top_of
from cabinet.core.saves import Saves
from cabinet.core.sofa import Party
from cabinet.core.thought import Thought
from cabinet.core.vault import FORMAT, as_line, field, versioned_object_in

FOLDER = "players"
# Each file in these is one player's, and has their tag before its ending.
TAGGED_FOLDERS = ("deals", "drills", "duels")
_TAGGED = re.compile(r"([^@]*?)(@[0-9a-f]{8})?(\.json)?")


class Players:
    def __init__(self, saves: Saves, games: Sequence[str]) -> None:
        self._saves, self._vault, self._results = saves, saves.vault, saves.results
        self._games = games

    def listed(self) -> list[str]:
        """Those who have a file. It reads no results, so it is quick."""
        files = self._vault.names(FOLDER)
        names = (self._vault.load(file, read_player) for file in files)
        return sorted((name for name in names if name is not None), key=str.casefold)

    def add(self, name: str) -> str:
        """The player of that name, as it was first spelt."""
        known = next((each for each in self.listed() if is_same_player(each, name)), None)
        if known is None:
            self._vault.store(_file(name), as_line({"format": FORMAT, "name": name}))
        return name if known is None else known

    def gathering(self) -> Thought[list[str]]:
        """Everyone, with those whose names are only on results."""
        for game in self._games:
            for name in {each.name for each in (yield from self._results.reading(game))}:
                self.add(name)
                yield
        return self.listed()

    def claiming_saves(self, player: str, new_owner: str) -> Thought[None]:
        """Hand over a player's unfinished games, with any that are nobody's."""
        for game in self._games:
            for waiting in (yield from self._saves.waiting(game, player)):
                file = memos.memo_file(game, waiting.save.game_id)
                bookmark = memos.read_bookmark(self._vault, file) or memos.NO_BOOKMARK
                if bookmark.player != new_owner:
                    self._vault.jot(file, as_line(bookmark._replace(player=new_owner)._asdict()))

    def renaming(self, old: str, new: str) -> Thought[None]:
        """If there is such a player already, the two become one."""
        self._vault.remove(_file(old))
        self.add(new)
        yield from self.claiming_saves(old, new)
        for file, stem, ending in self._tagged(old):
            if (moved := stem + tag_of(new) + ending) != file:
                self._vault.move(file, moved)
            yield
        for game in self._games:
            for result in owned_by(old, (yield from self._results.reading(game))):
                self._results.sign(result, new)
                yield

    def removing(self, player: str) -> Thought[None]:
        for game in self._games:
            for waiting in (yield from self._saves.waiting(game, player)):
                if waiting.player is not None:
                    self._saves.discard(waiting.save)
            results = owned_by(player, (yield from self._results.reading(game)))
            yield from self._results.removing(game, results)
        for file, _, _ in self._tagged(player):
            self._vault.remove(file)
            yield
        self._vault.remove(_file(player))

    def forgetting(self, player: str, signature: str) -> Thought[None]:
        """Remove a player and their companions' games, but sign over the scores with a place."""
        for game in self._games:
            results = yield from self._results.reading(game)
            for result in owned_by(player, results):
                tables = (result.table, *result.measures)
                if any(result in top_of(results, table, result.rules) for table in tables):
                    self._results.sign(result, signature)
                yield
            together = [
                each
                for each in results
                if (party := Party.of(each.standing)) and player in party.names
            ]
            yield from self._results.removing(game, together)
        yield from self.removing(player)

    def _tagged(self, player: str) -> Iterator[tuple[str, str, str]]:
        for folder in TAGGED_FOLDERS:
            for game in self._games:
                for file in self._vault.names(folder, game):
                    parts = _TAGGED.fullmatch(file)
                    if parts and (parts[2] or "") == tag_of(player):
                        yield file, parts[1], parts[3] or ""


def _file(name: str) -> str:
    return f"{FOLDER}/player.{tag_of(name)[1:] or 'anonymous'}.json"


def read_player(data: bytes) -> str:
    return tidy_name(field(versioned_object_in(data), "name", str))

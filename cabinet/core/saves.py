"""The games that wait for the player: unfinished ones, and those whose result is yet to be seen."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cabinet.core import memos
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.journal import Journal
from cabinet.core.owners import is_same_player
from cabinet.core.record import BadRecord
from cabinet.core.results import Results, result_file
from cabinet.core.save_file import FOLDER, Save, read_heading, read_lines, save_file, written
from cabinet.core.thought import Thought, conclude
from cabinet.core.vault import Vault

__all__ = ["Journal", "Save", "Saves", "Waiting", "local_time"]


def local_time() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S")


class Waiting(NamedTuple):
    """Enough of a game to list it."""

    # Its record may lack the moves.
    save: Save
    moves: int
    moment: str
    played: int
    player: str | None
    finished: bool = False


class Saves:
    def __init__(self, vault: Vault, results: Results, now: Callable[[], str] = local_time) -> None:
        self.vault = vault
        self.results = results
        self.now = now
        # Minutes east of Greenwich.
        self.zone: Callable[[], int] = lambda: time.localtime().tm_gmtoff // 60
        # Who is playing.
        self.player: Callable[[], str] = lambda: ""

    def has(self, game: str) -> bool:
        """Whether any game waits for the player."""
        ids = {*self._ids(FOLDER, game, save_file), *self._ids(memos.FOLDER, game, memos.memo_file)}
        return any(_is_for(self.player(), self._bookmark(game, each)) for each in ids)

    def waiting(self, game: str, player: str | None = None) -> Thought[list[Waiting]]:
        """Those of whoever is playing, unless another is named. The last played comes first."""
        player = self.player() if player is None else player
        unfinished, found = self._unfinished(game), []
        for game_id in {*unfinished, *self._ids(memos.FOLDER, game, memos.memo_file)}:
            yield
            bookmark = self._bookmark(game, game_id)
            if not _is_for(player, bookmark):
                continue
            at, moment, _, played, owner = bookmark
            if game_id not in unfinished:
                if save := self._finished(game, game_id):
                    found.append(Waiting(save, len(save.record.moves), "", played, owner, True))
                else:
                    self.vault.remove(memos.memo_file(game, game_id))
            elif heading := self._heading(game, game_id):
                moves = at if at >= 0 else heading[1].count(b'"move"')
                found.append(Waiting(heading[0], moves, moment, played, owner))
        return sorted(
            found,
            key=lambda each: (each.played, each.save.started, each.save.game_id),
            reverse=True,
        )

    def opening(self, cartridge: Cartridge, waiting: Waiting) -> Thought[Journal | None]:
        """The game as it is stored now, with every move checked."""
        game, game_id = cartridge.game, waiting.save.game_id
        if self.vault.size(result_file(game, game_id)) is None:
            save = yield from self._load(game, game_id)
            return save and (yield from self._resuming(cartridge, save))
        loaded, save = self.results.load(result_file(game, game_id)), self._finished(game, game_id)
        if not (loaded and save):
            return None
        try:
            played = yield from Game.rebuilt(cartridge, save.record)
        except BadRecord:
            self.discard(save)
            return None
        journal = Journal(self, played, save.standing, save)
        journal.result = loaded[0]
        return journal

    def of(self, game: str) -> list[Save]:
        """A game's unfinished games, newest first."""
        saves = filter(None, (conclude(self._load(game, each)) for each in self._unfinished(game)))
        return sorted(saves, key=lambda save: (save.started, save.game_id), reverse=True)

    def discard(self, save: Save) -> None:
        self.vault.remove(save_file(save.record.game, save.game_id))
        self.vault.remove(memos.memo_file(save.record.game, save.game_id))

    def resume(self, cartridge: Cartridge, save: Save) -> Journal | None:
        """The game on the move where it stopped, with every move checked."""
        return conclude(self._resuming(cartridge, save))

    def _resuming(self, cartridge: Cartridge, save: Save) -> Thought[Journal | None]:
        file = save_file(cartridge.game, save.game_id)
        game = self.vault.load(file, lambda _: Game.opening(cartridge, save.record))
        if game is None:
            return None
        try:
            yield from game.replaying(save.record.moves)
        except BadRecord:
            save = self._mend(save._replace(record=game.record()))
        return Journal(self, game, save.standing, save)

    def _bookmark(self, game: str, game_id: str) -> memos.Bookmark:
        return memos.read_bookmark(self.vault, memos.memo_file(game, game_id)) or memos.NO_BOOKMARK

    def _ids(self, folder: str, game: str, file_of: Callable[[str, str], str]) -> list[str]:
        files = self.vault.names(folder, game)
        ids = (file.removeprefix(f"{folder}/{game}.").rpartition(".")[0] for file in files)
        return [each for each, file in zip(ids, files, strict=True) if file == file_of(game, each)]

    def _unfinished(self, game: str) -> list[str]:
        """A journal that a crash left beside its result is cleared away."""
        ids = []
        for game_id in self._ids(FOLDER, game, save_file):
            result = result_file(game, game_id)
            if self.vault.size(result) is None:
                ids.append(game_id)
            elif not self.vault.is_waiting(result):
                self.vault.remove(save_file(game, game_id))
        return ids

    def _finished(self, game: str, game_id: str) -> Save | None:
        if loaded := self.results.load(result_file(game, game_id)):
            result, record = loaded
            return Save(game_id, record, result.standing, result.started or result.finished, 0)
        return None

    def _heading(self, game: str, game_id: str) -> tuple[Save, bytes] | None:
        return self.vault.load(save_file(game, game_id), partial(read_heading, game, game_id))

    def _load(self, game: str, game_id: str) -> Thought[Save | None]:
        if heading := self._heading(game, game_id):
            save, whole = yield from read_lines(*heading)
            return save if whole else self._mend(save)
        return None

    def _mend(self, save: Save) -> Save:
        data = written(save.record, save.standing, save.started)
        self.vault.set_aside(save_file(save.record.game, save.game_id), whole_part=data)
        return save._replace(size=len(data))


def _is_for(player: str, bookmark: memos.Bookmark) -> bool:
    return bookmark.player is None or is_same_player(player, bookmark.player)

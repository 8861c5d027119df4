"""Unfinished games. Each is a journal: a heading, then one line for each move as it is made."""

import os
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import BadRecord, Record, record_from
from cabinet.core.results import Result, Results, result_file
from cabinet.core.standing import Help, Standing
from cabinet.core.thought import conclude
from cabinet.core.vault import (
    FORMAT,
    Damaged,
    Vault,
    as_line,
    field,
    object_in,
    versioned_object_in,
)

_FOLDER = "saves"


def local_time() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S")


class Save(NamedTuple):
    game_id: str
    record: Record
    standing: Standing
    started: str
    # The length of its file when it was read.
    size: int


class Journal:
    """Keeps one game. Its file appears with the first thing worth keeping."""

    def __init__(self, saves: "Saves", game: Game, standing: Standing, save: Save | None = None):
        self._saves = saves
        self._vault = saves.vault
        self.game = game
        self.standing = standing
        self.result: Result | None = None
        self.game_id = save.game_id if save else _new_id()
        self._started = save.started if save else saves.now()
        # The length of the file as this cabinet left it; None when it must be written afresh.
        self._size = save.size if save else None

    def moved(self, player_name: str) -> Result | None:
        """Keep the move just made. If it ended the game, count the game and return its result."""
        if self.game.over:
            self.result = self._finish(player_name)
        else:
            self._add({"move": self.game.moves[-1]})
        return self.result

    def undone(self) -> None:
        self.standing = self.standing.helped(Help.UNDO)
        self._add({"back_to": len(self.game.moves)})

    def helped(self, by: Help) -> None:
        if by not in self.standing.helps and not self.game.over:
            self.standing = self.standing.helped(by)
            self._add({"help": by.value})

    def write(self) -> None:
        data = _written(self.game.record(), self.standing, self._started)
        self._size = len(data) if self._vault.store(self._file, data) else None

    def _finish(self, name: str) -> Result:
        """Count the game, in place of writing its last move.

        The result comes first and has the journal's id, so a crash before the journal is removed
        cannot count the game twice.
        """
        self._part_if_shared()
        results = self._saves.results
        result = results.add(self.game_id, self.game, self.standing, name, self._saves.now())
        if results.is_saved(result):
            self.discard()
        return result

    def discard(self) -> None:
        self._vault.remove(self._file)

    @property
    def _file(self) -> str:
        return _save_file(self.game.cartridge.game, self.game_id)

    def _add(self, entry: dict[str, Any]) -> None:
        self._part_if_shared()
        if self._size is None:
            self.write()
            return
        line, size = as_line(entry), self._size
        self._size = None
        with self._vault.saving():
            self._vault.storage.append(self._file, line)
            self._size = size + len(line)

    def _part_if_shared(self) -> None:
        """If another cabinet has played on in this file, leave it to that one and start a copy."""
        try:
            shared = self._size is not None and self._vault.storage.size(self._file) != self._size
        except OSError:
            return
        if shared:
            self.game_id, self._size = _new_id(), None


class Saves:
    def __init__(self, vault: Vault, results: Results, now: Callable[[], str] = local_time) -> None:
        self.vault = vault
        self.results = results
        self.now = now

    def has(self, game: str) -> bool:
        return bool(self.vault.names(_FOLDER, game))

    def of(self, game: str) -> list[Save]:
        """A game's unfinished games, newest first."""
        counted = self.vault.names("results", game)
        saves = []
        for file in self.vault.names(_FOLDER, game):
            game_id = file.removeprefix(f"{_FOLDER}/{game}.").removesuffix(".jsonl")
            if file != _save_file(game, game_id):
                continue
            if result_file(game, game_id) in counted:
                self.vault.remove(file)
            elif save := self._load(game, game_id):
                saves.append(save)
        return sorted(saves, key=lambda save: (save.started, save.game_id), reverse=True)

    def discard(self, save: Save) -> None:
        self.vault.remove(_save_file(save.record.game, save.game_id))

    def resume(self, cartridge: Cartridge, save: Save) -> Journal | None:
        """The game on the move where it stopped, with every move checked."""
        file = _save_file(cartridge.game, save.game_id)
        game = self.vault.load(file, lambda _: Game.opening(cartridge, save.record))
        if game is None:
            return None
        try:
            conclude(game.replaying(save.record.moves))
        except BadRecord:
            save = self._mend(file, save._replace(record=game.record()))
        return Journal(self, game, save.standing, save)

    def _load(self, game: str, game_id: str) -> Save | None:
        file = _save_file(game, game_id)
        loaded = self.vault.load(file, lambda data: _read(game, game_id, data))
        if loaded is None:
            return None
        save, whole = loaded
        return save if whole else self._mend(file, save)

    def _mend(self, file: str, save: Save) -> Save:
        data = _written(save.record, save.standing, save.started)
        self.vault.set_aside(file, whole_part=data)
        return save._replace(size=len(data))


def _save_file(game: str, game_id: str) -> str:
    return f"{_FOLDER}/{game}.{game_id}.jsonl"


def _new_id() -> str:
    return f"{time.time_ns():016x}{os.urandom(3).hex()}"


def _written(record: Record, standing: Standing, started: str) -> bytes:
    heading = {"format": FORMAT, "started": started, **standing.fields()}
    heading["record"] = record._replace(moves=()).fields()
    return as_line(heading) + b"".join(as_line({"move": move}) for move in record.moves)


def _read(game: str, game_id: str, data: bytes) -> tuple[Save, bool]:
    """A journal as far as it makes sense, and whether that is all of it."""
    first, *lines = data.split(b"\n")
    heading = versioned_object_in(first)
    record, standing = record_from(heading.get("record")), Standing.read(heading)
    if record.game != game:
        raise Damaged
    moves = list(record.moves)
    whole = data.endswith(b"\n")
    try:
        for entry in map(object_in, filter(bytes.strip, lines)):
            if "help" in entry:
                standing = standing.helped(Help(entry["help"]))
            elif "back_to" in entry:
                del moves[field(entry, "back_to", int) :]
                standing = standing.helped(Help.UNDO)
            else:
                moves.append(field(entry, "move", str))
    except ValueError:
        whole = False
    record = record._replace(moves=tuple(moves))
    return Save(game_id, record, standing, field(heading, "started", str), len(data)), whole

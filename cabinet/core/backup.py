"""Everything that a cabinet keeps, in one zip file, and the merging of such a file into another."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from cabinet.core import memos, save_file
from cabinet.core.drills import read_drill
from cabinet.core.players import read_player
from cabinet.core.record import MOST_BYTES, BadRecord
from cabinet.core.result_file import read_result
from cabinet.core.results import result_file
from cabinet.core.rivals import read_bout
from cabinet.core.settings_file import FILE as SETTINGS
from cabinet.core.thought import Thought, conclude
from cabinet.core.vault import FORMAT, Damaged, Vault, object_in, versioned_object_in
from cabinet.core.wording import counted

ZIP_MARK = b"PK\x03\x04"
_LABEL = "poker-cabinet-backup.json"
_MOST_FILES, _LARGEST_FILE, _LARGEST_IN_ALL = 200_000, 4_000_000, 500_000_000
# In the order of restoring, each with what checks one of its files. Memos come with their games.
_FOLDERS: dict[str, Callable[[bytes], object]] = {
    "players": read_player,
    "results": lambda data: read_result("", data),
    "deals": bytes,
    "drills": read_drill,
    "duels": read_bout,
    save_file.FOLDER: bytes,
}
_PLAIN_NAME = re.compile(r"([a-z]+)/([a-z0-9-]+)\.[\w@ ().-]{0,120}\w", re.ASCII)


class BadBackup(ValueError):
    pass


def backing_up(vault: Vault) -> Thought[bytes]:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_LABEL, f'{{"format": {FORMAT}}}')
        for name in [
            SETTINGS,
            *(n for each in (*_FOLDERS, memos.FOLDER) for n in vault.names(each)),
        ]:
            if (data := vault.load(name, bytes)) is not None:
                archive.writestr(name, data)
            yield
    return packed.getvalue()


def restoring(vault: Vault, data: bytes, games: Sequence[str]) -> Thought[str]:
    """Add what is missing, remove nothing, and say what was done. Raises `BadBackup`."""
    if len(data) > MOST_BYTES:
        raise BadBackup("the file is over 32 MB, which is too large for a backup")
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check(archive)
            done = yield from _Merge(vault, archive, games).run()
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise BadBackup("the file is not a whole backup") from None
    added = [counted(done[folder], thing) for folder, thing in _THINGS.items() if done[folder]]
    words = (
        f"Restored {', '.join(added)}." if added else "The backup has no games that are not here."
    )
    skipped = f" Left out, as damaged or from a newer version: {counted(done[''], 'file')}."
    return words + skipped * bool(done[""])


_THINGS = {"players": "player", "results": "result", save_file.FOLDER: "saved game"}


def _check(archive: ZipFile) -> None:
    sizes = [member.file_size for member in archive.infolist()]
    if len(sizes) > _MOST_FILES or sum(sizes) > _LARGEST_IN_ALL or max([0, *sizes]) > _LARGEST_FILE:
        raise BadBackup("the file unpacks to far more than a backup does")
    try:
        versioned_object_in(archive.read(_LABEL))
    except (KeyError, Damaged):
        raise BadBackup("the file is a zip, but not a cabinet's backup") from None
    except BadRecord as error:
        raise BadBackup(str(error)) from None


class _Merge:
    def __init__(self, vault: Vault, archive: ZipFile, games: Sequence[str]) -> None:
        self._vault, self._archive, self._games = vault, archive, {*games, "player"}
        self._names = set(archive.namelist())

    def run(self) -> Thought[Counter[str]]:
        """How many files each folder gained. Those that were left out are under ""."""
        done = Counter[str]()
        for folder in _FOLDERS:
            for name in sorted(each for each in self._names if each.startswith(f"{folder}/")):
                try:
                    done[folder] += self._merge(folder, name)
                except (Damaged, BadRecord):
                    done[""] += 1
                yield
        # A cabinet that has options of its own keeps them.
        if SETTINGS in self._names and self._vault.size(SETTINGS) is None:
            self._vault.store(SETTINGS, self._archive.read(SETTINGS))
        return done

    def _merge(self, folder: str, name: str) -> bool:
        if name.endswith("/"):
            return False
        parts = _PLAIN_NAME.fullmatch(name)
        if not parts or parts[2] not in self._games:
            raise Damaged
        data = self._archive.read(name)
        _FOLDERS[folder](data)
        if folder == save_file.FOLDER:
            return self._merge_save(parts[2], name.split(".", 1)[1].removesuffix(".jsonl"), data)
        if self._vault.size(name) is not None:
            ours = self._vault.load(name, read_drill) if folder == "drills" else None
            if ours is None or ours.answered >= read_drill(data).answered:
                return False
        self._vault.store(name, data)
        return True

    def _merge_save(self, game: str, game_id: str, data: bytes) -> bool:
        """The longer of two copies stands. If they went different ways, both are kept."""
        theirs, kept_id = _moves_in(game, data), game_id
        for kept_id in (game_id, f"{game_id[:22]}{zlib.crc32(data):08x}"):
            if self._vault.size(result_file(game, kept_id)) is not None:
                return False
            ours = self._vault.load(
                save_file.save_file(game, kept_id), lambda d: _moves_in(game, d)
            )
            if ours is not None and ours[: len(theirs)] == theirs:
                return False
            if ours is None or theirs[: len(ours)] == ours:
                break
        self._vault.store(save_file.save_file(game, kept_id), data)
        if (memo := memos.memo_file(game, game_id)) in self._names:
            object_in(bookmark := self._archive.read(memo))
            self._vault.store(memos.memo_file(game, kept_id), bookmark)
        return True


def _moves_in(game: str, data: bytes) -> tuple[str, ...]:
    return conclude(save_file.read_lines(*save_file.read_heading(game, "", data)))[0].record.moves

"""The desktop's storage: files in the user's data folder."""

import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from cabinet.core.record import MOST_BYTES, BadRecord
from cabinet.core.thought import Thought
from cabinet.store.collections import COLLECTIONS, DAMAGED, EXPORTS
from cabinet.store.storage import Storage

_UNFINISHED = ".part"
# A draft as old as this was left by a crash, and is not another cabinet's.
_STALE_SECONDS = 3600
_LEAST_ROOM = 2_000_000


class BadFolder(ValueError):
    pass


def data_folder() -> Path:
    """Not by platformdirs, which would move saves: it heeds XDG on macOS, and ignores APPDATA."""
    if chosen := os.environ.get("CABINET_HOME"):
        try:
            return Path(chosen).expanduser().absolute()
        except (RuntimeError, OSError) as error:
            raise BadFolder(f"CABINET_HOME can't be {chosen!r:.60}: {str(error).lower()}") from None
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home(), "Poker Cabinet")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "Poker Cabinet"
    return Path(
        os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share", "poker-cabinet"
    )


def read_file(path: Path) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"the file can't be read: {str(error.strerror).lower()}") from None


class FolderStorage(Storage):
    def __init__(self, root: Path) -> None:
        self._root = root
        # The files and folders whose latest changes a power cut could still lose.
        self._unflushed: set[str] = set()

    def names(self, folder: str) -> list[str]:
        try:
            found = os.listdir(self._root / folder)
        except (FileNotFoundError, NotADirectoryError):
            return []
        return [f"{folder}/{each}" for each in sorted(found) if not each.endswith(_UNFINISHED)]

    def read(self, name: str) -> bytes:
        try:
            with open(f"{self._root}/{name}", "rb", buffering=0) as file:
                return file.read()
        except NotADirectoryError:
            raise FileNotFoundError(name) from None

    def write(self, name: str, data: bytes) -> None:
        path = self._root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.getpid()}{_UNFINISHED}")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
            self._unflushed.add(os.path.dirname(name))
        finally:
            draft.unlink(missing_ok=True)

    def append(self, name: str, data: bytes) -> None:
        # An fsync would cost a frame a move, so that waits for `flush`.
        self._unflushed.add(name)
        with open(f"{self._root}/{name}", "ab", buffering=0) as file:
            while data:
                data = data[file.write(data) :]

    def jot(self, name: str, data: bytes) -> None:
        self._unflushed |= {name, os.path.dirname(name)}
        # Over the old bytes, since emptying or renaming a file makes some systems flush it.
        try:
            with open(f"{self._root}/{name}", "r+b", buffering=0) as file:
                file.write(data)
                if file.seek(0, os.SEEK_END) > len(data):
                    file.truncate(len(data))
        except FileNotFoundError:
            (self._root / name).parent.mkdir(parents=True, exist_ok=True)
            (self._root / name).write_bytes(data)

    def flush(self) -> None:
        while self._unflushed:
            path = self._root / self._unflushed.pop()
            # It may be gone by now, and Windows can't open a folder.
            with suppress(OSError):
                handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
                try:
                    os.fsync(handle)
                finally:
                    os.close(handle)

    def nearly_full(self) -> bool:
        with suppress(OSError):
            return shutil.disk_usage(self._root).free < _LEAST_ROOM
        return False

    def tidy(self) -> Thought[None]:
        for folder in ("", EXPORTS, DAMAGED, *(each.folder for each in COLLECTIONS)):
            with suppress(OSError), os.scandir(self._root / folder) as entries:
                for entry in entries:
                    is_draft = entry.name.endswith(_UNFINISHED)
                    if is_draft and time.time() - entry.stat().st_mtime > _STALE_SECONDS:
                        os.unlink(entry)
                    yield

    def size(self, name: str) -> int | None:
        try:
            return os.stat(f"{self._root}/{name}").st_size
        except (FileNotFoundError, NotADirectoryError):
            return None

    def remove(self, name: str) -> None:
        (self._root / name).unlink(missing_ok=True)

    def place_of(self, name: str) -> str:
        return str(self._root / name)

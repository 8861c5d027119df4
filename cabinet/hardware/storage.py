"""The desktop's storage: files in the user's data folder."""

import os
import sys
from pathlib import Path

from cabinet.core.record import MOST_BYTES, BadRecord, Record, read_record
from cabinet.core.storage import Storage

_UNFINISHED = ".part"


def data_folder() -> Path:
    if chosen := os.environ.get("CABINET_HOME"):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home(), "Poker Cabinet")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "Poker Cabinet"
    return Path(
        os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share", "poker-cabinet"
    )


def read_record_file(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read_record(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadRecord(f"the file can't be read: {str(error.strerror).lower()}") from None


class FolderStorage(Storage):
    def __init__(self, root: Path) -> None:
        self._root = root

    def names(self, folder: str) -> list[str]:
        try:
            files = os.listdir(self._root / folder)
        except (FileNotFoundError, NotADirectoryError):
            return []
        return sorted(f"{folder}/{file}" for file in files if not file.endswith(_UNFINISHED))

    def read(self, name: str) -> bytes:
        try:
            return (self._root / name).read_bytes()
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
        finally:
            draft.unlink(missing_ok=True)

    def append(self, name: str, data: bytes) -> None:
        # No fsync, which would cost a frame a move. The system has the line once this returns.
        with open(f"{self._root}/{name}", "ab", buffering=0) as file:
            while data:
                data = data[file.write(data) :]

    def size(self, name: str) -> int | None:
        try:
            return os.stat(f"{self._root}/{name}").st_size
        except (FileNotFoundError, NotADirectoryError):
            return None

    def remove(self, name: str) -> None:
        (self._root / name).unlink(missing_ok=True)

    def place_of(self, name: str) -> str:
        return str(self._root / name)

"""Somewhere to keep named files. A name is like "saves/cpoker.1234.jsonl"."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from cabinet.core.thought import Thought, at_once


class Storage(ABC):
    """Any method may raise `OSError`; reading a missing file raises `FileNotFoundError`."""

    @abstractmethod
    def names(self, folder: str) -> list[str]:
        """The whole names of the files in a folder, in order."""

    def scan(self, folder: str) -> Iterable[str]:
        """The same in any order, and if it can be, a few at a time."""
        return self.names(folder)

    @abstractmethod
    def read(self, name: str) -> bytes: ...

    @abstractmethod
    def write(self, name: str, data: bytes) -> None:
        """Replace a file all at once: whatever happens, it is either the old or the new."""

    @abstractmethod
    def append(self, name: str, data: bytes) -> None: ...

    @abstractmethod
    def size(self, name: str) -> int | None:
        """A file's length in bytes, or None if there is no such file."""

    @abstractmethod
    def remove(self, name: str) -> None:
        """Remove a file if it is there."""

    def jot(self, name: str, data: bytes) -> None:
        """Replace a small file quickly. A crash may garble it."""
        self.write(name, data)

    def nearly_full(self) -> bool:
        return False

    def tidy(self) -> Thought[None]:
        """Housekeeping for spare moments."""
        return at_once(None)

    def place_of(self, name: str) -> str:
        """Where a player would look for a file."""
        return name

    def export(self, file_name: str, data: bytes) -> str:
        """Hand a file to the player, and say where it went."""
        name = self.spare_name(f"exports/{file_name}", data)
        self.write(name, data)
        return self.place_of(name)

    def spare_name(self, name: str, data: bytes) -> str:
        """`name`, or a numbered one like it, under which writing `data` would lose nothing."""
        stem, _, ending = name.rpartition(".")
        copy = 1
        while self.size(name) is not None and self.read(name) != data:
            copy += 1
            name = f"{stem}-{copy}.{ending}"
        return name


class MemoryStorage(Storage):
    def __init__(self) -> None:
        self.files: dict[str, bytearray] = {}

    def names(self, folder: str) -> list[str]:
        return sorted(name for name in self.files if name.startswith(f"{folder}/"))

    def read(self, name: str) -> bytes:
        if name not in self.files:
            raise FileNotFoundError(name)
        return bytes(self.files[name])

    def write(self, name: str, data: bytes) -> None:
        self.files[name] = bytearray(data)

    def append(self, name: str, data: bytes) -> None:
        self.files[name] += data

    def size(self, name: str) -> int | None:
        return len(self.files[name]) if name in self.files else None

    def remove(self, name: str) -> None:
        self.files.pop(name, None)

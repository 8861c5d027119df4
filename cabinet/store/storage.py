"""Somewhere to keep named files. A name is like "saves/cpoker.1234.jsonl"."""

import zlib
from abc import ABC, abstractmethod
from contextlib import suppress

from cabinet.core.thought import Thought, at_once
from cabinet.store.collections import COLLECTIONS, EXPORTS, RESULTS

_PACKED_FOLDERS = tuple(f"{each.folder}/" for each in COLLECTIONS if each.packed)
_PACKED = "z/"


class Storage(ABC):
    """Any method may raise `OSError`; reading a missing file raises `FileNotFoundError`."""

    @abstractmethod
    def names(self, folder: str) -> list[str]:
        """The whole names of the files in a folder, in order."""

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

    def flush(self) -> None:  # noqa: B027
        """Force what was appended or jotted to the disk, where a power cut can't lose it."""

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
        name = self.spare_name(f"{EXPORTS}/{file_name}", data)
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


class PackedStorage(Storage):
    """Makes small storage, such as a browser's, hold several times as many games.

    A file that was stored plain is read as it is, until it is next written.
    """

    def __init__(self, inner: Storage) -> None:
        self._inner = inner

    def names(self, folder: str) -> list[str]:
        packed = self._inner.names(_PACKED + folder) if f"{folder}/" in _PACKED_FOLDERS else []
        return sorted({*self._inner.names(folder), *(name[len(_PACKED) :] for name in packed)})

    def read(self, name: str) -> bytes:
        place = self._place_of(name)
        data = self._inner.read(place)
        try:
            return data if place == name else zlib.decompress(data)
        except zlib.error:
            # Its reader will find it damaged, and set it aside.
            return data

    def write(self, name: str, data: bytes) -> None:
        if name.startswith(_PACKED_FOLDERS):
            self._inner.write(_PACKED + name, zlib.compress(data, 9))
            if self._inner.size(name) is not None:
                self._inner.remove(name)
        else:
            self._inner.write(name, data)

    def append(self, name: str, data: bytes) -> None:
        self._inner.append(name, data)

    def jot(self, name: str, data: bytes) -> None:
        self._inner.jot(name, data)

    def size(self, name: str) -> int | None:
        """A packed file's is its packed length."""
        return self._inner.size(self._place_of(name))

    def remove(self, name: str) -> None:
        if name.startswith(_PACKED_FOLDERS):
            self._inner.remove(_PACKED + name)
        self._inner.remove(name)

    def export(self, file_name: str, data: bytes) -> str:
        return self._inner.export(file_name, data)

    def nearly_full(self) -> bool:
        return self._inner.nearly_full()

    def tidy(self) -> Thought[None]:
        """Pack what an earlier cabinet stored plain, the shortest first, as it needs least room."""
        plain = self._inner.names(RESULTS.folder)
        for name in sorted(plain, key=lambda each: self._inner.size(each) or 0):
            with suppress(OSError):
                self.write(name, self._inner.read(name))
            yield

    def _place_of(self, name: str) -> str:
        packed = name.startswith(_PACKED_FOLDERS) and self._inner.size(_PACKED + name) is not None
        return _PACKED + name if packed else name

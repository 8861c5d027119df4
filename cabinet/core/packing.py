"""Makes small storage, such as a browser's, hold several times as many games."""

import zlib
from contextlib import suppress

from cabinet.core.storage import Storage
from cabinet.core.thought import Thought

# Files in these folders are only ever written whole.
_FOLDERS = ("results/", "drills/", "duels/")
# Packed files have a folder of their own, where an older cabinet does not look.
_PACKED = "z/"


class PackedStorage(Storage):
    """A file that was stored plain is read as it is, until it is next written."""

    def __init__(self, inner: Storage) -> None:
        self._inner = inner

    def names(self, folder: str) -> list[str]:
        packed = self._inner.names(_PACKED + folder) if f"{folder}/" in _FOLDERS else []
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
        if name.startswith(_FOLDERS):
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
        if name.startswith(_FOLDERS):
            self._inner.remove(_PACKED + name)
        self._inner.remove(name)

    def export(self, file_name: str, data: bytes) -> str:
        return self._inner.export(file_name, data)

    def nearly_full(self) -> bool:
        return self._inner.nearly_full()

    def tidy(self) -> Thought[None]:
        """Pack what an earlier cabinet stored plain, the shortest first, as it needs least room."""
        for name in sorted(self._inner.names("results"), key=lambda n: self._inner.size(n) or 0):
            with suppress(OSError):
                self.write(name, self._inner.read(name))
            yield

    def _place_of(self, name: str) -> str:
        packed = name.startswith(_FOLDERS) and self._inner.size(_PACKED + name) is not None
        return _PACKED + name if packed else name

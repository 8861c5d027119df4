"""The browser's storage: files in localStorage. Only Pyodide imports this.

A file is one item. An item can only be replaced whole, so what is appended goes into short pieces,
each an item named after the place in the file where it starts: "saves/cpoker.1.jsonl+2048".
"""

from typing import Any

import js
from pyodide.ffi import JsException

from cabinet.hardware import browser
from cabinet.store.storage import Storage

# Other pages on the same host share the storage.
_PREFIX = "poker-cabinet/"
_PIECE_MARK = "+"
_PIECE_LENGTH = 2048
# Only these files are ever appended to.
_APPENDED_ENDING = ".jsonl"
# One character for each byte.
_ENCODING = "latin-1"
# Browsers allow a site five million characters, or a little more.
_NEARLY_FULL = 4_500_000


class BrowserStorage(Storage):
    """Storage that is blocked reads as empty, and refuses every change."""

    def __init__(self) -> None:
        try:
            self._items: Any = js.localStorage or None
        except JsException:
            self._items = None
        # Where each file's last piece began when it was last seen. Another tab may change it.
        self._last_starts: dict[str, int] = {}

    def names(self, folder: str) -> list[str]:
        keys = self._keys(f"{folder}/")
        return sorted(key for key in keys if _PIECE_MARK not in key)

    def read(self, name: str) -> bytes:
        pieces = self._pieces(name, 0)
        if not pieces:
            raise FileNotFoundError(name)
        return "".join(pieces.values()).encode(_ENCODING, "replace")

    def write(self, name: str, data: bytes) -> None:
        self._set(name, data.decode(_ENCODING))
        self._remove_appended(name)

    def jot(self, name: str, data: bytes) -> None:
        self._set(name, data.decode(_ENCODING))

    def nearly_full(self) -> bool:
        return self._items is not None and browser.stored_characters() > _NEARLY_FULL

    def append(self, name: str, data: bytes) -> None:
        start, piece = self._last_piece(name) or (0, "")
        if len(piece) >= _PIECE_LENGTH:
            start, piece = start + len(piece), ""
        self._set(_key(name, start), piece + data.decode(_ENCODING))

    def size(self, name: str) -> int | None:
        last = self._last_piece(name)
        return None if last is None else last[0] + len(last[1])

    def remove(self, name: str) -> None:
        self._writable().removeItem(_PREFIX + name)
        self._remove_appended(name)

    def export(self, file_name: str, data: bytes) -> str:
        browser.download(file_name, data)
        return f"your downloads, as {file_name}"

    def _pieces(self, name: str, start: int) -> dict[int, str]:
        pieces: dict[int, str] = {}
        while start not in pieces and (piece := self._get(_key(name, start))) is not None:
            pieces[start] = piece
            start += len(piece)
        return pieces

    def _last_piece(self, name: str) -> tuple[int, str] | None:
        pieces = self._pieces(name, self._last_starts.get(name, 0)) or self._pieces(name, 0)
        if not pieces:
            return None
        start = self._last_starts[name] = max(pieces)
        return start, pieces[start]

    def _remove_appended(self, name: str) -> None:
        if name.endswith(_APPENDED_ENDING):
            for key in self._keys(name + _PIECE_MARK):
                self._items.removeItem(_PREFIX + key)

    def _keys(self, beginning: str) -> list[str]:
        keys = [] if self._items is None else browser.stored_keys(_PREFIX + beginning)
        return [key.removeprefix(_PREFIX) for key in keys]

    def _get(self, key: str) -> str | None:
        # A missing item is JavaScript's null, which is not None.
        value = None if self._items is None else self._items.getItem(_PREFIX + key)
        return value if isinstance(value, str) else None

    def _set(self, key: str, value: str) -> None:
        try:
            self._writable().setItem(_PREFIX + key, value)
        except JsException:
            raise OSError("the browser's storage is full") from None

    def _writable(self) -> Any:
        if self._items is None:
            raise OSError("the browser blocks storage")
        return self._items


def _key(name: str, start: int) -> str:
    return f"{name}{_PIECE_MARK}{start}" if start else name

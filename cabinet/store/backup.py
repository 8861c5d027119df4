"""A backup is a zip of the data folder. Restoring one merges it into a store."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from cabinet.core.record import MOST_BYTES, TooNew
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.store.collections import COLLECTIONS, DAMAGED, EXPORTS, RESULTS, SAVES, SETTINGS
from cabinet.store.fields import FORMAT, as_line, read, versioned
from cabinet.store.merging import Merge, NotSaved
from cabinet.store.storage import MemoryStorage, Storage
from cabinet.store.store import Store

ZIP_MARK = b"PK\x03\x04"
LABEL = "poker-cabinet-backup.json"
# A backup of a lifetime's play is far below these. Both writing and restoring hold to them.
_MOST_FILES, _MOST_BYTES_IN_ALL = 1_000_000, 2_000_000_000
_FOLDERS = "|".join(each.folder for each in COLLECTIONS)
_OWN_NAME = rf"(?:{_FOLDERS})/[a-z0-9-]+\.[\w@~ ().-]{{0,120}}\w|{re.escape(SETTINGS)}"
# It may have been zipped again inside any folder.
_MEMBER = re.compile(rf"(.*/|)({_OWN_NAME}|{re.escape(LABEL)})", re.ASCII)
# What systems and the data folder itself add, and nobody would miss.
_CLUTTER = re.compile(
    rf"(^|/)(\.|__MACOSX/|{EXPORTS}/|{DAMAGED}/|changed$|Thumbs\.db$|desktop\.ini$)|/$|\.part$"
)
_UNREADABLE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


class BadBackup(ValueError):
    pass


class Restored(NamedTuple):
    players: int
    results: int
    saves: int
    # Files that were damaged, missing or from a newer version.
    left_out: int
    # Everyone in the backup, with whoever last played there first.
    people: list[str]

    @property
    def words(self) -> str:
        things = zip(self, ("player", "result", "saved game"), strict=False)
        added = ", ".join(counted(number, thing) for number, thing in things if number)  # type: ignore[arg-type]
        words = f"Restored {added}." if added else "Every game in the backup is already here."
        if not self.left_out:
            return words
        lost = f"Left out, as damaged or from a newer version: {counted(self.left_out, 'file')}."
        return f"{words if added else 'Nothing was added.'} {lost}"


Members = dict[str, tuple[int, Callable[[], bytes]]]


class Overlay(MemoryStorage):
    """Storage whose files lie elsewhere. Whatever is written to it stays in memory."""

    def __init__(self, members: Members) -> None:
        """Each member has its size, and a way to read it."""
        super().__init__()
        self._members = members
        self.untouched = set(members)

    def names(self, folder: str) -> list[str]:
        own = (name for name in self._members if name.startswith(f"{folder}/"))
        return sorted({*own, *super().names(folder)})

    def read(self, name: str) -> bytes:
        if name in self.files or name not in self._members:
            return super().read(name)
        self.untouched.discard(name)
        size, reader = self._members[name]
        with suppress(*_UNREADABLE):
            if size <= MOST_BYTES:
                return reader()
        raise OSError("it is damaged")

    def write(self, name: str, data: bytes) -> None:
        if not name.startswith(DAMAGED):
            super().write(name, data)

    def size(self, name: str) -> int | None:
        is_packed = name in self._members and name not in self.files
        return self._members[name][0] if is_packed else super().size(name)

    def remove(self, name: str) -> None:
        self._members.pop(name, None)
        super().remove(name)


def overlay(storage: Storage) -> Overlay:
    names = [SETTINGS, *(name for each in COLLECTIONS for name in storage.names(each.folder))]
    sizes = {name: storage.size(name) for name in names}
    return Overlay(
        {
            name: (size, partial(storage.read, name))
            for name, size in sizes.items()
            if size is not None
        }
    )


class Archive(Overlay):
    """A backup, however it has been unpacked and zipped again."""

    def __init__(self, members: Members) -> None:
        if (
            len(members) > _MOST_FILES
            or sum(each[0] for each in members.values()) > _MOST_BYTES_IN_ALL
        ):
            raise BadBackup("it unpacks to far more than a backup does")
        members = {name.replace("\\", "/"): each for name, each in members.items()}
        members = {name: each for name, each in members.items() if not _CLUTTER.search(name)}
        found = [each for each in map(_MEMBER.fullmatch, members) if each]
        roots = {each[1] for each in found if each[2] == LABEL}
        if len(roots) > 1:
            raise BadBackup("it holds several backups: restore them one at a time")
        self.is_labelled = bool(roots)
        # Without a label it may still be a data folder, or a backup whose label is damaged.
        folders = Counter(each[1] for each in found if each[2] != SETTINGS)
        if not folders:
            raise BadBackup("it is not a cabinet's backup")
        root = roots.pop() if roots else folders.most_common()[0][0]
        super().__init__({each[2]: members[each[0]] for each in found if each[1] == root})
        strays = sum(name.startswith(root) for name in members) - len(self._members)
        self.missing = max(strays, self._files_promised() - len(self._members) + 1)

    def _files_promised(self) -> int:
        try:
            return read(int, versioned(self.read(LABEL)).get("files", 0))
        except TooNew as error:
            raise BadBackup(str(error)) from None
        except (OSError, ValueError):
            return 0


@contextmanager
def opened(source: Path | IO[bytes]) -> Iterator[Archive]:
    """A zip, the folder that it was unpacked to, or that folder's label. Raises `BadBackup`."""
    if isinstance(source, Path) and source.name == LABEL:
        source = source.parent
    if isinstance(source, Path) and source.is_dir():
        yield Archive(_folder_members(source))
        return
    try:
        packed = ZipFile(source)
    except OSError as error:
        raise BadBackup(f"it can't be read: {str(error.strerror).lower()}") from None
    except _UNREADABLE:
        raise BadBackup("it is not a backup, or not a whole one") from None
    with packed:
        members = packed.infolist()
        yield Archive(
            {each.filename: (each.file_size, partial(packed.read, each)) for each in members}
        )


def _folder_members(folder: Path) -> Members:
    """Unpacking may have put the backup one folder further in."""
    labels = [] if (folder / LABEL).exists() else list(folder.glob(f"*/{LABEL}"))
    root = labels[0].parent if len(labels) == 1 else folder
    paths = [root / LABEL, root / SETTINGS]
    paths += (path for each in COLLECTIONS for path in (root / each.folder).glob("*"))
    return {
        path.relative_to(root).as_posix(): (path.stat().st_size, path.read_bytes)
        for path in paths
        if path.is_file()
    }


def backing_up(store: Store, target: IO[bytes]) -> Thought[int]:
    """Files go in as they are, even those of a newer version. Gives how many can't be read."""
    files, unread, size = store.files, 0, 0
    names = [SETTINGS, *(name for each in COLLECTIONS for name in files.names(each))]
    with ZipFile(target, "w", ZIP_DEFLATED) as packed:
        for name in files.going_through([each for each in names if not _CLUTTER.search(each)]):
            try:
                data = files.read(name)
            except OSError as error:
                unread += not isinstance(error, FileNotFoundError)
                continue
            packed.writestr(name, data)
            size += len(data)
            yield
        if len(names) >= _MOST_FILES or size >= _MOST_BYTES_IN_ALL:
            raise BadBackup("there is too much for one backup: copy the data folder instead")
        packed.writestr(LABEL, as_line({"format": FORMAT, "files": len(packed.filelist)}))
        # Damage to the zip's index can hide all later entries, so the count goes first in it.
        packed.filelist.insert(0, packed.filelist.pop())
    return unread


def restoring(store: Store, source: Path | IO[bytes]) -> Thought[Restored]:
    """Raises `BadBackup`."""
    with opened(source) as archive:
        return (yield from merging(store, archive))


def merging(store: Store, archive: Archive) -> Thought[Restored]:
    theirs = Store(archive)
    merge = Merge(store, theirs)
    try:
        yield from merge.run()
    except NotSaved as error:
        raise BadBackup(
            f"not all of it could be saved ({error}): make room, and restore it again"
        ) from None
    # A file whose name is damaged is asked for by nothing, but must be counted too.
    for name in sorted(archive.untouched):
        theirs.files.load(name, bytes)
        yield
    last = theirs.last_player()
    people = sorted(theirs.players.listed(), key=lambda each: each != last)
    left_out = archive.missing + len(theirs.files.unread)
    return Restored(merge.new_players, merge.gained[RESULTS], merge.gained[SAVES], left_out, people)

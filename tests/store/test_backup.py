"""A backup is merged in: nothing is removed, and restoring twice changes nothing."""

import errno
import json
from io import BytesIO
from pathlib import Path
from shutil import copytree
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from cabinet.cli import main
from cabinet.core.driver import Help
from cabinet.core.settings import Settings
from cabinet.core.thought import conclude
from cabinet.store.backup import LABEL, BadBackup, backing_up, restoring
from cabinet.store.storage import MemoryStorage, PackedStorage
from cabinet.store.store import Store
from tests.store.support import GAME, FailingStorage, begin, finish, move, resume, saves_in, top
from tests.tiers import size

SAMPLE = Path(__file__).parent.parent / "samples" / "format-1-players" / "home"


def backup(storage):
    conclude(backing_up(Store(storage), packed := BytesIO()))
    return packed.getvalue()


def restore(storage, data):
    return conclude(restoring(Store(storage), BytesIO(data) if isinstance(data, bytes) else data))


def files_in(storage):
    return {name: bytes(data) for name, data in storage.files.items() if name != "changed"}


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def desktop():
    store = Store(MemoryStorage())
    finish(begin(store, 1))
    journal = begin(store, 2)
    move(journal, 3)
    journal.restate(journal.standing.helped(Help.HINTS))
    journal.note({"cursor": 4})
    store.settings.save(Settings(player=journal.player))
    return store.files.storage


def test_a_player_moves_to_a_browser_and_back(desktop):
    browser, again = PackedStorage(MemoryStorage()), MemoryStorage()
    assert restore(browser, backup(desktop)).words == "Restored 1 player, 1 result, 1 saved game."
    restore(again, backup(browser))
    assert files_in(again) == files_in(desktop)


@pytest.mark.parametrize(("here", "there", "kept"), [(2, 0, [5]), (0, 2, [5]), (1, 2, [4, 5])])
def test_the_longer_copy_of_a_saved_game_stands_or_else_both(desktop, here, there, kept):
    other = MemoryStorage()
    restore(other, backup(desktop))
    move(resume(Store(desktop)), here, pick=0)
    move(resume(Store(other)), there, pick=-1)
    for source, target in [(other, desktop), (desktop, other)] * 2:
        restore(target, backup(source))
        assert sorted(len(save.record.moves) for save in saves_in(Store(target))) == kept
    before = files_in(desktop)
    assert restore(desktop, backup(other)).words == "Every game in the backup is already here."
    assert files_in(desktop) == before


def test_one_game_finished_two_ways_is_kept_twice_and_ranked_neither():
    one, other = MemoryStorage(), MemoryStorage()
    move(begin(Store(one)), 2)
    restore(other, backup(one))
    scores = sorted(
        finish(resume(Store(each)), pick).score for each, pick in ((one, 0), (other, -1))
    )
    assert restore(one, backup(other)).results
    assert sorted(each.score for each in Store(one).results.of(GAME)) == scores
    assert top(Store(one)) == []


def test_a_game_finished_since_is_not_brought_back_unfinished(desktop):
    data = backup(desktop)
    finish(resume(Store(desktop)))
    restore(desktop, data)
    assert desktop.names("saves") == []


def test_an_empty_file_here_is_mended(desktop):
    data, [file] = backup(desktop), desktop.names("results")
    whole = desktop.read(file)
    desktop.write(file, b"")
    assert restore(desktop, data).results == 1 and desktop.read(file) == whole


def test_no_flipped_bit_loses_a_game_in_silence(desktop):
    data = backup(desktop)
    for at in range(0, len(data), size(17, 1)):
        damaged, storage = bytearray(data), MemoryStorage()
        damaged[at] ^= 1 << at % 8
        try:
            restored = restore(storage, bytes(damaged))
        except BadBackup:
            assert at >= data.index(b"PK\1\2"), "only a broken index may stop a restore"
        else:
            assert files_in(storage) == files_in(desktop) or restored.left_out, at
            assert restored.results + restored.saves >= 1 or at >= data.index(b"PK\1\2")


RESHAPED = {
    "inside a folder": lambda files: {f"my backup/{name}": data for name, data in files.items()},
    "by Finder": lambda files: (
        {f"a/b/{name}": data for name, data in files.items()}
        | {f"__MACOSX/a/b/._{LABEL}": b"\0", "a/b/.DS_Store": b"\0", "a/b/results/": b""}
    ),
    "with backslashes": lambda files: {
        f"a/{name}".replace("/", "\\"): data for name, data in files.items()
    },
}


@pytest.mark.parametrize("reshape", RESHAPED.values(), ids=RESHAPED)
def test_a_backup_that_was_zipped_again_restores(desktop, reshape):
    storage = MemoryStorage()
    assert restore(storage, zipped(reshape(unzipped(backup(desktop))))).left_out == 0
    assert files_in(storage) == files_in(desktop)


@pytest.mark.parametrize("chosen", ["", "inner", f"inner/{LABEL}"])
def test_an_unpacked_backup_restores(desktop, tmp_path, chosen):
    ZipFile(BytesIO(backup(desktop))).extractall(tmp_path / "unpacked" / "inner")
    storage = MemoryStorage()
    assert restore(storage, tmp_path / "unpacked" / chosen).left_out == 0
    assert files_in(storage) == files_in(desktop)


def test_a_backup_holds_files_from_a_newer_version(desktop):
    desktop.write("results/cpoker.1.json", b'{"format": 9}')
    store = Store(desktop)
    store.results.of("cpoker")
    conclude(backing_up(store, packed := BytesIO()))
    assert unzipped(packed.getvalue())["results/cpoker.1.json"] == b'{"format": 9}'


def test_a_full_disk_stops_a_restore_at_the_first_write(desktop):
    class Counting(FailingStorage):
        fault, tries = errno.ENOSPC, 0

        def write(self, name, data):
            self.tries += 1
            super().write(name, data)

    with pytest.raises(BadBackup, match="no space left"):
        restore(storage := Counting(), backup(desktop))
    assert storage.tries == 1


LABELLED = {LABEL: '{"format": 1}'}


def test_only_the_cabinets_own_sorts_of_file_come_in():
    storage = MemoryStorage()
    strays = {"deals/a/b": "", "deals/cpoker./x": "", "results/cpoker.1.json": "{", "x": ""}
    assert restore(storage, zipped(LABELLED | strays | {"deals/../../x": ""})).left_out >= 4
    assert storage.files == {}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a whole one"),
        (zipped(LABELLED)[:-9], "not a whole one"),
        (zipped({"notes": "hello", "settings.json": "{}"}), "not a cabinet's backup"),
        (zipped({LABEL: '{"format": 3}'}), "newer version"),
        (zipped({f"a/{LABEL}": "{}", f"b/{LABEL}": "{}"}), "several backups"),
    ],
    ids=range(5),
)
def test_a_bad_backup_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadBackup, match=cause):
        restore(MemoryStorage(), data)


def test_the_command_writes_over_no_other_zip(tmp_path, capsys):
    (file := tmp_path / "letter.odt").write_bytes(data := zipped({"content.xml": "Dear"}))
    assert main(["backup", str(file)]) == 2 and file.read_bytes() == data
    assert "not a cabinet's backup" in capsys.readouterr().err


def test_an_empty_cabinet_empties_no_backup(home, tmp_path, monkeypatch):
    copytree(SAMPLE, home)
    file = tmp_path / "all.zip"
    assert main(["backup", str(file)]) == 0
    monkeypatch.setenv("CABINET_HOME", str(tmp_path / "empty"))
    assert main(["backup", str(file)]) == 0
    restored = restore(MemoryStorage(), file)
    assert (restored.results, restored.saves) == tuple(
        len(list((SAMPLE / each).iterdir())) for each in ("results", "saves")
    )
    assert not (tmp_path / "empty" / "results").exists()


def test_a_cut_restore_of_format_1_leaves_no_saved_game_without_its_owner():
    storage = MemoryStorage()
    [save] = SAMPLE.glob("saves/poker-mania.*")
    storage.write(f"saves/{save.name}", save.read_bytes())
    restore(storage, SAMPLE)
    [found] = saves_in(store := Store(storage), "poker-mania")
    assert (
        store.players.name_of(found.player)
        == json.loads((SAMPLE / "settings.json").read_text())["name"]
    )

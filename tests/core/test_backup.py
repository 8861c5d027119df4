"""A backup is merged in: nothing is removed, and restoring twice changes nothing."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from cabinet.cartridges import GAMES
from cabinet.core.backup import BadBackup, backing_up, restoring
from cabinet.core.packing import PackedStorage
from cabinet.core.settings import Settings
from cabinet.core.settings_file import SettingsFile
from cabinet.core.standing import Help
from cabinet.core.storage import MemoryStorage
from cabinet.core.thought import conclude
from cabinet.core.vault import Vault
from tests.core.support import GAME, begin, finish, move, open_saves, resume


def backup(storage):
    return conclude(backing_up(Vault(storage)))


def restore(storage, data):
    return conclude(restoring(Vault(storage), data, GAMES))


@pytest.fixture
def desktop():
    saves = open_saves(MemoryStorage())
    finish(begin(saves, 1))
    journal = begin(saves, 2)
    move(journal, 3)
    journal.helped(Help.HINTS)
    journal.note({"cursor": 4})
    SettingsFile(saves.vault).save(Settings(name="Zoë"))
    return saves.vault.storage


def test_a_player_moves_to_a_browser_and_back(desktop):
    browser, again = PackedStorage(MemoryStorage()), MemoryStorage()
    assert restore(browser, backup(desktop)) == "Restored 1 result, 1 saved game."
    restore(again, backup(browser))
    assert again.files == desktop.files


@pytest.mark.parametrize(("here", "there", "kept"), [(2, 0, [5]), (0, 2, [5]), (1, 2, [4, 5])])
def test_the_longer_copy_of_a_saved_game_stands_or_else_both(desktop, here, there, kept):
    other = MemoryStorage()
    restore(other, backup(desktop))
    finish(begin(open_saves(other), 3))
    move(resume(open_saves(desktop)), here, pick=0)
    move(resume(open_saves(other)), there, pick=-1)
    restore(desktop, data := backup(other))
    saves, files = open_saves(desktop), {name: bytes(each) for name, each in desktop.files.items()}
    assert sorted(len(save.record.moves) for save in saves.of(GAME)) == kept
    assert len(saves.results.of(GAME)) == 2
    assert restore(desktop, data) == "The backup has no games that are not here."
    assert desktop.files == files


def test_a_game_finished_since_is_not_brought_back_unfinished(desktop):
    data = backup(desktop)
    finish(resume(open_saves(desktop)))
    restore(desktop, data)
    assert desktop.names("saves") == []


def zipped(**files):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


LABEL = {"poker-cabinet-backup.json": '{"format": 1}'}


def test_only_the_cabinets_own_sorts_of_file_come_in():
    storage = MemoryStorage()
    strays = {"deals/../../x": "", "deals/cpoker./../x": "", "results/cpoker.1.json": "{", "x": ""}
    assert "3 files" in restore(storage, zipped(**LABEL, **strays))
    assert storage.files == {}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a whole backup"),
        (zipped(**LABEL)[:-9], "not a whole backup"),
        (zipped(notes="hello"), "not a cabinet's backup"),
        (zipped(**{"poker-cabinet-backup.json": '{"format": 2}'}), "newer version"),
        (zipped(**LABEL, big=bytes(5_000_000)), "far more than a backup"),
    ],
    ids=range(5),
)
def test_a_bad_backup_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadBackup, match=cause):
        restore(MemoryStorage(), data)

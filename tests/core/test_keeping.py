"""Saved games, results and settings, through every kind of trouble."""

import errno
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.cartridges import load
from cabinet.core.results import TOP
from cabinet.core.settings import Settings
from cabinet.core.settings_file import SettingsFile
from cabinet.core.standing import Help, Kind
from cabinet.core.storage import MemoryStorage
from cabinet.core.thought import conclude
from cabinet.core.vault import Vault
from cabinet.hardware.storage import FolderStorage
from tests.core.support import GAME, FailingStorage, begin, finish, move, open_saves, resume


@pytest.fixture(params=["memory", "folder"])
def storage(request, tmp_path):
    return MemoryStorage() if request.param == "memory" else FolderStorage(tmp_path / "données")


def stocked(storage):
    """Two results, a saved game and a name; returns the name of one file of each kind."""
    saves = open_saves(storage)
    finish(begin(saves, 1))
    finish(begin(saves, 2))
    move(begin(saves, 3), 5)
    SettingsFile(saves.vault).save(Settings(name="O'Neil"))
    return {
        "result": storage.names("results")[0],
        "save": storage.names("saves")[0],
        "settings": "settings.json",
    }


def census(storage):
    saves = open_saves(storage)
    found = {
        "result": len(saves.results.of(GAME)),
        "save": len(saves.of(GAME)),
        "settings": int(SettingsFile(saves.vault).open({}).name == "O'Neil"),
    }
    return found, saves.vault


def test_a_game_resumes_on_the_very_move(storage):
    journal = begin(open_saves(storage))
    for _ in range(12):
        move(journal)
        assert resume(open_saves(storage)).game.state == journal.game.state


def test_undo_and_help_are_remembered(storage):
    journal = begin(open_saves(storage), kind=Kind.CHOSEN)
    move(journal, 4)
    journal.helped(Help.HINTS)
    journal.game.undo()
    journal.undone()
    move(journal, pick=-1)
    again = resume(open_saves(storage))
    assert again.game.moves == journal.game.moves
    assert again.standing.reasons == ["a chosen deal", "hints", "undo"]


def test_a_practice_game_leaves_the_saved_one(storage):
    saves = open_saves(storage)
    move(begin(saves, 1), 3)
    finish(begin(saves, 2, Kind.PRACTICE))
    assert resume(open_saves(storage)).game.deal == 1


def test_a_crash_before_the_journal_is_removed_counts_the_game_once(storage, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(storage, "remove", lambda name: None)
        finish(begin(open_saves(storage)))
    assert storage.names("saves")
    saves = open_saves(storage)
    assert saves.of(GAME) == []
    assert len(saves.results.of(GAME)) == 1


def test_the_top_twenty_holds_the_best_unaided_games(storage):
    saves = open_saves(storage)
    scores = [
        finish(begin(saves, deal, Kind.DAILY if deal == 1 else Kind.FRESH)).score
        for deal in range(1, 26)
    ]
    for kind in (Kind.CHOSEN, Kind.PRACTICE):
        finish(begin(saves, 99, kind))
    for by in Help:
        journal = begin(saves, 99)
        journal.helped(by)
        finish(journal)
    top = conclude(open_saves(storage).results.checked_top(load(GAME), ""))
    assert [result.score for result in top] == sorted(scores, reverse=True)[:TOP]
    assert 99 not in [result.deal for result in top]


def test_a_score_that_its_moves_do_not_give_is_set_aside(storage):
    file = finish(begin(open_saves(storage))).file
    storage.write(file, json.dumps(json.loads(storage.read(file)) | {"score": 9999}).encode())
    assert conclude(open_saves(storage).results.checked_top(load(GAME), "")) == []
    assert len(storage.names("damaged")) == 1


@pytest.mark.parametrize("name", ["Zoë", "O'Neil", "李", "../a\\b", 'say "hi"', "🂡"])
def test_names_are_stored_whole_and_never_in_a_file_name(storage, name):
    saves = open_saves(storage)
    saves.results.sign(finish(begin(saves), name=""), name)
    [result] = open_saves(storage).results.of(GAME)
    assert result.name == name
    assert result.file.removeprefix("results/five-squared.").removesuffix(".json").isalnum()


DAMAGE = {
    "empty": lambda data: b"",
    "cut off": lambda data: data[:25],
    "garbled": lambda data: bytes(byte ^ 0xA5 for byte in data),
    "zeroed": lambda data: bytes(len(data)),
    "another shape": lambda data: b"[1, 2]\n",
    "nested": lambda data: b"[" * 100_000,
}


@pytest.mark.parametrize("kind", ["result", "save", "settings"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_rest_loads(storage, kind, damage):
    file = stocked(storage)[kind]
    damaged = DAMAGE[damage](storage.read(file))
    storage.write(file, damaged)
    found, vault = census(storage)
    expected = {"result": 2, "save": 1, "settings": 1}
    assert found == expected | {kind: expected[kind] - 1}
    assert [storage.read(name) for name in storage.names("damaged")] == [damaged]
    [notice] = vault.notices
    assert file in notice and "set aside" in notice


def test_one_damaged_file_never_overwrites_another(storage):
    for data in (b"first", b"second"):
        storage.write("settings.json", data)
        census(storage)
    assert sorted(map(storage.read, storage.names("damaged"))) == [b"first", b"second"]


@pytest.mark.parametrize("tail", [b'{"move": "pla', b'{"move": "place A1"}\n', b"\0\0\0\n"])
def test_a_journal_with_a_bad_end_keeps_its_good_moves(storage, tail):
    file = stocked(storage)["save"]
    storage.append(file, tail)
    saves = open_saves(storage)
    journal = resume(saves)
    assert len(journal.game.moves) == 5
    assert len(saves.vault.notices) == len(storage.names("damaged")) == 1
    move(journal)
    assert len(resume(open_saves(storage)).game.moves) == 6


@given(kind=st.sampled_from(["result", "save", "settings"]), data=st.data())
def test_no_change_to_a_byte_can_crash_the_loading(kind, data):
    storage = MemoryStorage()
    file = storage.files[stocked(storage)[kind]]
    file[data.draw(st.integers(0, len(file) - 1))] = data.draw(st.sampled_from(b'\0\n"[{-09ax\xff'))
    saves = open_saves(storage)
    for save in saves.of(GAME):
        saves.resume(load(GAME), save)
    SettingsFile(saves.vault).open({})
    assert conclude(saves.results.checked_top(load(GAME), ""))


def test_one_bad_setting_does_not_cost_the_others(storage):
    storage.write("settings.json", b'{"format": 1, "name": "Zo", "music_volume": 99, "keys": [1]}')
    assert SettingsFile(Vault(storage)).open({}) == Settings(name="Zo")
    assert len(storage.names("damaged")) == 1


@pytest.mark.parametrize("kind", ["result", "save", "settings"])
def test_a_newer_file_is_left_alone(storage, kind):
    file = stocked(storage)[kind]
    newer = storage.read(file).replace(b'"format": 1', b'"format": 2', 1)
    storage.write(file, newer)
    _, vault = census(storage)
    SettingsFile(vault).save(Settings(crt=True))
    assert storage.read(file) == newer
    assert vault.notices == [
        f"{file} comes from a newer version of the cabinet, so it is left alone."
    ]


def test_a_save_under_newer_rules_is_left_alone(storage):
    file = stocked(storage)["save"]
    newer = storage.read(file).replace(b'"rules": 1', b'"rules": 99')
    storage.write(file, newer)
    saves = open_saves(storage)
    assert resume(saves) is None
    assert storage.read(file) == newer
    assert "newer version" in saves.vault.notices[0]


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_when_nothing_can_be_saved_and_catches_up_later(fault):
    storage = FailingStorage()
    saves = open_saves(storage)
    journal = begin(saves)
    move(journal, 2)
    storage.fault = fault
    move(journal, 3)
    unsaved = finish(begin(saves, 2))
    [notice] = saves.vault.notices
    assert "can't save" in notice
    assert saves.results.top(GAME, "") == [unsaved]

    storage.fault = None
    move(journal)
    assert resume(open_saves(storage)).game.moves == journal.game.moves
    finish(journal)
    assert len(open_saves(storage).results.of(GAME)) == 2


def test_a_data_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").write_text("in the way")
    saves = open_saves(FolderStorage(tmp_path / "file" / "home"))
    assert finish(begin(saves)) in saves.results.of(GAME)
    assert saves.vault.notices == ["The cabinet can't save (not a directory). You can play on."]


def test_two_cabinets_on_one_saved_game_lose_neither_score(storage):
    move(begin(open_saves(storage)), 3)
    first, second = resume(open_saves(storage)), resume(open_saves(storage))
    for _ in range(4):
        move(first, pick=0)
        move(second, pick=-1)
    finish(first, pick=0, name="first")
    finish(second, pick=-1, name="second")
    results = open_saves(storage).results
    records = {result.name: results.record_of(result) for result in results.of(GAME)}
    assert records == {"first": first.game.record(), "second": second.game.record()}


def test_two_cabinets_keep_each_others_settings(storage):
    first, second = SettingsFile(Vault(storage)), SettingsFile(Vault(storage))
    one, two = first.open({}), second.open({})
    first.save(one._replace(crt=True, taught={"a": True}))
    second.save(two._replace(name="李", taught={"b": True}))
    expected = Settings(crt=True, name="李", taught={"a": True, "b": True})
    assert SettingsFile(Vault(storage)).open({}) == expected


def test_flags_for_one_run_are_not_kept(storage):
    file = SettingsFile(Vault(storage))
    file.save(file.open({"sound": False})._replace(crt=True))
    assert SettingsFile(Vault(storage)).open({}) == Settings(crt=True)


def test_an_export_never_overwrites_another(storage):
    for data in (b"one", b"two", b"one"):
        storage.export("game-1.json", data)
    assert storage.names("exports") == ["exports/game-1-2.json", "exports/game-1.json"]

"""Saved games, results and settings, through every kind of trouble."""

import errno
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.cartridges import load
from cabinet.core.driver import Help
from cabinet.core.settings import Settings
from cabinet.core.thought import conclude
from cabinet.hardware.storage import FolderStorage
from cabinet.shell.play.mode import reasons
from cabinet.store.ranking import TOP
from cabinet.store.standing import Kind
from cabinet.store.storage import MemoryStorage
from cabinet.store.store import Store
from tests.store.support import (
    GAME,
    FailingStorage,
    begin,
    finish,
    move,
    open_save,
    resume,
    saves_in,
    top,
)


@pytest.fixture(params=["memory", "folder"])
def storage(request, tmp_path):
    return MemoryStorage() if request.param == "memory" else FolderStorage(tmp_path / "données")


def stocked(storage):
    """Two results, a saved game and a name; returns the name of one file of each kind."""
    store = Store(storage)
    finish(begin(store, 1))
    finish(begin(store, 2))
    move(begin(store, 3), 5)
    store.settings.save(Settings(site="O'Neil"))
    return {
        "result": storage.names("results")[0],
        "save": storage.names("saves")[0],
        "settings": "settings.json",
    }


def census(storage):
    store = Store(storage)
    found = {
        "result": len(store.results.of(GAME)),
        "save": len(saves_in(store)),
        "settings": int(store.settings.open({}).site == "O'Neil"),
    }
    return found, store


def test_a_game_resumes_on_the_very_move(storage):
    journal = begin(Store(storage))
    for _ in range(12):
        move(journal)
        assert resume(Store(storage)).game.state == journal.game.state


def test_undo_and_help_are_remembered(storage):
    journal = begin(Store(storage), kind=Kind.CHOSEN)
    move(journal, 4)
    journal.helped(Help.HINTS)
    journal.game.undo()
    journal.undone()
    move(journal, pick=-1)
    again = resume(Store(storage))
    assert again.game.moves == journal.game.moves
    assert reasons(again.standing) == ["a chosen deal", "hints", "undo"]


def test_a_practice_game_leaves_the_saved_one(storage):
    store = Store(storage)
    move(begin(store, 1), 3)
    finish(begin(store, 2, Kind.PRACTICE))
    assert resume(Store(storage)).game.deal == 1


def test_a_crash_before_the_journal_is_removed_counts_the_game_once(storage, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(storage, "remove", lambda name: None)
        finish(begin(Store(storage)))
    assert storage.names("saves")
    store = Store(storage)
    assert saves_in(store) == []
    assert len(store.results.of(GAME)) == 1


def test_the_top_twenty_holds_the_best_unaided_games(storage):
    store = Store(storage)
    scores = [
        finish(begin(store, deal, Kind.DAILY if deal == 1 else Kind.FRESH)).score
        for deal in range(1, 26)
    ]
    for kind in (Kind.CHOSEN, Kind.PRACTICE):
        finish(begin(store, 99, kind))
    for by in Help:
        journal = begin(store, 99)
        journal.helped(by)
        finish(journal)
    best = top(Store(storage))
    assert [result.score for result in best] == sorted(scores, reverse=True)[:TOP]
    assert 99 not in [result.deal for result in best]


def test_a_score_that_its_moves_do_not_give_is_set_aside(storage):
    file = finish(begin(Store(storage))).file
    storage.write(file, json.dumps(json.loads(storage.read(file)) | {"score": 9999}).encode())
    assert top(Store(storage)) == []
    assert len(storage.names("damaged")) == 1


@pytest.mark.parametrize("name", ["Zoë", "O'Neil", "李", "../a\\b", 'say "hi"', "🂡"])
def test_names_are_stored_whole_and_never_in_a_file_name(storage, name):
    store = Store(storage)
    finish(begin(store, name=name))
    [result] = Store(storage).results.of(GAME)
    assert result.name == name
    assert not any(name in file for file in storage.names("players"))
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
    found, store = census(storage)
    expected = {"result": 2, "save": 1, "settings": 1}
    assert found == expected | {kind: expected[kind] - 1}
    assert [storage.read(name) for name in storage.names("damaged")] == [damaged]
    [notice] = store.files.notices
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
    store = Store(storage)
    journal = resume(store)
    assert len(journal.game.moves) == 5
    assert len(store.files.notices) == len(storage.names("damaged")) == 1
    move(journal)
    assert len(resume(Store(storage)).game.moves) == 6


@given(kind=st.sampled_from(["result", "save", "settings"]), data=st.data())
def test_no_change_to_a_byte_can_crash_the_loading(kind, data):
    storage = MemoryStorage()
    file = storage.files[stocked(storage)[kind]]
    file[data.draw(st.integers(0, len(file) - 1))] = data.draw(st.sampled_from(b'\0\n"[{-09ax\xff'))
    store = Store(storage)
    for save in saves_in(store):
        open_save(store, save)
    store.settings.open({})
    assert top(store)


def test_one_bad_setting_does_not_cost_the_others(storage):
    storage.write("settings.json", b'{"format": 2, "site": "Zo", "music_volume": 99, "keys": [1]}')
    assert Store(storage).settings.open({}) == Settings(site="Zo")
    assert len(storage.names("damaged")) == 1


@pytest.mark.parametrize("kind", ["result", "save", "settings"])
def test_a_newer_file_is_left_alone(storage, kind):
    file = stocked(storage)[kind]
    newer = storage.read(file).replace(b'"format": 2', b'"format": 3', 1)
    storage.write(file, newer)
    _, store = census(storage)
    store.settings.save(Settings(crt=True))
    assert storage.read(file) == newer
    assert store.files.notices == [
        f"{file} comes from a newer version of the cabinet, so it is left alone."
    ]


def test_a_save_under_newer_rules_is_left_alone(storage):
    file = stocked(storage)["save"]
    newer = storage.read(file).replace(b'"rules": 1', b'"rules": 99')
    storage.write(file, newer)
    store = Store(storage)
    assert resume(store) is None
    assert storage.read(file) == newer
    assert "newer version" in store.files.notices[0]


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_when_nothing_can_be_saved_and_catches_up_later(fault):
    storage = FailingStorage()
    store = Store(storage)
    journal = begin(store)
    move(journal, 2)
    storage.fault = fault
    move(journal, 3)
    unsaved = finish(begin(store, 2))
    [notice] = store.files.notices
    assert "can't save" in notice
    assert top(store) == [unsaved]

    storage.fault = None
    move(journal)
    assert resume(Store(storage)).game.moves == journal.game.moves
    finish(journal)
    assert len(Store(storage).results.of(GAME)) == 2


def test_a_data_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").write_text("in the way")
    store = Store(FolderStorage(tmp_path / "file" / "home"))
    assert finish(begin(store)) in store.results.of(GAME)
    assert store.files.notices == ["The cabinet can't save (not a directory). You can play on."]


def test_two_cabinets_on_one_saved_game_lose_neither_score(storage):
    move(begin(Store(storage)), 3)
    first, second = resume(Store(storage)), resume(Store(storage))
    for _ in range(4):
        move(first, pick=0)
        move(second, pick=-1)
    finish(first, pick=0)
    finish(second, pick=-1)
    results = Store(storage).results
    records = {results.load(each.file)[1].moves for each in results.of(GAME)}
    assert records == {tuple(first.game.moves), tuple(second.game.moves)}
    assert top(Store(storage)) == [], "a game that went two ways is no first try"


def test_moves_are_forced_to_the_disk_by_a_flush(tmp_path, monkeypatch):
    store = Store(FolderStorage(tmp_path))
    journal = begin(store)
    move(journal, 3)
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))
    store.flush()
    assert (tmp_path / journal.save.file).stat().st_ino in synced


@pytest.mark.parametrize("rating", ["NaN", "Infinity", "1e999", "-5", '"high"', "1" + "0" * 400])
def test_a_rating_that_is_no_rating_is_worked_out_again(storage, rating):
    store = Store(storage)
    rated = conclude(store.results.rating(load(GAME), finish(begin(store))))
    storage.write(
        rated.file,
        storage.read(rated.file).replace(
            f'"rating": {rated.rating}'.encode(), f'"rating": {rating}'.encode()
        ),
    )
    [result] = (again := Store(storage)).results.of(GAME)
    assert result.review is None
    assert conclude(again.results.rating(load(GAME), result)).rating == rated.rating


def test_two_cabinets_keep_each_others_settings(storage):
    first, second = Store(storage).settings, Store(storage).settings
    one, two = first.open({}), second.open({})
    first.save(one._replace(crt=True, taught={"a": True}))
    second.save(two._replace(site="李", taught={"b": True}))
    expected = Settings(crt=True, site="李", taught={"a": True, "b": True})
    assert Store(storage).settings.open({}) == expected


def test_flags_for_one_run_are_not_kept(storage):
    file = Store(storage).settings
    file.save(file.open({"sound": False})._replace(crt=True))
    assert Store(storage).settings.open({}) == Settings(crt=True)


def test_an_export_never_overwrites_another(storage):
    for data in (b"one", b"two", b"one"):
        storage.export("game-1.json", data)
    assert storage.names("exports") == ["exports/game-1-2.json", "exports/game-1.json"]

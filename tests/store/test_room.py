"""Stored games are compact, checked once, and read strictly."""

import os

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game, play_out
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from cabinet.hardware.storage import FolderStorage
from cabinet.store.standing import Kind, Standing
from cabinet.store.storage import MemoryStorage, PackedStorage
from cabinet.store.store import Store
from tests.store.support import GAME, begin, finish, top
from tools.rig import keep_result

BROWSERS_ROOM = 5_000_000


def packed_length(game, player, deal, revision=None):
    """As a browser counts it: a character for each byte, and the key."""
    inner = MemoryStorage()
    results = (store := Store(PackedStorage(inner))).results
    played = conclude(play_out(Game(load(game), deal, {}, revision), player))
    result = keep_result(store, played, Standing(Kind.FRESH), "Ångström")
    if game != "poker-mania":
        conclude((review := Review(played)).think())
        results.rate(result, review)
    assert played.over and results.load(result.file)[1] == played.record()
    return sum(
        len(f"poker-cabinet/{name}") + len(data)
        for name, data in inner.files.items()
        if "results/" in name
    )


def test_three_thousand_games_fit_in_a_browser():
    long_game = sum(packed_length("poker-mania", "regular", deal) for deal in (1, 2, 3)) / 3
    short_game = max(packed_length(game, "random", 1) for game in (GAME, "cpoker"))
    assert 3000 * (long_game + 6 * short_game) / 7 < BROWSERS_ROOM


def test_what_was_stored_plain_is_read_and_then_packed():
    inner = MemoryStorage()
    result = finish(begin(Store(inner)))
    plain, packed = inner.read(result.file), PackedStorage(inner)
    assert Store(packed).results.of(GAME) == [result]
    conclude(packed.tidy())
    assert packed.read(result.file) == plain
    assert inner.size(result.file) is None and packed.size(result.file) < len(plain) * 0.6


def test_a_damaged_packed_file_is_set_aside():
    inner = MemoryStorage()
    result = finish(begin(Store(PackedStorage(inner))))
    inner.files[f"z/{result.file}"][30] ^= 1
    assert Store(PackedStorage(inner)).results.of(GAME) == []
    assert sorted(name.split("/")[0] for name in inner.files) == ["damaged", "players"]


def test_a_score_is_replayed_once_and_not_on_every_launch(monkeypatch):
    storage = MemoryStorage()
    file = finish(begin(Store(storage))).file
    storage.write(file, storage.read(file).replace(b'"seal"', b'"none"'))
    replays, rebuilt = [], Game.rebuilt
    monkeypatch.setattr(Game, "rebuilt", lambda *given: replays.append(1) or rebuilt(*given))
    for _ in range(2):
        assert len(top(Store(storage))) == 1
    assert replays == [1]


def test_a_corrupt_byte_is_not_read_as_another_letter():
    storage = MemoryStorage()
    finish(begin(Store(storage), name="Ann"))
    [file] = storage.names("players")
    storage.write(file, storage.read(file).replace(b"Ann", b"A\xeen"))
    assert [each.name for each in Store(storage).results.of(GAME)] == [""] and storage.names(
        "damaged"
    )


@pytest.mark.parametrize("folder", ["", "results", "saves"])
def test_old_drafts_are_cleared_away_and_fresh_ones_left(tmp_path, folder):
    (tmp_path / folder).mkdir(exist_ok=True)
    old, fresh, kept = (tmp_path / folder / name for name in ("a.1.part", "a.2.part", "a.json"))
    for file in (old, fresh, kept):
        file.touch()
    os.utime(old, (0, 0))
    os.utime(kept, (0, 0))
    conclude(FolderStorage(tmp_path).tidy())
    assert [file.exists() for file in (old, fresh, kept)] == [False, True, True]

"""Stored games are compact, checked once, and read strictly."""

import os

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.packing import PackedStorage
from cabinet.core.review import Review
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind, Standing
from cabinet.core.storage import MemoryStorage
from cabinet.core.thought import conclude
from cabinet.hardware.storage import FolderStorage
from tests.core.support import GAME, begin, finish, open_saves

BROWSERS_ROOM = 5_000_000


def packed_length(game, player, deal, revision=None):
    """As a browser counts it: a character for each byte, and the key."""
    inner = MemoryStorage()
    results = open_saves(PackedStorage(inner)).results
    played = conclude(play_out(Game(load(game), deal, {}, revision), player))
    now = "2027-01-31T20:15:00"
    result = results.add(
        "18f47e72b618a50902fd6c", played, Standing(Kind.FRESH), "Ångström", now, now
    )
    if game != "poker-mania":
        conclude((review := Review(played)).think())
        results.rate(result, review)
    assert played.over and results.record_of(result) == played.record()
    return sum(len(f"poker-cabinet/{name}") + len(data) for name, data in inner.files.items())


def test_three_thousand_games_fit_in_a_browser():
    long_game = sum(packed_length("poker-mania", "regular", deal) for deal in (1, 2, 3)) / 3
    short_game = max(packed_length(game, "random", 1) for game in (GAME, "cpoker"))
    assert 3000 * (long_game + 6 * short_game) / 7 < BROWSERS_ROOM


def test_what_was_stored_plain_is_read_and_then_packed():
    inner = MemoryStorage()
    result = finish(begin(open_saves(inner)))
    plain, packed = inner.read(result.file), PackedStorage(inner)
    assert open_saves(packed).results.of(GAME) == [result]
    conclude(packed.tidy())
    assert packed.read(result.file) == plain
    assert sum(map(len, inner.files.values())) < len(plain) / 2


def test_a_damaged_packed_file_is_set_aside():
    inner = MemoryStorage()
    finish(begin(open_saves(PackedStorage(inner))))
    next(iter(inner.files.values()))[30] ^= 1
    assert open_saves(PackedStorage(inner)).results.of(GAME) == []
    assert [name.split("/")[0] for name in inner.files] == ["damaged"]


def test_a_score_is_replayed_once_and_not_on_every_launch(monkeypatch):
    storage = MemoryStorage()
    file = finish(begin(open_saves(storage))).file
    storage.write(file, storage.read(file).replace(b'"seal"', b'"none"'))
    replays, rebuilt = [], Game.rebuilt
    monkeypatch.setattr(Game, "rebuilt", lambda *given: replays.append(1) or rebuilt(*given))
    for _ in range(2):
        assert len(conclude(open_saves(storage).results.checked_top(load(GAME), ""))) == 1
    assert replays == [1]


def test_a_corrupt_byte_is_not_read_as_another_letter():
    storage = MemoryStorage()
    file = finish(begin(open_saves(storage)), name="Ann").file
    storage.write(file, storage.read(file).replace(b"Ann", b"A\xeen"))
    assert open_saves(storage).results.of(GAME) == [] and storage.names("damaged")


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

"""Random histories on two devices, one with two windows. No game is lost or doubled."""

import os
import random
import time
import traceback
from contextlib import suppress
from copy import deepcopy
from io import BytesIO
from itertools import count

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.thought import conclude
from cabinet.store.backup import restoring
from cabinet.store.collections import game_id
from cabinet.store.journal import Journal
from cabinet.store.result import Result
from cabinet.store.standing import Kind, Standing
from cabinet.store.storage import MemoryStorage
from cabinet.store.store import Store
from tests.store.support import GAME, move, open_save, saves_in
from tests.store.test_backup import SAMPLE, backup, restore
from tests.tiers import size


class Crash(BaseException):
    pass


class CrashingStorage(MemoryStorage):
    """After `writes_left` changes, the next one kills the cabinet."""

    writes_left = None

    def _count(self):
        if self.writes_left == 0:
            self.writes_left = None
            raise Crash
        if self.writes_left:
            self.writes_left -= 1

    def write(self, name, data):
        self._count()
        super().write(name, data)

    def append(self, name, data):
        self._count()
        super().append(name, data)

    def remove(self, name):
        self._count()
        super().remove(name)


def sample_storage():
    storage = CrashingStorage()
    for file in SAMPLE.rglob("*.*"):
        storage.write(file.relative_to(SAMPLE).as_posix(), file.read_bytes())
    return storage


def contents(storage):
    """All that a player could see of it, with no file names."""
    store = Store(deepcopy(storage))
    people = conclude(store.gathering())
    games = []
    for game in store.games():
        for each in store.results.of(game):
            games.append((store.results.load(each.file)[1], each._replace(file=each.game_id)))
        for save in saves_in(store, game):
            if not save.finished:
                owner = store.players.main_id(save.player)
                games.append((save.record, (game_id(save.stem), owner, save.standing)))
    assert not store.files.notices
    marks = [*storage.names("deals"), *storage.names("drills"), *storage.names("duels")]
    players = {each: (store.players.name_of(each), store.players.ids(each)) for each in people}
    return (
        sorted(games, key=lambda each: (each[0].text(), isinstance(each[1], Result), each[1][0])),
        players,
        marks,
    )


def play_in(storage):
    """Each game's deal and moves, and whether it has a result."""
    return [
        (record.game, record.deal, record.moves, isinstance(kept, Result))
        for record, kept in contents(storage)[0]
    ]


def is_kept(game, among):
    name, deal, moves, finished = game
    return any(
        (name, deal, moves) == (*each[:2], each[2][: len(moves)]) and each[3] >= finished
        for each in among
    )


def merged(into, other):
    storage = deepcopy(into)
    restore(storage, backup(other))
    return storage


class Window:
    def __init__(self, storage, clock):
        self.storage, self.store, self.journal = storage, Store(storage), None
        self.store.now = lambda: f"2027-02-01T{next(clock):08}"

    def act(self, luck, deals, backups):
        store, people = self.store, conclude(self.store.gathering())
        player = luck.choice(people) if people and luck.random() < 0.9 else store.players.add()
        results, saves = (
            store.results.of(GAME),
            [each for each in saves_in(store) if not each.finished],
        )
        match luck.choice("bbppppffoooornmgdxBBRRR"):
            case "b":
                kind, deal = luck.choice([(Kind.FRESH, next(deals)), (Kind.DAILY, 7)])
                self.journal = Journal.begin(
                    store, Game(load(GAME), deal, {}), Standing(kind), player
                )
            case "p" | "f" as what if self.journal and not self.journal.game.over:
                for _ in range(2 if what == "p" else 99):
                    if not self.journal.game.over:
                        move(self.journal, pick=luck.choice((0, -1)))
                return self.journal
            case "o" if saves:
                self.journal = open_save(store, luck.choice(saves))
                self.journal.take_up(player)
                if self.journal.game.over:
                    self.journal.finish()
            case "r" | "n":
                store.players.rename(player, luck.choice(("Ann", "Bo", "Cy")))
            case "m" if people:
                store.players.rename(player, "Both", luck.choice(people))
            case "g" if results:
                store.results.give(luck.choice(results), player)
            case "d" if results:
                conclude(store.results.removing(GAME, [luck.choice(results)]))
                return "deleted"
            case "x" if luck.random() < 0.5:
                conclude(store.removing(player))
                return "deleted"
            case "B":
                backups.append(backup(self.storage))
            case "R" if backups:
                conclude(restoring(store, BytesIO(luck.choice(backups))))
        return None


@pytest.mark.parametrize("seed", range(size(4, 40)))
def test_two_devices_merge_to_the_same_games_in_either_order(seed, monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(-seed).randbytes)
    monkeypatch.setattr(time, "time_ns", count(1).__next__)
    luck, clock, deals, backups = random.Random(seed), count(), count(100), []
    one, two = (sample_storage() if seed % 4 == 0 else CrashingStorage() for _ in range(2))
    windows = [Window(storage, clock) for storage in (one, one, two)]
    for _ in range(60):
        at = luck.randrange(len(windows))
        storage = windows[at].storage
        before = play_in(storage)
        storage.writes_left = luck.randrange(6) if luck.random() < 0.2 else None
        try:
            done = windows[at].act(luck, deals, backups)
        except Crash as crash:
            done = "deleted" * is_in_deletion(crash)
            windows[at] = Window(storage, clock)
        storage.writes_left = None
        after = play_in(storage)
        assert done == "deleted" or all(is_kept(game, after) for game in before)
        if isinstance(done, Journal):
            assert is_kept((GAME, done.game.deal, tuple(done.game.moves), done.game.over), after)

    forward, backward = merged(one, two), merged(two, one)
    whole = contents(forward)
    assert whole == contents(backward)
    assert whole == contents(merged(forward, two)) == contents(merged(forward, backward))
    kept = play_in(forward)
    assert all(is_kept(game, kept) for game in (*play_in(one), *play_in(two)))
    fresh = [game for game in kept if game[1] in range(100, 1000)]
    for place, game in enumerate(fresh):
        assert not is_kept(game, fresh[:place] + fresh[place + 1 :]), "each game is kept once"


def is_in_deletion(crash):
    return any(frame.name == "removing" for frame in traceback.extract_tb(crash.__traceback__))


def test_a_restore_of_format_1_that_is_killed_at_any_write_ends_the_same():
    data = backup(sample_storage())
    whole = contents(merged(CrashingStorage(), sample_storage()))
    assert whole == contents(sample_storage())
    for writes in count():
        storage = CrashingStorage()
        storage.writes_left = writes
        with suppress(Crash):
            restore(storage, data)
            assert writes > 20
            break
        restore(storage, data)
        assert contents(storage) == whole


def test_format_1_is_whole_if_its_upgrade_is_killed_at_any_write():
    def write_everything_anew(store):
        store.settings.write(store.settings.load())
        for game in store.games():
            for each in store.results.of(game):
                store.results.put(*store.results.load(each.file))
            for save in saves_in(store, game):
                journal = open_save(store, save)
                journal.take_up(save.player)
                journal.note({})

    whole = contents(sample_storage())
    for writes in count():
        storage = sample_storage()
        for file in storage.names("players")[:1]:
            storage.remove(file)
        storage.writes_left = writes
        with suppress(Crash):
            write_everything_anew(Store(storage))
        is_done, storage.writes_left = storage.writes_left is not None, None
        assert contents(storage) == whole
        if is_done:
            break
    assert all(
        data.startswith(b'{"format": 2')
        for name, data in storage.files.items()
        if name.startswith(("results", "saves"))
    )

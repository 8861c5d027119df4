"""Kills a playing process again and again, and checks what a new one finds. Run by test_kills."""

import json
import os
import random
import signal
import sys
import time
from pathlib import Path

from cabinet.hardware.storage import FolderStorage
from cabinet.store.store import Store
from tests.store.support import GAME, begin, move, open_save, resume, saves_in


class Dribble:
    """A file that reaches the disk a few bytes at a time, so that kills land in mid-write."""

    def __init__(self, file):
        self.file = file
        self.flush, self.fileno = file.flush, file.fileno

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.file.close()

    def write(self, data):
        step = max(4, len(data) // 8)
        for start in range(0, len(data), step):
            self.file.write(data[start : start + step])
            time.sleep(0.00002)


def play_for_ever(folder, pipe):
    """Play deals 1, 2, 3..., and report each move once the cabinet believes it kept."""
    Path.open = lambda path, mode="r", *a, **k: (
        open(path, mode) if "r" in mode else Dribble(open(path, mode, buffering=0))  # noqa: SIM115
    )
    store = Store(FolderStorage(folder))
    deal = len(store.results.of(GAME)) + 1
    journal = resume(store) if saves_in(store) else begin(store, deal)
    while True:
        if journal.finish() if journal.game.over else move(journal):
            deal += 1
            journal = begin(store, deal)
        os.write(pipe, f"{deal} {len(journal.game.moves)}\n".encode())


def trial(folder, luck):
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            play_for_ever(folder, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as reports:
        lines = [reports.readline()]
        time.sleep(luck.uniform(0, 0.015))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        deal, moves = map(int, (lines + reports.readlines())[-1].split())

    store = Store(FolderStorage(folder))
    counted = sorted(result.deal for result in store.results.of(GAME))
    assert counted == list(range(1, len(counted) + 1)), "each game is counted exactly once"
    kept = [len(open_save(store, save).game.moves) for save in saves_in(store)]
    found = (len(counted) + 1, sum(kept))
    assert len(kept) <= 1
    assert found in [(deal, moves), (deal, moves + 1), (deal + 1, 0)], (found, deal, moves)
    return bool(store.files.notices), len(counted)


if __name__ == "__main__":
    folder, luck = Path(sys.argv[1]), random.Random(5)
    trials = [trial(folder, luck) for _ in range(int(sys.argv[2]))]
    torn = sum(torn for torn, _ in trials) + len(list(folder.rglob("*.part")))
    print(json.dumps({"kills": len(trials), "in_mid_write": torn, "games": trials[-1][1]}))

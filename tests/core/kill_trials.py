"""Kills a playing process again and again, and checks what a new one finds. Run by test_kills."""

import json
import os
import random
import signal
import sys
import time
from pathlib import Path

from cabinet.cartridges import load
from cabinet.hardware.storage import FolderStorage
from tests.core.support import GAME, begin, move, open_saves, resume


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
    saves = open_saves(FolderStorage(folder))
    deal = len(saves.results.of(GAME)) + 1
    journal = resume(saves) if saves.of(GAME) else begin(saves, deal)
    while True:
        if move(journal):
            deal += 1
            journal = begin(saves, deal)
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

    saves = open_saves(FolderStorage(folder))
    counted = sorted(result.deal for result in saves.results.of(GAME))
    assert counted == list(range(1, len(counted) + 1)), "each game is counted exactly once"
    kept = [len(saves.resume(load(GAME), save).game.moves) for save in saves.of(GAME)]
    found = (len(counted) + 1, sum(kept))
    assert len(kept) <= 1
    assert found in [(deal, moves), (deal, moves + 1), (deal + 1, 0)], (found, deal, moves)
    return bool(saves.vault.notices), len(counted)


if __name__ == "__main__":
    folder, luck = Path(sys.argv[1]), random.Random(5)
    trials = [trial(folder, luck) for _ in range(int(sys.argv[2]))]
    torn = sum(torn for torn, _ in trials) + len(list(folder.rglob("*.part")))
    print(json.dumps({"kills": len(trials), "in_mid_write": torn, "games": trials[-1][1]}))

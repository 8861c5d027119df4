"""What a player feels, beside bare Pyxel: python -m tools.benchmarks.speed [PART ...]

It needs a quiet machine with Linux, a display, Chromium, and Pyxel's web runtime in
CABINET_WEB_RUNTIME. To compare the slowed browser with another version, put that version's folder
in CABINET_OTHER.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game, play_out
from cabinet.core.review import Review
from cabinet.core.thought import Thought, conclude
from cabinet.hardware.video import FRAMES_PER_SECOND
from cabinet.shell.pacing import Pacing
from tools.benchmarks import browser, history
from tools.benchmarks.figures import Figure, at_least, at_most, report
from tools.benchmarks.window import BARE, TITLE


def readings(measure: str, subject: str, home: str | None = None) -> list[float]:
    with TemporaryDirectory() as empty:
        # The benchmark's own modules keep their bytecode, as the cabinet's do.
        variables = {**os.environ, "CABINET_HOME": home or empty, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-m", "tools.benchmarks.window", measure, subject]
        printed = subprocess.check_output(command, env=variables, text=True)
    return list(map(float, printed.splitlines()[-1].split()))


def launch() -> Iterator[Figure]:
    def seconds(subject: str) -> float:
        started = time.time()
        return readings("launch", subject)[0] - started

    bare, ours = map(median, zip(*[(seconds(BARE), seconds(TITLE)) for _ in range(7)], strict=True))
    yield at_most("Launch, times a bare window's", ours / bare, 2)


def window() -> Iterator[Figure]:
    bare_rate, bare_share, bare_bytes = readings("play", BARE)
    for game in browser.ORIGINALS:
        rate, share, resident = readings("play", game)
        yield at_least(f"{game}, window: frames drawn", rate / bare_rate, 0.99)
        yield at_most("  processor at rest", share / bare_share, 0.4)
        yield at_most("  memory", resident / bare_bytes, 1.3)


def _wait_for(thought: Thought[Any]) -> float:
    """The seconds that it takes, with the thinking time that each frame has."""
    pacing, frames = Pacing(time.process_time), 1
    for _ in pacing.think(thought):
        pacing.begin_frame()
        frames += 1
    return frames / FRAMES_PER_SECOND


def waits() -> Iterator[Figure]:
    for cartridge in (each for each in map(load, GAMES) if each.rated):
        played = conclude(play_out(Game(cartridge, 1234, cartridge.daily), "random"))
        positions = (played.after(moves) for moves in range(min(len(played.moves), 40)))
        views = [each.view() for each in positions if each.turn in each.people]
        hint = max(_wait_for(cartridge.coach.advise(view)) for view in views)
        yield at_most(f"{cartridge.game}: seconds for the slowest hint", hint, 0.1)
        yield at_most("  for a stored daily's review", _wait_for(Review(played).think()), 1)


if __name__ == "__main__":
    parts = (launch, window, waits, history.lists, browser.size, browser.page, browser.slowed)
    raise SystemExit(report(__doc__, {part.__name__: part for part in parts}))

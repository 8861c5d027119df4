"""The cabinet beside a bare Pyxel window: python -m tools.benchmarks.speed [PART ...]

It opens real windows, one at a time, so it needs a display and a quiet machine. Memory is read
from Linux's /proc.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from cabinet.cartridges import GAMES, load
from cabinet.core.deals import daily_deal
from cabinet.core.game import Game
from cabinet.core.results import Results
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import conclude
from cabinet.core.vault import Vault
from cabinet.hardware.storage import FolderStorage
from tools.benchmarks.figures import Figure, at_most, report
from tools.benchmarks.window import BARE, HOURS, SECOND

_MEGABYTE = 1024 * 1024
# The items, and keys, that lead to each from the main menu.
PAGES = (
    *(
        "Today",
        "Challenges",
        "Challenges/TAB",
        "Friends",
        "Museum",
        "Museum/RETURN",
        "Players",
        "Options",
    ),
    *(f"cpoker/{item}" for item in ("Top twenty", "Past games", "Statistics", "Manual")),
    *("poker-mania/Practice", "five-squared/Drills"),
    "five-squared/Past games/RETURN/Review with the coach",
    "five-squared/Past games/RETURN/Watch the replay",
)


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

    pairs = [(seconds(BARE), seconds("attract")) for _ in range(15)]
    bare, ours = map(median, zip(*pairs, strict=True))
    yield at_most("Launch to the first frame", ours / bare, 1.3)
    yield Figure("  seconds, bare and ours", f"{bare:.3f} {ours:.3f}")


def memory() -> Iterator[Figure]:
    (bare,), hours = readings("memory", BARE), readings("memory", "attract")
    yield at_most("Memory, at its highest", max(hours) / bare, 1.2)
    yield at_most(f"Memory at hour {HOURS}, times hour 1", hours[-1] / hours[0], 1.02)
    yield Figure("  megabytes, bare", f"{bare / _MEGABYTE:.0f}")
    yield Figure("  each hour: " + " ".join(f"{each / _MEGABYTE:.1f}" for each in hours), "")


def frames() -> Iterator[Figure]:
    yield from _frames(("attract", "menu", *GAMES))


def pages() -> Iterator[Figure]:
    with TemporaryDirectory() as home:
        _keep_some_games(home)
        yield from _frames(PAGES, home)


def _frames(subjects: Sequence[str], home: str | None = None) -> Iterator[Figure]:
    bare = readings("frames", BARE)
    clock, processor = median(bare[::2]), median(bare[1::2])
    yield Figure("The bare window's median frame, ms", f"{clock * 1000:.3f}")
    # A machine that is not quiet shows here.
    yield Figure("  its own median, 99th percentile and worst", _spread(bare[::2], clock))
    for subject in subjects:
        both = readings("frames", subject, home)
        yield at_most(f"{subject}: 99th percentile", quantiles(both[::2], n=100)[98] / clock, 6)
        yield at_most("  worst", max(both[::2]) / clock, 60)
        yield Figure("  in processor time: median, 99th and worst", _spread(both[1::2], processor))
        if subject in PAGES:
            settled = both[::2][SECOND * (subject.count("/") + 1) :]
            yield Figure("  the same by the clock, once it is open", _spread(settled, clock))


def _spread(seconds: list[float], bare: float) -> str:
    figures = median(seconds), quantiles(seconds, n=100)[98], max(seconds)
    return " ".join(f"{each / bare:.1f}" for each in figures)


def _keep_some_games(home: str) -> None:
    results = Results(Vault(FolderStorage(Path(home))))
    for game, day in product(GAMES, range(1, 25)):
        cartridge, date = load(game), f"2027-01-{day:02}"
        played = Game(cartridge, daily_deal(game, date), cartridge.daily)
        conclude(play_out(played, "regular"))
        result = results.add(f"{day:02}", played, Standing(Kind.DAILY), "", f"{date}T20:00:00")
        conclude(results.rating(cartridge, result))


def idle() -> Iterator[Figure]:
    subjects = ("menu", *GAMES)
    # Taking turns keeps a drifting machine from favouring one of them.
    rounds = [[readings("idle", each)[0] for each in (BARE, *subjects)] for _ in range(3)]
    bare, *shares = map(median, zip(*rounds, strict=True))
    yield Figure("The bare window's share of a core", f"{bare:.0%}")
    for subject, ours in zip(subjects, shares, strict=True):
        yield at_most(f"Processor while waiting, {subject}", ours / bare, 1.25)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (launch, memory, frames, pages, idle)}
    raise SystemExit(report(__doc__, parts))

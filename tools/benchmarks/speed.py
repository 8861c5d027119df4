"""The cabinet beside a bare Pyxel window: python -m tools.benchmarks.speed [PART ...]

It opens real windows, one at a time, so it needs a display and a quiet machine. Memory is read
from Linux's /proc.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from cabinet.cartridges import GAMES
from tools.benchmarks.figures import Figure, at_most, report
from tools.benchmarks.window import BARE, HOURS

_MEGABYTE = 1024 * 1024


def readings(measure: str, subject: str, home: str | None = None) -> list[float]:
    with TemporaryDirectory() as empty:
        # An installed copy has its bytecode ready, so let this one keep it too.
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
    yield at_most("Launch to the first frame", ours / bare, 1.5)
    yield Figure("  seconds, bare and ours", f"{bare:.3f} {ours:.3f}")


def memory() -> Iterator[Figure]:
    (bare,), hours = readings("memory", BARE), readings("memory", "attract")
    yield at_most("Memory, at its highest", max(hours) / bare, 1.25)
    yield at_most(f"Memory at hour {HOURS}, times hour 1", hours[-1] / hours[0], 1.02)
    yield Figure("  megabytes, bare", f"{bare / _MEGABYTE:.0f}")
    yield Figure("  each hour: " + " ".join(f"{each / _MEGABYTE:.1f}" for each in hours), "")


def frames() -> Iterator[Figure]:
    bare = median(readings("frames", BARE))
    yield Figure("The bare window's median frame, ms", f"{bare * 1000:.3f}")
    for subject in ("attract", "menu", *GAMES):
        seconds = readings("frames", subject)
        thousandths = quantiles(seconds, n=1000)
        yield at_most(f"Frames of {subject}, 99th percentile", thousandths[989] / bare, 8)
        yield at_most("  99.9th", thousandths[998] / bare, 40)
        yield Figure(
            "  median and worst", f"{median(seconds) / bare:.1f} {max(seconds) / bare:.0f}"
        )


def idle() -> Iterator[Figure]:
    subjects = ("menu", *GAMES)
    # Taking turns keeps a drifting machine from favouring one of them.
    rounds = [[readings("idle", each)[0] for each in (BARE, *subjects)] for _ in range(3)]
    bare, *shares = map(median, zip(*rounds, strict=True))
    yield Figure("The bare window's share of a core", f"{bare:.0%}")
    for subject, ours in zip(subjects, shares, strict=True):
        yield at_most(f"Processor while waiting, {subject}", ours / bare, 1.25)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (launch, memory, frames, idle)}
    raise SystemExit(report(__doc__, parts))

"""A long history: python -m tools.benchmarks.history [PART ...]

`lists` opens each list over 10,000 results. `store` converts, backs up and restores 3,000 and
30,000 results of format 1, each in a process of its own.
"""

import gc
import json
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from cabinet.core.thought import Thought, conclude
from cabinet.hardware.storage import FolderStorage
from cabinet.store.backup import backing_up, restoring
from cabinet.store.collections import RESULTS
from cabinet.store.fields import as_line
from cabinet.store.store import Store
from tools.benchmarks.figures import Figure, at_most, report
from tools.build_resources import REPOSITORY
from tools.rig import Rig

_SAMPLES = REPOSITORY / "tests" / "samples" / "format-1-players" / "home"
_LISTED, _FEW, _MANY = 10_000, 3_000, 30_000


def fill(home: Path, count: int) -> None:
    """Copies of the samples, each on a deal of its own. As chosen deals they are never replayed."""
    samples = [json.loads(each.read_bytes()) for each in sorted(_SAMPLES.glob("results/*"))]
    samples = [each for each in samples if each["kind"] == "daily"]
    (home / "results").mkdir(parents=True)
    (home / "settings.json").write_bytes((_SAMPLES / "settings.json").read_bytes())
    for number in range(count):
        fields = samples[number % len(samples)]
        finished = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(1_700_000_000 + number * 999))
        fields = fields | {"kind": "chosen", "occasion": {}, "finished": finished}
        fields["record"] = fields["record"] | {"deal": number + 1}
        (home / "results" / f"{fields['record']['game']}.{number:022x}.json").write_bytes(
            as_line(fields)
        )


def lists() -> Iterator[Figure]:
    """From a cold start, as if the player went straight there."""
    with TemporaryDirectory() as folder:
        fill(Path(folder), _LISTED)
        for path in (
            ("Today",),
            *(("five-squared", each) for each in ("Top twenty", "Past games", "Statistics")),
        ):
            seconds = _seconds_to_open(Path(folder), path)
            yield at_most(f"{path[-1]} at {_LISTED:,} results, seconds", seconds, 2)
    # Pyxel's images must be freed on this thread, before another part starts a server.
    gc.collect()


def _seconds_to_open(home: Path, path: tuple[str, ...]) -> float:
    rig = Rig(FolderStorage(home), clock=time.perf_counter)
    rig.frames()
    for words in path:
        began, first = time.perf_counter(), rig.cabinet.frame
        rig.choose(words)
    rig.until(lambda: rig.page.ready, most_frames=50_000)
    # The rig does not wait between frames, as a window does.
    return max(time.perf_counter() - began, (rig.cabinet.frame - first) / 60)


def store() -> Iterator[Figure]:
    few, many = (_measured(count) for count in (_FEW, _MANY))
    for job in ("convert", "back up", "restore"):
        yield Figure(f"{job.capitalize()} {_MANY:,} results, seconds", f"{many[job]:.1f}")
        yield at_most(f"  times that of {_FEW:,}", many[job] / few[job], 12)
    yield at_most("Most memory, MB", many["memory"], 300)


def _measured(count: int) -> dict[str, float]:
    code = f"from tools.benchmarks.history import measure; measure({count})"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=REPOSITORY, capture_output=True, check=True
    )
    figures: dict[str, float] = json.loads(done.stdout)
    return figures


def measure(count: int) -> None:
    """Prints processor seconds, so that the disk's mood is left out."""

    def seconds(thought: Thought[object]) -> float:
        began = time.process_time()
        conclude(thought)
        return time.process_time() - began

    with TemporaryDirectory() as folder:
        old, new, file = (Path(folder, name) for name in ("old", "new", "backup.zip"))
        fill(old, count)
        ours, theirs = Store(FolderStorage(old)), Store(FolderStorage(new))
        figures = {"convert": seconds(ours.gathering())}
        with file.open("wb") as packed:
            figures["back up"] = seconds(backing_up(ours, packed))
        figures["restore"] = seconds(restoring(theirs, file))
        assert len(theirs.files.names(RESULTS)) == count
    print(
        json.dumps(figures | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000})
    )


if __name__ == "__main__":
    raise SystemExit(report(__doc__, {part.__name__: part for part in (lists, store)}))

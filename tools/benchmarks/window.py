"""One window for the speed benchmark: python -m tools.benchmarks.window MEASURE SUBJECT

It prints its readings on one line. Whatever it imports counts towards the launch and the memory of
both subjects, so the cabinet is imported only when it is the subject.
"""

import os
import sys
import time
from collections.abc import Callable, Iterable

import pyxel

Step = Callable[[], None]

BARE = "bare"
SECOND = 60
HOURS = 10
FRAMES, PAGE_FRAMES = 6000, 1200


def open_bare() -> tuple[Step, Step]:
    pyxel.init(640, 480, fps=SECOND, display_scale=1, capture_sec=0)
    backdrop, card = pyxel.Image(640, 480), pyxel.Image(56, 82)
    backdrop.cls(3)
    card.rect(1, 1, 54, 80, 7)

    def draw() -> None:
        pyxel.blt(0, 0, backdrop, 0, 0, 640, 480)
        for place in range(25):
            pyxel.blt(160 + place % 5 * 64, 20 + place // 5 * 88, card, 0, 0, 56, 82, 0)

    return lambda: None, draw


def launch(subject: str) -> Iterable[float]:
    """Through the `cabinet` command itself. The time at which the first frame has been shown."""

    def first_frame(update: Step, draw: Step) -> None:
        _show(1, update, draw)
        _finish([time.time()])

    if subject == BARE:
        first_frame(*open_bare())
    from cabinet.cli import main

    pyxel.run = first_frame
    raise SystemExit(main([]))


def memory(subject: str) -> Iterable[float]:
    """Resident bytes after each hour. Only one frame in a minute waits for the window."""
    update, draw = _open(subject)
    _show(SECOND, update, draw)
    for _ in range(1 if subject == BARE else HOURS):
        for _ in range(60):
            for _ in range(60 * SECOND - 1):
                update()
                draw()
            _show(1, update, draw)
        with open("/proc/self/statm") as pages:
            yield int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def frames(subject: str) -> Iterable[float]:
    """For each frame at the window's own pace, the seconds that its update and draw take: by the
    clock, and then of the processor's time."""
    update, draw = _open(subject, busy=True)
    _show(1, update, draw)
    for _ in range(PAGE_FRAMES if subject[0].isupper() or "/" in subject else FRAMES):
        used, started = time.thread_time(), time.perf_counter()
        update()
        draw()
        yield from (time.perf_counter() - started, time.thread_time() - used)
        pyxel.flip()


def history(subject: str) -> Iterable[float]:
    """The longest wait for a list or a game, and the longest frame on the way."""
    from tools.benchmarks.subjects import look_up

    return look_up(*subject.split("/"))


def idle(subject: str) -> Iterable[float]:
    """The processor's seconds for each second of waiting."""
    steps = _open(subject)
    _show(3 * SECOND, *steps)
    started, used = time.perf_counter(), time.process_time()
    _show(8 * SECOND, *steps)
    yield (time.process_time() - used) / (time.perf_counter() - started)


def _open(subject: str, busy: bool = False) -> tuple[Step, Step]:
    if subject == BARE:
        return open_bare()
    from tools.benchmarks.subjects import open_cabinet

    return open_cabinet(subject, busy)


def _show(count: int, update: Step, draw: Step) -> None:
    for _ in range(count):
        update()
        draw()
        pyxel.flip()


def _finish(readings: Iterable[float]) -> None:
    print(*readings, flush=True)
    os._exit(0)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (launch, memory, frames, history, idle)}
    _finish(measures[sys.argv[1]](sys.argv[2]))

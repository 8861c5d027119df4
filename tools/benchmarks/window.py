"""One window for the speed benchmark: python -m tools.benchmarks.window MEASURE SUBJECT

The subject is "bare", "title" or a game. It prints its readings on one line. Whatever it imports
counts towards the launch and the memory, so the cabinet is imported only when it is the subject.
"""

import os
import sys
import time
from collections.abc import Callable, Generator, Iterator
from itertools import cycle

import pyxel

Step = Callable[[], None]
# It takes one step after each frame, and its last yields the readings.
Measure = Iterator[tuple[float, ...] | None]

BARE, TITLE = "bare", "title"
SETTLING_SECONDS, PLAYING_SECONDS, UNTOUCHED_SECONDS, RESTING_SECONDS = 3, 8, 10, 4
PRESS_SECONDS = 0.4


def open_bare() -> tuple[Step, Step]:
    pyxel.init(640, 480, fps=60, display_scale=1, capture_sec=0)
    backdrop, card = pyxel.Image(640, 480), pyxel.Image(56, 82)
    backdrop.cls(3)
    card.rect(1, 1, 54, 80, 7)

    def draw() -> None:
        pyxel.blt(0, 0, backdrop, 0, 0, 640, 480)
        for place in range(25):
            pyxel.blt(160 + place % 5 * 64, 20 + place // 5 * 88, card, 0, 0, 56, 82, 0)

    return lambda: None, draw


_presses: list[tuple[int, bool]] = []


def launch() -> Measure:
    """The time at which the first frame had been shown."""
    yield None
    yield (time.time(),)


def play() -> Measure:
    """Frames a second in play, the share of a core once it is left alone, and resident bytes."""
    keys = cycle((pyxel.KEY_RETURN, pyxel.KEY_SPACE, pyxel.KEY_RIGHT))
    for seconds in (SETTLING_SECONDS, PLAYING_SECONDS):
        frames, began = 0, time.perf_counter()
        while time.perf_counter() - began < seconds:
            key = next(keys)
            _presses.extend(((key, True), (key, False)))
            frames += yield from _waiting(PRESS_SECONDS)
        rate = frames / (time.perf_counter() - began)
    yield from _waiting(UNTOUCHED_SECONDS)
    began, used = time.perf_counter(), time.process_time()
    yield from _waiting(RESTING_SECONDS)
    share = (time.process_time() - used) / (time.perf_counter() - began)
    with open("/proc/self/statm") as pages:
        yield rate, share, int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def _waiting(seconds: float) -> Generator[None, None, int]:
    frames, end = 0, time.perf_counter() + seconds
    while time.perf_counter() < end:
        frames += 1
        yield None
    return frames


def main(measure: Measure, subject: str) -> None:
    run = pyxel.run

    def run_and_measure(update: Step, draw: Step) -> None:
        def press_and_update() -> None:
            if _presses:
                pyxel.set_btn(*_presses.pop(0))
            update()

        def draw_and_measure() -> None:
            draw()
            if readings := next(measure):
                print(*readings, flush=True)
                os._exit(0)

        run(press_and_update, draw_and_measure)

    if subject == BARE:
        run_and_measure(*open_bare())
    from cabinet import cli

    pyxel.run = run_and_measure
    cli.main(["--scale", "1", *([] if subject == TITLE else ["play", subject, "--deal", "1234"])])


if __name__ == "__main__":
    main({"launch": launch, "play": play}[sys.argv[1]](), sys.argv[2])

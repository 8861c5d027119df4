"""What the timing games share: a running light, and the moves.

Time is in frames, sixty a second. `start` sets the clock to frame 0 with a fresh light or fresh
cards. It may be made again at any time. A screen restarts a light after a pause, and has cards
dealt afresh only if it lost its place.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.state import SLOTS, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Moves, Step

FRAMES_A_SECOND = 60


class Light(NamedTuple):
    """A light that goes round for ever. The screen draws `cell_at(n)` and sends `stop n`.

    >>> light = Light.running(cells=3, first=2, stay=10)
    >>> [light.cell_at(frame) for frame in (0, 9, 10, 29, 30)]
    [2, 2, 0, 1, 2]
    """

    # The cells of one lap in order, and the frame on which the light leaves each.
    cells: tuple[int, ...]
    ends: tuple[int, ...]

    @staticmethod
    def running(cells: int, first: int, stay: int) -> "Light":
        """A light that runs evenly from left to right."""
        return Light.staying([(first + step) % cells for step in range(cells)], [stay] * cells)

    @staticmethod
    def staying(cells: Sequence[int], stays: Sequence[int]) -> "Light":
        return Light(tuple(cells), tuple(accumulate(stays)))

    @property
    def lap(self) -> int:
        return self.ends[-1]

    def cell_at(self, frame: int) -> int:
        return self.cells[bisect_right(self.ends, frame % self.lap)]

    def lateness(self, frame: int, cell: int) -> float:
        """By how many frames a press missed the middle of the nearest stay on a cell.

        >>> [Light.running(cells=3, first=0, stay=5).lateness(frame, 0) for frame in (2, 6, 14)]
        [0.0, 4.0, -3.0]
        """
        stays = zip(self.cells, (0, *self.ends), self.ends, strict=False)
        middles = ((first + end - 1) / 2 for lit, first, end in stays if lit == cell)
        half = self.lap / 2
        return min(((frame - middle + half) % self.lap - half for middle in middles), key=abs)


class Started(NamedTuple):
    """A timing game's clock is at frame 0, with a fresh light or fresh cards in the view."""


class Stopped(NamedTuple):
    """A light was stopped. The events that follow say what came of it."""

    cell: int
    frame: int


def light_moves(
    make_light: Callable[[View, Luck], Light], land: Callable[[Step, int], None]
) -> Moves:
    """`start` and `stop N`, for a feature with a `light`. `land` is given the cell that was lit."""

    def stop(step: Step, frame: int) -> None:
        light = light_of(step.view)
        assert light
        cell = light.cell_at(frame)
        step.change(light=None)
        step.tell(Stopped(cell, frame))
        land(step, cell)

    def not_running(view: View, frame: int) -> str | None:
        return None if light_of(view) else "the light is not running"

    def one_lap(view: View) -> Iterator[tuple[int]]:
        light = light_of(view)
        return ((frame,) for frame in range(light.lap if light else 0))

    return {Verb.START: _start("light", make_light), Verb.STOP: Handler(stop, not_running, one_lap)}


def pick_moves(
    make_layout: Callable[[View, Luck], object], pick: Callable[[Step, int | None, int], None]
) -> Moves:
    """`start`, `pick CARD FRAME` and `timeout`, for a feature with a `layout` of cards.

    The screen makes `timeout` for the player on the layout's `last_frame`. `pick` is given the
    slot, or None for a timeout, and the frame.
    """

    def picked(step: Step, position: int, frame: int) -> None:
        pick(step, position - 1, frame)

    def timed_out(step: Step) -> None:
        pick(step, None, _layout_of(step.view).last_frame)

    def not_dealt(view: View) -> str | None:
        return None if _layout_of(view) else "the cards have not been dealt"

    def bad_pick(view: View, position: int, frame: int) -> str | None:
        if reason := not_dealt(view) or bad_position(position):
            return reason
        last = _layout_of(view).last_frame
        return f"time ran out on frame {last}" if frame > last else None

    def every_pick(view: View) -> Iterator[tuple[int, int]]:
        frames = range(layout.last_frame + 1 if (layout := _layout_of(view)) else 0)
        return ((slot + 1, frame) for slot in range(SLOTS) for frame in frames)

    return {
        Verb.START: _start("layout", make_layout),
        Verb.PICK: Handler(picked, bad_pick, every_pick),
        Verb.TIMEOUT: Handler(timed_out, not_dealt),
    }


def _start(field: str, make: Callable[[View, Luck], object]) -> Handler:
    def start(step: Step) -> None:
        if _layout_of(step.view):
            step.show(fresh_deals=step.view.fresh_deals + 1)
        step.change(**{field: make(step.view, step.fresh_luck())})
        step.tell(Started())

    return Handler(start)


def bad_position(position: int) -> str | None:
    return None if 1 <= position <= SLOTS else f"the cards are numbered from 1 to {SLOTS}"


def light_of(view: View) -> Light | None:
    """The light that is running, in any phase."""
    return getattr(view.feature, "light", None)


def _layout_of(view: View) -> Any:
    return getattr(view.feature, "layout", None)

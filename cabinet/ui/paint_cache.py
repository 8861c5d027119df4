"""Parts of a screen that are painted again only when what they show has changed."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from math import inf
from typing import TypeVarTuple

from cabinet.hardware.video import ImageSnapshot, RowSnapshot, Snapshot
from cabinet.ui.box import Box

Look = TypeVarTuple("Look")

_MOST_PIXELS = 3_000_000
_afresh = False
_frame = 0
# How many of the panels that are drawn `later` may still be painted again in this frame.
_allowance = inf
# How many pictures of any kind may still be painted by `drawing_gradually`.
_ration = inf


class _RationSpent(Exception):
    pass


def begin_frame(allowance: float = inf) -> None:
    global _frame, _allowance
    _frame, _allowance = _frame + 1, allowance


def end_frame() -> None:
    global _allowance
    _allowance = inf


@contextmanager
def painted_afresh() -> Iterator[None]:
    """Inside this, no picture is copied or kept."""
    global _afresh
    _afresh = True
    try:
        yield
    finally:
        _afresh = False


def drawing_gradually(draw: Callable[[], None]) -> Iterator[None]:
    """For a screen that is not on show: each step keeps a few more of its pictures, and the last
    leaves the whole of it drawn."""
    global _ration
    # The ration grows, so that it ends even if pictures are lost between steps.
    for ration in count(1):
        _ration = ration
        try:
            return draw()
        except _RationSpent:
            pass
        finally:
            _ration = inf
        yield


class PaintCache:
    """Copying the whole screen costs about as much as drawing three cards.

    It keeps each painter's latest picture. With `every_look` it keeps them all, which suits those
    that come round again, such as a lamp lit and unlit. What lies behind a picture is kept with it.
    """

    def __init__(self, every_look: bool = False) -> None:
        self._every_look = every_look
        self._pictures: dict[Hashable, tuple[object, ImageSnapshot | RowSnapshot]] = {}
        self._pixels = 0
        self._last_shown: dict[Box, int] = {}

    def draw(self, area: Box, paint: Callable[[*Look], None], *look: *Look) -> None:
        """Draw what `paint(*look)` paints. It is not called again until `look` changes."""
        key = (area, paint, look) if self._every_look else (area, paint)
        kept = self._pictures.get(key)
        if kept and kept[0] == look and not _afresh:
            kept[1].draw()
        else:
            self._paint(key, look, area, partial(paint, *look))

    def draw_as(self, look: object, area: Box, paint: Callable[[], None]) -> None:
        """The same, for a painter that is not kept: `look` stands for all that it shows."""
        key = (area, look) if self._every_look else area
        kept = self._pictures.get(key)
        if kept and kept[0] == look and not _afresh:
            kept[1].draw()
        else:
            self._paint(key, look, area, paint)

    def draw_later(self, area: Box, paint: Callable[[*Look], None], *look: *Look) -> None:
        """Like `draw`, for a panel that may be up to two frames behind a press.

        That leaves the frame of the press to the thing pressed.
        """
        global _allowance
        kept = self._pictures.get(area)
        may_wait = _allowance < 1 and self._last_shown.get(area) == _frame - 1
        self._last_shown[area] = _frame
        if kept and (may_wait or kept[0] == (paint, look)) and not _afresh:
            kept[1].draw()
        else:
            self._paint(area, (paint, look), area, partial(paint, *look))
            _allowance -= 1

    def clear(self) -> None:
        self._pictures, self._pixels = {}, 0

    def limit(self, most_pixels: int) -> None:
        if self._pixels > most_pixels:
            self.clear()

    def _paint(self, key: Hashable, look: object, area: Box, paint: Callable[[], None]) -> None:
        global _allowance, _ration
        if _ration < 1:
            raise _RationSpent
        # A picture that is kept must hold nothing outdated.
        left, _allowance, _ration = (_allowance, _ration - 1), inf, inf
        paint()
        _allowance, _ration = left
        if _afresh:
            return
        if key in self._pictures:
            snapshot = self._pictures[key][1]
        else:
            self.limit(_MOST_PIXELS)
            self._pixels += area.width * area.height
            snapshot = Snapshot(*area)
        snapshot.take()
        self._pictures[key] = look, snapshot


# For scenery that every screen of its kind shares. Its painters must be plain functions.
SCENERY = PaintCache()
# The same, for small things that have many looks, such as lamps and buttons.
PICTURES = PaintCache(every_look=True)

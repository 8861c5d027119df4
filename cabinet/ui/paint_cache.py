"""Parts of a screen that are painted again only when what they show has changed."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVarTuple
from weakref import WeakSet

from cabinet.hardware import video
from cabinet.hardware.video import ImageSnapshot, RowSnapshot, Snapshot
from cabinet.ui.box import Box

Look = TypeVarTuple("Look")

# When this many have been kept, in all caches together, they are cleared.
MOST_PIXELS = 6_000_000
_caches: "WeakSet[PaintCache]" = WeakSet()
_pixels = 0


def clear() -> None:
    """Forget every kept picture, as when the card backs have changed."""
    global _pixels
    _pixels = 0
    for cache in _caches:
        cache.pictures.clear()


class PaintCache:
    """Copying the whole screen costs about as much as drawing three cards.

    It keeps each painter's latest picture. With `every_look` it keeps them all, which suits those
    that come round again, such as a lamp lit and unlit. What lies behind a picture is kept with it.
    """

    def __init__(self, every_look: bool = False) -> None:
        self._every_look = every_look
        self.pictures: dict[Hashable, tuple[object, ImageSnapshot | RowSnapshot]] = {}
        _caches.add(self)

    def draw(self, area: Box, paint: Callable[[*Look], None], *look: *Look) -> None:
        """Draw what `paint(*look)` paints. It is not called again until `look` changes."""
        key = (area, paint, look) if self._every_look else (area, paint)
        self._draw(key, look, area, partial(paint, *look))

    def draw_as(self, look: object, area: Box, paint: Callable[[], None]) -> None:
        """The same, for a painter that is not kept: `look` stands for all that it shows."""
        self._draw((area, look) if self._every_look else area, look, area, paint)

    def _draw(self, key: Hashable, look: object, area: Box, paint: Callable[[], None]) -> None:
        global _pixels
        key = key, video.shift
        kept = self.pictures.get(key)
        if kept and kept[0] == look:
            kept[1].draw()
            return
        paint()
        if not kept:
            if _pixels >= MOST_PIXELS:
                clear()
            _pixels += area.width * area.height
        snapshot = kept[1] if kept else Snapshot(*area)
        snapshot.take()
        self.pictures[key] = look, snapshot


# For scenery that every screen of its kind shares. Its painters must be plain functions.
SCENERY = PaintCache()
# The same, for small things that have many looks, such as lamps and buttons.
PICTURES = PaintCache(every_look=True)

"""Pictures that come round again, such as a lamp lit and unlit, are painted only once."""

from collections.abc import Callable, Hashable

from cabinet.hardware import video
from cabinet.ui.box import Box

_MOST_PIXELS = 3_000_000


class Album:
    def __init__(self) -> None:
        self._pictures: dict[Hashable, video.Backdrop] = {}
        self._pixels = 0
        # Only the latest painter is kept, so that an album can outlive the screens that fill it.
        self._paint: Callable[[], None] = lambda: None

    def draw(self, area: Box, paint: Callable[..., None], *look: Hashable) -> None:
        """Draw what `paint(*look)` paints, which must depend on nothing else."""
        self.draw_as((paint, look), area, lambda: paint(*look))

    def draw_as(self, name: Hashable, area: Box, paint: Callable[[], None]) -> None:
        """Draw the picture of this name. Whatever lies behind it is kept with it."""
        self._paint = paint
        picture = self._pictures.get(name)
        if picture is None:
            if self._pixels > _MOST_PIXELS:
                self._pictures, self._pixels = {}, 0
            self._pixels += area.width * area.height
            picture = self._pictures[name] = video.Backdrop(lambda: self._paint(), area)
        picture.draw()

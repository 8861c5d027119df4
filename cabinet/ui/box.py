"""Rectangles: where things are, and the plain ways to frame them."""

from typing import NamedTuple

from cabinet.hardware import video
from cabinet.hardware.controls import Pointer

# Above this, filling the same pixels several times costs more than the calls that it saves.
_LARGE_AREA = 10_000


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, pointer: Pointer) -> bool:
        return self.x <= pointer.x < self.right and self.y <= pointer.y < self.bottom

    def inset(self, margin: int) -> "Box":
        """Smaller on every side, or larger if the margin is negative."""
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def fill(self, colour: int, corner: int = 0) -> None:
        """Fill the box, with its corners cut by `corner` pixels."""
        x, y, width, height = self
        if corner and width * height > _LARGE_AREA:
            video.rect(x, y + corner, width, height - 2 * corner, colour)
            for rise in range(corner):
                cut = corner - rise
                for row in (y + rise, y + height - 1 - rise):
                    video.rect(x + cut, row, width - 2 * cut, 1, colour)
            return
        for cut in range(corner + 1):
            rise = corner - cut
            video.rect(x + cut, y + rise, width - 2 * cut, height - 2 * rise, colour)

    def frame(self, colour: int, thickness: int = 1) -> None:
        x, y, width, height = self
        for step in range(thickness):
            video.rectb(x + step, y + step, width - 2 * step, height - 2 * step, colour)

    def bevel(self, light: int, dark: int, thickness: int = 1) -> None:
        """An edge lit from the top left. Swap the colours for a sunken one."""
        for step in range(thickness):
            x, y, width, height = self.inset(step)
            video.rectb(x, y, width, height, dark)
            video.rect(x, y, width - 1, 1, light)
            video.rect(x, y, 1, height - 1, light)

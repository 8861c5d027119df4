"""Drawing on the screen.

The picture lies at the top left of Pyxel's screen. On a phone that is larger, with room for the
wide picture and the upright one, because the 2.6.2 web engine cannot resize it.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

import pyxel
from pyxel import circ, circb, elli, ellib, line, pset, rect, rectb, tri

from cabinet.hardware import palette, resources
from cabinet.hardware.colours import CLEAR

__all__ = ["circ", "circb", "elli", "ellib", "line", "pset", "rect", "rectb", "tri"]

WIDTH, HEIGHT = 640, 480
UPRIGHT_WIDTH, SHORTEST, TALLEST = 360, 560, 760
FRAMES_PER_SECOND = 60

# The picture's size now, and how far all drawing is being shifted.
size = WIDTH, HEIGHT
shift = 0, 0

# A squeezed sprite is drawn in strips, and a narrow one costs nearly as much as a wide one.
_MOST_STRIPS = 8

# Which of clipping, dithering and recolouring are in force.
_effects: set[str] = set()
_clips: list[tuple[float, ...]] = []


def clear(colour: int) -> None:
    pyxel.cls(colour)


def sprite_size(name: str) -> tuple[int, int]:
    return resources.sprite(name)[3:]


def sprite(name: str, x: float, y: float, mirrored: bool = False) -> None:
    image, left, top, width, height = resources.sprite(name)
    pyxel.blt(x, y, image, left, top, -width if mirrored else width, height, CLEAR)


def sprite_turned(name: str, x: float, y: float, degrees: float = 0, scale: float = 1) -> None:
    """Turn and scale about the middle. It is fifteen times slower than a plain sprite."""
    image, left, top, width, height = resources.sprite(name)
    pyxel.blt(x, y, image, left, top, width, height, CLEAR, rotate=degrees, scale=scale)


def sprite_squeezed(name: str, x: float, y: float, share: float) -> None:
    """Draw a sprite at a share of its width, about its middle."""
    image, left, top, width, height = resources.sprite(name)
    columns = max(2, round(width * share))
    x += (width - columns) // 2
    for column, source, count in _squeezing(width, columns):
        pyxel.blt(x + column, y, image, left + source, top, count, height, CLEAR)


@cache
def _squeezing(width: int, columns: int) -> tuple[tuple[int, int, int], ...]:
    """Each strip that is kept: where it goes, where it comes from, and its width."""
    strips = min(columns, _MOST_STRIPS)
    edges = [columns * strip // strips for strip in range(strips + 1)]
    return tuple(
        (left, left + (width - columns) * strip // (strips - 1), right - left)
        for strip, (left, right) in enumerate(pairwise(edges))
    )


@contextmanager
def clipped(x: float, y: float, width: float, height: float) -> Iterator[None]:
    """Inside another clip, only what lies in both is drawn."""
    left, top = x + shift[0], y + shift[1]
    edges: tuple[float, ...] = left, top, left + width, top + height
    if _clips:
        edges = (*map(max, edges[:2], _clips[-1][:2]), *map(min, edges[2:], _clips[-1][2:]))
    _clips.append(edges)
    _effects.add("clip")
    _clip_to(*edges)
    try:
        yield
    finally:
        _clips.pop()
        if _clips:
            _clip_to(*_clips[-1])
        else:
            pyxel.clip()
            _effects.discard("clip")


def _clip_to(left: float, top: float, right: float, bottom: float) -> None:
    pyxel.clip(left, top, max(0, right - left), max(0, bottom - top))


@contextmanager
def shifted(right: int, down: int) -> Iterator[None]:
    """Draw a part somewhere else than its own boxes say. Shift the pointer back to match."""
    global shift
    outer, shift = shift, (shift[0] + right, shift[1] + down)
    pyxel.camera(-shift[0], -shift[1])
    try:
        yield
    finally:
        shift = outer
        pyxel.camera(-outer[0], -outer[1])


@contextmanager
def dithered(share: float) -> Iterator[None]:
    """Draw only a share of the pixels, in a regular pattern."""
    pyxel.dither(share)
    _effects.add("dither")
    try:
        yield
    finally:
        pyxel.dither(1.0)
        _effects.discard("dither")


@contextmanager
def recoloured(swaps: dict[int, int]) -> Iterator[None]:
    for old, new in swaps.items():
        pyxel.pal(old, new)
    _effects.add("pal")
    try:
        yield
    finally:
        pyxel.pal()
        _effects.discard("pal")


def _screen() -> memoryview:
    return memoryview(pyxel.screen.data_ptr()).cast("B")


def _rows(x: int, y: int, width: int, height: int) -> list[slice]:
    """Where a part of the screen lies in its memory."""
    stride = pyxel.width
    first, last = y * stride + x, (y + height) * stride
    if width == stride:
        return [slice(first, last)]
    return [slice(start, start + width) for start in range(first, last, stride)]


def pixels() -> bytes:
    """The colour number of every pixel of the picture, row by row."""
    return b"".join(map(_screen().__getitem__, _rows(0, 0, *size)))


def shade() -> None:
    """Turn all that has been drawn to dim greys."""
    screen = _screen()[: pyxel.width * size[1]]
    screen[:] = bytes(screen).translate(palette.shading())


class ImageSnapshot:
    """A copy of a part of the screen. It is taken and drawn under one shift."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self._x, self._y, self._size = x, y, (width, height)
        self._image = pyxel.Image(width, height)

    def take(self) -> None:
        self._image.blt(0, 0, pyxel.screen, self._x + shift[0], self._y + shift[1], *self._size)

    def draw(self) -> None:
        pyxel.blt(self._x, self._y, self._image, 0, 0, *self._size)


class RowSnapshot:
    """The same, for Pyxel's 2.6.2 web engine, whose `blt` goes a pixel at a time."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        x, y = x + shift[0], y + shift[1]
        self._x, self._y = max(x, 0), max(y, 0)
        width = max(0, min(x + width, pyxel.width) - self._x)
        # Whole rows are copied in one go, and what lies beside an upright picture is not seen.
        width = pyxel.width if x <= 0 and width >= size[0] else width
        height = max(0, min(y + height, pyxel.height) - self._y)
        self._size = width, height
        self._places = _rows(self._x, self._y, width, height)
        self._screen = _screen()
        self._rows: list[tuple[slice, bytes]] = []

    def take(self) -> None:
        self._rows = [(place, self._screen[place].tobytes()) for place in self._places]

    def draw(self) -> None:
        if _effects and all(self._size):
            image = pyxel.Image(*self._size)
            memoryview(image.data_ptr()).cast("B")[:] = b"".join(row for _, row in self._rows)
            pyxel.blt(self._x - shift[0], self._y - shift[1], image, 0, 0, *self._size)
            return
        screen = self._screen
        for place, row in self._rows:
            screen[place] = row


Snapshot: type[ImageSnapshot | RowSnapshot] = (
    RowSnapshot if sys.platform == "emscripten" else ImageSnapshot
)


class Miniature:
    """A copy of the picture at half size, made in two steps that may have a frame each."""

    def __init__(self) -> None:
        self._captured, self._size = b"", size
        self._image = pyxel.Image(WIDTH, TALLEST // 2)

    def capture(self) -> None:
        self._captured, self._size = pixels(), size

    def shrink(self) -> None:
        # Every second pixel, laid out at the full width, leaves the even rows in the left half.
        width, height = self._size
        if self._image.width != width:
            self._image = pyxel.Image(width, TALLEST // 2)
        halved = self._captured[: width * (height // 2 * 2) : 2]
        memoryview(self._image.data_ptr()).cast("B")[: len(halved)] = halved

    def draw(self, x: int, y: int, height: int = HEIGHT // 2) -> None:
        pyxel.blt(x, y, self._image, 0, 0, self._size[0] // 2, height)

"""A small picture in palette colours, and the ways to draw on one."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from cabinet.hardware.colours import CLEAR

# One colour, or a function that gives the colour at each pixel.
Paint = int | Callable[[int, int], int]


class Canvas:
    def __init__(self, width: int, height: int, colour: int = CLEAR) -> None:
        self.width, self.height = width, height
        self.rows = [[colour] * width for _ in range(height)]

    @classmethod
    def drawn(cls, picture: str, legend: Mapping[str, int]) -> "Canvas":
        """A picture written as rows of letters, in which a full stop is see-through."""
        rows = picture.split()
        canvas = cls(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter != ".":
                    canvas.put(x, y, legend[letter])
        return canvas

    def at(self, x: int, y: int) -> int:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def put(self, x: int, y: int, paint: Paint) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = paint if isinstance(paint, int) else paint(x, y)

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def rect(self, left: int, top: int, width: int, height: int, paint: Paint) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, paint)

    def line(self, x1: int, y1: int, x2: int, y2: int, paint: Paint) -> None:
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)
        for step in range(steps + 1):
            share = step / steps
            self.put(round(x1 + (x2 - x1) * share), round(y1 + (y2 - y1) * share), paint)

    def ellipse(self, left: int, top: int, width: int, height: int, paint: Paint) -> None:
        for y in range(height):
            for x in range(width):
                across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
                if across * across + down * down <= 1:
                    self.put(left + x, top + y, paint)

    def polygon(self, corners: Sequence[tuple[float, float]], paint: Paint) -> None:
        edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
        for y in range(self.height):
            middle = y + 0.5
            crossings = sorted(
                x1 + (middle - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in edges
                if (y1 <= middle) != (y2 <= middle)
            )
            for enters, leaves in zip(crossings[::2], crossings[1::2], strict=True):
                for x in range(int(enters + 0.5), int(leaves + 0.5)):
                    self.put(x, y, paint)

    def paste(self, other: "Canvas", left: int, top: int, paint: Paint | None = None) -> None:
        """Lay another picture on this one; with `paint`, only its shape."""
        for x, y in other.points():
            if other.rows[y][x] != CLEAR:
                self.put(left + x, top + y, other.rows[y][x] if paint is None else paint)

    def outlined(self, paint: Paint) -> "Canvas":
        """A copy with a one-pixel line around the shape, and so two pixels larger each way."""
        result = Canvas(self.width + 2, self.height + 2)
        for left, top in ((0, 1), (2, 1), (1, 0), (1, 2)):
            result.paste(self, left, top, paint)
        result.paste(self, 1, 1)
        return result

    def mirrored(self) -> "Canvas":
        return self._of([row[::-1] for row in self.rows])

    def upside_down(self) -> "Canvas":
        """Turned half a circle."""
        return self._of([row[::-1] for row in self.rows[::-1]])

    def recoloured(self, swaps: Mapping[int, int]) -> "Canvas":
        return self._of([[swaps.get(colour, colour) for colour in row] for row in self.rows])

    def _of(self, rows: list[list[int]]) -> "Canvas":
        result = Canvas(self.width, self.height)
        result.rows = rows
        return result

"""Big words in solid letters, for the pictures and the great wins."""

from cabinet.hardware.colours import BLACK, BROWN, GOLD, RAINBOW, WHITE
from tools.art.canvas import Canvas
from tools.art.fruit_machine.easel import Ramp
from tools.art.signs.finishes import bevel, fade, fill
from tools.art.signs.shapes import caption, grown, moved, swept
from tools.type.glyphs import Ink as Shape

SUNSET: Ramp = (WHITE, GOLD, GOLD, BROWN)
_LEAN = 0.2
_MARGIN = 3


def _doubled(shape: Shape) -> Shape:
    """Twice the size, with the steps of its curves smoothed."""
    pixels = set()
    for x, y in grown(shape, 1):
        for right in (0, 1):
            for down in (0, 1):
                across, along = 2 * right - 1, 2 * down - 1
                side, end = (x + across, y) in shape, (x, y + along) in shape
                corner = side == end != ((x - across, y) in shape) == ((x, y - along) in shape)
                if side if corner else (x, y) in shape:
                    pixels.add((2 * x + right, 2 * y + down))
    return frozenset(pixels)


def banner(words: str, ramp: Ramp = SUNSET, doublings: int = 1, side: int | None = None) -> Canvas:
    """Leaning letters, whose sides are of the rainbow unless `side` is given."""
    shape = caption("large", words, 0, 0)
    for _ in range(doublings):
        shape = _doubled(shape)
    shape = frozenset((x - int(y * _LEAN), y) for x, y in shape)
    columns, rows = [x for x, _ in shape], [y for _, y in shape]
    shape = moved(shape, _MARGIN - min(columns), _MARGIN - min(rows))
    height, depth = max(rows) - min(rows) + 1, 2 * doublings + 2
    canvas = Canvas(max(columns) - min(columns) + 2 * _MARGIN + depth, height + 2 * _MARGIN + depth)
    solid = swept(grown(shape, 1), depth // 2, depth)
    fill(canvas, grown(solid, 1), BLACK)
    fill(canvas, solid, side or (lambda x, y: RAINBOW[(x + y) // 9 % len(RAINBOW)]))
    fill(canvas, grown(shape, 1), BLACK)
    face = fade(ramp, _MARGIN, _MARGIN + height)
    bevel(canvas, shape, face, (WHITE, WHITE, None, None, ramp[-1]), depth=max(1, doublings))
    return canvas

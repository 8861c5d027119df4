"""The banners for Five Squared's two greatest hands, in the block capitals of its logo."""

from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, GREEN, RED, SILVER, SLATE, WHITE
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.signs.finishes import bevel, fade, fill, inked, sparkle
from tools.art.signs.shapes import box, caption, disc, grown, swept
from tools.type.glyphs import Ink as Shape

_WIDTH, _HEIGHT = 300, 140
_MIDDLE = _WIDTH // 2
_BLOCK = 4


def sprites() -> Sprites:
    royal, straight = Canvas(_WIDTH, _HEIGHT), Canvas(_WIDTH, _HEIGHT)
    _crown(royal)
    for canvas, word, top, metal, shade in (
        (royal, "ROYAL", 52, GOLD, BROWN),
        (straight, "STRAIGHT", 40, SILVER, SLATE),
    ):
        _capitals(canvas, word, top, metal, shade)
        _capitals(canvas, "FLUSH", top + 43, metal, shade)
    for x, y, size in ((92, 22, 7), (206, 34, 5), (46, 78, 6), (256, 104, 7)):
        sparkle(royal, x, y, size)
    return {"five-squared.royal-flush": royal, "five-squared.straight-flush": straight}


def _capitals(canvas: Canvas, word: str, top: int, metal: int, shade: int) -> None:
    dots = caption("bold", word, 0, 0, spacing=1)
    highest = min(y for _, y in dots)
    letters: Shape = frozenset().union(
        *(box(_MIDDLE + x * _BLOCK, top + (y - highest) * _BLOCK, _BLOCK, _BLOCK) for x, y in dots)
    )
    inked(canvas, swept(grown(letters, 1), 3, 4), BLACK)
    face = fade((WHITE, metal, metal), top, max(y for _, y in letters))
    bevel(canvas, letters, face, (WHITE, WHITE, None, shade, shade))


def _crown(canvas: Canvas) -> None:
    tips = ((-38, 14), (-20, 9), (0, 6), (20, 9), (38, 14))
    outline = [(-30, 44), tips[0], (-24, 29), tips[1], (-9, 26), tips[2]]
    outline += [(-x, y) for x, y in reversed(outline[:-1])]
    stencil = Canvas(_WIDTH, _HEIGHT, BLACK)
    stencil.polygon([(_MIDDLE + x, y) for x, y in outline], GOLD)
    body = frozenset(point for point in stencil.points() if stencil.at(*point) == GOLD)
    band = box(_MIDDLE - 32, 37, 64, 10)
    pearls = [disc(_MIDDLE + x, y, 4) for x, y in tips]
    fill(canvas, grown(body.union(band, *pearls), 2), BLACK)
    for part in (body, band):
        bevel(canvas, part, GOLD, (WHITE, WHITE, None, BROWN, BROWN))
    for pearl in pearls:
        inked(canvas, pearl, WHITE)
    for x, colour in ((-24, RED), (-12, BLUE), (0, GREEN), (12, BLUE), (24, RED)):
        inked(canvas, disc(_MIDDLE + x, 42, 2.5), colour)
    inked(canvas, disc(_MIDDLE, 28, 4), RED)

"""Medals, drawn large and small. Stars tell them apart as well as colour does."""

from cabinet.features.today.days import Medal
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SILVER, SKIN, SLATE, WHITE
from cabinet.hardware.text import TEXT

# Its metal, its shine, its shade and its stars.
_LOOKS = {
    Medal.GOLD: (GOLD, WHITE, BROWN, 3),
    Medal.SILVER: (SILVER, WHITE, SLATE, 2),
    Medal.BRONZE: (BROWN, SKIN, BLACK, 1),
}
_STARS = {1: ((0, 0),), 2: ((-6, 0), (6, 0)), 3: ((0, -6), (-6, 4), (6, 4))}


def draw_medal(medal: Medal, x: int, y: int) -> None:
    """About its middle, with a ribbon above: 44 pixels wide and 62 high."""
    metal, shine, shade, stars = _LOOKS[medal]
    for side, colour in ((-1, RED), (1, BLUE)):
        video.tri(x + 20 * side, y - 40, x + 4 * side, y - 40, x - 6 * side, y - 12, colour)
        video.tri(x + 20 * side, y - 40, x + 8 * side, y - 12, x - 6 * side, y - 12, colour)
    for down, radius, colour in ((0, 22, BLACK), (0, 21, shine), (1, 20, shade), (0, 19, metal)):
        video.circ(x, y + down, radius, colour)
    video.circb(x, y, 16, shade)
    for right, down in _STARS[stars]:
        TEXT.draw(x + right + 1, y + down - 7, "★", shine, "centre", shadow=shade)


def draw_small_medal(medal: Medal, x: int, y: int) -> None:
    video.sprite(f"medal.{list(Medal).index(medal) + 1}", x, y)

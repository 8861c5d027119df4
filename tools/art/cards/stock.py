"""The blank card, and the letters in which everything on it is written."""

from cabinet.hardware import colours
from cabinet.hardware.colours import BLACK, CLEAR, WHITE
from tools.art.canvas import Canvas

WIDTH, HEIGHT = 56, 82

LEGEND = {
    "#": BLACK,
    "w": WHITE,
    "r": colours.RED,
    "y": colours.GOLD,
    "b": colours.BLUE,
    "f": colours.SKIN,
    "s": colours.SILVER,
    "d": colours.SLATE,
    "g": colours.GREEN,
    "n": colours.BROWN,
}

_CORNER = """
    ...#
    .##w
    .#ww
    #www
"""


def drawn(picture: str) -> Canvas:
    return Canvas.drawn(picture, LEGEND)


def side_by_side(names: str, pictures: str) -> dict[str, Canvas]:
    """Pictures written next to each other with spaces between them, by their one-letter names."""
    words = pictures.split()
    return {name: drawn(" ".join(words[at :: len(names)])) for at, name in enumerate(names)}


def blank() -> Canvas:
    card = Canvas(WIDTH, HEIGHT, BLACK)
    card.rect(1, 1, WIDTH - 2, HEIGHT - 2, WHITE)
    corner = drawn(_CORNER)
    for x, y in corner.points():
        for across in (x, WIDTH - 1 - x):
            for down in (y, HEIGHT - 1 - y):
                card.put(across, down, corner.at(x, y))
    return card


def at_both_ends(card: Canvas, picture: Canvas, left: int, top: int) -> None:
    """Print a picture, and print it again where half a turn of the card would bring it."""
    card.paste(picture, left, top)
    card.paste(picture.upside_down(), WIDTH - left - picture.width, HEIGHT - top - picture.height)


def in_the_middle(card: Canvas, picture: Canvas) -> None:
    card.paste(picture, (WIDTH - picture.width + 1) // 2, (HEIGHT - picture.height) // 2)


def symmetrical(left_half: Canvas) -> Canvas:
    """A whole picture from its left half, whose last column becomes the centre line."""
    whole = Canvas(2 * left_half.width - 1, left_half.height, CLEAR)
    whole.paste(left_half, 0, 0)
    whole.paste(left_half.mirrored(), left_half.width - 1, 0)
    return whole

"""A few words that the shell hangs over a game's logo: a goal, a ghost's score or a verdict."""

from cabinet.hardware.colours import BLACK, BLUE, GOLD, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui.box import Box


def sign_width(box: Box) -> int:
    """The room for a line of words."""
    return box.width - 12


def paint_sign(box: Box, heading: str, words: str, colour: int = BLUE) -> None:
    """The narrowest has room for a heading of 16 letters, and two lines of 19."""
    box.fill(BLACK)
    box.inset(1).fill(GOLD, corner=3)
    box.inset(2).fill(colour, corner=2)
    width, middle = sign_width(box), box.centre[0]
    lines = TEXT.wrap(words, width)[: (box.height - 4) // TEXT.height - 1]
    top = box.centre[1] - (len(lines) + 1) * TEXT.height // 2
    BOLD.draw(middle, top, BOLD.shorten(heading, width), WHITE, "centre", shadow=BLACK)
    for row, line in enumerate(lines, 1):
        TEXT.draw(middle, top + row * TEXT.height, line, WHITE, "centre", shadow=BLACK)

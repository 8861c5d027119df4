"""One step of a podium, for a top twenty or a game on the sofa."""

from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, SHIMMER, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box

ORDINALS = ("1st", "2nd", "3rd", "4th")
_METALS = (GOLD, SILVER, BROWN, SLATE)


def paint_step(block: Box, place: int, name: str = "", score: str = "") -> Box:
    """Gives what is left of its face, under the score."""
    x = block.centre[0]
    block.fill(_METALS[place - 1])
    block.bevel(WHITE, BLACK)
    face = Box(block.x + 4, block.y + 22, block.width - 8, block.height - 26)
    face.fill(BLACK, corner=2)
    BOLD.draw(x, block.y + 4, ORDINALS[place - 1], WHITE if place > 2 else BLACK, "centre")
    if place == 1:
        width = (face.width - 4) // len(SHIMMER)
        for at, colour in enumerate(SHIMMER):
            video.rect(face.x + 2 + at * width, face.bottom - 6, width, 3, colour)
    BOLD.draw(x, face.y + 4, BOLD.shorten(name, face.width - 2), WHITE, "centre")
    if LARGE.width(score) <= face.width - 2:
        LARGE.draw(x, face.y + 19, score, GOLD, "centre", shadow=BROWN)
    else:
        BOLD.draw(x, face.y + 24, score, GOLD, "centre")
    return Box(face.x, face.y + 47, face.width, face.height - 47)


def paint_trophy(x: int, bottom: int) -> None:
    width, height = video.sprite_size("trophy")
    video.sprite("trophy", x - width // 2, bottom - height)

"""What the card room is made of: wood, brass, baize and lamps."""

from collections.abc import Sequence

from cabinet.cartridges.cpoker.screen.layout import BAIZE, BOTTLE, TAN, WALNUT
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, GREEN, SHIMMER, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui.box import Box


def tile(box: Box, sprite: str) -> None:
    width, height = video.sprite_size(sprite)
    with video.clipped(*box):
        for y in range(box.y, box.bottom, height):
            for x in range(box.x, box.right, width):
                video.sprite(sprite, x, y)


def lamplight(pool: Box, rings: int = 3, step: int = 16) -> None:
    """A pool of light on the baize, brighter towards the middle."""
    for ring in range(rings):
        with video.dithered((ring + 1) / 8):
            video.elli(*pool.inset(ring * step), GREEN)


def cast_shadow(box: Box) -> None:
    box.moved(2, 2).fill(BOTTLE, corner=2)


def plaque(box: Box, face: int, edge: int = GOLD) -> None:
    """A lacquered plate with a brass edge."""
    box.fill(BLACK, corner=3)
    box.inset(1).fill(edge, corner=2)
    box.inset(2).fill(face, corner=1)


def gleam(box: Box, cycle: Sequence[int]) -> None:
    """A border of lights that run round a box as the palette turns."""
    step = 8
    for x in range(0, box.width, step):
        length = min(step, box.width - x)
        video.rect(box.x + x, box.y, length, 2, cycle[x // step % len(cycle)])
        video.rect(box.x + x, box.bottom - 2, length, 2, cycle[-x // step % len(cycle)])
    video.rect(box.x, box.y, 2, box.height, cycle[0])
    video.rect(box.right - 2, box.y, 2, box.height, cycle[box.width // step % len(cycle)])


def picture_frame(box: Box) -> None:
    """Five pixels of gilt moulding, just inside the box."""
    box.frame(BLACK)
    box.inset(1).bevel(WHITE, BROWN)
    box.inset(2).frame(GOLD)
    box.inset(3).bevel(BROWN, GOLD)
    box.inset(4).frame(BLACK)


def card_frame(box: Box, colour: int) -> None:
    """A coloured border, stitched into the baize."""
    box.inset(-1).fill(BLACK, corner=4)
    box.fill(colour, corner=3)
    box.inset(3).fill(BOTTLE, corner=2)
    box.inset(5).fill(BAIZE, corner=2)


def button(
    box: Box, words: str, lit: bool, down: bool = False, indent: int = 0, ink: int = TAN
) -> None:
    """A brass key when it can be pressed, and dark wood when it cannot."""
    box.fill(BLACK, corner=2)
    face = box.inset(1)
    face.fill(GOLD if lit else WALNUT, corner=1)
    light, dark = (WHITE, BROWN) if lit else (BROWN, BLACK)
    face.bevel(*((dark, light) if down else (light, dark)))
    if lit and not down:
        length = (face.width - 4) // len(SHIMMER)
        for place, colour in enumerate(SHIMMER):
            video.rect(face.x + 2 + place * length, face.bottom - 3, length, 2, colour)
    x, y = face.centre
    BOLD.draw(x + indent + down, y - 8 + down, words, BLACK if lit else ink, "centre")

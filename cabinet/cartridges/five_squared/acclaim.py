"""How a hand is announced: a plaque beside its line, or a sunburst for the two greatest."""

from math import cos, sin, tau

from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.gains import Gain
from cabinet.cartridges.five_squared.grid import LINE_NAMES, LINES, SIDE
from cabinet.cartridges.five_squared.layout import CELL_BOXES, FELT, GLOW, MAGENTA, NAVY
from cabinet.cartridges.five_squared.windows import raised
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, RED, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box

_RAYS = 12
_FRAMES_PER_TURN = 900


def plaque_box(line: int) -> Box:
    """Next to the line, on the side that has more room, so that it hides none of its cards."""
    x, y = CELL_BOXES[LINES[line][SIDE // 2]].centre
    side = 1 if line % SIDE <= SIDE // 2 else -1
    x, y = (x, y + side * 76) if line < SIDE else (x + side * 92, y)
    return Box(x - 57, y - 26, 114, 52)


def draw_plaque(gain: Gain) -> None:
    box = plaque_box(gain.line)
    box.moved(3, 3).fill(BLACK)
    raised(box)
    box.inset(3).fill(RED if gain.hand >= Hand.STRAIGHT else NAVY)
    x = box.centre[0]
    BOLD.draw(x, box.y + 5, gain.hand.words.capitalize(), WHITE, "centre", shadow=BLACK)
    LARGE.draw(x, box.y + 21, f"+{gain.points}", GLOW, "centre", shadow=BLACK)


def draw_sunburst(gain: Gain, frame: int) -> None:
    sky, ray = (MAGENTA, RED) if gain.hand is Hand.ROYAL_FLUSH else (NAVY, BLUE)
    x, y = FELT.centre
    FELT.fill(sky)
    with video.clipped(*FELT):
        for number in range(_RAYS):
            start = tau * (number / _RAYS + frame / _FRAMES_PER_TURN)
            end = start + tau / _RAYS / 2
            tips = (x + 270 * cos(start), y + 270 * sin(start), x + 270 * cos(end))
            video.tri(x, y, *tips, y + 270 * sin(end), ray)
    for top, words in ((y - 124, gain.hand.words.upper()), (y + 70, f"+{gain.points}")):
        banner = Box(FELT.x, top, FELT.width, 46)
        banner.fill(GOLD)
        Box(banner.x, top + 3, banner.width, 40).fill(BLACK)
        LARGE.draw(x, top + 10, words, GLOW, "centre", shadow=ray)
    BOLD.draw(x, y + 124, f"in {LINE_NAMES[gain.line]}", WHITE, "centre", outline=BLACK)

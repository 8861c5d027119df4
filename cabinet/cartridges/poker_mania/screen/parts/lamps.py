"""Lamps and chrome. A lamp is painted in colours of its own, so flashing needs no redrawing."""

from enum import IntEnum
from functools import cache

from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    GLASS,
    GLOSS,
    NIGHT,
    PLACES,
    STEEL,
    card_left,
    column,
)
from cabinet.hardware import palette, video
from cabinet.hardware.colours import BLACK, CHASE, GOLD, LAMPS, SILVER, SLATE, WHITE
from cabinet.ui import motion
from cabinet.ui.box import Box
from cabinet.ui.cards import card_box


class Hue(IntEnum):
    RED = 0
    AMBER = 1
    YELLOW = 2
    GREEN = 3
    BLUE = 4
    VIOLET = 5


class Glow(IntEnum):
    OFF = 0
    ON = 1
    FLASHING = 2


HUE_RGB = (0xFF5048, 0xFF9820, 0xFFE038, 0x48E860, 0x50B0FF, 0xE078FF)
# Each is a rim, a body and a core.
_SHADES = 3
_FLASH_STEPS = 4
_FLASH_FRAMES = 40
# The case's own lights, whose colour and pace go by the milestone that the bank has reached.
STAGE_HUES = (Hue.BLUE, Hue.GREEN, Hue.VIOLET, Hue.AMBER, Hue.RED)
NEON, TINT, BULBS = LAMPS[54:57], LAMPS[57], LAMPS[58:62]
_BULB_FRAMES, _CALM_BULB_FRAMES = (16, 13, 10, 8, 6), 40


@cache
def shades(hue: Hue, glow: Glow) -> range:
    first = LAMPS[(glow * len(Hue) + hue) * _SHADES]
    return range(first, first + _SHADES)


def _ramp(rgb: int, heat: float) -> tuple[int, int, int]:
    body = palette.mix(palette.mix(0x0C0A14, rgb, 0.14), rgb, heat)
    core = palette.mix(palette.mix(0x0C0A14, rgb, 0.19), palette.mix(rgb, 0xFFFFF0, 0.62), heat)
    return palette.mix(0x0C0A14, body, 0.6), body, core


@cache
def _lighting(flash: int) -> tuple[int, ...]:
    # A flashing lamp never goes out, so its words can always be read.
    heats = (0, 1, 0.66 + 0.34 * flash / _FLASH_STEPS)
    return tuple(value for heat in heats for rgb in HUE_RGB for value in _ramp(rgb, heat))


@cache
def _trim(stage: int, turn: int) -> tuple[int, ...]:
    rgb = HUE_RGB[STAGE_HUES[stage]]
    neon = _ramp(rgb, 1)
    bulbs = (neon[2], neon[1], neon[0], palette.mix(0x0C0A14, rgb, 0.3))
    return (*neon, palette.mix(0x18142C, rgb, 0.17), *bulbs[turn:], *bulbs[:turn])


def power(frame: int, stage: int = 0) -> None:
    """Light the lamps for this frame. Like filaments, flashing ones take a moment to cool."""
    flash = _FLASH_STEPS
    if not motion.blink(frame):
        flash = max(0, _FLASH_FRAMES * 3 // 5 + _FLASH_STEPS - frame % _FLASH_FRAMES - 1)
    step = frame // (_CALM_BULB_FRAMES if motion.is_calm() else _BULB_FRAMES[stage])
    palette.light(LAMPS.start, *_lighting(flash), *_trim(stage, -step % len(BULBS)))


def glow_if(lit: object) -> Glow:
    return Glow.ON if lit else Glow.OFF


def ink(hue: Hue, glow: Glow) -> int:
    """The colour for words on a lamp: black on a lit one, its own colour on a dark one."""
    return BLACK if glow else shades(hue, Glow.ON)[1]


def lamp(box: Box, hue: Hue, glow: Glow, corner: int = 3) -> None:
    rim, body, core = shades(hue, glow)
    box.fill(rim, corner)
    x, y, width, height = face = box.inset(2 if box.height > 20 else 1)
    face.fill(body, max(0, corner - 1))
    with video.dithered(0.5):
        video.elli(x + 1, y + 1, width - 2, height - 2, core)
    video.elli(x + width // 7, y + height // 5, width * 5 // 7, height * 3 // 5, core)
    video.rect(x + corner, y, width // 3, 1, WHITE if glow else SLATE)


def mounted_lamp(box: Box, hue: Hue, glow: Glow) -> None:
    """A lamp in a thin chrome rim."""
    box.fill(STEEL if glow else GLOSS, 4)
    box._replace(height=box.height // 2).fill(WHITE if glow else SLATE, 4)
    box.inset(1).fill(BLACK, 3)
    lamp(box.inset(2), hue, glow)


def chrome(box: Box, inside: int = BLACK) -> None:
    """A polished frame three pixels wide, just within the box."""
    box.inset(-1).fill(BLACK, 4)
    box.fill(SLATE, 4)
    Box(box.x, box.y, box.width - 1, box.height - 1).fill(WHITE, 4)
    box.inset(1).fill(SILVER, 3)
    for share, colour in ((0.3, WHITE), (0.42, SLATE), (0.5, STEEL)):
        top = box.y + round(box.height * share)
        video.rect(box.x + 1, top, box.width - 2, max(2, box.height // 9), colour)
    box.inset(2).fill(GLOSS, 2)
    box.inset(3).fill(inside, 1)


def gleam(box: Box, colour: int = NIGHT) -> None:
    """Two slanting reflections on dark glass."""
    with video.clipped(*box):
        for left, width in ((box.width // 6, box.width // 5), (box.width * 2 // 5, 6)):
            x, lean = box.x + left, box.height // 2
            video.tri(x + lean, box.y, x + lean + width, box.y, x, box.bottom, colour)
            video.tri(x + lean + width, box.y, x + width, box.bottom, x, box.bottom, colour)


def bulb(x: int, y: int, number: int, colours: range = CHASE) -> None:
    video.circ(x, y, 3, BLACK)
    video.circ(x, y, 2, colours[number % len(colours)])
    video.pset(x - 1, y - 1, WHITE)


def bulbs_around(box: Box, gap: int = 11, colours: range = CHASE) -> None:
    """A ring of marquee bulbs, with the light running clockwise."""
    across, down = round(box.width / gap), round(box.height / gap)
    top = [(box.x + box.width * step // across, box.y) for step in range(across)]
    side = [(box.right, box.y + box.height * step // down) for step in range(down)]
    opposite = [(box.x + box.right - x, box.y + box.bottom - y) for x, y in top + side]
    for number, (x, y) in enumerate(top + side + opposite):
        bulb(x, y, number, colours)


def runner_box(cell: int) -> Box:
    return Box(column(cell) - 22, GLASS.bottom - 27, 44, 25)


def _lamp(cell: int, glow: Glow) -> None:
    box = runner_box(cell)
    mounted_lamp(box, Hue.YELLOW, glow)
    x, y = box.centre
    video.tri(x - 8, y - 5, x + 7, y - 5, x, y + 6, ink(Hue.YELLOW, Glow.ON))


def paint_runway() -> None:
    for cell in PLACES:
        _lamp(cell, Glow.OFF)


def draw_runner(cell: int | None) -> None:
    """The light that runs over the five cards in Skill Cash and the Cash Accumulator."""
    if cell is not None:
        _lamp(cell, Glow.ON)
        frame_card(cell)


def frame_card(cell: int) -> None:
    box = card_box(card_left(cell), CARD_TOP).inset(-7)
    box.frame(BLACK, 7)
    box.inset(1).frame(GOLD, 5)
    box.inset(3).frame(WHITE)

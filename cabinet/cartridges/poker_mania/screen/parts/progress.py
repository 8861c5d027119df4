"""How far the game has got: the milestones, a Sprint's hands, and the bonuses in store."""

from itertools import pairwise, product
from math import ceil

from cabinet.cartridges.poker_mania.rules import money_words, pounds
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus
from cabinet.cartridges.poker_mania.rules.money import POUND
from cabinet.cartridges.poker_mania.screen.layout import NIGHT, RIGHT_PANEL
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import PICTURES

MILESTONES = tuple(sum_ * POUND for sum_ in (10, 25, 50, 75))
# The name, the word on its lamp, the sign and the hue of each.
BONUSES = {
    Bonus.FREE_HAND: ("Free hand", "Free", "free-hand", Hue.GREEN),
    Bonus.GIFT: ("Cash gift", "Gift", "gift", Hue.VIOLET),
    Bonus.NUDGES: ("Nudges", "Nudges", "nudges", Hue.AMBER),
    Bonus.SHIELD: ("Shield", "Shield", "shield", Hue.BLUE),
}
TOWER = RIGHT_PANEL._replace(height=170)
STORE = Box(TOWER.x, TOWER.bottom, TOWER.width, RIGHT_PANEL.height - TOWER.height)
_HUES = (*lamps.STAGE_HUES[1:], Hue.YELLOW)


def stage_of(bank: int) -> int:
    """How many milestones a sum has reached.

    >>> [stage_of(pence) for pence in (990, 1000, 7490, 20000)]
    [0, 1, 3, 4]
    """
    return sum(bank >= milestone for milestone in MILESTONES)


def _paint_rung(number: int, pence: int, glow: Glow, next_up: bool = False) -> None:
    box = rung_box(number)
    box.fill(BLACK, 4)
    lamps.lamp(box.inset(1), _HUES[number], glow)
    dim = lamps.shades(_HUES[number], Glow.ON)[0]
    ink = lamps.ink(_HUES[number], glow) if glow or next_up else dim
    LARGE.draw(box.centre[0], box.y + 2, money_words(pence), ink, "centre")


def rung_box(number: int) -> Box:
    width = 80 + 10 * number
    return Box(TOWER.centre[0] - width // 2, TOWER.bottom - 32 - 30 * number, width, 30)


def _paint_dark_tower(sums: tuple[int, ...], stage: int) -> None:
    draw_sunburst(TOWER, (TOWER.centre[0], TOWER.bottom + 30), (NIGHT, lamps.TINT), 48)
    glass.heading(TOWER, "TO PONTOON")
    for number, pence in enumerate(sums):
        _paint_rung(number, pence, Glow.OFF, number == stage)
        box = rung_box(number)
        for side, down in product((-1, 1), (8, 22) if number < 3 else ()):
            x = box.centre[0] + side * (box.width // 2 + 6)
            lamps.bulb(x, box.y + down, 2 * number + (down == 8), lamps.BULBS)


def paint_tower(bank: int, goal: int) -> None:
    """A lamp for each milestone, which fills as the bank nears it."""
    sums = (*MILESTONES, goal)
    PICTURES.draw(TOWER, _paint_dark_tower, sums, stage_of(bank))
    for number, (start, end) in enumerate(pairwise((0, *sums))):
        box = rung_box(number)
        if bank >= end:
            PICTURES.draw(box, _paint_rung, number, end, Glow.ON)
        elif bank > start:
            with video.clipped(*box._replace(width=box.width * (bank - start) // (end - start))):
                _paint_rung(number, end, Glow.ON)


def _paint_laps(dealt: int, hands: int) -> None:
    TOWER.fill(NIGHT)
    glass.heading(TOWER, "HANDS LEFT")
    symbol("flag", TOWER.x + 30, TOWER.y + 41)
    left = hands - dealt
    hue = Hue.GREEN if left > 10 else Hue.AMBER if left > 5 else Hue.RED
    glass.plate(Box(TOWER.x + 58, TOWER.y + 22, 60, 38), str(left), hue, Glow.ON)
    across = ceil(hands / 5)
    width = (TOWER.width - 4) // across
    for hand in range(hands):
        row, place = divmod(hand, across)
        box = Box(TOWER.x + 3 + place * width, TOWER.y + 65 + 12 * row, width - 2, 10)
        lamps.lamp(box, hue, lamps.glow_if(hand < left), corner=1)


def paint_sprint(dealt: int, hands: int, score: int) -> None:
    PICTURES.draw(TOWER, _paint_laps, dealt, hands)
    box, words = Box(TOWER.x, TOWER.bottom - 43, TOWER.width, 43), pounds(score)
    box.fill(BLACK)
    glass.heading(box, "SCORE")
    glass.largest(words, box.width - 4).draw(box.centre[0], box.y + 15, words, WHITE, "centre")


def paint_bonuses(area: Box, won: frozenset[Bonus]) -> None:
    across = 2 if area.height > area.width // 2 else len(BONUSES)
    width = (area.width - 2) // across
    for number, (bonus, (_, word, sign, hue)) in enumerate(BONUSES.items()):
        box = Box(area.x + 1 + number % across * width, area.y + number // across * 38, width, 38)
        lit = bonus in won
        lamps.mounted_lamp(box, hue, Glow.FLASHING if lit else Glow.OFF)
        symbol(sign, box.centre[0], box.y + (13 if lit else 19), unlit=not lit)
        if lit:
            BOLD.draw(box.centre[0], box.y + 21, word, BLACK, "centre")

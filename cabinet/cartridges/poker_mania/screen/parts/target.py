"""The right-hand panel: a tower of lamps that climbs to £100, and a lamp for each bonus."""

from cabinet.cartridges.poker_mania.rules import money_words
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus
from cabinet.cartridges.poker_mania.screen.layout import GLOSS, NIGHT, RIGHT_PANEL
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import PICTURES, symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import BOLD, SMALL
from cabinet.ui.box import Box
from cabinet.ui.sunburst import draw_sunburst

# The name, sign and hue of each.
BONUSES = {
    Bonus.FREE_HAND: ("Free hand", "free-hand", Hue.GREEN),
    Bonus.GIFT: ("Cash gift", "gift", Hue.VIOLET),
    Bonus.NUDGES: ("Nudges", "nudges", Hue.AMBER),
    Bonus.SHIELD: ("Shield", "shield", Hue.BLUE),
}
_HUES = (*[Hue.BLUE] * 2, *[Hue.GREEN] * 3, *[Hue.YELLOW] * 2, *[Hue.AMBER] * 2, Hue.RED)
_TOWER = RIGHT_PANEL._replace(height=166)
_BONUSES = Box(_TOWER.x, _TOWER.bottom, _TOWER.width, RIGHT_PANEL.height - _TOWER.height)


def _rung(number: int) -> Box:
    width = 52 + 7 * number
    return Box(_TOWER.centre[0] - width // 2, _TOWER.bottom - 17 - 15 * number, width, 15)


def _draw_lamp(number: int, glow: Glow) -> None:
    box = _rung(number)
    box.fill(BLACK, 3)
    lamps.lamp(box._replace(height=14), _HUES[number], glow, corner=2)


def _draw_sum(number: int, step: int, ink: int) -> None:
    box, words = _rung(number), money_words(step * (number + 1))
    BOLD.draw(box.centre[0], box.y, words, ink, "centre")


def draw_target(bank: int, goal: int, at_pontoon: bool, won: frozenset[Bonus]) -> None:
    step = goal // len(_HUES)
    full = min(bank // step, len(_HUES))
    PICTURES.draw(_TOWER, _paint_tower, full, goal, at_pontoon)
    if full < len(_HUES):
        box = _rung(full)
        with video.clipped(*box._replace(width=box.width * (bank % step) // step)):
            _draw_lamp(full, Glow.ON)
            _draw_sum(full, step, BLACK)
    PICTURES.draw(_BONUSES, _paint_bonuses, won)


def _paint_tower(full: int, goal: int, at_pontoon: bool) -> None:
    draw_sunburst(_TOWER, (_TOWER.centre[0], _TOWER.bottom + 30), (NIGHT, GLOSS), 48)
    _TOWER._replace(height=13).fill(BLACK)
    title = f"BANK {money_words(goal)} {'TO WIN' if at_pontoon else 'FOR PONTOON'}"
    SMALL.draw(_TOWER.centre[0], _TOWER.y + 1, title, GOLD, "centre")
    for number in range(len(_HUES)):
        glow = lamps.glow_if(number < full)
        _draw_lamp(number, glow)
        _draw_sum(
            number, goal // len(_HUES), WHITE if number == full else lamps.ink(_HUES[number], glow)
        )
        for side in (-1, 1) if number < 8 else ():
            box = _rung(number)
            lamps.bulb(box.centre[0] + side * (box.width // 2 + 6), box.centre[1], number)


def _paint_bonuses(won: frozenset[Bonus]) -> None:
    for number, (bonus, (name, sign, hue)) in enumerate(BONUSES.items()):
        box = Box(_BONUSES.x + 1 + number % 2 * 61, _BONUSES.y + number // 2 * 40, 61, 40)
        glow = Glow.FLASHING if bonus in won else Glow.OFF
        lamps.mounted_lamp(box, hue, glow)
        x = box.centre[0]
        symbol(sign, x, box.y + 15, unlit=not glow)
        SMALL.draw(x, box.y + 26, name.upper(), lamps.ink(hue, glow), "centre")

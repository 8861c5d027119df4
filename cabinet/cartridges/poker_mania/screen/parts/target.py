"""The right-hand panel: a tower of lamps that climbs to £100, and a lamp for each bonus."""

from cabinet.cartridges.poker_mania.rules.bonuses import Bonus
from cabinet.cartridges.poker_mania.rules.money import GOAL, money_words
from cabinet.cartridges.poker_mania.screen.layout import GLOSS, NIGHT, RIGHT_PANEL
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rays, symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import BOLD, SMALL
from cabinet.ui.album import Album
from cabinet.ui.box import Box

BONUS_SIGNS = {
    Bonus.FREE_HAND: "free-hand",
    Bonus.GIFT: "gift",
    Bonus.NUDGES: "nudges",
    Bonus.SHIELD: "shield",
}
_HUES = (*[Hue.BLUE] * 2, *[Hue.GREEN] * 3, *[Hue.YELLOW] * 2, *[Hue.AMBER] * 2, Hue.RED)
_STEP = GOAL // len(_HUES)
_TOWER = RIGHT_PANEL._replace(height=166)
_BONUSES = Box(_TOWER.x, _TOWER.bottom, _TOWER.width, RIGHT_PANEL.height - _TOWER.height)


def _rung(number: int) -> Box:
    width = 52 + 7 * number
    return Box(_TOWER.centre[0] - width // 2, _TOWER.bottom - 17 - 15 * number, width, 15)


def _draw_lamp(number: int, glow: Glow) -> None:
    box = _rung(number)
    box.fill(BLACK, 3)
    lamps.lamp(box._replace(height=14), _HUES[number], glow, corner=2)


def _draw_sum(number: int, ink: int) -> None:
    box, words = _rung(number), money_words(_STEP * (number + 1))
    BOLD.draw(box.centre[0], box.y, words, ink, "centre")


def draw_target(album: Album, bank: int, at_pontoon: bool, won: frozenset[Bonus]) -> None:
    full = min(bank // _STEP, len(_HUES))
    album.draw(_TOWER, _paint_tower, full, at_pontoon)
    if full < len(_HUES):
        box = _rung(full)
        with video.clipped(*box._replace(width=box.width * (bank % _STEP) // _STEP)):
            _draw_lamp(full, Glow.ON)
            _draw_sum(full, BLACK)
    album.draw(_BONUSES, _paint_bonuses, won)


def _paint_tower(full: int, at_pontoon: bool) -> None:
    rays(_TOWER, _TOWER.centre[0], _TOWER.bottom + 30, (NIGHT, GLOSS), 48)
    _TOWER._replace(height=13).fill(BLACK)
    title = f"BANK {money_words(GOAL)} {'TO WIN' if at_pontoon else 'FOR PONTOON'}"
    SMALL.draw(_TOWER.centre[0], _TOWER.y + 1, title, GOLD, "centre")
    for number in range(len(_HUES)):
        glow = lamps.glow_if(number < full)
        _draw_lamp(number, glow)
        _draw_sum(number, WHITE if number == full else lamps.ink(_HUES[number], glow))
        for side in (-1, 1) if number < 8 else ():
            box = _rung(number)
            lamps.bulb(box.centre[0] + side * (box.width // 2 + 6), box.centre[1], number)


def _paint_bonuses(won: frozenset[Bonus]) -> None:
    hues = (Hue.GREEN, Hue.VIOLET, Hue.AMBER, Hue.BLUE)
    for number, (bonus, hue) in enumerate(zip(Bonus, hues, strict=True)):
        box = Box(_BONUSES.x + 1 + number % 2 * 61, _BONUSES.y + number // 2 * 40, 61, 40)
        glow = Glow.FLASHING if bonus in won else Glow.OFF
        lamps.mounted_lamp(box, hue, glow)
        x = box.centre[0]
        symbol(BONUS_SIGNS[bonus], x, box.y + 15, unlit=not glow)
        SMALL.draw(x, box.y + 26, bonus.value.upper(), lamps.ink(hue, glow), "centre")

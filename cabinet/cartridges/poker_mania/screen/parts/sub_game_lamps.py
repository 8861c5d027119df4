"""The left-hand panel's lamp for each sub game, and the card that gives one's terms."""

from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules import Terms, money_words
from cabinet.cartridges.poker_mania.screen.layout import LEFT_PANEL, MIDDLE, STEEL, WINDOW
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.body import rail
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PICTURES

TERMS = WINDOW._replace(height=206)
# The cards sink to here, and show their heads under the terms.
SUNK = TERMS.bottom + 5


class Badge(NamedTuple):
    title: str
    emblem: str
    hue: Hue


def lamp_box(place: int, count: int) -> Box:
    pitch = LEFT_PANEL.height // count
    return Box(LEFT_PANEL.x, LEFT_PANEL.y + 1 + pitch * place, LEFT_PANEL.width, pitch - 1)


def paint_lamps(badges: tuple[Badge, ...], lit: int | None, on_offer: bool) -> None:
    """Those that cannot be played just now are dim."""
    for place, badge in enumerate(badges):
        box, glow = lamp_box(place, len(badges)), lamps.glow_if(place == lit)
        PICTURES.draw(box, _paint_lamp, box, badge, glow, on_offer)


def _paint_lamp(box: Box, badge: Badge, glow: Glow, on_offer: bool) -> None:
    lamps.mounted_lamp(box, badge.hue, glow)
    bright = glow or on_offer
    with video.clipped(*box.inset(1)):
        symbol(badge.emblem, box.x + 24, box.centre[1], unlit=not bright)
    lines = badge.title.replace("-", " ").split(maxsplit=1)
    ink = lamps.ink(badge.hue, glow) if bright else STEEL
    for row, words in enumerate(lines):
        font = BOLD if BOLD.width(words) < box.width - 50 else TEXT
        font.draw(box.x + 47, box.centre[1] - 7 * len(lines) + 14 * row, words, ink)


def paint_terms(badge: Badge, how: str, terms: Terms) -> None:
    x, y, width, _ = TERMS
    TERMS.fill(BLACK)
    lamps.gleam(TERMS)
    lamps.mounted_lamp(Box(x, y, width, 48), badge.hue, Glow.ON)
    symbol(badge.emblem, x + 30, y + 24)
    LARGE.draw(MIDDLE + 16, y + 11, badge.title, BLACK, "centre")
    lines = BOLD.wrap(how, width - 16)
    for row, line in enumerate(lines):
        BOLD.draw(MIDDLE, y + 69 - 8 * len(lines) + 16 * row, line, WHITE, "centre")
    top = y + 90
    BOLD.draw(x + 6, top + 9, "WIN", GOLD)
    pitch = min(96, (width - 46) // len(terms.prizes))
    # A plate too low for large figures keeps them all of a size.
    lower = 4 * any(LARGE.width(money_words(pence)) >= pitch - 7 for pence in terms.prizes)
    for number, pence in enumerate(terms.prizes):
        box = Box(x + 43 + pitch * number, top + lower, pitch - 1, 32 - 2 * lower)
        glass.plate(box, money_words(pence), Hue.GREEN, Glow.ON)
    top += 36
    extras = [("", terms.jackpot, "Jackpot, for a perfect game", Hue.YELLOW)] * bool(terms.jackpot)
    extras += [("FINE", pence, fault, Hue.RED) for fault, pence in terms.fines]
    for label, pence, words, hue in extras:
        BOLD.draw(x + 6, top + 9, label or "AND", lamps.ink(hue, Glow.OFF))
        glass.plate(Box(x + 43, top, 95, 32), money_words(pence), hue, Glow.ON)
        BOLD.draw(x + 146, top + 9, words, WHITE)
        top += 36
    if not terms.fines:
        BOLD.draw(x + 6, top + 9, "No fines: there is nothing to lose.", SILVER)
    rail(x, TERMS.bottom - 4, width)

"""What each hand pays: large on the glass, or in the left-hand panel, and the coach's chances."""

from itertools import product

from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.rules import money_words
from cabinet.cartridges.poker_mania.screen.layout import GLASS, ICE, LEFT_PANEL, STEEL
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PICTURES

Odds = tuple[tuple[Hand, int], ...]
Counts = tuple[tuple[Hand, int], ...]

# The hue of each, and its name where there is little room.
_HANDS = {
    Hand.ROYAL_FLUSH: (Hue.RED, "Royal"),
    Hand.STRAIGHT_FLUSH: (Hue.RED, "Str. flush"),
    Hand.FOUR_OF_A_KIND: (Hue.AMBER, "Fours"),
    Hand.FULL_HOUSE: (Hue.AMBER, "Full house"),
    Hand.FLUSH: (Hue.GREEN, "Flush"),
    Hand.STRAIGHT: (Hue.GREEN, "Straight"),
    Hand.THREE_OF_A_KIND: (Hue.BLUE, "Threes"),
    Hand.TWO_PAIR: (Hue.BLUE, "Two pair"),
    Hand.PAIR: (Hue.VIOLET, "Pair"),
}
_FIGURED = {Hand.FOUR_OF_A_KIND: "4 of a kind", Hand.THREE_OF_A_KIND: "3 of a kind"}
_ROWS, _PITCH, _HALF = 4, 28, GLASS.width // 2
_CHANCE_ROWS = {
    hand: Box(GLASS.x + 1 + number // 5 * _HALF, GLASS.y + 17 + number % 5 * 25, _HALF - 2, 24)
    for number, hand in enumerate(_HANDS)
}
# Each has a title, an ink, and its distance from the end of the row.
_CHANCE_COLUMNS = ("COACH", GOLD, 56), ("YOU", ICE, 4)


def percentage(count: int, total: int) -> str:
    """
    >>> [percentage(count, 1081) for count in (0, 1, 360, 1081)], percentage(4, 1533939)
    (['0%', '0.093%', '33.3%', '100%'], '<.001%')
    """
    share = 100 * count / total
    if count in (0, total):
        return "100%" if count else "0%"
    return "<.001%" if share < 0.001 else f"{share:.{1 + (share < 10) + (share < 0.1)}f}%"


def _paint_row(box: Box, name: str, hue: Hue, glow: Glow) -> None:
    lamps.lamp(box, hue, glow, corner=2)
    BOLD.draw(box.x + 5, box.centre[1] - BOLD.height // 2, name, BLACK if glow else WHITE)


def _row(box: Box, name: str, pays: str, hue: Hue, glow: Glow, large: bool) -> None:
    PICTURES.draw(box, _paint_row, box, name, hue, glow)
    font = glass.largest(pays, (box.width - BOLD.width(name) - 12) * large)
    y = box.centre[1] - font.height // 2
    font.draw(box.right - 4, y, pays, lamps.ink(hue, glow), "right")


def draw_odds(odds: Odds, stake: int, features: bool, lit: Hand | None, glow: Glow) -> None:
    PICTURES.draw(GLASS, _paint_odds, odds, stake, features, lit, glow)


def draw_short_odds(odds: Odds, stake: int, features: bool, lit: Hand | None, glow: Glow) -> None:
    PICTURES.draw(LEFT_PANEL, _paint_short_odds, odds, stake, features, lit, glow)


def _paint_odds(odds: Odds, stake: int, features: bool, lit: Hand | None, glow: Glow) -> None:
    for number, (hand, times) in enumerate(odds):
        side, row = divmod(number, _ROWS)
        box = Box(GLASS.x + 1 + side * _HALF, GLASS.y + 1 + row * _PITCH, _HALF - 2, _PITCH - 1)
        name, pays = _FIGURED.get(hand, hand.words.capitalize()), money_words(times * stake)
        _row(box, name, pays, _HANDS[hand][0], glow if hand is lit else Glow.OFF, large=True)
    box = Box(GLASS.x + 1, GLASS.y + 1 + _ROWS * _PITCH, GLASS.width - 2, _PITCH)
    pays, lit_up = ("Gamble ladder", lit is Hand.PAIR) if features else ("Nothing", False)
    _row(box, "Any pair", pays, Hue.VIOLET, glow if lit_up else Glow.OFF, large=lit_up)


def _paint_short_odds(odds: Odds, stake: int, features: bool, lit: Hand | None, glow: Glow) -> None:
    glass.heading(LEFT_PANEL, "PAYS")
    times = dict(odds)
    left, top, width, height = LEFT_PANEL
    pitch = (height - glass.HEADING) // len(_HANDS)
    for row, (hand, (hue, name)) in enumerate(_HANDS.items()):
        box = Box(left, top + glass.HEADING + row * pitch, width, pitch - 1)
        pays = money_words(times[hand] * stake) if hand in times else "Ladder" if features else "–"
        _row(box, name, pays, hue, glow if hand is lit else Glow.OFF, large=False)


def paint_chances(best: Counts, yours: Counts) -> None:
    """The chance of each hand: after the coach's hold, and after the player's."""
    PICTURES.draw(GLASS, _paint_chance_rows)
    for pairs, (_, ink, back) in zip((best, yours), _CHANCE_COLUMNS, strict=True):
        counts = dict(pairs)
        total = sum(counts.values())
        for hand, (x, y, width, _) in _CHANCE_ROWS.items():
            count = counts.get(hand, 0)
            BOLD.draw(
                x + width - back, y + 5, percentage(count, total), ink if count else STEEL, "right"
            )


def _paint_chance_rows() -> None:
    for hand, box in _CHANCE_ROWS.items():
        hue, name = _HANDS[hand]
        _paint_row(box, name, hue, Glow.OFF)
    for side, (title, ink, back) in product((1, 2), _CHANCE_COLUMNS):
        BOLD.draw(GLASS.x - 1 + side * _HALF - back, GLASS.y + 1, title, ink, "right")

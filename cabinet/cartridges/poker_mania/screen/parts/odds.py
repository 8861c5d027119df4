"""The left-hand panel: what each hand pays, with the win lit, and the coach's chances."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.rules import money_words
from cabinet.cartridges.poker_mania.screen.layout import ICE, LEFT_PANEL
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import PICTURES
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, SMALL
from cabinet.ui.box import Box

_HEADING = 12
_COLUMN = 37
_EXAMPLES = {
    Hand.ROYAL_FLUSH: (Hue.RED, "10 J Q K A ♠"),
    Hand.STRAIGHT_FLUSH: (Hue.RED, "5 6 7 8 9 ♥"),
    Hand.FOUR_OF_A_KIND: (Hue.AMBER, "7 7 7 7"),
    Hand.FULL_HOUSE: (Hue.AMBER, "K K K 4 4"),
    Hand.FLUSH: (Hue.GREEN, "♦ ♦ ♦ ♦ ♦"),
    Hand.STRAIGHT: (Hue.GREEN, "3 4 5 6 7"),
    Hand.THREE_OF_A_KIND: (Hue.BLUE, "Q Q Q"),
    Hand.TWO_PAIR: (Hue.BLUE, "J J 8 8"),
    Hand.PAIR: (Hue.VIOLET, "9 9"),
}


class Row(NamedTuple):
    name: str
    # One note under the name, or two side by side.
    notes: tuple[str, ...]
    pays: str
    hue: Hue
    glow: Glow


class Chart(NamedTuple):
    headings: tuple[str, ...]
    rows: tuple[Row, ...]


def percentage(count: int, total: int) -> str:
    """
    >>> [percentage(count, 1081) for count in (0, 1, 360, 1081)], percentage(4, 1533939)
    (['0%', '0.093%', '33.3%', '100%'], '<.001%')
    """
    share = 100 * count / total
    if count in (0, total):
        return "100%" if count else "0%"
    return "<.001%" if share < 0.001 else f"{share:.{1 + (share < 10) + (share < 0.1)}f}%"


@lru_cache(maxsize=32)
def poker_chart(
    table: tuple[tuple[Hand, int], ...], stake: int, features: bool, lit: Hand | None, glow: Glow
) -> Chart:
    rows, odds = [], dict(table)
    for hand, (hue, example) in _EXAMPLES.items():
        if hand in odds:
            note, pays = f"×{odds[hand]}  {example}", money_words(odds[hand] * stake)
        else:
            note, pays = example, "Ladder" if features else "–"
        rows.append(Row(hand.words.upper(), (note,), pays, hue, glow if hand is lit else Glow.OFF))
    return Chart(("ODDS",), tuple(rows))


@lru_cache(maxsize=32)
def with_chances(chart: Chart, *holds: tuple[tuple[Hand, int], ...]) -> Chart:
    """A poker chart with the chance of each hand: for the best hold, and then the player's."""
    totals = [(counts, sum(counts.values())) for counts in map(dict, holds)]
    rows = (
        row._replace(notes=tuple(percentage(counts.get(hand, 0), all_) for counts, all_ in totals))
        for hand, row in zip(_EXAMPLES, chart.rows, strict=True)
    )
    return Chart(("COACH", "YOU"), tuple(rows))


def draw_chart(chart: Chart) -> None:
    left, top, width, height = LEFT_PANEL
    for number, heading in enumerate(chart.headings):
        SMALL.draw(left + 4 + number * _COLUMN, top + 1, heading, (GOLD, ICE)[number])
    SMALL.draw(left + width - 4, top + 1, "PAYS", GOLD, "right")
    pitch = (height - _HEADING) // len(chart.rows)
    for number, row in enumerate(chart.rows):
        box = Box(left, top + _HEADING + number * pitch, width, pitch - 1)
        tall = pitch > 3 * BOLD.height
        PICTURES.draw(box, _paint_row, box, tall, row.name, row.notes, row.hue, row.glow)
        y = box.y + box.height // 2 + (3 if tall else -7)
        BOLD.draw(left + width - 3, y, row.pays, lamps.ink(row.hue, row.glow), "right")


def _paint_row(
    box: Box, tall: bool, name: str, notes: tuple[str, ...], hue: Hue, glow: Glow
) -> None:
    lamps.lamp(box, hue, glow, corner=2)
    font, middle = BOLD if tall else SMALL, box.centre[1]
    top = middle - font.height - 4 * tall
    font.draw(box.x + 4, top, name, BLACK if glow else WHITE)
    inks = (GOLD, ICE) if len(notes) > 1 else (SILVER,)
    for number, (note, ink) in enumerate(zip(notes, inks, strict=True)):
        SMALL.draw(box.x + 4 + number * _COLUMN, top + font.height, note, BLACK if glow else ink)

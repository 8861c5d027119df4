"""The left-hand panel: what each hand pays, with the win lit, and the coach's chances."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.features.payout import ODDS
from cabinet.cartridges.poker_mania.money import money_words
from cabinet.cartridges.poker_mania.screens import lamps
from cabinet.cartridges.poker_mania.screens.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screens.layout import ICE, LEFT_PANEL
from cabinet.hardware import video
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
    (['–', '0.093%', '33.3%', '100%'], '<.001%')
    """
    share = 100 * count / total
    if count in (0, total):
        return "100%" if count else "–"
    return "<.001%" if share < 0.001 else f"{share:.{1 + (share < 10) + (share < 0.1)}f}%"


@lru_cache(maxsize=32)
def poker_chart(stake: int, features: bool, lit: Hand | None, glow: Glow) -> Chart:
    rows = []
    for hand, (hue, example) in _EXAMPLES.items():
        if hand in ODDS:
            note, pays = f"×{ODDS[hand]}  {example}", money_words(ODDS[hand] * stake)
        else:
            note, pays = example, "Ladder" if features else "–"
        rows.append(Row(hand.words.upper(), (note,), pays, hue, glow if hand is lit else Glow.OFF))
    return Chart(("ODDS",), tuple(rows))


def with_chances(chart: Chart, holds: Sequence[Mapping[Hand, int]]) -> Chart:
    """A poker chart with the chance of each hand: for the best hold, and then the player's."""
    totals = [(counts, sum(counts.values())) for counts in holds]
    rows = (
        row._replace(notes=tuple(percentage(counts.get(hand, 0), all_) for counts, all_ in totals))
        for hand, row in zip(_EXAMPLES, chart.rows, strict=True)
    )
    return Chart(("COACH", "YOU"), tuple(rows))


class OddsPanel:
    def __init__(self) -> None:
        self._backdrop = video.Backdrop(self._paint, LEFT_PANEL)
        self._chart = Chart((), ())

    def draw(self, chart: Chart) -> None:
        self._chart = chart
        self._backdrop.draw(chart)

    def _paint(self) -> None:
        headings, rows = self._chart
        left, top, width, height = LEFT_PANEL
        LEFT_PANEL.fill(BLACK)
        for number, heading in enumerate(headings):
            SMALL.draw(left + 4 + number * _COLUMN, top + 1, heading, (GOLD, ICE)[number])
        SMALL.draw(left + width - 4, top + 1, "PAYS", GOLD, "right")
        pitch = (height - _HEADING) // len(rows)
        for number, row in enumerate(rows):
            _paint_row(Box(left, top + _HEADING + number * pitch, width, pitch - 1), row)


def _paint_row(box: Box, row: Row) -> None:
    lamps.lamp(box, row.hue, row.glow, corner=2)
    middle = box.centre[1]
    SMALL.draw(box.x + 4, middle - 11, row.name, BLACK if row.glow else WHITE)
    inks = (GOLD, ICE) if len(row.notes) > 1 else (SILVER,)
    for number, (note, ink) in enumerate(zip(row.notes, inks, strict=True)):
        SMALL.draw(box.x + 4 + number * _COLUMN, middle, note, BLACK if row.glow else ink)
    BOLD.draw(box.right - 3, middle - 7, row.pays, lamps.ink(row.hue, row.glow), "right")

"""The coach's window: what each line may become, after one move and after the best."""

from heapq import nlargest
from typing import NamedTuple

from cabinet.cards.grid import CELL_NAMES, LINE_LABELS, LINE_NAMES, LINES, POINTS
from cabinet.cards.hands import Hand
from cabinet.cards.outlook.forecast import Chances
from cabinet.cartridges.five_squared.rules.game import cell_of
from cabinet.cartridges.five_squared.screen.layout import NAVY
from cabinet.cartridges.five_squared.screen.parts.board import SHORT_NAMES
from cabinet.cartridges.five_squared.screen.parts.panels import sunken, window
from cabinet.core.coach import Advice
from cabinet.hardware.colours import BLACK, GOLD, SLATE, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui.box import Box

_HANDS_SHOWN, _LINES_LIT = 2, 2
# The points that the best move must add to a line to light it, and the least chance to be named.
_TELLING_GAIN, _LEAST_CHANCE = 3, 0.005
_PAPER_TOP, _LABEL_WIDTH = 19, 20


class Row(NamedTuple):
    line: int
    gain: float
    # Each hand, and its chance in percent after the move and after the best.
    hands: tuple[tuple[Hand, int, int], ...]


class Comparison(NamedTuple):
    cell: int
    best: int
    rows: tuple[Row, ...]

    @property
    def title(self) -> str:
        cell, best = CELL_NAMES[self.cell], CELL_NAMES[self.best]
        return f"Chances after {best}" if cell == best else f"Chances in %: {cell} → {best}"

    def figures(self, after_move: int, after_best: int) -> str:
        return f"{after_best}%" if self.cell == self.best else f"{after_move}→{after_best}"

    def in_words(self) -> tuple[str, ...]:
        rows = (
            f"{LINE_NAMES[row.line].title()}: "
            + ", ".join(f"{hand.words} {self.figures(*chances)}" for hand, *chances in row.hands)
            for row in self.rows
            if row.hands
        )
        return (f"{self.title}.", *(f"{row}." for row in rows))


def compare(advice: Advice, cell: int | None) -> Comparison:
    """A cell that is no choice stands for the best one."""
    outlooks, best = advice.detail, cell_of(advice.choices[0].move)
    cell = cell if cell is not None and cell in outlooks else best
    chances = zip(range(len(LINES)), outlooks[cell].chances, outlooks[best].chances, strict=True)
    return Comparison(cell, best, tuple(_row(*each) for each in chances))


def _row(line: int, worse: Chances, better: Chances) -> Row:
    """The likeliest scoring hands, but first the one that the better move does most for."""
    gains = {hand: (better[hand] - worse[hand]) * POINTS[hand] for hand in Hand if hand}
    likeliest = sorted(gains, key=lambda hand: -max(worse[hand], better[hand]))
    gain = sum(gains.values())
    if gain >= _TELLING_GAIN:
        likeliest.insert(0, max(gains, key=gains.__getitem__))
    hands = tuple(
        (hand, round(100 * worse[hand]), round(100 * better[hand]))
        for hand in list(dict.fromkeys(likeliest))[:_HANDS_SHOWN]
        if max(worse[hand], better[hand]) >= _LEAST_CHANCE
    )
    return Row(line, gain, hands)


def paint_chances(box: Box, comparison: Comparison) -> None:
    """A box too low for every line shows those that gain most."""
    window(box, comparison.title)
    paper = Box(box.x + 4, box.y + _PAPER_TOP, box.width - 8, box.height - _PAPER_TOP - 2)
    sunken(paper, WHITE)
    rows = nlargest((paper.height - 2) // TEXT.height, comparison.rows, key=lambda row: row.gain)
    lit = [row for row in rows[:_LINES_LIT] if row.gain >= _TELLING_GAIN]
    height, width = (paper.height - 2) // len(rows), (paper.width - _LABEL_WIDTH) // _HANDS_SHOWN
    for place, row in enumerate(sorted(rows)):
        bar = Box(paper.x + 1, paper.y + 1 + place * height, paper.width - 2, height)
        if row in lit:
            bar.fill(GOLD)
        BOLD.draw(bar.x + 8, bar.y, LINE_LABELS[row.line], NAVY, "centre")
        if not row.hands:
            TEXT.draw(bar.x + _LABEL_WIDTH, bar.y, "nothing", SLATE)
        for column, (hand, *chances) in enumerate(row.hands):
            x = bar.x + _LABEL_WIDTH + column * width
            TEXT.draw(x, bar.y, SHORT_NAMES[hand], BLACK)
            TEXT.draw(x + width - 8, bar.y, comparison.figures(*chances), NAVY, "right")

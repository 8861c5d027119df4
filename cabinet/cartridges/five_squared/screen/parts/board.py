"""The grid: its cards at rest, its letters and numbers, and each line's hand and score."""

from collections.abc import Collection
from typing import NamedTuple

from cabinet.cards.grid import CELL_NAMES, LINE_LABELS, LINES, POINTS, SIDE, Grid
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.screen.layout import (
    BOARD,
    CELL_BOXES,
    DEEP_TEAL,
    FELT,
    GLOW,
    NAVY,
    SCORE_BOXES,
    TEAL,
)
from cabinet.cartridges.five_squared.screen.parts.panels import raised, sunken
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, SILVER, SKIN, WHITE
from cabinet.hardware.text import BOLD, SMALL
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card, draw_halo

# Under a column, the hand's name shares a line with its score.
SHORT_NAMES = {
    Hand.PAIR: "pair",
    Hand.TWO_PAIR: "two pair",
    Hand.THREE_OF_A_KIND: "three",
    Hand.STRAIGHT: "straight",
    Hand.FLUSH: "flush",
    Hand.FULL_HOUSE: "house",
    Hand.FOUR_OF_A_KIND: "four",
    Hand.STRAIGHT_FLUSH: "s.flush",
    Hand.ROYAL_FLUSH: "royal",
}
_GAP = 2
# Where each line's letter or number stands.
_TABS = [
    Box(3, y - 10, 13, 20) if line < SIDE else Box(x - 12, 1, 24, 12)
    for line, (x, y) in enumerate(CELL_BOXES[cells[0]].centre for cells in LINES)
]


class Spotlight(NamedTuple):
    """The lines being named, and the cards that make their hands."""

    lines: tuple[int, ...] = ()
    cells: tuple[int, ...] = ()


def paint_empty_board() -> None:
    """Upright there is no room for the lines' names, so each free cell has its own."""
    upright = layout.now().upright
    raised(BOARD._replace(y=FELT.y - 1, height=BOARD.height - FELT.y + 1) if upright else BOARD)
    sunken(FELT.inset(-1), TEAL)
    for name, box in zip(CELL_NAMES, CELL_BOXES, strict=True):
        box.inset(1).fill(DEEP_TEAL, corner=2)
        box.inset(3).frame(TEAL)
        x, y = box.centre
        if upright:
            BOLD.draw(x, y - 7, name, SKIN, "centre")
        else:
            video.tri(x - 5, y, x + 5, y, x, y - 7, TEAL)
            video.tri(x - 5, y, x + 5, y, x, y + 7, TEAL)
    for line in range(len(LINES)):
        draw_line_name(line, lit=False)


def tab_of(line: int) -> Box | None:
    """Upright, a row's letter is over its score, and a column has no number."""
    if not layout.now().upright:
        return _TABS[line]
    return SCORE_BOXES[line].moved(12, -22)._replace(width=19, height=19) if line < SIDE else None


def draw_line_name(line: int, lit: bool) -> None:
    tab = tab_of(line)
    if tab is None:
        return
    tab.fill(NAVY if lit else SILVER)
    x, y = tab.centre
    BOLD.draw(x + 1, y - 7, LINE_LABELS[line], WHITE if lit else BLACK, "centre")


def paint_scores(hands: tuple[Hand, ...], lit: Collection[int]) -> None:
    for line, (hand, box) in enumerate(zip(hands, SCORE_BOXES, strict=True)):
        if line < SIDE and layout.now().upright:
            box = box._replace(x=box.x - 1, width=box.width - 2)
        sunken(box, GLOW if line in lit else BLACK)
        ink = BLACK if line in lit else GOLD if hand else SILVER
        (x, y), points = box.centre, str(POINTS[hand])
        if hand and line >= SIDE:
            name = SHORT_NAMES[hand]
            join = x + (BOLD.width(points) - _GAP - SMALL.width(name)) // 2
            BOLD.draw(join, y - 7, points, ink, "right")
            SMALL.draw(join + _GAP, y - 4, name, BLACK if line in lit else WHITE)
        else:
            BOLD.draw(x, y - 7, points, ink, "centre")
            if hand:
                SMALL.paragraph(x, box.bottom + 3, hand.words, BLACK, 40, "centre")


def paint_cards(grid: Grid, cells: Collection[int], spotlight: Spotlight) -> None:
    """Paint the cards in those cells, face down wherever the grid has no face."""
    for cell in cells:
        if cell not in spotlight.cells:
            box = CELL_BOXES[cell]
            video.rect(box.right, box.y + 3, 2, box.height - 3, DEEP_TEAL)
            draw_card(grid[cell], box.x, box.y)
    lit = [cell for cell in spotlight.cells if cell in cells]
    with video.clipped(*FELT):
        for cell in lit:
            draw_halo(*CELL_BOXES[cell][:2], GLOW)
    for cell in lit:
        draw_card(grid[cell], *CELL_BOXES[cell][:2])

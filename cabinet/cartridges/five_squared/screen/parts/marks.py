"""What is drawn over the cells: the block, the coach's heat map and the review's two moves."""

from typing import NamedTuple

from cabinet.cartridges.five_squared.rules.game import View, cell_of
from cabinet.cartridges.five_squared.screen.layout import CELL_BOXES, GLOW, MAGENTA, NAVY, ORANGE
from cabinet.cartridges.five_squared.screen.parts.gains import Preview
from cabinet.core.coach import Advice
from cabinet.core.wording import counted
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS, draw_card, draw_halo

# The most points that a choice may cost, and its colour. Cooler is also darker.
_HEAT = ((0, GOLD), (5, ORANGE), (15, RED), (40, BLUE))

RIMS = [box.inset(-3) for box in CELL_BOXES]

# Each cell that may be chosen and the points that it would cost, best first.
Costs = tuple[tuple[int, int], ...]


class CoachMarks(NamedTuple):
    view: View
    costs: Costs
    # In a review, the cell that was played.
    mistake: int | None

    def paint(self) -> None:
        if self.mistake is None:
            _paint_heat(self.view, self.costs)
        else:
            _paint_review(self.view, self.costs, self.mistake)


def costs_of(advice: Advice | None) -> Costs:
    choices = advice.choices if advice else ()
    return tuple((cell_of(each.move), round(choices[0].value - each.value)) for each in choices)


def draw_block(view: View, cell: int, preview: Preview | None) -> None:
    """The grey block. A card that is already there shows through it."""
    box, rim = CELL_BOXES[cell], RIMS[cell]
    rim.fill(SILVER)
    if view.grid[cell] or cell in view.face_down:
        draw_card(view.grid[cell], box.x, box.y, dull=True)
        box.frame(NAVY, 2)
    _edge(rim, SLATE)
    if preview and view.card:
        x = box.centre[0]
        LARGE.draw(x, box.y + 3, view.card.label, SUIT_INKS[view.card.suit], "centre")
        BOLD.draw(x, box.y + 31, f"+{preview.points}", NAVY if preview.points else SLATE, "centre")
        if preview.flips:
            Box(box.x + 4, box.y + 48, box.width - 8, 15).fill(MAGENTA, corner=1)
            TEXT.draw(x, box.y + 48, counted(preview.flips, "flip"), WHITE, "centre")


def draw_flip_block(cell: int) -> None:
    rim = RIMS[cell]
    rim.fill(MAGENTA)
    _edge(rim, NAVY)
    x, y = rim.x + 17, rim.y + 19
    for offset, colour in ((3, BLACK), (0, WHITE)):
        for left, top, width, height in _LETTER_F:
            video.rect(x + left + offset, y + top + offset, width, height, colour)


_LETTER_F = (
    *((4, 0, 8, 42), (0, 0, 28, 6), (24, 0, 4, 11)),
    *((4, 18, 17, 6), (18, 14, 3, 14), (0, 38, 17, 4)),
)


def _edge(rim: Box, shade: int) -> None:
    rim.frame(BLACK)
    rim.inset(1).bevel(WHITE, shade, thickness=2)


def _paint_heat(view: View, costs: Costs) -> None:
    for cell, cost in costs[1:]:
        box = CELL_BOXES[cell]
        if view.flips:
            draw_cost(costs, cell)
        else:
            box.inset(1).fill(_heat(cost), corner=2)
            box.inset(3).bevel(SILVER, BLACK)
            x, y = box.centre
            font = LARGE if cost < 100 else BOLD
            ink, shadow = (WHITE, BLACK) if cost else (BLACK, None)
            font.draw(x, y - font.height // 2, str(-cost), ink, "centre", shadow)
    best = costs[0][0]
    box = CELL_BOXES[best]
    draw_halo(box.x, box.y, GLOW)
    if view.flips:
        draw_card(None, box.x, box.y)
    else:
        box.fill(GOLD, corner=2)
        _star(box.centre[0], box.y + 34)
    draw_cost(costs, best)


def _paint_review(view: View, costs: Costs, mistake: int) -> None:
    """The card lies on both the cell that was played and the better one."""
    for cell, colour, words in ((mistake, RED, "✗ played"), (costs[0][0], GLOW, "✓ coach")):
        box = CELL_BOXES[cell]
        draw_halo(box.x, box.y, colour)
        draw_card(view.card, box.x, box.y, dull=cell == mistake)
        label = Box(box.x + 1, box.bottom - 31, box.width - 2, 14)
        label.fill(RED if cell == mistake else BLACK, corner=1)
        SMALL.draw(box.centre[0], label.y + 1, words, WHITE, "centre")
        draw_cost(costs, cell)


def draw_cost(costs: Costs, cell: int) -> None:
    """A tag at the foot of a cell, if the coach has weighed it."""
    cost = dict(costs).get(cell)
    if cost is None:
        return
    box = CELL_BOXES[cell]
    best = cell == costs[0][0]
    tag = Box(box.x + 2, box.bottom - 17, box.width - 4, 15)
    tag.inset(-1).fill(BLACK if best else WHITE, corner=2)
    tag.fill(GLOW if best else _heat(cost), corner=1)
    words = "★ best" if best else str(-cost)
    BOLD.draw(box.centre[0], tag.y, words, WHITE if cost else BLACK, "centre")


def _heat(cost: int) -> int:
    return next((colour for most, colour in _HEAT if cost <= most), NAVY)


def _star(x: int, y: int) -> None:
    video.tri(x - 20, y - 6, x + 20, y - 6, x, y + 8, BLACK)
    video.tri(x, y - 21, x - 12, y + 17, x + 7, y + 3, BLACK)
    video.tri(x, y - 21, x + 12, y + 17, x - 7, y + 3, BLACK)

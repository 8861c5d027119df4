"""What a card makes in a cell: the preview before it lands, and the news after."""

from typing import NamedTuple

from cabinet.cards.card import Card
from cabinet.cards.grid import (
    LINE_NAMES,
    LINES,
    POINTS,
    Grid,
    cards_in,
    flips_earned,
    lines_through,
)
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cartridges.five_squared.rules.game import View


class Gain(NamedTuple):
    """A hand in one line, and the points that it adds."""

    line: int
    hand: Hand
    points: int

    @property
    def words(self) -> str:
        return f"{self.hand.words} in {LINE_NAMES[self.line]}"


class Preview(NamedTuple):
    # The lines that the card would improve.
    gains: tuple[Gain, ...]
    flips: int

    @property
    def points(self) -> int:
        return sum(gain.points for gain in self.gains)


def gains_of(grid: Grid, cell: int, card: Card) -> tuple[Gain, ...]:
    gains = []
    for line in lines_through(cell):
        cards = cards_in(grid, LINES[line])
        before, after = hand_of(cards), hand_of((*cards, card))
        if after > before:
            gains.append(Gain(line, after, POINTS[after] - POINTS[before]))
    return tuple(gains)


def preview_of(view: View, cell: int) -> Preview | None:
    """What the card to place would make, if it can go there."""
    if view.card is None or view.grid[cell] or cell in view.face_down:
        return None
    flips = min(flips_earned(view.grid, cell, view.card), len(view.face_down))
    return Preview(gains_of(view.grid, cell, view.card), flips)


def scoring_cells(grid: Grid, line: int) -> tuple[int, ...]:
    """Where the cards are that make a line's hand."""
    cards = making(cards_in(grid, LINES[line]))
    return tuple(cell for cell in LINES[line] if grid[cell] in cards)

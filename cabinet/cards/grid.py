"""The five-by-five grid: its cells, its ten lines, and what a line scores."""

from collections.abc import Sequence
from operator import itemgetter

from cabinet.cards.card import Card, Cards
from cabinet.cards.hands import Hand, hand_of

SIDE = 5
ROW_NAMES, COLUMN_NAMES = "ABCDE", "12345"
# Cells are numbered in reading order, from A1 to E5.
CELL_NAMES = tuple(row + column for row in ROW_NAMES for column in COLUMN_NAMES)
CELLS = {name: cell for cell, name in enumerate(CELL_NAMES)}
DIAGONAL = tuple(CELLS[name] for name in ("A5", "B4", "C3", "D2", "E1"))

ROWS = tuple(tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE))
COLUMNS = tuple(tuple(range(column, SIDE * SIDE, SIDE)) for column in range(SIDE))
LINES = ROWS + COLUMNS
# For each of LINES, a quick way to take its five cells' contents from a grid.
LINE_GETTERS = tuple(itemgetter(*line) for line in LINES)
LINE_LABELS = ROW_NAMES + COLUMN_NAMES
LINE_NAMES = (*(f"row {name}" for name in ROW_NAMES), *(f"column {name}" for name in COLUMN_NAMES))

POINTS = {
    Hand.ROYAL_FLUSH: 1250,
    Hand.STRAIGHT_FLUSH: 750,
    Hand.FOUR_OF_A_KIND: 340,
    Hand.FULL_HOUSE: 250,
    Hand.FLUSH: 225,
    Hand.STRAIGHT: 150,
    Hand.THREE_OF_A_KIND: 125,
    Hand.TWO_PAIR: 75,
    Hand.PAIR: 25,
    Hand.HIGH_CARD: 0,
}
# Flips earned in a line, by how many of a rank it shows once the new card is there.
FLIPS = {1: 0, 2: 1, 3: 2, 4: 1}

# The face-up card in each cell, if there is one.
Grid = tuple[Card | None, ...]


def lines_through(cell: int) -> tuple[int, int]:
    """The places in LINES of a cell's row and column."""
    return cell // SIDE, SIDE + cell % SIDE


def with_card(grid: Grid, cell: int, card: Card) -> Grid:
    return (*grid[:cell], card, *grid[cell + 1 :])


def free_cells(grid: Grid, face_down: Sequence[int]) -> tuple[int, ...]:
    return tuple(cell for cell, card in enumerate(grid) if card is None and cell not in face_down)


def cards_in(grid: Grid, line: Sequence[int]) -> Cards:
    return tuple(card for cell in line if (card := grid[cell]))


def line_hands(grid: Grid) -> tuple[Hand, ...]:
    return tuple(hand_of(cards_in(grid, line)) for line in LINES)


def score(grid: Grid) -> int:
    return sum(POINTS[hand] for hand in line_hands(grid))


def flips_earned(grid: Grid, cell: int, card: Card) -> int:
    """What a card would earn by showing its face in a cell, before any limit."""
    matches = (
        sum(other.rank == card.rank for other in cards_in(grid, LINES[line]))
        for line in lines_through(cell)
    )
    return sum(FLIPS[count + 1] for count in matches)

"""A solver that reasons as a person does: one card at a time, by the easiest deduction there is.

It grades the puzzles and gives the hints, so the order of what it finds is part of the rules.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from cabinet.cards.card import Card, CardSet, cards_of, set_of
from cabinet.cards.grid import LINES, SIDE, Grid, lines_through, with_card
from cabinet.cartridges.crosshand.rules.puzzle import Puzzle, needed, usable

# A person can try this many ways of completing a line, and no more.
_FEW_WAYS = 6


class Deduction(IntEnum):
    """From the easiest up."""

    # A line has one empty cell, and one card completes it.
    LAST_CELL = 1
    # Only one card suits both a cell's row and its column.
    CROSSING = 2
    # A line must have a card, and only one of the lines that cross it can take that card.
    NEEDED_CARD = 3
    # A card suits only one cell on the whole grid.
    ONLY_PLACE = 4
    # Several cards suit a cell, but other lines must have all but one of them.
    NEEDED_ELSEWHERE = 5
    # Every way to fill a line that suits the lines that cross it has the same card in one cell.
    WHOLE_LINE = 6


class Inference(NamedTuple):
    deduction: Deduction
    cell: int
    card: Card
    # The line that the reasoning starts from, where it starts from one.
    line: int | None = None


class Possibilities:
    """What can be seen at once on a grid that has no wrong card."""

    def __init__(self, puzzle: Puzzle, grid: Grid) -> None:
        self.ways = puzzle.ways(grid)
        self._puzzle, self._grid = puzzle, grid
        self.gaps = [[cell for cell in line if grid[cell] is None] for line in LINES]
        self.usable = [usable(ways) for ways in self.ways]

    @cached_property
    def needed(self) -> list[CardSet]:
        return [needed(ways) for ways in self.ways]

    @cached_property
    def suiting(self) -> dict[int, CardSet]:
        """For each empty cell, the cards that both its row and its column could take."""
        return {
            cell: self.usable[row] & self.usable[SIDE + cell % SIDE]
            for row, gaps in enumerate(self.gaps[:SIDE])
            for cell in gaps
        }

    @cached_property
    def tray(self) -> CardSet:
        return set_of(self._puzzle.tray) & ~set_of(self._grid)

    def needed_elsewhere(self, cell: int) -> CardSet:
        """The cards that must go to lines that do not pass through a cell."""
        own, cards = lines_through(cell), 0
        for line, needs in enumerate(self.needed):
            if line not in own:
                cards |= needs
        return cards

    def steps(self, hardest: Deduction) -> Iterator[Inference]:
        """Every deduction up to that one, the easiest first."""
        finders = (
            self._last_cells,
            self._crossings,
            self._needed_cards,
            self._only_places,
            self._leftovers,
            self._whole_lines,
        )
        for find in finders[:hardest]:
            yield from find()

    def _last_cells(self) -> Iterator[Inference]:
        for line, gaps in enumerate(self.gaps):
            if len(gaps) == 1 and (card := _only(self.usable[line])):
                yield Inference(Deduction.LAST_CELL, gaps[0], card, line)

    def _crossings(self) -> Iterator[Inference]:
        for cell, cards in self.suiting.items():
            if card := _only(cards):
                yield Inference(Deduction.CROSSING, cell, card)

    def _needed_cards(self) -> Iterator[Inference]:
        for line, gaps in enumerate(self.gaps):
            for card in cards_of(self.needed[line]):
                places = [cell for cell in gaps if self.suiting[cell] >> card & 1]
                if len(places) == 1:
                    yield Inference(Deduction.NEEDED_CARD, places[0], card, line)

    def _only_places(self) -> Iterator[Inference]:
        for card in cards_of(self.tray):
            places = [cell for cell, cards in self.suiting.items() if cards >> card & 1]
            if len(places) == 1:
                yield Inference(Deduction.ONLY_PLACE, places[0], card)

    def _leftovers(self) -> Iterator[Inference]:
        for cell, cards in self.suiting.items():
            if card := _only(cards & ~self.needed_elsewhere(cell)):
                yield Inference(Deduction.NEEDED_ELSEWHERE, cell, card)

    def _whole_lines(self) -> Iterator[Inference]:
        for line, gaps in enumerate(self.gaps):
            if len(gaps) < 2:
                continue
            allowed = [self.suiting[cell] & ~self.needed_elsewhere(cell) for cell in gaps]
            barred = ~usable(tuple(allowed))
            ways = [way for way in self.ways[line] if not way & barred]
            if len(ways) > _FEW_WAYS:
                continue
            orders = [
                order
                for way in ways
                for order in permutations(cards_of(way))
                if all(cards >> card & 1 for cards, card in zip(allowed, order, strict=True))
            ]
            for place, cell in enumerate(gaps):
                if card := _only(set_of({order[place] for order in orders})):
                    yield Inference(Deduction.WHOLE_LINE, cell, card, line)


def _only(cards: CardSet) -> Card | None:
    return cards_of(cards)[0] if cards.bit_count() == 1 else None


def next_step(
    puzzle: Puzzle, grid: Grid, hardest: Deduction = Deduction.WHOLE_LINE
) -> Inference | None:
    return next(Possibilities(puzzle, grid).steps(hardest), None)


def solving(puzzle: Puzzle, hardest: Deduction = Deduction.WHOLE_LINE) -> Iterator[Inference]:
    """The steps that can be taken with no guess. If there is one for each card of the tray, the
    puzzle has exactly one solution."""
    grid = puzzle.fixed
    while step := next_step(puzzle, grid, hardest):
        yield step
        grid = with_card(grid, step.cell, step.card)

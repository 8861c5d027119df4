"""The block: it roams the grid, and keeps to the face-down cards while a flip is owed."""

from cabinet.cards.grid import CELL_NAMES, SIDE
from cabinet.cartridges.five_squared.rules.game import View


class GridCursor:
    def __init__(self, view: View) -> None:
        self._view = view
        self.cell = _nearest(0, self.choices)
        # Where it goes back to when the flips have been taken.
        self.last_placed = self.cell

    @property
    def choices(self) -> tuple[int, ...]:
        return self._view.face_down if self._view.flips else self._view.free

    def move_on(self, cell: int) -> str:
        return f"{'flip' if self._view.flips else 'place'} {CELL_NAMES[cell]}"

    def follow(self, view: View, played: int) -> None:
        """A move was made on a cell. The block never hops to a free cell by itself unless that is
        the last, so that a second press can't place a card unseen."""
        if not self._view.flips:
            self.last_placed = played
        self._view = view
        no_roaming = view.flips or view.cards_left == 1
        self.cell = _nearest(played, self.choices) if no_roaming else self.last_placed

    def point_at(self, cell: int) -> None:
        if not self._view.flips or cell in self.choices:
            self.cell = cell

    def step(self, right: int, down: int) -> None:
        if self._view.flips:
            # The face-down cards run from the top right to the bottom left.
            self.skip(down or -right)
        else:
            row, column = divmod(self.cell, SIDE)
            self.cell = (row + down) % SIDE * SIDE + (column + right) % SIDE

    def step_towards(self, cell: int) -> None:
        (row, column), (to_row, to_column) = divmod(self.cell, SIDE), divmod(cell, SIDE)
        self.step(_sign(to_column - column), _sign(to_row - row))

    def skip(self, way: int = 1) -> None:
        """Go to the next choice in reading order, or with -1 to the one before."""
        self.cell = min(
            self.choices, key=lambda cell: (way * (cell - self.cell) - 1) % len(CELL_NAMES)
        )

    def go_to_column(self, column: int) -> None:
        row = SIDE - 1 - column if self._view.flips else self.cell // SIDE
        self.point_at(row * SIDE + column)


def _nearest(start: int, cells: tuple[int, ...]) -> int:
    def distance(cell: int) -> int:
        return abs(cell // SIDE - start // SIDE) + abs(cell % SIDE - start % SIDE)

    return min(cells, key=distance, default=start)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

"""Turns two chosen places into moves, and keeps the way back."""

from cabinet.cards.card import Card, Cards
from cabinet.cards.grid import CELLS, Grid
from cabinet.cartridges.crosshand.rules.game import View, lift, put
from cabinet.core.table import Table

# A spot is a cell's number, or this and more for a slot in the tray.
TRAY = len(CELLS)
_MOST_UNDOS = 50


def moves_between(now: Grid, then: Grid) -> list[str]:
    changed = [cell for cell in range(TRAY) if now[cell] != then[cell]]
    lifts = [lift(cell) for cell in changed if now[cell]]
    return lifts + [put(card, cell) for cell in changed if (card := then[cell])]


class Handling:
    def __init__(self, table: Table[View]) -> None:
        self._table = table
        self.by_suit = False
        self.picked: int | None = None
        # Earlier grids. Undo goes back to one by ordinary moves, so it can't take back a hint.
        self.history: list[Grid] = []

    @property
    def order(self) -> Cards:
        """The card that belongs in each slot of the tray."""
        cards = self._table.view.puzzle.tray
        return tuple(sorted(cards, key=lambda card: card.suit)) if self.by_suit else cards

    @property
    def spots(self) -> dict[Card, int]:
        """Where each of the player's cards is."""
        in_tray = {card: TRAY + slot for slot, card in enumerate(self.order)}
        return in_tray | {card: cell for cell, card in self._table.view.placed.items()}

    def card_at(self, spot: int | None) -> Card | None:
        """One that the player may move."""
        return next((card for card, at in self.spots.items() if at == spot), None)

    def is_fixed(self, spot: int) -> bool:
        return spot < TRAY and self._table.view.puzzle.fixed[spot] is not None

    def sort(self) -> None:
        self.by_suit = not self.by_suit

    def choose(self, spot: int) -> bool:
        """Pick a spot, or join it to the one that is picked. Says whether a card moved."""
        first, self.picked = self.picked, None
        if first is not None and self.carry(first, TRAY if spot == first else spot, spot != first):
            return True
        if first != spot and (spot < TRAY or self.card_at(spot)):
            self.picked = spot
        return False

    def carry(self, start: int, end: int, exchange: bool = True) -> bool:
        """Two spots change cards. Without `exchange`, nothing comes out of the tray."""
        grid = list(self._table.view.grid)
        cards = self.card_at(start), self.card_at(end) if exchange or end < TRAY else None
        for spot, card in zip((end, start), cards, strict=True):
            if spot < TRAY:
                grid[spot] = card
        return self.go_to(tuple(grid))

    def go_to(self, grid: Grid) -> bool:
        moves = moves_between(self._table.view.grid, grid)
        if moves:
            self.remember()
        for move in moves:
            self._table.play(move)
        return bool(moves)

    def remember(self) -> None:
        self.history = [*self.history, self._table.view.grid][-_MOST_UNDOS:]

    def undo(self) -> None:
        *earlier, grid = self.history
        self.go_to(grid)
        self.history = earlier

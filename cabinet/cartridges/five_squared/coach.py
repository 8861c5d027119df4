"""The Five Squared coach, who values each move in expected final points."""

from cabinet.cards.card import Cards
from cabinet.cards.hands import hand_of
from cabinet.cartridges.five_squared.grid import (
    CELL_NAMES,
    LINES,
    POINTS,
    Grid,
    cards_in,
    with_card,
)
from cabinet.cartridges.five_squared.reasons import why_flip, why_place
from cabinet.cartridges.five_squared.rules import View
from cabinet.core.coach import Advice, Choice, Coach
from cabinet.core.thought import Thought


class FiveSquaredCoach(Coach[View]):
    def advise(self, view: View) -> Thought[Advice]:
        card = view.card
        values = {}
        for cell in view.free if card else view.face_down:
            values[cell] = _worth(with_card(view.grid, cell, card) if card else view.grid)
            yield
        cells = sorted(values, key=values.__getitem__, reverse=True)
        verb, words = ("place", "place on") if card else ("flip", "flip")
        choices = tuple(
            Choice(f"{verb} {CELL_NAMES[cell]}", values[cell], f"{words} {CELL_NAMES[cell]}")
            for cell in cells
        )
        why = why_place(view, cells[0], card) if card else why_flip(view, cells[0])
        return Advice(choices, f"{CELL_NAMES[cells[0]]}: {why}", exact=False)

    def price(self, view: View, loss: float) -> str:
        points = round(loss)
        return f"{points:,} point{'s' * (points != 1)}"


def _worth(grid: Grid) -> float:
    return sum(_line_worth(cards_in(grid, line)) for line in LINES)


def _line_worth(cards: Cards) -> float:
    suited = len({card.suit for card in cards}) == 1 and len(cards) < 5
    return POINTS[hand_of(cards)] + 9 * (5 - len(cards)) + suited * 7 * len(cards) ** 2

"""A simulated player with the rules of thumb that anyone finds in an evening.

It takes the points on offer, keeps suits together and matches ranks.
"""

from cabinet.cards.card import Card, Cards
from cabinet.cards.grid import CELL_NAMES, LINES, POINTS, SIDE, cards_in, lines_through
from cabinet.cards.hands import hand_of
from cabinet.cards.luck import Luck
from cabinet.cartridges.five_squared.rules.game import View
from cabinet.core.thought import Thought, at_once

# In points: what it sees in a line of one suit, by the cards there, and in room beside a match.
_SUITED = (0, 5, 20, 50, 100, 0)
_ROOM = 10


def thumb(view: View, luck: Luck) -> Thought[str]:
    def appeal(cell: int) -> float:
        lines = [cards_in(view.grid, LINES[line]) for line in lines_through(cell)]
        if view.card is None:
            return sum(map(len, lines))
        return sum(_gain(cards, view.card) for cards in lines)

    cell = max(luck.shuffled(view.free if view.card else view.face_down), key=appeal)
    return at_once(f"{'place' if view.card else 'flip'} {CELL_NAMES[cell]}")


def _gain(cards: Cards, card: Card) -> int:
    return _worth((*cards, card)) - _worth(cards)


def _worth(cards: Cards) -> int:
    if hand := hand_of(cards):
        return POINTS[hand] + _ROOM * (SIDE - len(cards))
    return _SUITED[len(cards)] if len({card.suit for card in cards}) == 1 else 0

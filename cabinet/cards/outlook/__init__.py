"""What each line of a grid may become, and so what a move is worth, at any prices.

>>> from cabinet.cards.card import FULL_PACK
>>> from cabinet.core.thought import conclude
>>> card, *unseen = FULL_PACK
>>> after = conclude(after_each_move(Position((None,) * 25, (), tuple(unseen)), card))
>>> len(after), round(sum(after[0].chances[0]), 6)
(25, 1.0)
"""

from cabinet.cards.outlook.forecast import (
    Chances,
    Outlook,
    Position,
    Prices,
    after_each_move,
    as_it_stands,
    is_counted,
    line_value,
)
from cabinet.cards.outlook.inputs import USUAL_PRICES

__all__ = [
    "USUAL_PRICES",
    "Chances",
    "Outlook",
    "Position",
    "Prices",
    "after_each_move",
    "as_it_stands",
    "is_counted",
    "line_value",
]

"""What each line of a grid may become, and so what a move is worth, at any prices.

>>> from cabinet.cards.card import FULL_PACK
>>> from cabinet.cards.outlook.forecast import Position, after_each_move
>>> from cabinet.core.thought import conclude
>>> card, *unseen = FULL_PACK
>>> after = conclude(after_each_move(Position((None,) * 25, (), tuple(unseen)), card))
>>> len(after), round(sum(after[0].chances[0]), 6)
(25, 1.0)
"""

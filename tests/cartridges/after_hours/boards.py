"""Boards and nights that are set up by hand."""

from cabinet.cards.card import parse
from cabinet.cards.grid import DIAGONAL, LINE_LABELS
from cabinet.cartridges.after_hours.cartridge import CARTRIDGE
from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.house_rules import NO_HOUSE_RULE
from cabinet.cartridges.after_hours.rules.line import Held
from cabinet.cartridges.after_hours.rules.scoring import Board
from cabinet.core.game import Game


def grid_of(*rows):
    """A full stop is an empty cell."""
    words = [word for row in rows for word in row.split()]
    cards = [None if word == "." else parse(word)[0] for word in words]
    return (*cards, *[None] * (25 - len(cards)))


def racks_of(chips):
    return tuple(
        tuple(Held.new(CHIPS[name]) for name in chips.get(label, "").split())
        for label in LINE_LABELS
    )


def board_of(rows, chips, unturned=DIAGONAL, rule=NO_HOUSE_RULE, coins=0, tokens=0):
    return Board(grid_of(*rows), unturned, racks_of(chips), rule, coins, tokens)


def night(deal=1, options=None, **changes):
    """A night with parts of its first view changed."""
    game = Game(CARTRIDGE, deal, options or {})
    change(game, **changes)
    return game


def change(game, **changes):
    game.state = game.state._replace(view=game.state.view._replace(**changes))


def deal(game):
    """Leave the shop, and go straight to the first card with no flip."""
    change(game, terms=game.view().terms._replace(opening_flips=0))
    game.play("play")


def stack(game, cards):
    """Put cards on top of a grid's pack: the hidden ones, and then those to come."""
    top = parse(cards)
    pack = top + tuple(card for card in game.state.pack if card not in top)
    game.state = game.state._replace(pack=pack)
    change(game, card=pack[len(game.view().rule.hidden)])


def fill_grid(game):
    """Play the next grid, or the rest of this one, with no thought and no peek."""
    number = game.view().number
    while game.view().number == number:
        legal = game.rules.legal_moves(game.state)
        game.play(next(move for move in ("play", "pocket", legal[0]) if move in legal))

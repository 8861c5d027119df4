"""Games for the tests to share."""

from cabinet import cartridges
from cabinet.cards.grid import CELL_NAMES
from cabinet.core.game import Game

GAME = "five-squared"
# Face-down cards that match nothing in the tests.
STRANGERS = "3c 8d Jh Ks Qc"
FREE = [name for name in CELL_NAMES if name not in ("A5", "B4", "C3", "D2", "E1")]


def stacked(to_place, face_down=STRANGERS):
    return {"stack": f"{face_down} {to_place}"}


def new_game(options=None, deal=1):
    return Game(cartridges.load(GAME), deal, options or {})


def first_move(game):
    return game.rules.legal_moves(game.state)[0]


def place(game, *names):
    """Place cards, taking the first flip on offer before each, and return the last event."""
    for name in names:
        while game.view().flips:
            game.play(first_move(game))
        events = game.play(f"place {name}")
    return events[0]


def finished(game):
    while not game.over:
        game.play(first_move(game))
    return game

"""Games set up for the tests."""

from cabinet.cards.card import parse, spell
from cabinet.cartridges.cpoker.cartridge import CARTRIDGE
from cabinet.core.game import Game

GAME = "cpoker"


def stacked(player, computer, stock="", **options):
    """Options that deal these hands in round 1, with `stock` next."""
    in_turn = (card for both in zip(parse(player), parse(computer), strict=True) for card in both)
    return {"stack": f"{spell(in_turn)} {stock}", **options}


def game(options=None, *moves, deal=1):
    played = Game(CARTRIDGE, deal, options or {})
    for move in moves:
        played.play(move)
    return played


def press(rig, *actions):
    """Each press waits for the table to come to rest."""
    for action in actions:
        rig.press(action)
        rig.settle()

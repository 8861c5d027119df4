"""Ways to play a challenge: on its rules alone, or through its screen with one device."""

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.cartridges.cpoker.rules.game import discards_of
from cabinet.cartridges.cpoker.screen.parts.handling import RoundStep
from cabinet.core.challenges import challenges_of
from cabinet.core.thought import conclude
from cabinet.features.challenges.windows import VerdictWindow
from tests.cartridges.cpoker import test_screen as cpoker
from tests.cartridges.five_squared import test_screen as five_squared
from tests.cartridges.poker_mania.hands import Hands

TRAILS = {game: challenges_of(load(game)) for game in GAMES if load(game).goals}
ALL = {challenge.id: challenge for trail in TRAILS.values() for challenge in trail}


def each_of(challenges):
    return pytest.mark.parametrize("challenge", list(challenges), ids=lambda each: each.id)


def played(challenge, moves):
    game = challenge.begin()
    conclude(game.replaying(moves))
    return game


def _discard(rig, move, device):
    shown = rig.screen.shown
    while shown.step is not RoundStep.COMPUTER_PLAY:
        cpoker.next_step(rig, device)
        rig.settle()
    for card in discards_of(move):
        cpoker.use(rig, cpoker.in_frames(rig).index(card), device)
        rig.settle()
    cpoker.next_step(rig, device)
    rig.settle()


def make(rig, challenge, moves, device):
    """The computer's moves among these are left to it."""
    hands, game = Hands(rig, device), challenge.cartridge.game
    rig.settle()
    for move in moves[:: 2 if game == "cpoker" else 1]:
        if game == "five-squared":
            five_squared.make(rig, move, device)
        elif game == "cpoker":
            _discard(rig, move, device)
        else:
            hands.make(move)


def finish(rig, challenge, moves, device):
    make(rig, challenge, moves, device)
    while challenge.cartridge.game == "cpoker" and rig.page is rig.play and rig.screen.shown.step:
        cpoker.next_step(rig, device)
        rig.settle()
    rig.until(lambda: isinstance(rig.page, VerdictWindow))
    rig.frames(2)

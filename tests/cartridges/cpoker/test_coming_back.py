"""A table made again from its memo shows what was there, with nothing skipped or gained."""

import pytest

from cabinet.cartridges.cpoker.cartridge import QUICK_TABLE
from cabinet.cartridges.cpoker.screen.parts.handling import RoundStep
from cabinet.core.rules import Seat
from cabinet.hardware.actions import SLOTS, Action
from tests.cartridges.cpoker.games import GAME, press
from tests.cartridges.remade import picture, remade

NEXT, MOVE_LEFT = Action.NEXT, (Action.UP, Action.LEFT, Action.DOWN)
SIX_BUTTONS = (
    *(NEXT, SLOTS[3], SLOTS[1], SLOTS[3], SLOTS[1], SLOTS[2], *MOVE_LEFT),
    *(NEXT, NEXT, SLOTS[2], *MOVE_LEFT, NEXT, NEXT, Action.EXTRA, Action.CANCEL, NEXT),
    *(NEXT, NEXT, SLOTS[0], NEXT, NEXT, NEXT, NEXT, NEXT),
)
QUICK = (SLOTS[4], SLOTS[2], SLOTS[3], SLOTS[3], *MOVE_LEFT, NEXT, NEXT, SLOTS[4], NEXT, NEXT)
tables = pytest.mark.parametrize("actions", [SIX_BUTTONS, QUICK], ids=["six-buttons", "quick"])


def start(rig, actions):
    rig.set(switches={QUICK_TABLE.name: actions is QUICK}, reduced_flashing=True)
    rig.start(GAME, deal=4, options={"rounds": 2})
    rig.settle()


@tables
def test_every_rest_of_a_match_comes_back_as_the_same_picture(rig, actions):
    start(rig, actions)
    for number, action in enumerate(actions[:-1]):
        press(rig, action)
        again = remade(rig).screen
        assert (again.memo(), again.status()) == (rig.screen.memo(), rig.screen.status())
        assert picture(again) == picture(rig.screen), number
    assert rig.game.over
    assert not remade(rig).screen.finished


@tables
def test_a_memo_from_the_middle_of_an_animation_leads_to_the_same_rest(rig, actions):
    def state(screen):
        shown = screen.shown
        faces = set(shown.pieces.faces(Seat.COMPUTER))
        return shown.number, shown.step, shown.pieces.discards, shown.pad.played, faces

    start(rig, actions)
    for action in actions:
        rig.press(action)
        remakes = []
        while not rig.screen.at_rest and rig.page is rig.play:
            remakes.append(remade(rig))
            rig.frames(7, draw=False)
        for again in remakes:
            again.skip_animation()
            assert state(again.screen) == state(rig.screen)
    assert rig.screen.shown.step is None


@pytest.mark.parametrize(
    "change",
    [{"round": 2}, {"step": 3}, {"step": -1}, {"pile": "2c"}, {"cursor": 5}, {"recap": 0}],
    ids=str,
)
def test_a_memo_that_does_not_fit_gives_the_plain_position(rig, change):
    rig.start(GAME)
    press(rig, NEXT, NEXT, SLOTS[0])
    shown = remade(rig, **change).screen.shown
    assert (shown.number, shown.pieces.pile, shown.pad.chosen) == (1, [], None)
    assert shown.step in (RoundStep.DISTRIBUTE, RoundStep.COMPUTER_PLAY)

"""A mashed key or spot does one risky thing, whatever comes up under it."""

import pytest
import pyxel

from cabinet.cartridges.poker_mania.rules import Phase
from cabinet.cartridges.poker_mania.screen.layout import WINDOW, case
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.ui.layout import SHORTEST, WIDE
from tests.tiers import size
from tools.gallery.poker_mania import MONEY, NOTHING, STAND, deal_offering, deal_where
from tools.rig import Rig

MANIA = "poker-mania"
RATES = pytest.mark.parametrize("rate", size([3], [3, 5, 10]))
KEYS = {"space": pyxel.KEY_SPACE, "enter": pyxel.KEY_RETURN, "up": pyxel.KEY_UP}
SPOTS = {"start": lambda: Button.START.box, "window": lambda: WINDOW}
OPENINGS = {
    "stake": {"stack": "9s 9d Kd Kc 2c"},
    "pontoon": {"start": "pontoon", "stack": "Kh Qd 2c"},
    **{
        phase.value: {"start": phase.value}
        for phase in (Phase.LADDER, Phase.SKILL_CASH, Phase.ACCUMULATOR, Phase.HIGHER_LOWER)
    },
    **{phase.value: {"start": phase.value} for phase in (Phase.FIND_THE_ACE, Phase.REPEAT)},
}


def mash(rig, code, rate, seconds=3):
    for _ in range(rate * seconds):
        rig.stray_tap(code)
        for _ in range(60 // rate - 2):
            rig.tick(draw=False)


def aim(name):
    if name in KEYS:
        return KEYS[name]
    pyxel.set_mouse_pos(*SPOTS[name]().moved(*case().shift).centre)
    return pyxel.MOUSE_BUTTON_LEFT


@RATES
@pytest.mark.parametrize("opening", OPENINGS)
def test_mashing_poker_mania_makes_one_move_at_most(hardware, opening, rate):
    made = set()
    for name, shape in (*((name, WIDE) for name in (*KEYS, *SPOTS)), ("start", SHORTEST)):
        rig = Rig(shape=shape)
        rig.start(MANIA, 2, {**MONEY, **OPENINGS[opening]})
        rig.frames(30, draw=False)
        mash(rig, aim(name), rate, seconds=2)
        made.add(len([move for move in rig.game.moves if move != "timeout"]))
    assert max(made) == 1


@RATES
@pytest.mark.parametrize("name", ["up", "window"])
def test_mashing_past_the_last_nudge_starts_no_gamble(rig, name, rate):
    options = {**MONEY, "stack": "9s 8d Kd 4c 2h"}
    rig.start(MANIA, deal_where(options, STAND, Phase.NUDGES), options, [*STAND, "start", "stop 0"])
    assert rig.table.view.feature.left == 1
    rig.key("2")
    pyxel.set_mouse_pos(250, 160)
    mash(rig, KEYS.get(name, pyxel.MOUSE_BUTTON_LEFT), rate)
    assert (rig.table.view.phase, rig.game.moves[-1]) == (Phase.LADDER, "nudge 2 up")


@pytest.mark.parametrize(("late", "played"), [(3, False), (20, True)])
def test_a_late_skip_starts_no_sub_game(rig, late, played):
    options = {**MONEY, "stack": "5c 6d 7s 8h 9c"}
    rig.start(MANIA, deal_offering(options, STAND, (Phase.SKILL_CASH,)), options, STAND[:1])
    rig.table.play(STAND[1])
    rig.until(lambda: not rig.screen.script.busy)
    rig.frames(late)
    rig.stray_tap(pyxel.KEY_SPACE)
    assert (len(rig.game.moves) > len(STAND)) == played


def test_quick_play_on_purpose_stays_quick(rig):
    """Half a second between presses of one key, and none at all between different keys."""
    rig.set(animation_speed="instant")
    rig.start(MANIA, 2, {**MONEY, "stack": NOTHING, "features": False, "meter": 0})
    rig.frames(30)
    mash(rig, pyxel.KEY_SPACE, rate=2, seconds=2)
    for key in (pyxel.KEY_SPACE, pyxel.KEY_1, pyxel.KEY_SPACE):
        rig.stray_tap(key)
    assert len(rig.game.moves) == 6


@RATES
def test_mashing_cpoker_plays_one_hand_and_leaves_its_showdown_on_show(rig, rate):
    rig.start("cpoker")
    rig.settle()
    rig.frames(30)
    mash(rig, pyxel.KEY_SPACE, rate, seconds=5)
    assert len(rig.table.view.played) == 1 and rig.screen.shown.revealed


@RATES
@pytest.mark.parametrize("key", ["space", "enter"])
@pytest.mark.parametrize(("game", "options"), [("five-squared", {}), ("cpoker", {"rounds": 1})])
def test_mashing_through_the_end_of_a_game_stops_at_its_result(rig, game, options, key, rate):
    play = rig.start(game, options=options)
    while not rig.game.over:
        rig.table.play(
            conclude(rig.game.next_move())
            if options
            else rig.game.rules.legal_moves(rig.game.state)[0]
        )
    if options:
        rig.settle()
        rig.frames(30)
        rig.press(Action.NEXT)
    mash(rig, KEYS[key], rate, seconds=4)
    assert rig.play is play and type(rig.page).__name__ == "ResultWindow"

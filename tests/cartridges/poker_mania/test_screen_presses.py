"""Presses that would be regretted, and presses that are saved."""

import pytest

from cabinet.cartridges.poker_mania.rules import Phase
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus, BonusWon
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import key_codes
from tests.cartridges.poker_mania.hands import GAME, Hands, read
from tools.gallery.poker_mania import MONEY, NOTHING, STAND, deal_offering, deal_where


@pytest.mark.parametrize(("stack", "asks"), [("9s 8d Kd 4c 2h", True), ("Ks Js 8d 5c 2h", False)])
def test_settling_asks_only_if_the_nudges_could_make_a_better_hand(rig, stack, asks):
    options = {**MONEY, "stack": stack}
    rig.start(GAME, deal_where(options, STAND, Phase.NUDGES), options, [*STAND, "start", "stop 0"])
    rig.press(Action.NEXT)
    assert (rig.game.moves[-1] != "settle") == asks


@pytest.mark.parametrize("options", [{"stack": "9s 9d Kd Kc 2c"}, {"start": "pontoon"}])
def test_the_original_table_has_no_shortcuts(rig, options):
    rig.start(GAME, options={**MONEY, **options}).table.original = True
    rig.press(Action.NEXT)
    rig.settle()
    words = {use.words for use in rig.screen.question.uses.values()}
    assert not words & {"KEEP", "10p"} and rig.screen.shown.hand is None


def double(rig, press):
    rig.doubling = True
    press()
    rig.doubling = False


@pytest.mark.parametrize("speed", ("fast", "instant"))
@pytest.mark.parametrize(
    ("options", "moves", "move"),
    [
        ({}, [], "stake 50"),
        ({"features": False, "meter": 0}, ["stake 50"], "draw 1 2 3 4 5"),
        ({"start": "pontoon"}, [], "stake 50"),
        ({"start": "pontoon"}, ["stake 50"], "twist"),
    ],
    ids=("deal", "draw", "pontoon", "twist"),
)
def test_a_double_press_makes_one_move(rig, device, speed, options, moves, move):
    rig.set(animation_speed=speed)
    rig.start(GAME, options={**MONEY, "stack": NOTHING, **options}, moves=moves)
    double(rig, lambda: Hands(rig, device).press(Action.NEXT, Button.START))
    assert rig.game.moves == [*moves, move]
    rig.settle()
    Hands(rig, device).press(Action.NEXT, Button.START)
    assert len(rig.game.moves) == len(moves) + 2


@pytest.mark.parametrize("action", (Action.CONFIRM, Action.NEXT))
def test_the_usual_presses_twist_at_pontoon_and_never_buy(rig, action):
    rig.set(animation_speed="instant")
    rig.start(GAME, options={"start": "pontoon", "stack": "7h 4d 2c"})
    rig.press(action)
    ask_the_coach(rig)
    assert rig.table.advice.choices[0].move.startswith("buy")
    rig.press(action)
    assert rig.game.moves == ["stake 10", "twist"]


def ask_the_coach(rig):
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)


@pytest.mark.parametrize(
    ("stack", "moves", "advised"), [("As", [], "stake 100"), ("Kh Qd", ["stake 10"], "stick")]
)
def test_enter_takes_the_coachs_advice_at_pontoon(rig, stack, moves, advised):
    rig.start(GAME, options={"start": "pontoon", "stack": stack}, moves=moves)
    ask_the_coach(rig)
    rig.key("RETURN")
    assert rig.game.moves == [*moves, advised]


@pytest.mark.parametrize(
    ("action", "cash", "stake"),
    [(Action.LEFT, 500, 10), (Action.RIGHT, 500, 100), (Action.RIGHT, 70, 70)],
)
def test_one_press_stakes_the_least_or_the_most(rig, device, action, cash, stake):
    rig.start(GAME, options={"start": "pontoon", "cash": cash, "stake": 50})
    rig.press(action, device)
    assert rig.game.moves == [f"stake {stake}"]


def test_a_press_that_hurries_the_dealer_stakes_nothing_and_leaves_the_result_on_show(rig, written):
    options = {"start": "pontoon", "stack": "Kh 9d Ts 6c 8d"}
    rig.start(GAME, options=options, moves=["stake 50"])
    rig.key("TAB", "RIGHT")
    assert rig.game.moves == ["stake 50", "stick"]
    assert {"You win! 50p × 2 banks £1", "bust 24", "19", "+£1"} <= read(rig, written)


def test_one_press_starts_a_sub_game(rig, device):
    options = {**MONEY, "stack": "5c 6d 7s 8h 9c"}
    rig.start(GAME, deal_offering(options, STAND, (Phase.SKILL_CASH,)), options, STAND)
    double(rig, lambda: Hands(rig, device).press(Action.NEXT, Button.START))
    rig.until(lambda: rig.screen.mode.now == 1, most_frames=60)
    assert rig.game.moves == [*STAND, "play skill-cash", "start"]


def test_settling_with_nudges_left_asks_and_the_usual_presses_go_back(rig):
    rig.start(GAME, options={"start": "nudges", "stack": NOTHING})
    for key in ("SPACE", "RETURN", "BACKSPACE"):
        rig.key("SPACE")
        assert rig.screen.question.headline == "Settle with 5 nudges unused?"
        rig.key(key)
        assert rig.screen.question.headline.startswith("5 nudges")
    assert rig.game.moves == []


def test_a_key_held_through_the_last_nudge_does_not_gamble(rig):
    rig.start(GAME, options={"start": "nudges", "stack": "2s 7c 9d Kh Jd"})
    rig.key("1")
    with rig.holding(key_codes()["UP"]):
        rig.frames(240)
    assert (rig.game.moves, rig.table.view.phase) == (["nudge 1 up"] * 5, Phase.LADDER)


def test_a_double_click_on_leave_does_not_leave_pontoon(rig):
    rig.start(GAME, options={"start": "pontoon"})
    (box,) = (box for box, prompt in rig.cabinet.status_line.buttons if prompt.words == "Leave")
    double(rig, lambda: rig.click(*box.centre))
    assert rig.game.moves == []


def test_quick_presses_of_different_buttons_all_count(rig):
    rig.set(animation_speed="instant")
    rig.start(GAME, options=MONEY)
    rig.key("SPACE", "2", "SPACE")
    assert rig.game.moves == ["stake 50", "draw 1 3 4 5"]


@pytest.mark.parametrize(
    ("cards", "features", "draw"),
    [
        ("Kh 8s Kc 4d 3h", True, "draw 2 4 5"),
        ("Kh 8s Kc 8d 3h", False, "draw 5"),
        ("5c 6d 7s 8h 9c", True, "draw"),
        ("Kh 8s Kc 4d 3h", False, "draw 1 2 3 4 5"),
        (NOTHING, True, "draw 1 2 3 4 5"),
    ],
)
def test_keep_holds_the_cards_that_already_win_something(rig, device, cards, features, draw):
    rig.start(GAME, options={"stack": cards, "features": features}, moves=["stake 10"])
    offered = Action.EXTRA in dict(rig.status.prompts)
    assert offered == (draw != "draw 1 2 3 4 5")
    Hands(rig, device).press(Action.EXTRA, Button.COLLECT)
    Hands(rig, device).press(Action.NEXT, Button.START)
    assert rig.game.moves[-1] == draw


@pytest.mark.parametrize(("shoulder", "card"), [("LEFTSHOULDER", 1), ("RIGHTSHOULDER", 5)])
def test_a_pad_picks_an_end_card_of_find_the_ace_in_one_press(rig, shoulder, card):
    rig.start(GAME, options={"start": "find-the-ace"})
    rig.button(shoulder, "X")
    frame = rig.table.view.feature.layout.reveal_frame + 20
    Hands(rig).wait_for(frame)
    rig.button(shoulder)
    assert rig.game.moves == ["start", f"pick {card} {frame}"]


@pytest.mark.parametrize(
    ("start", "moves", "key"),
    [
        ("higher-lower", [], "DOWN"),
        ("higher-lower", ["lower"], "DOWN"),
        ("pontoon", ["stake 50"], "SPACE"),
    ],
)
def test_neither_line_is_empty_after_the_first_move_on_a_new_screen(rig, start, moves, key):
    rig.start(GAME, options={**MONEY, "start": start, "stack": "9s 5d 2c"}, moves=moves)
    rig.key(key)
    assert rig.screen.script.busy
    while rig.screen.script.busy:
        assert rig.status.message
        assert rig.screen.shown.news
        rig.frames()


def test_a_free_hand_says_so_while_its_cards_are_held(rig):
    options = {**MONEY, "stack": NOTHING}
    rig.start(GAME, deal_where(options, STAND, BonusWon(Bonus.FREE_HAND, 50)), options, STAND)
    Hands(rig).make("free")
    rig.settle()
    assert rig.screen.question.headline.startswith("Free hand!")

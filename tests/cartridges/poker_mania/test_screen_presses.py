"""Presses that would be regretted, and presses that are saved."""

import pytest

from cabinet.cartridges.poker_mania.rules.bonuses import Bonus, BonusWon
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.hardware.actions import Action
from tests.cartridges.poker_mania.hands import GAME, Hands
from tools.gallery.poker_mania import MONEY, NOTHING, STAND, deal_where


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
    for _ in range(2):
        Hands(rig, device).press(Action.NEXT, Button.START)
        rig.frames(11)
    assert rig.game.moves == [*moves, move]
    Hands(rig, device).press(Action.NEXT, Button.START)
    assert len(rig.game.moves) == len(moves) + 2


def test_a_double_press_on_pontoons_stake_does_not_buy(rig):
    rig.set(animation_speed="instant")
    rig.start(GAME, options={"start": "pontoon", "stack": NOTHING})
    rig.button("A", "A")
    assert rig.game.moves == ["stake 10"]


def test_a_double_click_on_leave_does_not_leave_pontoon(rig):
    rig.start(GAME, options={"start": "pontoon"})
    (box,) = (box for box, prompt in rig.cabinet.status_line.buttons if prompt.words == "Leave")
    for _ in range(2):
        rig.click(*box.centre)
        rig.frames(10)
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
        ("gamble", [], "TAB"),
        ("cash-accumulator", [], "TAB"),
        ("nudges", [], "SPACE"),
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

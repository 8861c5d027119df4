"""The machine, played through the real screen and input layer."""

import pytest

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules.opening import PRACTICE
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.cartridges.poker_mania.screen.parts.pictures import Island, RainyStreet
from cabinet.core.game import Game
from cabinet.hardware.actions import SLOTS, Action
from cabinet.hardware.controls import Device, key_codes
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.result import ResultWindow
from tests.cartridges.poker_mania.hands import GAME, Hands, read
from tests.shell.support import open_game_menu
from tests.tiers import slow
from tools.gallery.poker_mania import (
    MONEY,
    NOTHING,
    STAND,
    deal_offering,
    deal_where,
    expert_game,
    sit_down,
)

FEATURES = (Phase.LADDER, Phase.NUDGES, *SUB_GAMES, Phase.REPEAT)


@slow
def test_a_game_from_one_pound_to_the_end_picture(rig):
    # Deal 15 is a short game.
    games = (expert_game(deal, {}) for deal in range(15, 25))
    planned = next(game for game in games if game.view().phase is Phase.BEATEN)
    rig.set(animation_speed="instant")
    rig.welcome(GAME, planned.deal)
    rig.key("RETURN")
    rig.frames()
    assert rig.screen.shown.meters.reading == (100, 0, 0, 0)
    hands = Hands(rig)
    for move in planned.moves:
        hands.make(move)
    assert rig.game.moves == planned.moves
    rig.frames(60)
    bank, picture = planned.view().purse.bank, rig.screen.ceremony.picture
    assert bank >= 10_000
    assert isinstance(picture, Island)
    assert picture.lines[0] == f"Final amount £{bank / 100:.2f}"
    rig.key("SPACE")
    assert isinstance(rig.page, ResultWindow)


def test_going_broke_has_its_picture_which_a_hasty_press_does_not_dismiss(rig):
    options = {"cash": 10, "stack": NOTHING}
    rig.start(GAME, deal_where(options, ["stake 10", "draw"], Phase.BROKE), options, ["stake 10"])
    rig.key(*"12345", "SPACE", "SPACE", "SPACE")
    assert rig.page is rig.play
    assert isinstance(rig.screen.ceremony.picture, RainyStreet)
    rig.frames(40)
    rig.key("SPACE")
    assert isinstance(rig.page, ResultWindow)


@pytest.mark.parametrize("phase", FEATURES, ids=lambda phase: phase.value)
def test_each_feature_by_each_device_alone(rig, device, phase):
    # With a bank this small the expert dares the Zapper.
    options = {"start": phase.value, "cash": 200, "bank": 20}
    planned = expert_game(3, options, lambda game: game.view().phase is Phase.STAKE)
    assert len(planned.moves) > 1 or phase is Phase.HIGHER_LOWER
    rig.set(animation_speed="fast")
    rig.start(GAME, 3, options)
    hands = Hands(rig, device)
    for move in planned.moves:
        hands.make(move)
    rig.settle()
    assert rig.screen.shown.meters.reading == planned.view().purse


def test_poker_and_a_choice_of_sub_game_by_each_device_alone(rig, device):
    options = {**MONEY, "bank": 6000, "stack": "Kh 8s Kc 4d 3h Kd 9c 2s"}
    moves = ["stake 70", "draw 2 4 5", "play cash-accumulator", "start"]
    rig.start(GAME, deal_offering(options, moves[:2], SUB_GAMES), options)
    hands = Hands(rig, device)
    for move in moves:
        hands.make(move)
    assert (rig.game.moves, rig.table.view.purse.bank) == (moves, 6000 + 4 * 70)


def test_a_sprint_is_chosen_on_the_title(rig, device):
    rig.welcome(GAME)
    rig.press(Action.RIGHT, device)
    rig.press(Action.CONFIRM, device)
    assert rig.game.options == {"sprint": True}
    rig.welcome(GAME)
    rig.press(Action.LEFT, device)
    rig.press(Action.CONFIRM, device)
    assert rig.game.options == {}


@slow
def test_a_sprint_counts_down_to_its_finish(rig, written):
    planned = expert_game(2, {"sprint": True})
    rig.set(animation_speed="instant")
    rig.start(GAME, planned.deal, planned.options)
    assert {"HANDS LEFT", "25", "£5.00"} <= read(rig, written)
    hands, (first, *others) = Hands(rig), planned.moves
    hands.make(first)
    assert "24" in read(rig, written)
    for move in others:
        hands.make(move)
    rig.frames(40)
    score = planned.view().purse.cash + planned.view().purse.bank
    assert rig.screen.ceremony.picture.lines[0] == f"Final score £{score / 100:.2f}"
    hands.press(Action.NEXT, Button.START)
    rig.frames()
    assert isinstance(rig.page, ResultWindow)


def test_a_game_of_the_first_revision_plays_on_by_its_own_figures(rig, written):
    game = Game(CARTRIDGE, 1, {**MONEY, "start": "cash-accumulator"}, revision=1)
    sit_down(rig, game)
    assert {"£16", "£12.50", "No fines: there is nothing to lose."} <= read(rig, written)
    Hands(rig).make("collect")
    rig.settle()
    assert rig.screen.shown.meters.reading.bank == MONEY["bank"] + MONEY["stake"]


def test_pontoon_and_the_way_back_by_each_device_alone(rig, device):
    rig.start(GAME, options={"start": "pontoon", "stack": "7h 4d 3s 6c Ts 6d Kc"})
    for move in ("stake 30", "buy 180", "twist", "stick", "leave"):
        Hands(rig, device).make(move)
    rig.settle()
    assert rig.screen.shown.meters.reading[:2] == (10_000 - 210, 420)
    assert "deal" in rig.status.message


def test_esc_asks_about_leaving_only_at_pontoons_stake_prompt(rig):
    rig.start(GAME, options={"start": "pontoon", "stack": "7h 4d"})
    assert rig.status.prompts[-1] == (Action.PAUSE, "Leave")
    rig.key("ESCAPE")
    assert (rig.page, rig.screen.question.headline) == (rig.play, "Leave Pontoon?")
    rig.key("RETURN")
    assert rig.game.moves == []
    for keys in (["ESCAPE", "ESCAPE"], ["BACKSPACE", "SPACE", "SPACE", "ESCAPE"]):
        rig.settle()
        rig.key(*keys)
        assert isinstance(rig.page, PauseMenu)
        rig.key("ESCAPE")
    assert rig.game.moves == ["stake 10"]


def test_a_blocked_nudge_names_the_card_and_is_not_spent(rig):
    rig.start(GAME, options={"start": "nudges", "stack": NOTHING})
    rig.key("1", "UP")
    assert rig.screen.question.headline == "You already have 5♠"
    assert rig.game.moves == []


def test_a_hold_during_the_deal_counts_and_skip_only_skips(rig):
    options = {**MONEY, "stack": NOTHING}
    rig.start(GAME, deal_where(options, STAND, Phase.STAKE), options)
    rig.key("SPACE")
    assert rig.screen.script.busy
    for slot in SLOTS:
        rig.press(slot)
    rig.key("SPACE")
    rig.settle()
    rig.key("SPACE")
    assert (Action.NEXT, "Skip") in rig.status.prompts
    rig.key("SPACE")
    assert rig.game.moves == [*STAND, "stake 50"]
    assert not rig.screen.script.busy


def test_a_held_key_makes_one_call_and_quick_presses_make_one_each(rig):
    rig.set(animation_speed="instant")
    rig.start(GAME, options={"start": "higher-lower", "stack": "2s 3s 4s 5s 6s 7s"})
    with rig.holding(key_codes()["UP"]):
        rig.frames(90)
    assert rig.game.moves == ["higher"]
    rig.frames(10)
    rig.key("UP", "UP")
    assert rig.game.moves == ["higher"] * 3


@pytest.mark.parametrize("phase", (Phase.LADDER, Phase.ACCUMULATOR, Phase.REPEAT))
def test_a_second_click_on_the_start_prompt_is_a_stop(rig, phase):
    rig.start(GAME, options={"start": phase.value})
    boxes = {prompt.action: box for box, prompt in rig.cabinet.status_line.buttons}
    for _ in range(2):
        rig.click(*boxes[Action.UP if phase is Phase.LADDER else Action.NEXT].centre)
        rig.frames(20)
    assert [move.split()[0] for move in rig.game.moves] == ["start", "stop"]


def test_the_last_stake_is_remembered_and_an_unlit_button_does_nothing(rig):
    options = {"cash": 500, "stack": NOTHING, "features": False}
    rig.start(GAME, options=options, moves=["stake 80", "draw"])
    for button in (Button.STOP, Button.GAMBLE, Button.COLLECT, Button.HOLD_2, Button.START):
        rig.click(*button.box.centre)
    assert rig.game.moves[2:] == ["stake 80"]


@pytest.mark.parametrize("phase", (*FEATURES, Phase.PONTOON), ids=lambda phase: phase.value)
def test_random_input_loses_no_penny_and_finds_no_dead_end(rig, phase):
    rig.start(GAME, 7, {"start": phase.value, "cash": 3000, "bank": 5500, "stake": 50})
    luck = Luck("fidget", phase.value)
    for frame in range(350):
        rig.fidget(luck, stay_in_game=True)
        if frame % 200 == 60:
            rig.stall()
        if not rig.screen.script.busy:
            assert rig.screen.shown.meters.purse == rig.table.view.purse
    rig.let_go()
    rig.settle()
    assert rig.screen.shown.meters.reading == rig.table.view.purse
    moves = len(rig.game.moves)
    for _ in range(6):
        rig.frames(30)
        rig.key("RETURN", "SPACE", "UP")
    assert len(rig.game.moves) > moves > 0


def test_the_practice_menu_opens_every_feature(rig):
    opened = set()
    for entry in PRACTICE:
        rig.navigator.to_menu()
        open_game_menu(rig, GAME)
        rig.choose("Practice", Device.POINTER)
        rig.choose(entry.title, Device.POINTER)
        assert rig.game.options == entry.options
        opened.add(rig.table.view.phase)
    assert opened == {*FEATURES, Phase.PONTOON, Phase.STAKE}


@pytest.mark.parametrize(
    ("title", "moves", "news"),
    [
        ("The Cashpot", ["stake 50", "draw 5"], "You win the Cashpot: £12"),
        ("The Jackpot", ["stake 50", "draw 5"], "You win the Jackpot: £7.50"),
        ("Into Pontoon", ["stake 50", "draw", "pass"], "Part two"),
        ("The end picture", ["stake 50"], "You have beaten Poker Mania"),
    ],
)
def test_each_staged_practice_brings_what_it_promises(rig, title, moves, news):
    rig.set(animation_speed="fast")
    rig.start(GAME, options=next(each.options for each in PRACTICE if each.title == title))
    for move in moves:
        Hands(rig).make(move)
    rig.until(lambda: rig.status.message.startswith(news), most_frames=400)

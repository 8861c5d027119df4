"""A double click, a double tap or a mashed button does one thing."""

import pytest
import pyxel

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.presses import NOTICING_FRAMES
from cabinet.store.standing import Kind
from tests.shell.support import GAME, ORIGINALS, make_moves, open_game_menu
from tools.rig import Rig

FRAMES_A_PRESS = 36


def play_script(game, device, doubling, taught=True):
    rig, luck, seen = Rig(), Luck(game), []
    rig.set(animation_speed="fast", last_options={"cpoker": {"rounds": 2}}, name="Ann")
    rig.set(taught={game: taught})
    rig.frames()
    rig.cabinet.menu.pick(game)
    for _ in range(110):
        offered = {prompt.action for prompt in rig.status.prompts}
        choices = [each for each in (Action.CONFIRM, Action.NEXT) if each in offered]
        action = luck.pick(choices) if choices else None
        meant_twice = action is None or rig.page.takes_repeat(action)
        rig.doubling, until = doubling and not meant_twice, rig.cabinet.frame + FRAMES_A_PRESS
        if action:
            rig.press(action, device)
        rig.frames(max(0, until - rig.cabinet.frame - 4), draw=False)
        rig.frames(until - rig.cabinet.frame)
        record = rig.page.record() if len(rig.navigator.pages) > 1 else None
        seen.append((type(rig.page).__name__, rig.status, hasattr(rig.page, "game") and record))
    return seen


@pytest.mark.parametrize("game", GAMES)
def test_doubling_every_press_changes_nothing(hardware, game, device):
    once = play_script(game, device, doubling=False)
    assert max(len(record.moves) for *_, record in once if record) >= 3
    assert play_script(game, device, doubling=True) == once


@pytest.mark.parametrize("game", ORIGINALS)
def test_doubling_every_press_changes_nothing_in_the_lessons(hardware, game):
    once = play_script(game, Device.KEYBOARD, doubling=False, taught=False)
    assert {"Play", "VerdictWindow"} <= {page for page, *_ in once}
    assert play_script(game, Device.KEYBOARD, doubling=True, taught=False) == once


@pytest.mark.parametrize("item", ["New game", "Daily deal"])
def test_a_double_click_on_a_menu_places_no_card(rig, device, item):
    open_game_menu(rig, device=device)
    rig.choose(item, device, twice=True)
    rig.settle()
    assert rig.game.moves == []


def test_a_double_click_on_resume_places_no_card(rig, device):
    rig.start(GAME)
    rig.settle()
    rig.press(Action.PAUSE, device)
    rig.choose("Resume", device, twice=True)
    assert rig.page is rig.play and rig.game.moves == []


def test_a_mashed_key_acts_once_and_a_deliberate_one_each_time(rig):
    rig.frames()
    rig.choose("Options")
    rig.key("DOWN")
    switched = []
    rig.services.preferences.listeners.append(switched.append)
    for gap, times in ((10, 1), (14, 7)):
        rig.frames(30)
        for _ in range(6):
            rig.stray_tap(pyxel.KEY_RETURN)
            rig.frames(gap)
        assert len(switched) == times


def test_quick_play_with_the_arrows_is_never_held_up(rig):
    rig.set(animation_speed="instant")
    rig.start(GAME)
    rig.frames(5)
    for _ in range(4):
        for key in (pyxel.KEY_SPACE, pyxel.KEY_RETURN):
            rig.stray_tap(key)
    assert len(rig.game.moves) == 4


def test_mashing_through_the_tally_stops_at_the_result(rig):
    rig.start(GAME, kind=Kind.FRESH)
    while not rig.game.over:
        make_moves(rig)
    for _ in range(12):
        rig.stray_tap(pyxel.KEY_RETURN)
        rig.frames(9)
    assert isinstance(rig.page, ResultWindow)


def test_a_press_meant_for_the_tally_misses_a_result_that_has_just_opened(rig):
    rig.start(GAME)
    while not rig.game.over:
        make_moves(rig)
    rig.until(lambda: rig.page is not rig.play)
    rig.frames(10)
    rig.stray_tap(pyxel.KEY_RETURN)
    assert isinstance(rig.page, ResultWindow)
    rig.frames(NOTICING_FRAMES)
    rig.stray_tap(pyxel.KEY_RETURN)
    assert rig.game.moves == []


def test_a_name_may_have_a_double_letter(rig):
    rig.frames()
    rig.choose("Options")
    rig.choose("Your name")
    rig.doubling = True
    rig.click(*rig.page.places["n"].centre)
    assert rig.page.text == "Nn"


@pytest.mark.parametrize(("late", "moves"), [(5, 1), (20, 2)])
def test_a_skip_that_comes_just_after_the_deal_draws_no_cards(rig, late, moves):
    rig.start("poker-mania")
    rig.settle()
    rig.key("SPACE")
    rig.until(lambda: not rig.screen.script.busy)
    rig.frames(late)
    rig.stray_tap(pyxel.KEY_SPACE)
    assert len(rig.game.moves) == moves

"""What stars and medals unlock, and that it takes effect."""

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game, play_out
from cabinet.core.thought import conclude
from cabinet.features.challenges.earned import REWARDS, reading_earned
from cabinet.features.challenges.shelf import ShelfPage, box_of
from cabinet.features.challenges.starting import begin
from cabinet.hardware import palette, sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import OWN
from cabinet.hardware.controls import Device
from cabinet.store.standing import Daily, Kind, Standing
from tests.challenges.support import ALL, finish
from tools.gallery.challenges import store_solved
from tools.gallery.together import play_to_the_end
from tools.rig import Rig, keep_result

BY_NAME = {each.name: each for each in REWARDS if each.name}


def names(setting):
    return [each.name for each in REWARDS if each.setting == setting]


def still_colours(rig):
    """The picture, without the lights that move."""
    pixels, rgb = rig.pixels(), palette.shown()
    return pixels, tuple(rgb[: OWN.start + 2])


def open_shelf(rig, device=Device.KEYBOARD):
    rig.navigator.to_menu()
    rig.frames()
    rig.choose("Challenges", device)
    rig.press(Action.EXTRA, device)


def use_next(rig, reward, device):
    if device is Device.POINTER:
        rig.click(*box_of(reward).centre)
    else:
        rig.press(Action.RIGHT, device)
        rig.press(Action.CONFIRM, device)


def test_three_stars_unlock_one_back_which_stays_in_use(rig, device):
    rig.set(animation_speed="instant")
    challenge = ALL["four-kings"]
    for is_new in (True, False):
        begin(rig.services, challenge)
        finish(rig, challenge, challenge.solution, device)
        assert rig.page.unlocked == [BY_NAME["sunrise"]] * is_new
    open_shelf(rig, device)
    use_next(rig, BY_NAME["sunrise"], device)
    use_next(rig, BY_NAME["tartan"], device)
    assert rig.status.message == "This card back takes 27 stars from Challenges. You have 3."
    assert Rig(rig.storage).services.preferences.now.card_back == "sunrise"


def test_all_the_stars_unlock_all_that_takes_no_medal(rig):
    for challenge in ALL.values():
        store_solved(rig, challenge)
    open_shelf(rig)
    assert isinstance(rig.page, ShelfPage) and len(BY_NAME) == 16
    assert rig.page.earned.rewards == [each for each in BY_NAME.values() if each.stars]


def test_the_first_medal_unlocks_a_cloth_and_says_so(rig):
    rig.set(animation_speed="instant", taught=dict.fromkeys(GAMES, True), name="Ann")
    rig.frames()
    rig.choose("cpoker")
    rig.choose("Daily deal")
    play_to_the_end(rig, "expert")
    rig.until(lambda: "unlocks a table colour: Midnight" in rig.cabinet.notices.showing)
    open_shelf(rig)
    assert rig.page.earned.rewards == [BY_NAME["midnight"]]


def test_days_of_play_unlock_a_reward_though_they_are_not_in_a_row(rig):
    rig.set(name="Ann")
    olive, cpoker = BY_NAME["olive"], load("cpoker")
    for number in range(1, olive.days + 1):
        assert not conclude(reading_earned(rig.services)).has(olive)
        day = f"2026-03-{2 * number:02}"
        game = conclude(play_out(Game(cpoker, number, cpoker.daily), "random"))
        standing = Standing(Kind.DAILY, daily=Daily(day, 0))
        keep_result(rig.services.store, game, standing, "Ann", f"{day}T10:00:00")
    assert conclude(reading_earned(rig.services)).has(olive)


@pytest.mark.parametrize(
    ("setting", "game"),
    [*(("card_back", game) for game in GAMES[:3]), ("cloth", "five-squared"), ("cloth", "cpoker")],
)
def test_each_back_and_cloth_changes_the_table(rig, setting, game):
    rig.set(animation_speed="instant")
    pictures = []
    for name in (*names(setting), ""):
        rig.set(**{setting: name})
        rig.start(game)
        rig.frames(20)
        pictures.append(still_colours(rig))
    assert len(set(pictures)) == len(names(setting)) and pictures[0] == pictures[-1]


def test_each_tune_takes_the_title_tunes_place(rig):
    heard = []
    for name in names("tune"):
        rig.set(tune=name)
        rig.cabinet.menu.enter()
        heard.append(sound._looping)
    assert heard == ["title", "title.waltz", "title.blues", "title.march"]


def test_an_unknown_choice_in_the_settings_leaves_the_usual_look(rig):
    rig.start("five-squared")
    rig.settle()
    usual = rig.picture().convert("RGB").tobytes()
    rig.set(card_back="gone", cloth="gone", tune="gone")
    rig.cabinet.draw()
    sound.play_tune("title")
    assert rig.picture().convert("RGB").tobytes() == usual and sound._looping == "title"

"""What a player is told in a browser that may lose their games."""

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game, play_out
from cabinet.core.thought import conclude
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.invitation import receive
from cabinet.hardware import window
from cabinet.hardware.actions import Action
from cabinet.hardware.window import Keeping
from cabinet.shell.menus.main_menu import MainMenu
from cabinet.store.standing import Kind, Standing
from tests.shell.support import GAME, cabinet
from tools.rig import keep_result

SAFARI = Keeping(for_good=False, app_is_apart=True)


@pytest.fixture
def browser(hardware, monkeypatch):
    return lambda keeping: monkeypatch.setattr(window, "keeping", lambda: keeping)


def played(deal):
    return conclude(play_out(Game(load(GAME), deal, {}), "random"))


def warns_after(rig, deal):
    keep_result(rig.services.store, played(deal), Standing(Kind.FRESH), "Ann")
    rig.choose(GAME)
    rig.press(Action.CANCEL)
    rig.frames(3)
    warned = "Make a backup" in rig.offered
    if warned:
        rig.choose("Not now")
    return warned


def test_a_warning_comes_only_when_much_more_is_at_stake(browser):
    browser(SAFARI)
    rig = cabinet("Ann")
    assert isinstance(rig.page, MainMenu)
    for deal in range(1, 7):
        warns_after(rig, deal)
        assert rig.services.preferences.now.warned_at == (1 if deal < 5 else 5)


def test_there_is_none_where_games_are_kept_for_good(browser):
    browser(Keeping())
    rig = cabinet("Ann")
    assert not warns_after(rig, 1) and rig.services.preferences.now.warned_at == 0


@pytest.mark.parametrize("can_install", [True, False])
def test_the_warning_offers_to_install_where_that_is_possible(browser, can_install):
    rig = cabinet("Ann")
    keep_result(rig.services.store, played(1), Standing(Kind.FRESH), "Ann")
    rig.choose(GAME)
    browser(Keeping(for_good=False, can_install=can_install))
    rig.press(Action.CANCEL)
    rig.frames(3)
    assert rig.offered == [*["Install the cabinet"] * can_install, "Make a backup", "Not now"]


def test_an_empty_app_on_an_iphone_offers_a_restore(browser):
    browser(Keeping(installed=True, app_is_apart=True))
    rig = cabinet("Ann")
    rig.services.show_title()
    rig.frames(40)
    rig.press(Action.CONFIRM)
    assert rig.offered == ["Start afresh", "Restore a backup"]


def test_a_link_that_opens_outside_the_app_offers_its_code(browser, board):
    browser(SAFARI)
    rig, theirs = cabinet("Ann"), played(7)
    receive(rig.services, Duel(theirs.record(), "Bo", first_try=True), theirs)
    rig.wait()
    rig.choose("Code for the app")
    assert board[-1].startswith("PC1")

"""Nothing seen is lost: coming back, saving that fails, and deleting on purpose."""

import errno

import pytest
import pyxel

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES, load
from cabinet.core.standing import Kind
from cabinet.hardware.actions import Action
from cabinet.shell.dialogs.entry import Entry
from cabinet.shell.play.result import ResultWindow
from tests.core.support import FailingStorage
from tests.shell.support import GAME, finish_game, make_moves, open_game_menu
from tools.rig import Rig


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_saved_before_its_first_card_is_shown(rig, game):
    open_game_menu(rig, game)
    rig.choose("New game")
    if rig.page is not rig.navigator.pages[1] or not hasattr(rig.page, "game"):
        rig.key("RETURN")
    again = Rig(rig.storage)
    open_game_menu(again, game)
    again.choose("Continue")
    assert again.game.record() == rig.game.record() and again.game.moves == []


@pytest.mark.parametrize("game", GAMES)
def test_a_reload_after_any_press_comes_back_to_the_same_table(rig, game):
    luck = Luck(game, "reloads")
    rig.set(animation_speed="instant")
    rig.start(game, 3, {"features": False} if game == "poker-mania" else {})
    for _ in range(40):
        rig.key(luck.pick(["RETURN", "RETURN", "SPACE", "RIGHT", "2", "UP"]))
        rig.settle()
        if rig.page is not rig.play:
            break
        before = rig.game.record(), rig.screen.memo(), rig.status.prompts
        rig = Rig(rig.storage)
        rig.come_back(game)
        rig.settle()
        assert (rig.game.record(), rig.screen.memo(), rig.status.prompts) == before
    assert len(rig.game.moves) >= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_result_that_was_never_seen_is_shown_next_time(rig, game):
    rig.start(game, kind=Kind.FRESH)
    while not rig.game.over:
        rig.table.play(rig.game.rules.legal_moves(rig.game.state)[-1])
    again = Rig(rig.storage)
    again.frames()
    assert again.cabinet.menu.unfinished == {game}
    open_game_menu(again, game)
    again.choose("See your result")
    for _ in range(30):
        if again.page is again.play:
            again.key("SPACE")
    again.frames(2)
    if isinstance(again.page, Entry):
        again.type("Ann")
        again.key("RETURN")
        assert [each.name for each in again.services.results.of(game)] == ["Ann"]
    assert isinstance(again.page, ResultWindow)
    assert len(again.storage.names("results")) == 1
    assert not Rig(rig.storage).services.saves.has(game)


def test_continue_is_the_game_last_played(rig):
    for deal in (1, 2):
        rig.start(GAME, deal, kind=Kind.FRESH)
        make_moves(rig, deal)
    rig.navigator.to_menu()
    open_game_menu(rig)
    rig.choose("Saved games")
    rig.key("DOWN", "RETURN")
    make_moves(rig)
    assert rig.game.deal == Rig(rig.storage).come_back(GAME).game.deal == 1


def test_practice_keeps_one_try_of_each_and_a_saved_game_can_be_deleted(rig, device):
    titles = [each.title for each in load(GAME).practice[:2]]
    for title in titles * 3:
        rig.navigator.to_menu()
        open_game_menu(rig)
        rig.choose("Practice")
        rig.choose(title)
        make_moves(rig)
    rig.navigator.to_menu()
    open_game_menu(rig)
    rig.choose("Saved games")
    assert [item.words for item in rig.page.menu.items] == [f"Practice: {t}" for t in titles[::-1]]
    for answer, left in (("Keep it", 2), ("Delete it", 1), ("Delete it", 0)):
        rig.press(Action.EXTRA, device)
        rig.choose(answer, device)
        assert len(rig.storage.names("saves")) == len(rig.storage.names("memos")) == left


def test_again_starts_a_practice_afresh(rig):
    practice = load(GAME).practice[0].options
    rig.start(GAME, options=practice, kind=Kind.PRACTICE)
    rig.services.preferences.note("taught", GAME, True)
    make_moves(rig, 2)
    rig.key("ESCAPE")
    rig.choose("Again")
    assert (rig.game.options, rig.game.moves) == (practice, [])
    assert len(rig.storage.names("saves")) == 1


def test_a_past_game_is_renamed_and_deleted(rig, device):
    rig.set(name="Ann")
    rig.start(GAME, kind=Kind.FRESH)
    finish_game(rig)
    rig.navigator.to_menu()
    open_game_menu(rig)
    rig.choose("Past games")
    rig.press(Action.CONFIRM, device)
    rig.choose("Change the name", device)
    rig.type("Bo")
    rig.key("RETURN")
    assert [each.name for each in Rig(rig.storage).services.results.of(GAME)] == ["Bo"]
    assert rig.services.player == "Ann" and rig.page.results == []
    rig.set(name="Bo")
    rig.key("ESCAPE")
    rig.choose("Past games")
    rig.press(Action.EXTRA, device)
    rig.choose("Delete this game", device)
    assert rig.page.results == rig.storage.names("results") == []


@pytest.fixture
def full(hardware):
    """A game that was finished on a full disk."""
    rig = Rig(FailingStorage())
    rig.set(name="Ann")
    rig.start(GAME, kind=Kind.FRESH)
    make_moves(rig)
    rig.storage.fault = errno.ENOSPC
    finish_game(rig)
    return rig


def test_nothing_is_called_saved_that_is_not(full, written):
    full.cabinet.notices.showing = ""
    full.cabinet.draw()
    assert "NOT SAVED" in written and full.page.card().standing == "This result is not saved yet."
    full.choose("Play again")
    full.key("RETURN", "ESCAPE")
    assert not any("is saved" in item.about for item in full.page.menu.items)


@pytest.mark.parametrize("how", ["waiting", "quitting", "another write"])
def test_saving_catches_up(full, how):
    full.storage.fault = None
    if how == "waiting":
        full.frames(121)
    elif how == "quitting":
        with full.holding(pyxel.KEY_CTRL):
            full.key("Q")
        assert full.navigator.wants_quit
    else:
        full.set(crt=False, sound=False)
    assert not full.services.vault.unsaved
    reopened = Rig(full.storage).services
    assert len(reopened.results.top(GAME, "")) == 1 and reopened.saves.of(GAME) == []


def test_quitting_asks_before_losing_anything(full):
    for answer, quits in (("Stay", False), ("Quit, and lose it", True)):
        with full.holding(pyxel.KEY_CTRL):
            full.key("Q")
        full.choose(answer)
        assert full.navigator.wants_quit == quits


def test_a_game_that_cannot_be_saved_still_waits_on_the_menu(full):
    full.start(GAME, 9)
    make_moves(full, 3)
    full.navigator.to_menu()
    assert len(full.come_back(GAME).game.moves) == 3


def test_the_player_is_warned_before_the_storage_is_full(rig, monkeypatch):
    monkeypatch.setattr(rig.storage, "nearly_full", lambda: True)
    rig.start(GAME)
    finish_game(rig)
    assert "little room" in rig.cabinet.notices.showing


def test_a_notice_stays_behind_with_its_page(rig):
    rig.services.tell("The record is somewhere.")
    rig.frames(30)
    assert rig.cabinet.notices.showing
    rig.choose("Options")
    assert not rig.cabinet.notices.showing

"""Nothing seen is lost: coming back, saving that fails, and deleting on purpose."""

import errno

import pytest
import pyxel

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game
from cabinet.core.simulate import play_out
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.play.starting import Starter
from cabinet.store.standing import Kind, Standing
from tests.shell.support import (
    GAME,
    finish_game,
    make_moves,
    open_game_menu,
    top_twenty,
    waiting_in,
)
from tests.store.support import FailingStorage
from tools.rig import Rig, keep_result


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
    assert isinstance(again.page, ResultWindow)
    assert len(again.storage.names("results")) == 1
    assert not waiting_in(Rig(rig.storage), game)


def press_delete(rig, device, row=0):
    rig.press(Action.EXTRA, device)
    if device is Device.POINTER:
        cursor = rig.page.menu.cursor if hasattr(rig.page, "menu") else rig.page.cursor
        rig.click(*cursor.box_of(row).centre)


def test_delete_by_mouse_takes_the_row_that_is_clicked_and_shows_its_score(rig):
    for deal in range(1, 5):
        keep_result(
            rig.services.store,
            conclude(play_out(Game(load(GAME), deal, {}), "random")),
            Standing(Kind.FRESH),
            "Ann",
            f"2027-01-0{deal}T10:00:00",
        )
    rig.set(name="Ann")
    open_game_menu(rig)
    rig.choose("Past games")
    rig.until(lambda: rig.page.ready)
    wanted = rig.page.results[1]
    rig.point(*rig.page.cursor.box_of(3).centre)
    press_delete(rig, Device.POINTER, row=1)
    assert f"Deal 3. Ann scored {wanted.score:,} on 2027-01-03 at 10:00." in rig.page.paragraphs
    rig.choose("Delete this game", Device.POINTER)
    assert [each.deal for each in rig.services.results.of(GAME)] == [1, 2, 4]


def test_again_on_a_resumed_play_from_here_goes_back_to_the_same_position(rig):
    rig.set(taught={GAME: True})
    record = conclude(play_out(Game(load(GAME), 5, {}), "random")).after(6).record()
    Starter(rig.services, load(GAME)).play_from(record)
    make_moves(rig, 3)
    (rig := Rig(rig.storage)).come_back(GAME)
    rig.key("ESCAPE")
    rig.choose("Again")
    assert (rig.game.record(), rig.play.journal.standing.kind) == (record, Kind.PRACTICE)


def test_a_pause_and_an_idle_moment_force_the_moves_to_the_disk(rig, monkeypatch):
    rig.start(GAME)
    flushes = []
    monkeypatch.setattr(rig.storage, "flush", lambda: flushes.append(1))
    rig.key("RETURN")
    rig.frames(60)
    assert not flushes
    rig.frames(240, draw=False)
    assert flushes
    flushes.clear()
    rig.key("ESCAPE")
    assert flushes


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
        press_delete(rig, device)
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


def test_a_past_game_is_given_away_and_deleted(rig, device):
    rig.set(name="Ann")
    rig.start(GAME, kind=Kind.FRESH)
    finish_game(rig)
    rig.navigator.to_menu()
    open_game_menu(rig)
    rig.choose("Past games")
    rig.press(Action.CONFIRM, device)
    rig.choose("Give to another player", device)
    rig.choose("Someone else", device)
    rig.type("Bo")
    rig.key("RETURN")
    assert [each.name for each in Rig(rig.storage).services.results.of(GAME)] == ["Bo"]
    assert rig.services.player_name == "Ann" and rig.page.results == []
    rig.set(name="Bo")
    rig.key("ESCAPE")
    rig.choose("Past games")
    press_delete(rig, device)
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
    assert not full.services.files.unsaved
    assert len(top_twenty(full)) == 1 and waiting_in(Rig(full.storage)) == []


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

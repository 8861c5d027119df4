"""What a player does, through the real pages and the real input layer."""

import errno

import pytest
import pyxel

from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game
from cabinet.core.record import daily_deal
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from cabinet.features.attract.feature import Attract
from cabinet.features.history.replay import ReplayViewer
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.dialogs.entry import Entry
from cabinet.shell.dialogs.manual_reader import ManualReader
from cabinet.shell.play.mode import reasons
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.play.starting import Starter
from cabinet.store.standing import Kind
from tests.records import read_record
from tests.shell.support import (
    GAME,
    enter_text,
    finish_game,
    make_moves,
    open_game_menu,
    top_twenty,
)
from tests.store.support import FailingStorage
from tools.rig import Rig, is_at_end


def test_a_newcomer_goes_from_the_attract_mode_to_the_top_twenty(rig, device):
    rig.open(Attract(rig.services))
    rig.press(Action.CONFIRM, device)
    assert rig.page is rig.cabinet.menu
    rig.choose(GAME, device)
    rig.press(Action.PAGE_UP, device)
    finish_game(rig)
    assert isinstance(rig.page, ResultWindow), "no keyboard comes before the result"
    rig.press(Action.COACH, device)
    enter_text(rig, "Zoë-B", device)
    game = rig.game
    rig.choose("Play again", device)
    assert isinstance(rig.page, Play) and rig.game.moves == [] and rig.game.deal != game.deal
    [entry] = top_twenty(rig)
    assert (entry.name, entry.deal, entry.score) == ("Zoë-B", game.deal, game.outcome().score)


def test_the_attract_mode_plays_every_game_and_touches_no_data(rig):
    rig.open(Attract(rig.services))
    attract, moves = rig.page, {}
    while len(moves) < len(GAMES) or attract.demo:
        rig.frames(30, draw=False)
        rig.frames()
        if attract.demo:
            moves[attract.demo.game.cartridge.game] = len(attract.demo.game.moves)
    assert list(moves) == list(GAMES) and min(moves.values()) >= 2
    assert rig.storage.files == {}


@pytest.mark.parametrize("game", GAMES)
def test_continue_is_on_the_very_move_after_a_restart(rig, game, device):
    rig.start(game, kind=Kind.FRESH)
    make_moves(rig, 4)
    reopened = Rig(rig.storage)
    open_game_menu(reopened, game, device)
    reopened.choose("Continue", device)
    assert reopened.game.state == rig.game.state


def test_play_takes_the_deal_else_the_saved_game_else_a_new_one(rig):
    rig.set(taught={GAME: True})
    starter = Starter(rig.services, load(GAME))
    starter.straight_in(None)
    rig.wait()
    make_moves(rig, 2)
    saved = rig.game.record()
    starter.straight_in(77)
    rig.wait()
    make_moves(rig)
    assert rig.game.deal == 77
    rig.frames()
    starter.straight_in(None)
    rig.wait()
    assert rig.game.record() == saved


def test_nothing_destroys_a_game_without_asking(rig):
    rig.start(GAME, kind=Kind.FRESH)
    make_moves(rig)
    rig.key("ESCAPE")
    rig.choose("Give up")
    rig.key("RETURN")
    rig.choose("Save and leave")
    open_game_menu(rig)
    rig.choose("New game")
    rig.key("RETURN")
    assert len(rig.game.moves) == len(rig.storage.names("saves")) == 1
    rig.key("ESCAPE")
    rig.choose("Give up")
    rig.choose("Give it up")
    assert rig.storage.names("saves") == rig.storage.names("results") == []


def test_the_manual_is_read_in_mid_game(rig, device):
    rig.start(GAME)
    rig.press(Action.PAUSE, device)
    rig.choose("Manual", device)
    assert isinstance(rig.page, ManualReader)
    first_page = rig.pixels()
    for _ in range(20):
        rig.press(Action.RIGHT, device)
    assert is_at_end(rig.page) and rig.pixels() != first_page
    rig.press(Action.CANCEL, device)
    rig.choose("Resume", device)
    assert rig.page is rig.play


def test_a_deal_is_typed_on_any_device(rig, device):
    open_game_menu(rig, device=device)
    rig.choose("Choose a deal", device)
    enter_text(rig, "0", device)
    assert isinstance(rig.page, Entry) and "from 1 to" in rig.status.message
    rig.press(Action.CANCEL, device)
    enter_text(rig, "9051", device)
    assert (rig.game.deal, rig.play.journal.standing.kind) == (9051, Kind.CHOSEN)


@pytest.mark.parametrize(
    ("kind", "shown"), [(Kind.FRESH, False), (Kind.DAILY, False), (Kind.CHOSEN, True)]
)
def test_a_ranked_game_keeps_its_deal_number_until_the_end(rig, kind, shown):
    rig.start(GAME, 123456, kind=kind)
    rig.key("ESCAPE")
    assert isinstance(rig.page, PauseMenu)
    assert ("123,456" in " ".join(rig.page.paragraphs)) == shown


def test_only_the_first_try_of_the_daily_deal_counts(rig):
    rig.set(name="A")
    for _ in range(2):
        open_game_menu(rig)
        rig.choose("Daily deal")
        make_moves(rig)
        rig.navigator.to_menu()
    assert len(rig.storage.names("saves")) == 1, "an unfinished try is resumed, not rehearsed"
    for _ in range(2):
        rig = Rig(rig.storage)
        open_game_menu(rig)
        rig.choose("Daily deal")
        finish_game(rig)
    assert [each.deal for each in top_twenty(rig)] == [daily_deal(GAME, "2027-01-31")]
    assert reasons(rig.page.result.standing) == ["a chosen deal"]


def test_undo_is_for_practice_only(rig):
    for kind, left in ((Kind.FRESH, 2), (Kind.DAILY, 2), (Kind.PRACTICE, 1)):
        rig.start(GAME, kind=kind)
        make_moves(rig, 2)
        rig.key("U")
        assert len(rig.game.moves) == left
    rig.button("START")
    rig.choose("Undo", Device.PAD)
    assert rig.game.moves == []
    finish_game(rig)
    assert reasons(rig.page.result.standing) == ["practice", "undo"]


def test_the_coach_warns_first_and_then_keeps_the_game_off_the_table(rig, device):
    rig.start(GAME, kind=Kind.FRESH)
    rig.settle()
    rig.press(Action.COACH, device)
    rig.choose("Play on alone", device)
    assert reasons(rig.play.journal.standing_now) == [] and rig.table.advice is None
    rig.press(Action.COACH, device)
    rig.choose("Ask the coach", device)
    rig.until(lambda: rig.table.advice)
    assert rig.status.message == rig.screen.advice_words()
    finish_game(rig)
    assert isinstance(rig.page, ResultWindow)
    assert reasons(rig.page.result.standing) == ["hints"] and top_twenty(rig) == []


def test_a_finished_game_is_counted_before_its_ceremony(rig):
    rig.start(GAME, kind=Kind.FRESH)
    while not rig.game.over:
        make_moves(rig)
    assert rig.page is rig.play
    assert len(top_twenty(rig)) == 1 and rig.storage.names("saves") == []


def test_a_score_is_watched_exported_and_reviewed(rig, device):
    rig.set(name="A")
    rig.start(GAME, kind=Kind.FRESH)
    finish_game(rig)
    record = rig.game.record()
    rig.choose("Top twenty", device)
    rig.press(Action.CONFIRM, device)
    rig.choose("Export the record", device)
    assert read_record(rig.storage.read("exports/five-squared-1.json")) == record
    rig.choose("Review", device)
    rig.until(lambda: rig.page.ready)
    mistakes = {each.position for each in rig.page.review.worst}
    rig.press(Action.CONFIRM, device)
    for _ in record.moves:
        table = rig.page.screen.table
        assert table.mistake == record.moves[table.moves_made]
        mistakes.discard(table.moves_made)
        rig.press(Action.CONFIRM, device)
    assert not mistakes
    rig.press(Action.CANCEL, device)
    rig.press(Action.CANCEL, device)
    rig.choose("Watch the replay", device)
    assert isinstance(rig.page, ReplayViewer)


def test_the_coach_plays_the_same_cards(rig):
    rig.start(GAME, 5)
    finish_game(rig)
    rig.until(lambda: rig.play.coaching.own_game)
    assert set(rig.play.coaching.own_game.view().grid) == set(rig.game.view().grid)
    rig.choose("Watch the coach's game")
    assert isinstance(rig.page, ReplayViewer)


def test_statistics_add_up(rig):
    scores = []
    for deal, kind in ((1, Kind.FRESH), (2, Kind.CHOSEN), (3, Kind.PRACTICE)):
        rig.start(GAME, deal, kind=kind)
        finish_game(rig)
        scores.append(rig.game.outcome().score)
    rig.navigator.to_menu()
    open_game_menu(rig)
    rig.choose("Statistics")
    assert rig.page.totals()["GAMES"] == "2"
    assert rig.page.totals()["BEST"] == str(max(scores[:2]))
    assert rig.page.hands().total() == 20


def test_the_player_is_told_when_saving_fails(hardware):
    rig = Rig(FailingStorage())
    rig.storage.fault = errno.ENOSPC
    rig.start(GAME)
    make_moves(rig)
    assert "can't save (no space left on device)" in rig.cabinet.notices.showing


@pytest.mark.parametrize("key", ["Q", "PAUSE"])
def test_ctrl_quits(rig, key):
    rig.start(GAME)
    rig.key(key)
    assert not rig.navigator.wants_quit
    with rig.holding(pyxel.KEY_CTRL):
        rig.key(key)
    assert rig.navigator.wants_quit


@pytest.mark.parametrize(
    ("game", "options", "moves", "moment"),
    [
        ("five-squared", {}, 2, "Card 2"),
        ("cpoker", {}, 5, "Round 3"),
        ("poker-mania", {"features": False}, 4, "Hand 2"),
    ],
)
def test_a_review_places_a_mistake_in_the_games_own_terms(game, options, moves, moment):
    played = Game(load(game), 1, options)
    while len(played.moves) < moves - 1:
        played.play(conclude(played.next_move()))
    played.play(conclude(played.cartridge.coach.advise(played.view())).choices[-1].move)
    review = Review(played)
    conclude(review.think())
    assert review.worst[0].moment == moment


def test_the_shelf_marks_a_game_that_waits(rig):
    rig.start("cpoker")
    make_moves(rig)
    assert rig.cabinet.menu.unfinished == set()
    rig.key("ESCAPE")
    rig.choose("Save and leave")
    assert rig.cabinet.menu.unfinished == {"cpoker"}
    assert rig.page.menu.picked.words == "CPoker"


def test_escape_pauses_when_a_screen_wants_it_for_a_cancel_that_it_does_not_offer(rig, monkeypatch):
    play = rig.start("cpoker")
    monkeypatch.setattr(type(play.screen), "escape_cancels", True)
    assert Action.CANCEL not in dict(play.screen.status().prompts)
    rig.key("ESCAPE")
    assert rig.page.title == "Paused"

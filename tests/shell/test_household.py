"""Several people, windows and devices: no game is lost, or given to the wrong person."""

from contextlib import suppress

import pytest
import pyxel

from cabinet.cartridges import load
from cabinet.core.coach import Medal
from cabinet.core.game import Game, play_out
from cabinet.core.record import daily_deal
from cabinet.core.thought import conclude
from cabinet.features.duels.code import encoding
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.invitation import DuelPage
from cabinet.features.sofa.calls import TurnPage
from cabinet.features.today.picture import DailyState
from cabinet.hardware.controls import Device
from cabinet.launch.switching_on import Link
from cabinet.store.standing import Kind
from cabinet.store.storage import MemoryStorage
from cabinet.store.store import Store
from tests.shell.support import (
    GAME,
    cabinet,
    enter_text,
    home,
    make_moves,
    pick_event,
    top_twenty,
    waiting_in,
)
from tests.shell.test_together import finish, names
from tests.store.test_backup import backup, restore
from tests.store.test_histories import Crash, CrashingStorage
from tools.gallery.sofa import take_seats
from tools.gallery.together import play_to_the_end
from tools.rig import Rig

pytestmark = pytest.mark.usefixtures("hardware")
GRIDS, SPRINT = "Five Squared for two to four", "Sprint in turns"


def rename(rig, name):
    home(rig, "Players", "Rename")
    enter_text(rig, name, Device.KEYBOARD)


def daily(rig, game=GAME):
    home(rig, "Today")
    pick_event(rig, game)
    rig.key("RETURN")


def test_a_rename_is_one_write_and_reaches_a_waiting_sofa_game():
    rig = cabinet("Ann")
    rig.services.players.add("Bo")
    finish(rig)
    take_seats(rig, GRIDS, "Start")
    home(rig, "Players", "Rename")
    rig.until(lambda: not rig.services.chores)
    before = {name: bytes(data) for name, data in rig.storage.files.items()}
    enter_text(rig, "Anna", Device.KEYBOARD)
    assert len([name for name, data in rig.storage.files.items() if before.get(name) != data]) == 1
    home(rig, "Friends", "Continue Anna v Bo")
    play_to_the_end(rig, "random")
    assert names(rig) == ["Anna", "Anna", "Bo"]


def test_a_rename_survives_backups_both_ways():
    one, other = cabinet("Ann"), MemoryStorage()
    finish(one)
    restore(other, backup(one.storage))
    rename(one, "Zed")
    for source, target in ((other, one.storage), (one.storage, other)):
        restore(target, backup(source))
        assert names(Rig(target)) == ["Zed"] and len(Store(target).players.listed()) == 1


@pytest.mark.parametrize("name", ["", "Ann"])
def test_a_name_given_in_one_window_changes_nothing_in_the_other(name):
    one = cabinet(name)
    other = cabinet(None, one.storage)
    daily(other)
    play_to_the_end(other, "random")
    other.start(GAME, 9, kind=Kind.FRESH)
    rename(one, "Anna")
    make_moves(other)
    for rig in (one, other):
        home(rig, "Today")
        assert pick_event(rig, GAME).state is DailyState.PLAYED and waiting_in(rig)
        assert rig.services.player_name == "Anna"


def test_a_player_with_no_name_is_not_stranded_by_a_new_one():
    rig = cabinet("")
    rig.start(GAME, kind=Kind.FRESH)
    home(rig, "Players", "New player")
    enter_text(rig, "Bo", Device.KEYBOARD)
    assert not waiting_in(rig)
    home(rig, "Players", "Anonymous")
    assert waiting_in(rig)


@pytest.mark.parametrize(("name", "typed"), [("Zoë", "ZOE"), ("İpek", "ipek"), ("Işık", "IŞIK")])
def test_a_name_like_a_players_offers_that_player(name, typed):
    rig = cabinet(name)
    rig.set(name="Bo")
    home(rig, "Players", "New player")
    enter_text(rig, typed, Device.KEYBOARD)
    rig.choose(name)
    assert rig.services.player_name == name and len(rig.services.players.listed()) == 2


@pytest.mark.parametrize(
    ("answer", "players"), [("Play as Ann", 2), ("I am Ann: join our games", 1)]
)
def test_after_a_restore_the_restored_player_is_offered(tmp_path, answer, players):
    theirs, rig = cabinet("Ann"), cabinet("")
    finish(theirs)
    rig.start(GAME, 9, kind=Kind.FRESH)
    (tmp_path / "a.cabinet").write_bytes(backup(theirs.storage))
    pyxel.set_dropped_files([str(tmp_path / "a.cabinet")])
    rig.frames(10)
    rig.choose(answer)
    assert rig.services.player_name == "Ann" and len(rig.services.players.listed()) == players
    assert bool(waiting_in(rig)) == (players == 1)


def test_deleting_a_player_spares_a_game_given_away_in_another_window_and_a_shared_one():
    rig = cabinet("Ann")
    rig.services.players.add("Bo")
    take_seats(rig, GRIDS, "Start")
    finish(rig)
    other = cabinet("Ann", rig.storage)
    home(other, "Players", "Delete")
    rig.choose("Give to another player")
    rig.choose("Bo")
    other.choose("Delete this player")
    assert names(other) == ["Bo"] and other.services.player_name == "Bo"
    home(other, "Friends", "Continue Player 1 v Bo")
    play_to_the_end(other, "random")
    assert len(other.services.players.listed()) == 1


def test_a_window_follows_a_game_that_has_gone_on_in_another():
    one = cabinet("Ann")
    daily(one)
    daily(other := cabinet("Ann", one.storage))
    make_moves(other, 3)
    one.frames(25)
    assert one.game.moves == other.game.moves
    play_to_the_end(one, "random")
    assert len(top_twenty(one)) == 1


@pytest.mark.parametrize("giving_up", [False, True])
def test_a_daily_that_is_previewed_in_another_window_is_no_first_try(giving_up):
    one = cabinet("Ann")
    daily(one)
    daily(other := cabinet("Ann", one.storage))
    make_moves(other, 3)
    if giving_up:
        other.play.journal.discard()
    one.table.play(one.game.rules.legal_moves(one.game.state)[-1])
    play_to_the_end(one, "random")
    if not giving_up:
        play_to_the_end(other, "random")
    assert names(one) and top_twenty(one) == []


def test_a_second_daily_try_is_left_out_of_the_statistics():
    rig = cabinet("Ann")
    for _ in range(2):
        home(rig, GAME, "Daily deal")
        play_to_the_end(rig, "random")
    home(rig, GAME, "Statistics")
    assert len(names(rig)) == 2 and rig.page.totals()["GAMES"] == "1"


def open_duel(rig, game, name=""):
    home(rig)
    Link(f"duel={conclude(encoding(Duel(game.record(), name, first_try=True), game))}").follow(
        rig.services
    )
    rig.until(lambda: isinstance(rig.page, DuelPage))
    rig.frames()


def played(deal, player):
    return conclude(play_out(Game(load(GAME), deal, {}), player))


def test_two_friends_with_no_name_are_two_rivals_and_either_can_be_deleted():
    rig, games = cabinet("Mira"), [played(77, each) for each in ("novice", "random")]
    for game in games:
        open_duel(rig, game)
    rig.choose("Play the same cards")
    rig.until(lambda: rig.play.extras.sign())
    assert rig.play.extras.sign()[1] == f"0 now, {games[1].outcome().score:,} in the end"
    home(rig, "Friends")
    rig.key("UP", "TAB")
    rig.choose("Delete it")
    assert len(rig.storage.names("duels")) == 1


def test_your_own_link_makes_no_rival_and_a_housemates_does(board):
    rig = cabinet("Ann")
    finish(rig)
    rig.choose("Share")
    home(rig, "Friends", "Paste a duel")
    assert "your own game" in rig.cabinet.notices.showing and not rig.storage.names("duels")
    rig.set(name="Bo")
    home(rig, "Friends", "Paste a duel")
    assert isinstance(rig.page, DuelPage) and "Another player" in rig.offered


def test_a_duel_on_tomorrows_deal_is_tomorrows_daily():
    rig = cabinet("Ann")
    open_duel(rig, played(daily_deal(GAME, "2027-02-01"), "random"), "Kiri")
    rig.choose("Play the same cards")
    play_to_the_end(rig, "expert")
    rig.until(lambda: not rig.services.chores)
    home(rig := cabinet("Ann", rig.storage, "2027-02-01T09:00:00"), "Today")
    assert pick_event(rig, GAME).entry.medal is Medal.GOLD
    assert rig.page.days.streaks(rig.page.now) == (1, 1)


@pytest.mark.parametrize("writes", range(8))
def test_a_kill_between_two_turns_neither_doubles_nor_loses_one(writes):
    rig = cabinet("Ann", CrashingStorage())
    rig.services.players.add("Bo")
    take_seats(rig, SPRINT, "Start")
    rig.key("RETURN")
    moves = conclude(play_out(rig.game.after(0), "random")).moves
    play_to_the_end(rig, "random", len(moves) - 1)
    rig.storage.writes_left = writes
    with suppress(Crash):
        play_to_the_end(rig, "random")
    rig.storage.writes_left = None
    rig = cabinet("Ann", rig.storage)
    for _ in range(4):
        if waiting_in(rig, "poker-mania"):
            rig.come_back("poker-mania")
            if isinstance(rig.page, TurnPage):
                rig.key("RETURN")
            play_to_the_end(rig, "random")
            rig.frames(3)
    assert sorted(each.name for each in rig.services.results.of("poker-mania")) == ["Ann", "Bo"]
    assert not waiting_in(rig, "poker-mania")

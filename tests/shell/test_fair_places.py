"""A deal ranks only the first time that it is met, and a game takes one place at most."""

import pytest
import pyxel

from cabinet.cartridges import GAMES, load
from cabinet.core.driver import Help
from cabinet.core.game import Game
from cabinet.core.record import daily_deal
from cabinet.core.thought import conclude
from cabinet.shell.play.mode import helps_in_words, reasons
from cabinet.shell.play.starting import Starter
from cabinet.store.standing import Kind
from cabinet.store.storage import MemoryStorage
from tests.shell.support import (
    GAME,
    ORIGINALS,
    finish_game,
    make_moves,
    open_game_menu,
)
from tools.rig import Rig

TODAY, TOMORROW = "2027-01-31", "2027-02-01"


@pytest.fixture
def storage(hardware):
    return MemoryStorage()


def window(storage, date=TODAY):
    rig = Rig(storage)
    rig.services.store.now = lambda: f"{date}T20:15:00"
    rig.set(name="Ann", taught=dict.fromkeys(GAMES, True))
    return rig


def daily(rig, game=GAME):
    rig.navigator.to_menu()
    open_game_menu(rig, game)
    rig.choose("Daily deal")


def play_out(rig):
    while not rig.game.over:
        moves = rig.game.rules.legal_moves(rig.game.state)
        rig.table.play(moves[len(rig.game.moves) % 2 - 1])


def ranked(storage, game=GAME):
    return [each.deal for each in Rig(storage).services.results.of(game) if each.may_rank]


@pytest.mark.parametrize("game", ORIGINALS)
def test_a_second_window_gets_no_second_daily(storage, game):
    first, second = window(storage), window(storage)
    for rig, kind in ((first, Kind.DAILY), (second, Kind.CHOSEN)):
        daily(rig, game)
        assert rig.play.journal.standing.kind is kind
        rig.key("ESCAPE")
        rig.choose("Give up")
        rig.choose("Give it up")


def test_a_date_put_back_gives_no_second_daily(storage):
    for date in (TODAY, TOMORROW) * 2:
        daily(rig := window(storage, date))
        play_out(rig)
    assert ranked(storage) == [daily_deal(GAME, TODAY), daily_deal(GAME, TOMORROW)]


@pytest.mark.parametrize("begun", [False, True])
def test_a_daily_whose_number_was_played_from_a_link_does_not_rank(storage, begun):
    rig = window(storage)
    if begun:
        daily(rig)
    Starter(rig.services, load(GAME)).chosen(daily_deal(GAME, TODAY))
    make_moves(rig, 3)
    daily(rig)
    assert reasons(rig.play.journal.standing_now) == [
        "not the first try at this deal" if begun else "a chosen deal"
    ]
    play_out(rig)
    assert ranked(storage) == []


def test_a_daily_that_was_watched_does_not_rank(storage, tmp_path):
    rig, file = window(storage), tmp_path / "friend.json"
    file.write_text(Game(load(GAME), daily_deal(GAME, TODAY), {}).record().text())
    pyxel.set_dropped_files([str(file)])
    rig.frames(2)
    daily(rig)
    assert rig.play.journal.standing.kind is Kind.CHOSEN


def test_an_open_menu_notices_midnight(storage):
    rig = window(storage)
    daily(rig)
    rig.navigator.to_menu()
    open_game_menu(rig)
    values = []
    for date in (TODAY, TOMORROW):
        rig.services.store.now = lambda date=date: f"{date}T00:01:00"
        rig.frames(40)
        values += [item.value for item in rig.page.menu.items if item.words == "Daily deal"]
    assert values == ["✓", ""]


def test_a_daily_is_named_by_the_day_that_it_began(storage):
    daily(rig := window(storage))
    rig.services.store.now = lambda: f"{TOMORROW}T00:01:00"
    finish_game(rig)
    assert rig.page.card().facts[0] == f"Daily deal of {TODAY}"


def copies(storage, count):
    rig = window(storage)
    rig.start(GAME, 77, kind=Kind.FRESH)
    make_moves(rig, 3)
    rigs = [window(storage) for _ in range(count)]
    for rig in rigs:
        rig.come_back(GAME)
    return rigs


def test_one_game_in_five_windows_takes_one_place(storage):
    for way, rig in enumerate(copies(storage, 5)):
        rig.table.play(rig.game.rules.legal_moves(rig.game.state)[way])
        play_out(rig)
    results = Rig(storage).services.results
    assert len(results.of(GAME)) == 5 and ranked(storage) == [77]
    conclude(results.removing(GAME, [each for each in results.of(GAME) if each.may_rank]))
    assert len(results.of(GAME)) == 4 and ranked(storage) == []


def test_a_copied_file_takes_no_place(storage):
    play_out(copies(storage, 1)[0])
    [name] = storage.names("results")
    storage.write(name.replace(".json", " (copy).json"), storage.read(name))
    assert ranked(storage) == [77]


@pytest.mark.parametrize("by", Help)
def test_help_in_one_window_marks_the_others(storage, by):
    first, second = copies(storage, 2)
    second.play.journal.helped(by)
    play_out(first)
    assert reasons(first.play.journal.result.standing) == helps_in_words([by])


def test_a_match_that_could_never_rank_gets_no_warning(rig):
    rig.start("cpoker", options={"rounds": 5}, kind=Kind.FRESH)
    rig.settle()
    rig.key("H")
    rig.until(lambda: rig.table.advice)
    assert rig.page is rig.play

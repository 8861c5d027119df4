"""What the menus show beside their words."""

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game, play_out
from cabinet.core.thought import conclude
from cabinet.features.duels.code import encoding
from cabinet.features.duels.duel import Duel
from cabinet.features.today.today import play_daily
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.dialogs.dialog import when_ready
from cabinet.shell.dialogs.entry import DELETE, DONE
from cabinet.shell.menus.monitor import PICTURE
from cabinet.store.standing import Kind, Standing
from tests.shell.support import (
    GAME,
    finish_game,
    make_moves,
    open_game_menu,
    strike,
)
from tools.gallery.together import play_to_the_end
from tools.rig import Rig, keep_result, painted_afresh


def on_the_monitor(rig):
    rig.frames(2)
    rig.until(lambda: rig.page.monitor.ready)
    rig.frames()
    rows, pixels = range(PICTURE.y, PICTURE.bottom), rig.pixels()
    return [pixels[640 * y + PICTURE.x : 640 * y + PICTURE.right] for y in rows]


def the_grid(rows):
    return b"".join(row[20:170] for row in rows[10:200])


def is_alike(one, other):
    """The tally leaves a frame round its best line."""
    return sum(map(int.__ne__, one, other)) < 0.05 * len(one)


def at_half_size(rig):
    return [rig.pixels()[640 * y : 640 * (y + 1) : 2] for y in range(0, 440, 2)]


def test_past_games_shows_the_picked_games_last_table(rig):
    rig.set(name="Ann")
    tables = []
    for deal in (1, 2):
        rig.start(GAME, deal)
        finish_game(rig)
        rig.key("TAB")
        rig.frames(200)
        tables.insert(0, the_grid(at_half_size(rig)))
    rig.navigator.to_menu()
    open_game_menu(rig)
    rig.choose("Past games")
    first = the_grid(on_the_monitor(rig))
    rig.key("DOWN")
    second = the_grid(on_the_monitor(rig))
    assert is_alike(first, tables[0]) and is_alike(second, tables[1])
    assert not is_alike(first, second)


def test_the_list_of_past_games_follows_scrolling_and_deleting(rig):
    for deal in range(1, 21):
        game = conclude(play_out(Game(load(GAME), deal, {}), "random"))
        keep_result(rig.services.store, game, Standing(Kind.FRESH), "Ann")
    rig.set(name="Ann")
    open_game_menu(rig)
    rig.choose("Past games")

    def assert_up_to_date():
        rig.frames(10)
        shown = rig.pixels()
        with painted_afresh():
            rig.cabinet.paint(rig.status)
        assert rig.pixels() == shown

    for key in ("DOWN", "PAGEDOWN", "PAGEUP"):
        rig.key(key)
        assert_up_to_date()
    rig.press(Action.EXTRA)
    rig.choose("Delete this game")
    assert_up_to_date()
    assert len(rig.page.results) == 19


def test_looking_at_a_saved_game_changes_no_file(rig):
    rig.start(GAME, kind=Kind.FRESH)
    make_moves(rig, 3)
    rig.navigator.to_menu()
    open_game_menu(rig)

    def files():
        names = [name for folder in ("saves", "memos") for name in rig.storage.names(folder)]
        return {name: rig.storage.read(name) for name in names}

    before = files()
    rig.choose("Saved games")
    assert len(set(b"".join(on_the_monitor(rig)))) > 5 and files() == before


def test_the_main_menu_counts_off_todays_games(rig):
    rig.set(name="Ann", taught=dict.fromkeys(GAMES, True))
    play_daily(rig.services, load(GAME))
    rig.frames()
    play_to_the_end(rig, "random")
    rig.navigator.to_menu()
    rig.frames(20)
    assert rig.page.menu.items[0].about == f"{len(GAMES) - 1} of today's games to go."
    rig.services.store.now = lambda: "2027-02-01T08:00:00"
    rig.key("ESCAPE", "RETURN")
    rig.frames(20)
    assert rig.page.menu.items[0].about.startswith("Games that")


def test_a_pad_types_a_duels_code_and_can_mend_a_slip(rig):
    game = conclude(play_out(Game(load(GAME), 3, {}), "random"))
    code = conclude(encoding(Duel(game.record(), "Al", frozenset(), True), game))
    rig.frames()
    rig.choose("Friends", Device.PAD)
    rig.choose("Type a code", Device.PAD)
    rig.type(code[:-3])
    for key in (*code[-3:-1], "a" if code[-1] != "a" else "b", DONE):
        strike(rig, key, Device.PAD)
    assert "mistyped" in rig.status.message
    for key in (DELETE, code[-1], DONE):
        strike(rig, key, Device.PAD)
    rig.until(lambda: hasattr(rig.page, "duel"))
    assert (rig.page.duel.name, rig.page.duel.record) == ("Al", game.record())


def test_after_a_launch_the_menu_starts_on_a_game_that_is_waiting(rig):
    rig.start("poker-mania", kind=Kind.FRESH)
    again = Rig(rig.storage)
    again.frames()
    assert again.page.menu.picked.words == "Poker Mania"


def test_work_that_the_player_stops_is_closed_at_once(rig):
    def endless():
        while True:
            yield

    rig.frames()
    when_ready(rig.services, thought := endless(), pytest.fail)
    rig.frames(2)
    rig.key("ESCAPE")
    assert next(thought, "closed") == "closed"

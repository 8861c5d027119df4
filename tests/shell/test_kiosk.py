"""A cabinet in a hall."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import pyxel

from cabinet.cartridges import GAMES, load
from cabinet.cli import main
from cabinet.core.record import daily_deal
from cabinet.core.thought import conclude
from cabinet.features.attract.feature import Attract
from cabinet.features.today.today import is_spent, play_daily
from cabinet.hardware import window
from cabinet.hardware.controls import Device
from cabinet.launch.switching_on import Link
from cabinet.shell import app
from cabinet.shell.dialogs.entry import DONE, Entry
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import ResultWindow
from cabinet.store.standing import Kind
from cabinet.store.storage import MemoryStorage
from tests.shell.support import (
    GAME,
    finish_game,
    make_moves,
    strike,
    top_twenty,
)
from tools.rig import Rig, pad_code

MINUTE, HOUR = 60, 3600
OWNERS_ITEMS = {
    *("Options", "Players", "Quit", "Delete", "Export the record", "Site address"),
    "Paste a duel",
}
CHORDS = {
    "keys": (pyxel.KEY_SHIFT, pyxel.KEY_F2),
    "pad": tuple(pad_code(name, 2) for name in ("LEFTSHOULDER", "RIGHTSHOULDER", "BACK")),
}


@pytest.fixture
def storage(hardware):
    """With a game that its owner finished, and one left unfinished, before giving any name."""
    owner = Rig(MemoryStorage())
    owner.start(GAME, 3, kind=Kind.FRESH)
    finish_game(owner)
    owner.start(GAME, 4, kind=Kind.FRESH)
    make_moves(owner)
    return owner.storage


@pytest.fixture
def kiosk(storage):
    rig = Rig(storage, kiosk=True)
    rig.frames()
    return rig


@pytest.fixture
def restarts(monkeypatch):
    calls = []
    monkeypatch.setattr(window, "restart", lambda: calls.append(1))
    return calls


def wait(rig, seconds):
    rig.stall(seconds)
    for _ in range(2):
        rig.frames(3, draw=False)
        rig.until(lambda: not rig.services.chores)


def hold(rig, chord, seconds):
    with ExitStack() as held:
        for code in chord:
            held.enter_context(rig.holding(code))
        wait(rig, seconds)


def words(rig):
    return {item.words for item in rig.page.menu.items}


def names(rig):
    return sorted(each.name for each in rig.services.results.of(GAME))


def test_no_menu_offers_the_owners_choices(kiosk):
    seen = set()

    def explore(depth):
        page, pages = kiosk.page, kiosk.navigator.pages.copy()
        for item in page.menu.items if hasattr(page, "menu") and depth else ():
            if (type(page), item.words) not in seen:
                seen.add((type(page), item.words))
                item.choose()
                kiosk.frames(3, draw=False)
                if isinstance(kiosk.page, Play):
                    kiosk.key("ESCAPE")
                explore(depth - 1)
                kiosk.navigator.pages[:] = pages
                kiosk.frames(draw=False)

    kiosk.start(GAME, 2)
    kiosk.key("ESCAPE")
    explore(1)
    kiosk.navigator.to_menu()
    kiosk.frames()
    explore(3)
    kiosk.set(tutor=False)
    kiosk.start(GAME, kind=Kind.FRESH)
    finish_game(kiosk)
    kiosk.key("ESCAPE")
    explore(2)
    offered = {words for _, words in seen}
    assert {"Museum", "Top twenty", "Resume", "Watch the replay"} <= offered
    assert not offered & OWNERS_ITEMS and not kiosk.navigator.wants_quit


def test_the_shortcuts_do_nothing(kiosk):
    kiosk.set(keys={"confirm": "Z"})
    with kiosk.holding(pyxel.KEY_CTRL):
        kiosk.key("Q")
    kiosk.key("F12")
    assert not kiosk.navigator.wants_quit and kiosk.services.preferences.now.keys


@pytest.mark.parametrize("chord", CHORDS.values(), ids=CHORDS)
def test_the_chord_unlocks_it_until_it_is_left_alone(kiosk, chord):
    hold(kiosk, chord, 1)
    hold(kiosk, chord[1:], 5)
    assert not words(kiosk) & OWNERS_ITEMS
    hold(kiosk, chord, 3)
    assert "Options" in words(kiosk) and "Quit" in dict(kiosk.status.prompts).values()
    wait(kiosk, 2 * MINUTE)
    kiosk.key("RETURN")
    assert not words(kiosk) & OWNERS_ITEMS


def test_each_score_is_asked_for_its_own_three_initials(kiosk, device):
    for deal, initials in ((1, "ADA"), (2, "BO7")):
        kiosk.start(GAME, deal, kind=Kind.FRESH)
        finish_game(kiosk)
        assert isinstance(kiosk.page, Entry) and kiosk.page.text == ""
        if device is Device.KEYBOARD:
            kiosk.type(f"{initials.lower()}-x")
        else:
            for letter in initials:
                strike(kiosk, letter, device)
        strike(kiosk, DONE, device)
        assert isinstance(kiosk.page, ResultWindow)
    assert names(kiosk) == ["", "ADA", "BO7"]
    assert len(conclude(kiosk.services.own_results(GAME))) == 2


@pytest.mark.parametrize("game", GAMES)
def test_two_idle_minutes_bring_the_attract_mode_and_lose_no_move(kiosk, game):
    kiosk.start(game, kind=Kind.FRESH)
    make_moves(kiosk)
    kiosk.key("ESCAPE")
    moves = list(kiosk.game.moves)
    wait(kiosk, 2 * MINUTE - 5)
    assert not isinstance(kiosk.page, Attract)
    wait(kiosk, 5)
    assert isinstance(kiosk.page, Attract)
    kiosk.key("RETURN")
    assert list(kiosk.come_back(game).game.moves) == moves


def test_a_visitor_is_forgotten_but_for_a_place_and_the_owner_loses_nothing(kiosk, storage):
    for deal, kind in ((1, Kind.FRESH), (2, Kind.CHOSEN)):
        kiosk.start(GAME, deal, kind=kind)
        finish_game(kiosk)
    kiosk.start(GAME, 9, kind=Kind.FRESH)
    kiosk.set(tutor=True)
    wait(kiosk, 7 * MINUTE)
    assert names(kiosk) == ["", "---"]
    assert conclude(kiosk.services.waiting(GAME)) == []
    owner = Rig(storage)
    assert conclude(owner.services.waiting(GAME))[0].record.deal == 4
    settings = owner.services.preferences.now
    assert (owner.services.player_name, settings.tutor, settings.full_screen) == ("", False, False)


@pytest.mark.parametrize("initials", ["", "ANN"])
def test_each_visitor_has_a_daily_try_of_their_own_whatever_their_initials(
    kiosk, storage, initials
):
    Rig(storage).set(name="Ann")
    for _ in range(2):
        kiosk.key("DOWN")
        kiosk.set(taught={GAME: True})
        play_daily(kiosk.services, load(GAME))
        kiosk.wait()
        finish_game(kiosk)
        kiosk.type(initials)
        kiosk.key("RETURN" if initials else "ESCAPE")
        wait(kiosk, 7 * MINUTE)
    deal = daily_deal(GAME, "2027-01-31")
    assert [each.name for each in top_twenty(kiosk) if each.deal == deal] == [initials or "---"] * 2
    owner = Rig(storage).services
    owner.results.of(GAME)
    assert owner.player_name == "Ann" and not is_spent(owner, load(GAME), owner.today)
    assert len(owner.players.listed()) == 1


@pytest.mark.parametrize("in_browser", [False, True])
def test_it_restarts_only_when_old_and_alone(kiosk, restarts, monkeypatch, in_browser):
    monkeypatch.setattr(app, "window", SimpleNamespace(**vars(window) | {"IN_BROWSER": in_browser}))
    kiosk.stall(25 * HOUR)
    kiosk.key("RETURN")
    for minutes, expected in ((8, []), (3, [1])):
        kiosk.services.pacing.frame += minutes * MINUTE * 60
        wait(kiosk, minutes * MINUTE)
        assert restarts == expected and isinstance(kiosk.page, Attract)


def test_a_cabinet_at_home_does_none_of_this(rig, restarts):
    rig.start(GAME)
    wait(rig, 80 * HOUR)
    assert not restarts and not isinstance(rig.page, Attract)


def test_its_link_is_kept_for_the_next_load(kiosk):
    link = Link("Kiosk&game=cpoker")
    assert link.kiosk and not link.is_left(kiosk.services) and not Link("game=cpoker").kiosk


def test_the_flag_takes_no_command(capsys):
    assert main(["--kiosk", "play", GAME]) == 2
    assert "--kiosk takes no command" in capsys.readouterr().err


def test_the_four_button_chord_makes_no_move(rig):
    rig.start(GAME)
    rig.settle()
    for name in "ABXY":
        rig.hold(pad_code(name))
    rig.frames(3)
    rig.let_go()
    assert not rig.game.moves and isinstance(rig.page, Play)

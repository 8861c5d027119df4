"""The museum, the coach's scores and the manual's pages."""

import json
from importlib.resources import files
from itertools import groupby, islice

import pytest

from cabinet.cards.card import parse
from cabinet.cartridges import GAMES, load
from cabinet.cartridges.cpoker.coach.opponents import classic_reasons
from cabinet.core.manual import manual_of
from cabinet.features.attract.feature import Attract
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.museum.feature import START_UP_FRAMES
from cabinet.features.museum.room import RoomPage
from cabinet.hardware import palette
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import LAMPS
from cabinet.shell.dialogs.manual_reader import ManualReader
from cabinet.shell.play.table_page import WelcomePage
from cabinet.store.ranking import COACH_SCORES
from cabinet.store.standing import Kind
from cabinet.ui.screen import screen_of
from tests.shell.support import (
    GAME,
    finish_game,
    open_game_menu,
)
from tests.tiers import slow
from tools.rig import Rig, is_at_end
from tools.write_coach_scores import PLAYED, coach_games

BY_YEAR = ("five-squared", "poker-mania", "cpoker")


def visit(rig, game, device):
    rig.frames()
    rig.choose("Museum", device)
    for _ in range(BY_YEAR.index(game)):
        rig.press(Action.RIGHT, device)
    rig.press(Action.CONFIRM, device)


@pytest.mark.parametrize("game", BY_YEAR)
def test_a_room_leads_to_the_game_as_its_manual_has_it(rig, game, device):
    rig.set(switches={"cpoker.quick-table": True}, taught={game: True})
    visit(rig, game, device)
    rig.press(Action.CONFIRM, device)
    while not rig.page.at_door:
        rig.press(Action.RIGHT, device)
    rig.press(Action.CONFIRM, device)
    if isinstance(rig.page, WelcomePage):
        rig.key("RETURN")
    assert rig.game.cartridge.game == game and load(game).is_same_game(rig.game.options, {})
    assert rig.services.preferences.now.switches == {"cpoker.quick-table": True}
    rig.settle()
    (again := Rig(rig.storage)).come_back(game)
    assert again.table.original and again.play.journal.standing.may_rank
    again.key("H")
    assert again.page is again.play and Action.COACH not in dict(again.status.prompts)


def exhibit(rig, game):
    visit(rig, game, rig.services.controls.device)
    rig.frames(START_UP_FRAMES + 10)
    assert isinstance(rig.page, RoomPage), "a start-up ends by itself"
    rig.key("LEFT", "LEFT")
    return rig.page.exhibit


def test_turning_the_sixteen_colours_changes_the_palette_and_no_pixel(rig):
    exhibit(rig, "five-squared")
    stage = slice(640 * 440)
    pixels, before = rig.pixels()[stage], palette.shown()[LAMPS.start :][:16]
    rig.key("RETURN")
    assert palette.shown()[LAMPS.start :][:16] == before[1:] + before[:1]
    assert rig.pixels()[stage] == pixels and len(set(before)) == 16


def test_the_amigas_tricks_are_switched_off_and_on(rig, written):
    exhibit(rig, "poker-mania")
    rig.key("RETURN", "TAB", "RETURN")
    counts = [words for words, _ in groupby(each for each in written if each.endswith(" colours"))]
    assert counts == ["112 colours", "80 colours", "32 colours", "64 colours"]


@pytest.mark.parametrize(
    ("hand", "lines"),
    [
        ("7c 8d 9s Th Jc", {1}),
        ("7c 7d 7s 7h Ac", {2}),
        ("7c 7d 9s 9h Ac", {3}),
        ("7c 7d 7s 9h Ac", {4}),
        ("8c 9d Ts Jh Ac", {5}),
        ("7c Td Js Qh Kc", {6, 8}),
        ("7c Jc Qc Kc Ad", {6, 7}),
        ("7c 9c Jc Kc 8d", {7}),
        ("7c 9d Js Kc 8d", {8}),
    ],
)
def test_the_line_of_the_authors_rules_that_decides(hand, lines):
    assert {line + 1 for line, _ in classic_reasons(parse(hand))} == lines


def test_any_hand_can_be_set_for_the_authors_rules(rig):
    rules = exhibit(rig, "cpoker")
    rig.key("5", *["UP"] * 4)
    assert rules.hand == parse("9h Tc Jd Qs 8c")
    rig.frames(60)
    assert (rules.line, rules.thrown, rules.reached) == (0, (), 1)


def test_the_attract_mode_visits_the_museum(rig):
    rig.open(Attract(rig.services))
    while "MUSEUM" not in rig.status.message:
        assert rig.cabinet.frame < 15_000
        rig.frames(60, draw=False)
    rig.frames()


@slow
@pytest.mark.parametrize("game", PLAYED)
def test_the_coachs_scores_are_what_the_expert_makes_today(game):
    stored = json.loads((files(load(game).package) / "assets" / COACH_SCORES).read_text("utf-8"))
    # A night takes seconds, and any change to the coach shows in the first.
    most = 1 if game == "after-hours" else None
    assert stored[:most] == list(islice(coach_games(game), most)), (
        "run python -m tools.write_coach_scores"
    )


def test_an_empty_top_twenty_shows_the_coach_until_a_player_scores(rig):
    rig.set(name="Ann")
    open_game_menu(rig)
    rig.choose("Top twenty")
    best, *others = rig.page.results
    assert {best.name, *(each.name for each in others)} == {"The coach"}
    rig.key("RETURN")
    rig.choose("Watch the replay")
    assert isinstance(rig.page, ReplayViewer)
    assert rig.page.game.replayed(load(GAME), rig.page.record()).outcome().score == best.score
    rig.start(GAME, kind=Kind.FRESH)
    finish_game(rig)
    rig.choose("Top twenty")
    assert [each.name for each in rig.page.results] == ["Ann"]


@pytest.mark.parametrize("game", [game for game in GAMES if screen_of(load(game)).museum_room])
def test_the_manual_shows_every_table_whole_on_one_page(rig, written, game):
    rig.open(ManualReader(rig.services, load(game)))
    pages = [" ".join(written)]
    while not is_at_end(rig.page):
        written.clear()
        rig.key("RIGHT")
        pages.append(" ".join(written))
    for block in manual_of(load(game)):
        wanted = [cell for row in block.rows for cell in row]
        assert any(all(cell in page for cell in wanted) for page in pages), block


def test_registered_to_invites_a_name(rig):
    rig.start(GAME)
    rig.settle()
    rig.click(466, 366)
    rig.type("Ann")
    rig.key("RETURN")
    assert rig.services.player_name == "Ann" and rig.page is rig.play

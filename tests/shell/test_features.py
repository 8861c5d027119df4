"""The shell knows no feature, and its menus stay short."""

import subprocess
import sys
from shutil import copy, copytree, rmtree

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.features.today.picture import DailyState
from cabinet.features.today.today import play_daily
from cabinet.hardware.actions import Action
from cabinet.launch.switching_on import Link
from cabinet.store.standing import Kind
from tests.shell.support import GAME, cabinet, finish_game, home, make_moves, pick_event
from tools.build_resources import REPOSITORY

WITHOUT_THE_MUSEUM = """
from tests.shell.support import cabinet, finish_game, home
rig = cabinet("Ann")
print(rig.offered[-3:])
for words in rig.offered:
    home(rig, words)
home(rig, "five-squared", "New game")
finish_game(rig)
rig.choose("Review")
rig.services.show_title()
attract = rig.page
for _ in attract._show_slides(None, 0):
    raise SystemExit("the museum is still on show")
"""


def test_the_museum_is_removed_by_its_folder_and_one_line(tmp_path):
    for folder in ("cabinet", "tools", "tests/shell"):
        copytree(REPOSITORY / folder, tmp_path / folder)
    copy(REPOSITORY / "resources.pyxres", tmp_path)
    (tmp_path / "tests" / "__init__.py").touch()
    rmtree(tmp_path / "cabinet" / "features" / "museum")
    listed = tmp_path / "cabinet" / "features" / "__init__.py"
    listed.write_text(listed.read_text("utf-8").replace('    "museum",\n', ""), "utf-8")
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_THE_MUSEUM], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("['Challenges', 'Friends', 'Options']\n")


@pytest.mark.parametrize("game", GAMES)
def test_a_menu_fits_one_glance(hardware, game):
    rig = cabinet("Ann")
    assert len(rig.offered) <= len(GAMES) + 1 + 4
    rig.start(game, kind=Kind.FRESH)
    make_moves(rig)
    home(rig, game)
    assert "Continue" in rig.offered and len(rig.offered) <= 6


@pytest.mark.parametrize("option", ["tutor", "relaxed_timing"])
def test_an_option_that_would_cost_the_days_medal_is_asked_about_first(hardware, option):
    rig = cabinet("Ann")
    rig.set(**{option: True})
    home(rig, "poker-mania", "Daily deal")
    assert "medal" in rig.page.paragraphs[0]
    rig.key("RETURN")
    assert rig.page is rig.play and not getattr(rig.services.preferences.now, option)


def test_a_hint_in_a_daily_says_that_it_costs_the_medal(hardware):
    home(rig := cabinet("Ann"), GAME, "Daily deal")
    rig.settle()
    rig.key("H")
    assert "medal and a place on the top twenty" in rig.page.paragraphs[0]


def test_a_lesson_names_the_daily_game_that_waits_behind_it(hardware):
    rig = cabinet("Ann")
    rig.set(taught={})
    play_daily(rig.services, load(GAME))
    rig.frames()
    rig.choose("Learn by playing")
    assert dict(rig.status.prompts)[Action.PAGE_UP] == "The daily game"


def test_continue_names_the_round_on_the_table(hardware):
    rig = cabinet("Ann")
    rig.set(switches={"cpoker.quick-table": False})
    rig.start("cpoker", kind=Kind.FRESH)
    while len(rig.game.moves) < 2:
        rig.key("SPACE")
        rig.settle()
    home(rig, "cpoker")
    assert rig.page.menu.items[0].value == "Round 1"


def test_a_finished_daily_whose_result_is_unseen_is_not_called_begun(hardware):
    home(rig := cabinet("Ann"), GAME, "Daily deal")
    while not rig.game.over:
        make_moves(rig)
    home(rig := cabinet("Ann", rig.storage), "Today")
    assert pick_event(rig, GAME).state is DailyState.PLAYED


def test_a_rating_that_was_cut_short_is_filled_in(hardware):
    rig = cabinet("Ann")
    rig.start(GAME, kind=Kind.FRESH)
    finish_game(rig)
    assert not rig.services.results.of(GAME)[0].review
    home(rig := cabinet("Ann", rig.storage), GAME)
    rig.until(lambda: rig.services.results.of(GAME)[0].review)


def test_a_link_whose_ampersand_was_escaped_gives_its_deal(hardware):
    rig = cabinet("Ann")
    Link(f"game={GAME}&amp;deal=1234").follow(rig.services)
    rig.frames(2)
    assert rig.game.deal == 1234

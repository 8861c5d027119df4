"""Challenges through the real map, screens and windows."""

import json
from types import SimpleNamespace

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.cli import main
from cabinet.core.thought import conclude
from cabinet.features.attract.feature import Attract
from cabinet.features.challenges.earned import reading_earned
from cabinet.features.challenges.map import DETAILS, paint_details
from cabinet.features.challenges.mode import paint_tip
from cabinet.features.challenges.starting import begin
from cabinet.features.challenges.windows import GoalWindow, VerdictWindow
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.hardware.storage import FolderStorage
from cabinet.hardware.text import BOLD, TEXT, Font
from cabinet.shell.menus.game_menu import GameMenu
from cabinet.shell.play.play import Play
from cabinet.shell.play.starting import Starter
from cabinet.shell.play.table_page import WelcomePage
from cabinet.store.standing import Kind
from cabinet.ui.layout import SHORTEST, TALLEST, WIDE
from cabinet.ui.ornaments import sign_width
from cabinet.ui.status import Prompt
from tests.challenges.length import estimated_seconds
from tests.challenges.support import ALL, TRAILS, each_of, finish, make
from tests.shell.support import waiting_in
from tools.gallery.challenges import store_solved
from tools.rig import Rig

KEYS = Device.KEYBOARD
HINT = "The coach has a hint"


@pytest.fixture
def rig(rig):
    rig.set(animation_speed="instant")
    rig.frames()
    return rig


def stars(rig):
    """As a cabinet that has just been opened finds them."""
    return conclude(reading_earned(Rig(rig.storage).services)).stars


def words_on(page):
    return [item.words for item in page.menu.items]


def pick(rig, challenge, device=KEYS):
    """Move to it on the map."""
    page = rig.page
    target = next(stop for stop in page.stops if stop.challenge.id == challenge.id)
    if device is Device.POINTER and page.picked is not target:
        rig.click(target.x, target.y)
    for _ in page.stops:
        across, down = target.x - page.picked.x, target.y - page.picked.y
        if across:
            rig.press(Action.RIGHT if across > 0 else Action.LEFT, device)
        elif down:
            rig.press(Action.DOWN if down > 0 else Action.UP, device)
    assert page.picked is target


def open_from_the_map(rig, challenge, device=KEYS):
    rig.navigator.to_menu()
    rig.frames()
    rig.choose("Challenges", device)
    pick(rig, challenge, device)
    if device is Device.POINTER:
        rig.click(rig.page.picked.x, rig.page.picked.y)
    else:
        rig.press(Action.CONFIRM, device)


@each_of(ALL.values())
def test_every_challenge_is_solved_from_the_map_by_one_device_in_one_to_five_minutes(
    rig, challenge, monkeypatch
):
    trail = TRAILS[challenge.cartridge.game]
    place = trail.index(challenge)
    device = list(Device)[place % len(Device)]
    for earlier in trail[:place]:
        store_solved(rig, earlier)
    rig.set(animation_speed="normal")
    open_from_the_map(rig, challenge, device)
    cabinet, paint, sat_down = rig.cabinet, rig.cabinet.paint, rig.cabinet.frame
    # Painting changes nothing, and takes most of a frame's time.
    monkeypatch.setattr(cabinet, "paint", lambda status: cabinet.frame % 20 or paint(status))
    finish(rig, challenge, challenge.solution, device)
    seconds = estimated_seconds(challenge, cabinet.frame - sat_down)
    print(f"\n{challenge.id}: {seconds:.0f} s, with {cabinet.frame - sat_down} frames")
    assert 60 <= seconds <= 300
    assert rig.game.moves == [*challenge.opening, *challenge.solution]
    assert rig.page.stars == 3 and stars(rig) == 3 * (place + 1)
    results = rig.services.results.of(challenge.cartridge.game)
    assert not any(each.standing.may_rank for each in results)


@each_of(ALL.values())
def test_its_sign_cuts_no_words_off(rig, challenge):
    sign = rig.start(challenge.cartridge.game).screen.sign
    assert BOLD.width(challenge.title) <= sign_width(sign)
    assert len(TEXT.wrap(challenge.sign, sign_width(sign))) < (sign.height - 4) // TEXT.height


@each_of(ALL.values())
def test_its_goal_fits_the_map_and_its_tips_their_board(rig, challenge, monkeypatch):
    screen = rig.start(challenge.cartridge.game).screen
    bottoms = []

    def spy(font, x, y, words, colour, width, *rest):
        bottoms.append(y + len(font.wrap(words, width)) * font.height)

    monkeypatch.setattr(Font, "paragraph", spy)
    paint_details(SimpleNamespace(challenge=challenge, number=1, stars=0, is_open=True))
    assert bottoms.pop() <= DETAILS.bottom
    aside, tips = screen.aside, challenge.tips
    for tip in tips.values() if isinstance(tips, dict) else tips:
        paint_tip(aside, tip)
        assert bottoms.pop() <= aside.inset(3).bottom, tip


def test_one_that_is_not_open_is_refused(rig):
    open_from_the_map(rig, TRAILS["cpoker"][3])
    assert "Not open yet" in rig.status.message and not waiting_in(rig, "cpoker")


def test_trying_again_is_one_press_and_three_failures_bring_a_hint(rig, device):
    challenge = ALL["hands-off"]
    begin(rig.services, challenge)
    for failures in (1, 2, 3):
        finish(rig, challenge, ["place A2", "place C1", "place B2"], device)
        assert rig.page.stars == 0 and (HINT in words_on(rig.page)) == (failures == 3)
        rig.press(Action.CONFIRM, device)
        assert isinstance(rig.page, Play) and rig.game.moves == challenge.opening
    rig.until(lambda: Prompt(Action.COACH, "Hint") in rig.status.prompts, most_frames=30)
    rig.press(Action.COACH, device)
    rig.choose(HINT, device)
    assert rig.page.paragraphs == [challenge.hint]


def test_starting_again_part_way_is_one_press_and_keeps_the_best_try(rig, device):
    challenge = ALL["both-ways"]
    store_solved(rig, challenge)
    begin(rig.services, challenge)
    for _ in range(6):
        make(rig, challenge, challenge.solution[:1], device)
        rig.press(Action.PAGE_DOWN, device)
        assert rig.game.moves == challenge.opening
    assert stars(rig) == 3 and len(rig.services.results.of("five-squared")) == 4
    assert len(waiting_in(rig, "five-squared")) == 1


def test_there_is_no_undo_advice_or_warning(rig):
    challenge = ALL["grand-master"]
    rig.set(tutor=True)
    begin(rig.services, challenge)
    make(rig, challenge, ["place A1", "place E5", "place C1"], KEYS)
    rig.press(Action.UNDO)
    rig.frames(60)
    assert rig.page is rig.play and len(rig.game.moves) == 3
    rig.press(Action.COACH)
    assert isinstance(rig.page, GoalWindow) and rig.table.advice is None


@each_of(trail[2] for trail in TRAILS.values())
def test_a_try_goes_on_after_a_reload(rig, challenge):
    open_from_the_map(rig, challenge)
    make(rig, challenge, challenge.solution[:2], KEYS)
    later = Rig(rig.storage)
    open_from_the_map(later, challenge)
    assert later.game.state == rig.game.state
    finish(later, challenge, challenge.solution[2:], KEYS)
    assert stars(later) == 3 and not waiting_in(later, challenge.cartridge.game)


@each_of(trail[0] for trail in TRAILS.values())
def test_stars_count_from_the_last_move_and_an_unseen_verdict_waits(rig, challenge):
    begin(rig.services, challenge)
    for move in challenge.solution:
        rig.table.play(move)
    later = Rig(rig.storage)
    assert stars(later) == 3
    later.come_back(challenge.cartridge.game)
    finish(later, challenge, [], KEYS)
    assert later.page.stars == 3


def test_the_next_challenge_opens_with_its_goal(rig):
    trail = TRAILS["five-squared"]
    for challenge in trail[:2]:
        store_solved(rig, challenge)
    begin(rig.services, trail[2])
    finish(rig, trail[2], trail[2].solution, KEYS)
    rig.press(Action.CONFIRM)
    assert isinstance(rig.page, GoalWindow) and rig.page.challenge == trail[3]
    rig.press(Action.CONFIRM)
    assert rig.play.extras.challenge == trail[3] and rig.page is rig.play


def test_stars_are_each_players_own_and_survive_a_backup(rig, home, tmp_path, monkeypatch, capsys):
    def listed():
        capsys.readouterr()
        assert main(["challenges", "--json"]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    cabinet = Rig(FolderStorage(home))
    cabinet.set(name="Ann")
    store_solved(cabinet, ALL["whitewash"])
    cabinet.set(name="Bo")
    assert stars(cabinet) == 0
    cabinet.set(name="Ann")
    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    monkeypatch.setenv("CABINET_HOME", str(tmp_path / "elsewhere"))
    assert [each["stars"] for each in listed()] == [0] * 48
    assert main(["restore", str(tmp_path / "all.zip")]) == 0
    whitewash = {"id": "whitewash", "game": "cpoker", "title": "Whitewash", "stars": 3}
    assert [each for each in listed() if each["stars"]] == [
        {**whitewash, "goal": ALL["whitewash"].goal}
    ]
    assert main(["challenges"]) == 0
    assert capsys.readouterr().out.endswith("\n3 of 144 stars\n")


def test_a_newcomer_is_playing_two_presses_from_the_title(rig, device):
    rig.open(Attract(rig.services))
    for _ in range(2):
        rig.press(Action.CONFIRM, device)
    first, second, _ = TRAILS[GAMES[0]][:3]
    assert rig.page is rig.play and rig.play.extras.tip == first.tips[0]
    make(rig, first, first.solution[:2], device)
    assert "Choose any face-down card" in rig.play.extras.tip
    finish(rig, first, first.solution[2:], device)
    assert "A full game" in words_on(rig.page)
    rig.press(Action.CONFIRM, device)
    assert rig.play.extras.tip == second.tips[0]
    rig.press(Action.PAGE_UP, device)
    assert type(rig.page) is Play and rig.page.journal.standing.kind is Kind.FRESH


@pytest.mark.parametrize("game", TRAILS)
def test_a_full_game_is_one_press_from_a_lesson_which_is_offered_once(rig, game, device):
    rig.choose(game, device)
    rig.press(Action.PAGE_UP, device)
    assert type(rig.page) in (Play, WelcomePage)
    assert not any(each.standing.challenge for each in waiting_in(rig, game))
    later = Rig(rig.storage)
    later.frames()
    later.choose(game, device)
    assert isinstance(later.page, GameMenu)


def test_someone_who_has_played_is_not_taken_for_a_newcomer(rig):
    store_solved(rig, ALL["whitewash"])
    rig.choose("cpoker")
    assert isinstance(rig.page, GameMenu)


def test_a_newcomer_who_came_for_one_deal_is_offered_the_lessons_and_gets_it_back(rig):
    Starter(rig.services, load("five-squared")).chosen(77)
    rig.frames()
    rig.choose("Learn by playing")
    first = TRAILS["five-squared"][0]
    finish(rig, first, first.solution, KEYS)
    assert isinstance(rig.page, VerdictWindow)
    rig.choose("A full game")
    assert rig.page is rig.play and rig.game.deal == 77


def test_a_phone_is_given_the_open_cards_once_and_only_the_open_challenges(rig):
    rig.choose("Challenges")
    assert [len(group.offers) for group in rig.page.panel().groups] == [3, 3, 3]
    begin(rig.services, ALL["cards-on-the-table"])
    rig.settle()
    panel = rig.page.panel()
    assert "He throws 2: J♣ 8♦ (7♣) (10♦) K♥" in panel.lines


def test_play_on_the_goal_goes_to_the_table_even_from_the_pause_menu(rig):
    begin(rig.services, ALL["four-kings"])
    rig.settle()
    rig.press(Action.PAUSE, KEYS)
    rig.choose("The goal", KEYS)
    rig.until(lambda: isinstance(rig.page, GoalWindow))
    rig.choose("Play", KEYS)
    assert isinstance(rig.page, Play)


def test_the_sign_keeps_the_title_until_there_is_something_to_count(rig):
    challenge = ALL["four-kings"]
    begin(rig.services, challenge)
    headings = []
    for move in challenge.solution[:2]:
        make(rig, challenge, [move], KEYS)
        rig.settle()
        rig.frames(2)
        headings.append(rig.play.extras.heading)
    assert headings == ["Four kings", "So far: 25 points"]


@pytest.mark.parametrize(("shape", "covered"), [(WIDE, False), (TALLEST, False), (SHORTEST, True)])
def test_the_status_line_gives_the_goal_when_a_tip_covers_the_sign(rig, shape, covered):
    rig.shape = shape
    begin(rig.services, ALL["four-kings"])
    rig.wait()
    rig.settle()
    assert rig.status.message.endswith("Goal: Four kings, then three queens.") == covered

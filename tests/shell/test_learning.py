"""The result's rating, the review, the coach's warnings, the drills and the statistics."""

import pytest

from cabinet.cartridges import load
from cabinet.core.driver import Help
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.history.statistics import StatisticsPage
from cabinet.features.learning.drills import SET_SIZE, Drills
from cabinet.features.learning.feature import DrillAnswer, DrillPage, DrillSummary
from cabinet.features.learning.review import ReviewPage, places
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.play.mode import reasons
from cabinet.shell.play.playback import WarningPage
from cabinet.store.standing import Kind
from cabinet.ui.layout import SHORTEST
from tests.shell.support import (
    GAME,
    ORIGINALS,
    finish_game,
    make_moves,
    open_game_menu,
)
from tools.rig import Rig

SHORT_MATCH = {"rounds": 6}


def choose(page, rank):
    """The best move (0) or the worst (-1), or the expert's where there is nothing to weigh."""
    choices = conclude(page.game.cartridge.coach.advise(page.table.view)).choices
    page.table.play(choices[rank].move if choices else conclude(page.game.next_move()))


def catch_up(rig):
    play = rig.play
    waits = lambda: play.game.turn in (None, play.table.seat) and play.coaching.review.done  # noqa: E731
    rig.until(lambda: rig.page is not play or waits())
    rig.frames(2)


def play_match(rig, deal, rank, options=SHORT_MATCH):
    rig.set(name="Ann", animation_speed="instant")
    rig.start("cpoker", deal, options, kind=Kind.FRESH)
    while not rig.game.over:
        choose(rig.play, rank)
        rig.table.play(conclude(rig.game.next_move()))
    result = rig.play.journal.result
    review = Review(rig.game)
    conclude(review.think())
    rig.play.journal.discard()
    rig.navigator.to_menu()
    return result, review


def test_the_rating_is_ready_as_the_result_opens_and_is_kept(rig):
    rig.start(GAME)
    while not rig.game.over:
        make_moves(rig)
        catch_up(rig)
        assert rig.table.advice is None and rig.play.journal.standing.helps == frozenset()
    rig.until(lambda: rig.page is not rig.play)
    fresh = Review(rig.game)
    conclude(fresh.think())
    assert rig.page.card().review.rating == fresh.rating
    rig.frames(5)
    [stored] = Rig(rig.storage).services.results.of(GAME)
    assert stored.review[:2] == (load(GAME).coach.version, round(fresh.rating, 2))


def test_the_rating_is_kept_though_the_player_leaves_at_once(rig):
    rig.set(animation_speed="instant")
    rig.start(GAME)
    finish_game(rig)
    assert not rig.page.review.done
    rig.key("ESCAPE")
    rig.until(lambda: rig.services.results.of(GAME)[0].review)


def test_a_trophy_is_for_beating_a_score(rig):
    rig.set(name="Ann", animation_speed="instant")
    best, wrong = None, []
    for deal in range(1, 6):
        rig.start(GAME, deal, kind=Kind.FRESH)
        finish_game(rig)
        score = rig.page.result.score
        wrong.append(rig.page.card().new_best != (best is not None and score > best))
        best = max(score, best or 0)
    assert not any(wrong)


def reviewing(rig):
    rig.start(GAME, 4)
    make_moves(rig, 8)
    game = rig.game
    rig.open(ReplayViewer(rig.services, game))
    rig.key("H")
    assert isinstance(rig.page, ReviewPage)
    rig.until(lambda: rig.page.ready)
    rig.frames()
    return game


def test_any_record_is_reviewed_and_played_on_from_any_point(rig, device):
    game = reviewing(rig)
    rig.click(places().graph.x + 1, places().graph.centre[1])
    rig.key("RIGHT", "RIGHT", "RIGHT")
    rig.press(Action.CONFIRM, device)
    assert rig.page.screen.table.view == game.after(3).view()
    rig.press(Action.EXTRA, device)
    assert rig.game is not game and rig.game.moves == game.moves[:3]
    assert reasons(rig.play.journal.standing_now) == ["practice"]


@pytest.mark.parametrize("game", ORIGINALS)
def test_the_coachs_warning_offers_to_take_a_costly_move_back(rig, game, device):
    rig.set(tutor=True, animation_speed="instant")
    play = rig.start(game, 7, kind=Kind.FRESH)
    while rig.page is play:
        before = list(play.game.moves)
        choose(play, -1)
        catch_up(rig)
    assert isinstance(rig.page, WarningPage) and rig.status.message
    assert rig.page.screen.table.mistake == play.game.moves[len(before)]
    rig.press(Action.CONFIRM, device)
    assert play.game.moves == before and Help.WARNINGS in play.journal.standing.helps
    choose(play, 0)
    catch_up(rig)
    assert rig.page is play


def test_a_move_may_be_kept_against_the_warning(rig):
    rig.set(tutor=True)
    play = rig.start("cpoker", 7)
    choose(play, -1)
    catch_up(rig)
    rig.key("BACKSPACE")
    catch_up(rig)
    assert rig.page is play and len(play.game.moves) == 2


def run_drills(storage, day, rank, game="cpoker"):
    rig, asked = Rig(storage), []
    rig.services.store.now = lambda: f"2027-02-{day:02}T10:00:00"
    rig.services.fresh_deal = iter(range(day * 100, 10_000)).__next__
    open_game_menu(rig, game)
    rig.choose("Drills")
    while isinstance(rig.page, DrillPage):
        asked.append((rig.page.game.deal, len(rig.page.game.moves)))
        choose(rig.page, rank(len(asked)))
        rig.until(lambda: isinstance(rig.page, DrillAnswer))
        rig.frames()
        assert rig.status.message
        rig.key("RETURN")
    assert isinstance(rig.page, DrillSummary) and len(asked) == SET_SIZE
    assert [right for _, right in rig.page.answered] == [not rank(n + 1) for n in range(SET_SIZE)]
    return asked


def test_a_missed_drill_comes_back_on_later_days_until_it_is_right_twice(rig):
    result, review = play_match(rig, 5, rank=-1)
    rig.services.results.rate(result, review)
    first = run_drills(rig.storage, 1, lambda number: -(number == 1))
    own = (5, review.worst[0].position)
    assert first[0] == own
    days = [run_drills(rig.storage, day, lambda number: 0) for day in (1, 2, 2, 3, 4)]
    assert [own in asked for asked in days] == [False, True, False, True, False]
    again = [first[1] in asked for asked in days]
    assert again == [False, True, False, False, False], "the game's miss takes two right answers"


def test_no_drill_comes_from_a_game_of_today(rig):
    rig.services.store.now = lambda: "2027-02-01T09:00:00"
    rig.services.results.rate(*play_match(rig, 5, rank=-1))
    store, player = rig.services.store, rig.services.player
    assert not conclude(Drills(store, load("cpoker"), player).stored())
    store.now = lambda: "2027-02-02T09:00:00"
    assert conclude(Drills(store, load("cpoker"), player).stored())


def test_a_made_up_drill_is_one_that_the_rule_of_thumb_gets_wrong(rig):
    cartridge = load("cpoker")
    drills = Drills(rig.services.store, cartridge, rig.services.player)
    made_up = [drill for deal in range(1, 6) for drill in conclude(drills.made_up(deal))]
    assert made_up
    for drill in made_up:
        game = conclude(drills.game_of(drill))
        best = conclude(cartridge.coach.advise(game.view())).choices[0].move
        assert conclude(game.next_move(cartridge.players["thumb"])) != best


def test_statistics_compare_like_with_like_and_rate_old_games(rig):
    matches = [play_match(rig, deal, -1) for deal in (1, 2)]
    play_match(rig, 3, 0, {"rounds": 9})
    rig.open(StatisticsPage(rig.services, load("cpoker")))
    rig.frames(60)
    assert (rig.page.totals()["GAMES"], rig.page.totals()["RATING, LAST TEN"]) == ("1", "100")
    rig.key("RIGHT")
    rig.until(lambda: all(each.review for each in rig.page.results))
    assert int(rig.page.totals()["BEST"]) == max(result.score for result, _ in matches)
    assert [each.rating for each in rig.page.results] == [0, 0]


def test_a_rating_by_an_earlier_coach_stands_so_no_medal_changes(rig, monkeypatch):
    coach = load("cpoker").coach
    rig.services.results.rate(*play_match(rig, 1, 0))
    monkeypatch.setattr(type(coach), "version", coach.version + 1)
    rig.open(StatisticsPage(rig.services, load("cpoker")))
    rig.frames(60)
    assert Rig(rig.storage).services.results.of("cpoker")[0].review.coach == coach.version - 1


def test_a_phone_can_open_the_chances_at_a_point_of_the_review(rig):
    rig.shape = SHORTEST
    game = rig.start(GAME, moves=["place A1", "place A2", "place A3"]).game
    rig.open(review := ReviewPage(rig.services, game))
    rig.until(lambda: review.ready)
    rig.key("RETURN")
    for words in ("Chances", "Close", "Chances"):
        assert rig.status.prompts[0].words == words
        rig.press(Action.COACH, Device.POINTER)

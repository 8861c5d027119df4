"""What the coach gives a review: weights, luck, timing and the reason for each mistake."""

from itertools import combinations
from statistics import fmean

import pytest

from cabinet.cards.card import FULL_PACK
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules import Phase
from cabinet.cartridges.poker_mania.rules.ladder import NEXT_RUNG
from cabinet.core.game import Game
from cabinet.core.review import Review, judge
from cabinet.core.thought import conclude
from tests.cartridges.poker_mania.machine import machine
from tests.cartridges.poker_mania.test_games import random_play

COACH = CARTRIDGE.coach
PONTOON = {"start": "pontoon", "bank": 2000}


def review_of(game):
    review = Review(game)
    conclude(review.think())
    return review


@pytest.mark.parametrize(
    ("moves", "options", "habit", "why"),
    [
        # 1,854 of the 16,215 draws to a pair, and 84 of the 1,081 to a pair and a spare card.
        (
            "stake 10,draw 4 5",
            {"stack": "4s 4d Ah 9c 7s"},
            "kicker",
            "11% of the time, not 8%",
        ),
        ("stake 10,draw 1 2", {"stack": "4s 4d Ah 9c 7s"}, "breaking", "If you hold 4♠ 4♦"),
        ("stake 10,draw 1 2 3", {"stack": "2s 5s 9s Js Ad"}, "missed-draw", "a flush comes 19%"),
        ("stake 10,draw", {"stack": "5s 6s 7s 8s Ks", "meter": 2000}, "clinging", "straight flush"),
        (
            "settle",
            {"start": "nudges", "stack": "8s 9s Js Qs Ks"},
            "nudging",
            "settled for a flush",
        ),
        ("lower", {"start": "higher-lower", "stack": "3s"}, "calling", "44 of the 51 cards win"),
        ("stake 100", {**PONTOON, "stack": "7s"}, "overpaying", "too much"),
        ("stake 10", {**PONTOON, "stack": "As"}, "underpaying", "stake £1"),
        ("stake 10,twist", {**PONTOON, "stack": "Ts Kd"}, "twisting", "46 of the 50 cards"),
        ("stake 10,stick", {**PONTOON, "stack": "As 5d"}, "sticking", "16 wins about 20%"),
    ],
)
def test_a_mistake_has_a_reason_and_a_habit(moves, options, habit, why):
    explanation = review_of(machine(*moves.split(","), **options)).judged[-1].explanation
    assert explanation.habit == habit and habit in COACH.habits
    assert why in explanation.why


def test_every_worse_move_has_a_sentence_that_fits():
    habits = set()
    for game, move in random_play(range(1, 37), 12):
        advice = conclude(COACH.advise(game.view()))
        for made in advice.choices[1::4]:
            decision = conclude(judge(COACH, game.view(), advice, made.move, 0))
            if decision and not decision.is_good:
                why, habit = decision.explanation
                assert 20 < len(why) <= 110 and why.endswith(".")
                habits.add(habit)
        game.play(move)
    assert len(habits) >= 9 and habits <= set(COACH.habits)


def test_a_slip_counts_the_same_at_any_stake():
    options = {"features": False, "stack": "4s 4d Ah 9c 7s"}
    low, high = (review_of(machine(f"stake {n}", "draw 1", **options)).judged[0] for n in (10, 100))
    assert high.loss == pytest.approx(10 * low.loss)
    assert high.weighted_loss == pytest.approx(low.weighted_loss)


def test_neither_pontoon_nor_a_run_of_nudges_swamps_the_draws():
    def share(game):
        return sum(each.weight * each.random_loss for each in review_of(game).judged)

    draw = share(machine("stake 10", "draw 5", stack="4s 4d 9h 9c As"))
    dear_round = machine("stake 100", "buy 200", "stick", **PONTOON, stack="Ts 4d 6c")
    nudges = machine(
        *["nudge 5 up"] * 2, *["nudge 4 down"] * 3, start="nudges", stack="4s 5s Kd 8c 2c"
    )
    assert share(dear_round) < draw / 4
    assert share(nudges) < 2 * draw


def test_the_luck_of_a_draw_is_what_it_paid_above_the_mean():
    game = machine("stake 100", "draw 5", features=False, stack="4s 4d 9h 9c As 9d")
    # Four of the 47 cards make a full house, at 8, and the rest leave two pair, at 3.
    assert review_of(game).luck == pytest.approx(800 - (4 * 800 + 43 * 300) / 47)


def test_the_luck_of_all_the_draws_to_a_hold_comes_to_nought():
    before = machine("stake 30", stack="4s 5s 6s Kd 9h", meter=500).view()
    rest = [card for card in FULL_PACK if card not in before.cards]
    afters = (before._replace(cards=before.cards[:3] + two) for two in combinations(rest, 2))
    assert fmean(COACH.luck(before, "draw 4 5", after) for after in afters) == pytest.approx(0)


@pytest.mark.parametrize("late", [-4, 0, 3])
def test_a_stop_is_timed_from_the_middle_of_its_target(late):
    view = machine("start", start="cash-accumulator").view()
    light = view.feature.light
    frames = [n for n in range(light.lap, 2 * light.lap) if light.cell_at(n) == view.feature.target]
    assert COACH.timing(view, f"stop {int(fmean(frames)) + late}") == pytest.approx(
        late * 1000 / 60
    )
    assert COACH.timing(view, "start") is None


def test_a_stop_on_the_ladder_is_timed_from_the_jokers_nearest_visit():
    view = machine("start", start="gamble").view()
    arrives, leaves = view.feature.light.ends[2:4]
    assert view.feature.light.cell_at(arrives) == NEXT_RUNG
    early, late = (COACH.timing(view, f"stop {frame}") for frame in (arrives - 1, leaves))
    assert -early == late == pytest.approx((leaves - arrives + 1) / 2 * 1000 / 60)


def test_passing_every_sub_game_costs_no_rating():
    passes = 0
    for deal in (1, 2, 3):
        game = Game(CARTRIDGE, deal, CARTRIDGE.daily)
        while not game.over:
            passing = game.view().phase is Phase.OFFER
            passes += passing
            game.play("pass" if passing else conclude(game.next_move()))
        assert review_of(game).rating == 100
    assert passes > 10

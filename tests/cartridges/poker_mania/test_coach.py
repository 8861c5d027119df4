import re
from collections import Counter
from itertools import combinations
from statistics import fmean, pstdev

import pytest

from cabinet.cards.card import FULL_PACK, parse, spell
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.luck import Luck, shuffle
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.coach import ladder
from cabinet.cartridges.poker_mania.coach.feature_coach import (
    NUDGED_WORTH,
    coach_of,
    feature_worth,
    hand_worths,
)
from cabinet.cartridges.poker_mania.coach.ladder import on_ladder
from cabinet.cartridges.poker_mania.coach.nudges import routes_to_hands
from cabinet.cartridges.poker_mania.coach.pontoon_odds import result_chances
from cabinet.cartridges.poker_mania.coach.skill import EXPERT, NOVICE, REGULAR, Skill
from cabinet.cartridges.poker_mania.rules.ladder import NEXT_RUNG
from cabinet.cartridges.poker_mania.rules.pontoon_hands import Holding, PontoonRank, Verdict
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase
from cabinet.cartridges.poker_mania.rules.timing import Light
from cabinet.cartridges.poker_mania.rules.tuning import FIRST_TUNING, TUNING
from cabinet.core.game import Game
from cabinet.core.thought import conclude
from tests.cartridges.poker_mania.machine import machine, play, stop_on

PAYS = [0, 0, 3, 4, 5, 6, 8, 10, 15, 20]


def advice_in(game):
    return conclude(CARTRIDGE.coach.advise(game.view()))


def values_in(game):
    return {choice.move: choice.value for choice in advice_in(game).choices}


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_holds_agree_with_dealing_every_draw(deal):
    game = machine("stake 50", features=False, deal=deal)
    advice, hand = advice_in(game), game.view().cards
    rest = [card for card in FULL_PACK if card not in hand]
    assert advice.exact
    for hold, choice in zip(advice.detail, advice.choices, strict=True):
        thrown = [hand[int(position) - 1] for position in choice.move.split()[1:]]
        assert sorted([*thrown, *hold.cards]) == sorted(hand)
        if len(thrown) <= 3:
            made = Counter(hand_of(hold.cards + draw) for draw in combinations(rest, len(thrown)))
            assert made == +Counter(hold.counts)
            assert choice.value == pytest.approx(50 * fmean(PAYS[each] for each in made.elements()))


def test_a_full_cashpot_is_worth_breaking_a_flush_for():
    def best(meter):
        return advice_in(machine("stake 10", stack="5s 6s 7s 8s Ks", meter=meter)).choices[0].move

    assert (best(0), best(2000)) == ("draw", "draw 5")


def test_odds_ranks_all_32_holds():
    holds = CARTRIDGE.odds.holds(parse("As Ks Qs Js 2d"))
    assert (len(holds), spell(holds[0].cards)) == (32, "As Ks Qs Js")
    assert holds[0].counts[Hand.FLUSH] == 8


def best_by_playing(rules, state):
    """The best hand that any line of play through the rules themselves can settle on."""
    if state.view.phase is not Phase.NUDGES:
        return hand_of(state.view.cards)
    return max(best_by_playing(rules, rules.apply(state, m)[0]) for m in rules.legal_moves(state))


@pytest.mark.parametrize("cards", ["4s 5s Kd 8c 2c", "4s 5s 6s 7s 9s", "Kh As Ks Ac 2s", ""])
def test_each_nudge_is_valued_by_the_best_hand_that_it_can_lead_to(cards):
    game = machine("nudge 5 up", "nudge 5 down", start="nudges", stack=cards)
    worths = conclude(hand_worths(game.view()))
    for move, value in values_in(game).items():
        best = best_by_playing(game.rules, game.rules.step(game.state, move)[0])
        assert value == pytest.approx(10 * worths[best])


def test_the_plan_for_the_nudges_goes_round_a_card_in_the_way():
    game = machine(start="nudges", stack="8s 9s Js Qs Ks")
    play(game, *advice_in(game).detail)
    assert hand_of(game.view().cards) is Hand.STRAIGHT_FLUSH


@pytest.mark.parametrize("cards", ["8s 9s Js Qs Ks", "3s 5s 6s 8s 9s", "2d 4d 5d 8d 9d"])
def test_the_nudges_can_be_made_in_the_order_that_the_coach_says(cards):
    game = machine(start="nudges", stack=cards)
    says = advice_in(game).says
    for label, way, times in re.findall(r"(\S+) (up|down) ?(\d?)", says):
        position = [card.label for card in game.view().cards].index(label) + 1
        play(game, *[f"nudge {position} {way}"] * int(times or 1))
    assert says.endswith(f"{hand_of(game.view().cards).words}.")


def test_what_the_nudges_are_said_to_be_worth_agrees_with_a_sample():
    worths = conclude(hand_worths(machine(start="nudges", stake=50).view()))
    hands = (shuffle(FULL_PACK, Luck(deal, "sample"))[:5] for deal in range(240))
    searches = [conclude(routes_to_hands(hand, 5)) for hand in hands if not hand_of(hand)]
    for nudges, said in enumerate(NUDGED_WORTH):
        best = (max(h for h in routes if len(routes[h].nudges) <= nudges) for routes in searches)
        assert fmean(worths[hand] for hand in best) == pytest.approx(said, rel=0.15)


def test_the_odds_of_a_call_count_the_cards_that_have_gone():
    calls = ["higher", "lower", "higher", "lower"]
    game = machine(*calls, start="higher-lower", stack="2s 9c 4d Kh 5s")
    # Above a five are nine ranks less two cards; below it, three ranks and the aces less two.
    assert values_in(game) == pytest.approx({"higher": 100 * 34 / 47, "lower": 100 * 14 / 47})
    assert advice_in(game).exact
    assert "34 of the 47" in advice_in(game).says


def test_the_best_calls_win_about_23_in_100():
    worth = conclude(feature_worth(FIRST_TUNING, 10)).sub_games[Phase.HIGHER_LOWER]
    assert worth / 8 == pytest.approx(0.23, abs=0.01)


def test_the_chances_of_sticking_agree_with_the_published_ones():
    hands = (Holding(PontoonRank.NORMAL, total) for total in range(16, 22))
    wins = [conclude(result_chances(hand, 16))[Verdict.WIN] for hand in hands]
    assert wins == pytest.approx([0.20, 0.28, 0.37, 0.48, 0.60, 0.79], abs=0.006)


@pytest.mark.parametrize(
    ("cards", "moves", "best"),
    [
        ("As", [], "stake 100"),
        ("7s", [], "stake 10"),
        ("Ts Kd", ["stake 10"], "stick"),
        ("Ts 4d", ["stake 10"], "twist"),
        ("2s 2d 3c 3h", ["stake 10", "buy 10", "buy 10"], "buy 400"),
    ],
)
def test_pontoon_advice(cards, moves, best):
    game = machine(*moves, start="pontoon", bank=2000, stack=cards)
    assert advice_in(game).choices[0].move == best


@pytest.mark.parametrize(
    ("cards", "says"),
    [
        # Any eight, nine or ten-card, less the one held.
        ("Ts 4d", "Twist. 23 of the 50 cards would bust you."),
        ("Ts Kd", "Stick. Sticking on 20 wins about 60%. 46 of the 50 cards would bust you."),
    ],
)
def test_pontoon_advice_counts_the_cards_that_bust(cards, says):
    assert advice_in(machine("stake 10", start="pontoon", bank=2000, stack=cards)).says == says


def test_a_loss_costs_nothing_more_while_the_bank_is_empty():
    def sticking(bank):
        return values_in(machine("stake 100", start="pontoon", bank=bank, stack="Ts Kd"))["stick"]

    assert (sticking(0), sticking(5000)) == pytest.approx((0.6 * 200, 0.6 * 200 - 40), abs=1)


def test_the_coach_banks_the_100_pounds_in_most_tries():
    beaten = 0
    for deal in range(1, 21):
        game = Game(CARTRIDGE, deal, {"start": "pontoon"})
        while game.view().phase is Phase.PONTOON:
            game.play(conclude(game.next_move()))
        beaten += game.report()["beaten"]
    assert beaten >= 14


def test_the_coach_declines_a_repeat_that_risks_too_much():
    assert advice_in(machine(start="repeat", bank=9000)).says.startswith("Pass")
    assert advice_in(machine(start="repeat", bank=100)).says.startswith("Try")


@pytest.mark.parametrize("stake", [10, 100])
@pytest.mark.parametrize("phase", SUB_GAMES, ids=lambda phase: phase.value)
def test_a_sub_game_is_worth_to_the_regular_what_the_coach_reckons(phase, stake):
    prizes = []
    for deal in range(1, 401):
        game = machine(start=phase.value, stake=stake, cash=1000, deal=deal)
        while game.view().phase is phase:
            game.play(conclude(game.ask(CARTRIDGE.players["regular"])))
        prizes.append((game.view().purse.funds - 1000) / stake)
    reckoned = conclude(feature_worth(TUNING, stake)).sub_games[phase]
    assert fmean(prizes) == pytest.approx(reckoned, abs=3 * pstdev(prizes) / len(prizes) ** 0.5)
    assert 0.5 <= reckoned <= 3


@pytest.mark.parametrize("rung", [0, 3])
@pytest.mark.parametrize("skill", [NOVICE, REGULAR, EXPERT])
def test_the_joker_is_caught_as_often_as_the_model_reckons(skill, rung):
    game, caught = machine(start="gamble"), []
    for _ in range(rung):
        stop_on(game, NEXT_RUNG)
    for attempt in range(600):
        game.play("start")
        frame = int(ladder.play(game.view(), skill, Luck(attempt)).split()[1])
        caught.append(game.view().feature.light.cell_at(frame) == NEXT_RUNG)
    assert fmean(caught) == pytest.approx(on_ladder(TUNING, skill, rung).chance, abs=0.06)


def test_a_simulated_player_cannot_see_how_long_the_joker_will_stay():
    view = machine("start", start="gamble").view()
    presses = set()
    for stay in (1, 200):
        light = Light.staying([0, 1, 0, 1], [20, 20, 20, stay])
        changed = view._replace(feature=view.feature._replace(light=light))
        presses.add(ladder.play(changed, EXPERT, Luck(1)))
    assert len(presses) == 1


def test_the_summary_gives_the_balance_figures():
    broke = machine("stake 10", "draw", cash=10, stack="4s 5s Kd 8c 2c")
    through = machine("stake 10", "draw", "pass", bank=9970, stack="9s 9c 3d 3h 2s")
    collected = machine("collect", start="cash-accumulator", stake=40, revision=1)
    fined = machine("start", "timeout", start="find-the-ace", stake=20)
    lines = CARTRIDGE.summary([game.outcome() for game in (broke, through, collected, fined)])
    lines = [" ".join(line.split()) for line in lines]
    assert lines[:4] == [
        "Reached Pontoon: 25.0%",
        "Poker hands to get there, median: 1",
        "Went broke: 25.0% (25.0% before Pontoon)",
        "Beaten: 0.0%",
    ]
    assert "stake -£0.05" in lines
    assert "Cash Accumulator 1 played 1.00 stakes a play 200.0% of their income" in lines


@pytest.mark.parametrize(("cash", "move"), [(100, "collect"), (1000, "start")])
def test_the_expert_takes_a_thin_gamble_only_with_money_in_hand(cash, move):
    game = machine(start="gamble", cash=cash)
    stop_on(game, NEXT_RUNG)
    assert conclude(game.next_move()) == move


def test_every_gamble_is_worth_taking_at_some_skill_and_not_at_another():
    """The last rung is the exception: it is all but a toss of a coin, at fair odds."""
    clumsy = Skill(spread_ms=200, reaction_ms=700)
    ladder_game = machine(start="gamble", cash=1000)
    pot_game = machine(start="cash-accumulator", stake=100)
    views = [machine(start="repeat", bank=2000, stake=100).view()]
    for _ in range(3):
        views.append(ladder_game.view())
        stop_on(ladder_game, NEXT_RUNG)
    for _ in range(4):
        stop_on(pot_game, pot_game.view().feature.target)
        views.append(pot_game.view())
    for view in views:
        moves = (coach_of(view.phase).play(view, skill, Luck(1)) for skill in (clumsy, EXPERT))
        assert [move == "start" for move in moves] == [False, True]


@pytest.mark.parametrize("stake", [10, 50, 100])
@pytest.mark.parametrize("phase", [game for game in SUB_GAMES if game is not Phase.HIGHER_LOWER])
def test_timing_pays_in_every_timed_sub_game(phase, stake):
    skills = (NOVICE, REGULAR, EXPERT)
    novice, regular, expert = (conclude(coach_of(phase).worth(TUNING, s, stake)) for s in skills)
    assert 0 <= 1.5 * novice <= expert <= 5
    assert 0.5 <= regular <= 3


@pytest.mark.parametrize(
    ("cards", "moves", "novice", "regular"),
    [
        ("As", [], {"stake 100"}, "stake 100"),
        ("Ks", [], {"stake 100"}, "stake 10"),
        ("9s", [], {"stake 10"}, "stake 10"),
        ("As 6d", ["stake 10"], {"stick"}, "twist"),
        ("Ts 5d", ["stake 10"], {"twist", "buy"}, "twist"),
        ("2s 2d 3c 4h", ["stake 10", "twist", "twist"], {"twist", "buy"}, "buy 200"),
    ],
)
def test_the_simulated_players_pontoon_habits(cards, moves, novice, regular):
    view = machine(*moves, start="pontoon", stack=cards).view()
    made = {conclude(CARTRIDGE.players["novice"](view, Luck(n))) for n in range(40)}
    assert {"buy" if move.startswith("buy") else move for move in made} == novice
    assert conclude(CARTRIDGE.players["regular"](view, Luck(1))) == regular


@pytest.mark.parametrize("stake", [10, 100])
@pytest.mark.parametrize(
    ("cards", "held"),
    [
        ("4s 4d Ah 9c 7s", "4s 4d"),
        ("4s 4d 9h 9c As", "4s 4d 9h 9c"),
        ("4s 4d 4h 9c As", "4s 4d 4h"),
        ("2s 5s 9s Js Ad", "2s 5s 9s Js"),
        ("4s 5d 6h 7c As", "4s 5d 6h 7c"),
    ],
)
def test_the_coach_backs_the_manuals_holds(cards, held, stake):
    assert spell(advice_in(machine(f"stake {stake}", stack=cards)).detail[0].cards) == held


@pytest.mark.parametrize("cards", ["2s 2d 3c 4h", "As 2d 3c 5h", "As Ad 2c 7h"])
def test_the_coach_buys_a_safe_fifth_card_for_the_most(cards):
    game = machine("stake 10", "twist", "twist", start="pontoon", bank=5000, stack=cards)
    assert advice_in(game).choices[0].move == "buy 200"


def test_five_nudges_usually_reach_three_of_a_kind():
    hands = (shuffle(FULL_PACK, Luck(deal, "sample"))[:5] for deal in range(100))
    best = [max(conclude(routes_to_hands(hand, 5))) for hand in hands if not hand_of(hand)]
    assert fmean(hand >= Hand.THREE_OF_A_KIND for hand in best) >= 0.75

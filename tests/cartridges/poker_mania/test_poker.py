from itertools import pairwise

import pytest

from cabinet.cards.card import FULL_PACK, parse, spell
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus, BonusWon
from cabinet.cartridges.poker_mania.rules.ladder import LOSE, NEXT_RUNG
from cabinet.cartridges.poker_mania.rules.nudges import DOWN, UP, in_the_way, neighbour
from cabinet.cartridges.poker_mania.rules.state import Kept
from tests.cartridges.poker_mania.machine import facts, keep, machine, movements, play, stop_on

NOTHING = "4s 5s Kd 8c 2c"


@pytest.mark.parametrize(
    ("cards", "odds"),
    [
        ("As Ks Qs Js Ts", 20),
        ("5h 4h 3h 2h Ah", 15),
        ("9s 9c 9d 9h 2s", 10),
        ("9s 9c 9d 2h 2s", 8),
        ("As 9s 7s 4s 2s", 6),
        ("As 2d 3c 4h 5s", 5),
        ("9s 9c 9d 3h 2s", 4),
        ("9s 9c 3d 3h 2s", 3),
        ("9s 9c 4d 3h 2s", 0),
        ("Qs Kd Ac 2h 3s", 0),
    ],
)
def test_plain_poker_pays_the_odds_into_the_bank_and_keeps_the_stake(cards, odds):
    game = machine("stake 80", "draw", stack=cards, features=False)
    assert facts(game, "phase", "cash", "bank") == ("stake", 20, 80 * odds)
    assert game.view().cards == parse(cards)


def test_80p_on_four_of_a_kind_pays_8_pounds_and_offers_a_sub_game():
    game = machine("stake 80", "draw", stack="9s 9c 9d 9h 2s")
    assert facts(game, "phase", "bank") == ("offer", 800)
    game.play("pass")
    assert facts(game, "phase", "bank") == ("stake", 800)
    assert game.view().chosen_stake == 80


@pytest.mark.parametrize("move", ["draw 1 4 5", " DRAW 5  1 4"])
def test_replacements_come_from_left_to_right(move):
    game = machine("stake 10", move, stack=f"{NOTHING} Ah Qd 9h")
    assert game.report()["cards"] == ["Ah", "5s", "Kd", "Qd", "9h"]
    assert game.moves[-1] == "draw 1 4 5"


def test_the_bank_makes_up_a_stake_in_plain_view():
    game = machine(cash=30, bank=200)
    assert movements(game.play("stake 80")) == [(50, "bank", "cash"), (80, "cash", "house")]
    assert facts(game, "cash", "bank") == (0, 150)


def test_with_10p_left_only_10p_can_be_staked_and_losing_it_ends_the_game():
    game = machine(cash=0, bank=10, stack=NOTHING)
    assert game.rules.legal_moves(game.state) == ["stake 10"]
    assert game.refusal("stake 20") == "you have only 10p"
    play(game, "stake 10", "draw")
    assert facts(game, "over", "phase", "beaten") == (True, "broke", False)
    assert game.outcome().unranked == "only beaten games are ranked"


def test_a_free_hand_keeps_the_game_alive_and_plays_at_its_own_stake():
    game = machine("stake 10", cash=10, stack=NOTHING)
    keep(game, free_hand=70)
    game.play("draw")
    assert game.rules.legal_moves(game.state) == ["free"]
    assert movements(game.play("free")) == []
    view = game.view()
    assert (view.stake, view.chosen_stake, view.kept) == (70, 10, Kept())


def test_pontoon_begins_only_when_the_hands_features_have_ended():
    game = machine("stake 10", "draw", bank=9970, stack="9s 9c 3d 3h 2s")
    assert facts(game, "phase", "bank") == ("offer", 10000)
    game.play("pass")
    assert facts(game, "phase", "cash", "bank", "poker_hands") == ("pontoon", 10090, 0, 1)


def test_10p_short_of_the_goal_is_still_poker():
    game = machine("stake 10", "draw", "pass", bank=9960, stack="9s 9c 3d 3h 2s")
    assert facts(game, "phase", "reached_pontoon") == ("stake", False)


def test_the_meter_grows_with_all_that_has_been_staked():
    game, meters = machine(cash=1000, tuning={"meter_every": 100}), []
    for _ in range(5):
        game.play("stake 40")
        meters.append(game.view().purse.meter)
        game.play("draw")
        if game.report()["phase"] == "gamble":
            game.play("collect")
    assert meters == [0, 0, 10, 10, 20]


@pytest.mark.parametrize(
    ("cards", "bank", "meter"),
    [
        ("As 9s 7s 4s 2s", 60, 500),
        ("9s 9c 9d 2h 2s", 80 + 500, 0),
        ("9s 9c 9d 9h 2s", 100 + 500, 0),
        ("5h 4h 3h 2h Ah", 150 + 500 + 150, 0),
        ("As Ks Qs Js Ts", 200 + 500 + 150, 0),
    ],
)
def test_the_cashpot_and_the_jackpot(cards, bank, meter):
    game = machine("stake 10", "draw", stack=cards, meter=500)
    assert facts(game, "bank", "meter") == (bank, meter)


@pytest.mark.parametrize(("climbs", "times"), [(0, 1), (1, 2), (2, 3), (3, 5)])
def test_a_pair_enters_the_ladder_which_pays_to_cash(climbs, times):
    game = machine("stake 30", "draw", stack="9s 9c 4d 3h 2s")
    for _ in range(climbs):
        stop_on(game, NEXT_RUNG)
    game.play("collect")
    assert facts(game, "phase", "cash", "bank") == ("stake", 70 + 30 * times, 0)


def test_the_jokers_stays_are_uneven_and_shorten_with_each_rung():
    game, laps = machine(start="gamble"), []
    for _ in range(4):
        game.play("start")
        light = game.view().feature.light
        assert len({later - earlier for earlier, later in pairwise(light.ends)}) > 5
        laps.append(light.lap)
        stop_on(game, NEXT_RUNG)
    assert all(later < earlier for earlier, later in pairwise(laps))


def test_a_lost_gamble_pays_nothing():
    game = machine(start="gamble")
    stop_on(game, NEXT_RUNG)
    stop_on(game, LOSE)
    assert facts(game, "phase", "cash") == ("stake", 100)


def test_the_top_of_the_ladder_pays_eight_and_any_of_the_bonuses():
    expected = {
        Bonus.FREE_HAND: (500, Kept(free_hand=50)),
        Bonus.GIFT: (600, Kept()),
        Bonus.NUDGES: (500, Kept(nudges=50)),
        Bonus.SHIELD: (500, Kept(shield=True)),
    }
    seen = {}
    for deal in range(1, 30):
        game = machine(start="gamble", stake=50, deal=deal)
        events = [event for _ in range(4) for event in stop_on(game, NEXT_RUNG)]
        (won,) = (event for event in events if isinstance(event, BonusWon))
        seen[won.bonus] = (game.view().purse.cash, game.view().kept)
    assert seen == expected


def test_a_bonus_in_store_is_not_given_again():
    game = machine("stake 10", stack=NOTHING, tuning={"bonus_chance": 1})
    keep(game, free_hand=20, shield=True)
    bonuses = set()
    for deal in range(1, 20):
        _, events = game.rules.step(game.state._replace(deal=deal), "draw")
        bonuses |= {event.bonus for event in events if isinstance(event, BonusWon)}
    assert bonuses == {Bonus.GIFT, Bonus.NUDGES}


@pytest.mark.parametrize("pair", ["6c 7c", "Ks Ac", "Kc Ad", "Kd Ah", "Kh As", "As 2s"])
def test_nudges_run_through_the_suits(pair):
    lower, upper = parse(pair)
    assert (neighbour(lower, UP), neighbour(upper, DOWN)) == (upper, lower)


def test_the_ring_holds_every_card():
    assert {neighbour(card, UP) for card in FULL_PACK} == set(FULL_PACK)


def test_a_blocked_nudge_is_refused_and_costs_nothing():
    game = machine(start="nudges", stack=NOTHING)
    assert game.refusal("nudge 1 up") == "you already have 5♠"
    assert game.refusal("nudge 2 down") == "you already have 4♠"
    assert (in_the_way(game.view().cards, 0, UP), in_the_way(game.view().cards, 0, DOWN)) == (
        1,
        None,
    )
    assert (game.view().feature.left, game.view().stake) == (5, 10)


def test_a_nudged_pair_enters_the_ladder():
    game = machine("nudge 5 up", "nudge 5 up", "settle", start="nudges", stack=NOTHING)
    assert (spell(game.view().cards), game.report()["phase"]) == ("4s 5s Kd 8c 4c", "gamble")


def test_the_hand_settles_when_the_nudges_run_out():
    game = machine(*["nudge 5 up"] * 2, *["nudge 4 down"] * 3, start="nudges", stack=NOTHING)
    assert facts(game, "phase", "cash", "bank") == ("offer", 100, 30)


@pytest.mark.parametrize("cell", range(5))
def test_stop_fixes_the_number_of_nudges(cell):
    game = machine("stake 10", "draw", stack=NOTHING, tuning={"nudge_chance": 1})
    assert game.rules.legal_moves(game.state) == ["start"]
    stop_on(game, cell)
    assert game.view().feature.left == game.view().tuning.nudge_counts[cell]
    assert game.refusal("start") == "the nudges have been counted"


def test_kept_nudges_come_to_the_next_losing_hand_at_the_stake_that_won_them():
    game = machine("stake 10", stack="4s 5d 8d 9c 2c")
    keep(game, nudges=90)
    game.play("draw")
    stop_on(game, game.view().tuning.nudge_counts.index(2))
    play(game, "nudge 2 down", "nudge 4 down")
    assert (game.view().purse.bank, game.view().kept) == (270, Kept())

from itertools import combinations_with_replacement, product

import pytest

from cabinet.cards.card import Card, parse
from cabinet.cartridges.poker_mania.rules.pontoon_hands import PontoonRank, holding_of
from tests.cartridges.poker_mania.machine import facts, machine, movements

PLAYERS = {
    "pontoon": ("As Ks", []),
    "trick": ("2s 3s 4s 5s 6s", ["twist"] * 3),
    "normal": ("Ts 9s", ["stick"]),
    "bust": ("Ts 5s Ks", ["twist"]),
}


def round_of(player, dealer, **options):
    cards, moves = PLAYERS[player]
    return machine("stake 100", *moves, start="pontoon", stack=f"{cards} {dealer}", **options)


@pytest.mark.parametrize(
    ("player", "dealer", "banked"),
    [
        ("pontoon", "Ah Kh", -100),
        ("pontoon", "2h 3h 4h 5h 7h", 400),
        ("pontoon", "Th 6h", 400),
        ("pontoon", "Th 5h Kh", 400),
        ("trick", "Ah Kh", -100),
        ("trick", "2h 3h 4h 5h 7h", -100),
        ("trick", "2h 3h 4h 5h 6h", -100),
        ("trick", "2h 3h 4h 5h 5d", 300),
        ("trick", "Th 5h 6h", 300),
        ("trick", "Th 5h Kh", 300),
        ("normal", "Ah Kh", -100),
        ("normal", "2h 3h 4h 2d 3d", -100),
        ("normal", "Th 9h", -100),
        ("normal", "Th 8h 2h", -100),
        ("normal", "Th 8h 4h", 200),
        ("bust", "Ah Kh", -100),
        ("bust", "2h 3h 4h 5h 7h", -100),
        ("bust", "Th 6h", -100),
        ("bust", "Th 5h Kh", 0),
    ],
)
def test_every_outcome(player, dealer, banked):
    game = round_of(player, dealer, bank=500)
    assert facts(game, "cash", "bank", "cashpot") == (9900, 500 + banked, 0 if banked else 100)
    assert game.view().showdown.dealer == parse(dealer)
    assert game.view().showdown.banked == banked


@pytest.mark.parametrize("size", range(2, 6))
def test_totals_agree_with_trying_every_value_of_every_ace(size):
    for ranks in combinations_with_replacement(range(2, 15), size):
        values = [(1, 11) if rank == 14 else (min(rank, 10),) for rank in ranks]
        totals = [sum(each) for each in product(*values)]
        safe = [total for total in totals if total <= 21]
        if not safe:
            expected = PontoonRank.BUST, min(totals)
        elif size == 5:
            expected = PontoonRank.FIVE_CARD_TRICK, max(safe)
        else:
            expected = (
                PontoonRank.PONTOON if size == 2 and 21 in safe else PontoonRank.NORMAL,
                max(safe),
            )
        assert holding_of(Card.of(rank, place % 4) for place, rank in enumerate(ranks)) == expected


def test_each_buy_raises_the_limit_so_that_a_round_costs_10_pounds_at_most():
    game = machine(start="pontoon", stack="2s 3s 4s 5s 6s Th 7h")
    for verb, limit in [("stake", 100), ("buy", 200), ("buy", 300), ("buy", 400)]:
        assert f"from 10p to £{limit // 100}," in game.refusal(f"{verb} {limit + 10}")
        game.play(f"{verb} {limit}")
    assert facts(game, "cash", "bank") == (9000, 3000)


def test_a_buy_may_follow_a_twist_which_leaves_the_limit_alone():
    game = machine("stake 10", "twist", start="pontoon", stack="2s 3s 4s")
    assert game.refusal("buy 200") is None
    assert game.refusal("buy 210") and game.refusal("buy 0")


def test_sticking_needs_16():
    assert machine("stake 10", start="pontoon", stack="Ts 5s").refusal("stick")
    assert not machine("stake 10", start="pontoon", stack="As 5s").refusal("stick")


def test_the_bank_never_pays_for_a_buy():
    game = machine("stake 50", start="pontoon", cash=50, bank=900, stack="2s 3s")
    assert game.refusal("buy 10") == "you have no cash left"
    assert game.rules.legal_moves(game.state) == ["twist"]


def test_a_loss_takes_from_the_bank_only_as_far_as_it_goes():
    game = machine("stake 100", start="pontoon", bank=30, stack="Ts 9s Th Kh")
    assert movements(game.play("stick")) == [(100, "cashpot", "house"), (30, "bank", "house")]


def test_a_carried_cashpot_is_played_for_in_the_next_round():
    game = round_of("bust", "Th 5h Kh")
    assert movements(game.play("stake 20"))[0] == (20, "cash", "cashpot")
    assert game.view().purse.cashpot == 120


@pytest.mark.parametrize(
    ("player", "dealer", "bank", "then"),
    [
        ("normal", "Th Kh", 500, ("stake", 0, 400)),
        ("normal", "Th 8h 4h", 0, ("stake", 0, 200)),
        ("bust", "Th 5h Kh", 0, ("stake", 100, 0)),
        ("normal", "Th Kh", 100, ("broke", 0, 0)),
        ("normal", "Th 8h 4h", 9800, ("beaten", 0, 10000)),
    ],
)
def test_a_round_that_ends_with_no_cash(player, dealer, bank, then):
    game = round_of(player, dealer, cash=100, bank=bank)
    assert facts(game, "phase", "cash", "bank", "cashpot") == (*then, 0)


def test_leaving_keeps_cash_and_bank_and_returns_a_carried_cashpot():
    game = round_of("bust", "Th 5h Kh", bank=700)
    game.play("leave")
    assert facts(game, "phase", "cash", "bank", "cashpot") == ("stake", 10000, 700, 0)
    assert machine("stake 10", start="pontoon", stack="2s 3s").refusal("leave")


def test_a_beaten_game_is_ranked_by_its_bank():
    game = round_of("pontoon", "Th 6h", bank=9900)
    assert facts(game, "over", "beaten", "score", "cards") == (True, True, 10300, ["As", "Ks"])
    assert not game.outcome().unranked

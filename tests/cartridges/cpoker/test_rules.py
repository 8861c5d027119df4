"""Dealing, drawing, scoring, and what each seat may see."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.cards.card import SHORT_PACK, parse
from cabinet.cards.hands import Hand
from cabinet.cartridges.cpoker.cartridge import CARTRIDGE
from cabinet.cartridges.cpoker.rules.game import View
from cabinet.core.game import Game, play_out
from cabinet.core.manual import manual_of
from cabinet.core.options import BadOption
from cabinet.core.rules import IllegalMove, Seat
from cabinet.core.thought import conclude
from tests.cartridges.cpoker.games import game, stacked
from tests.tiers import slow

HANDS = ("7h 8c Ks Kd As", "9s 9d Qc Jh Td")


def in_round(number, deal=1):
    return game({}, *["discard"] * (2 * number - 2), deal=deal)


@pytest.mark.parametrize(
    ("deal", "number", "top"),
    [
        (1, 1, "Js 7d 8c Kh Jd Th 9d 7s Td 7c 7h Qh"),
        (1, 2, "8h Jd Qs Ks As 8d 9h Td 7h Qd 9d Kh"),
        (1_234, 1, "Qh Js Qs 8d 8h Qd Ks Ad Td Ac Ah 9c"),
        (999_999_999, 20, "7d 7s Kc Jh 8h Jc 9c 9s 7h Th Ah 8d"),
    ],
)
def test_deals_never_change(deal, number, top):
    assert in_round(number, deal).state.pack[:12] == parse(top)


def test_the_shuffle_rests_only_on_what_python_promises():
    fraction, cards = Random("77/cards/3").random, list(SHORT_PACK)
    for last in range(31, 0, -1):
        other = int(fraction() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    assert in_round(3, deal=77).state.pack == tuple(cards)


def test_the_player_is_served_first_in_round_one_for_the_deal_and_the_draw():
    played = game({"stack": "7h 9s 8c 9d Ks Qc Kd Jh As Td Ah Ac 7s 7d 7c"})
    assert played.view().hand == parse(HANDS[0])
    played.play("discard 7h 8c")
    (result,) = played.play("discard Qc Jh Td")
    assert result.player == parse("Ah Ac Ks Kd As")
    assert result.computer == parse("9s 9d 7s 7d 7c")
    assert (result.drawn, result.thrown, result.winner) == (parse("Ah Ac"), (2, 3, 4), Seat.PLAYER)


@pytest.mark.parametrize("number", [2, 3, 4])
def test_the_order_swaps_each_round(number):
    played = in_round(number)
    pack = played.state.pack
    first, second = pack[0:10:2], pack[1:10:2]
    mine, theirs = (first, second) if number % 2 else (second, first)
    assert played.view().hand == mine
    played.play(f"discard {mine[0]} {mine[1]}")
    (result,) = played.play(f"discard {theirs[4]}")
    my_draw, their_draw = (pack[10:12], pack[12:13]) if number % 2 else (pack[11:13], pack[10:11])
    assert (result.player, result.computer) == (my_draw + mine[2:], theirs[:4] + their_draw)


def test_the_cards_of_a_round_do_not_depend_on_earlier_play():
    greedy = game(stacked(*HANDS), deal=9)
    for _ in range(8):
        greedy.play(greedy.rules.legal_moves(greedy.state)[-1])
    assert len(greedy.moves[0].split()) == 6
    assert greedy.state.pack == in_round(5, deal=9).state.pack
    assert sorted(greedy.state.pack) == list(SHORT_PACK)


def test_a_move_is_read_as_typed_and_written_one_way():
    assert game(stacked(*HANDS), "  DISCARD  k♠, 8C 7h ", "Discard 10d").moves == [
        "discard 7h 8c Ks",
        "discard Td",
    ]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("", 'a move is "discard"'),
        ("hold As", 'a move is "discard"'),
        ("discarded", 'a move is "discard"'),
        ("discard ²", "is not a card"),
        ("discard " + "9" * 5000, "too long for a pack"),
        ("discard 2s", "2s is not in this game's pack"),
        ("discard As As", "As is given twice"),
        # The same words for a card of the computer's as for one in the stock.
        ("discard 9s", "9s is not in the player's hand"),
        ("discard 7s", "7s is not in the player's hand"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    played = game(stacked(*HANDS))
    with pytest.raises(IllegalMove, match=reason):
        played.play(move)
    assert played.moves == []


def test_the_computer_cannot_throw_the_players_cards():
    assert game(stacked(*HANDS), "discard").refusal("discard As") == (
        "As is not in the computer's hand"
    )


@given(st.text(max_size=12))
@slow
def test_only_the_legal_moves_are_accepted(text):
    played = game(stacked(*HANDS))
    legal = played.rules.legal_moves(played.state)
    assert len(set(legal)) == 32
    for move in (text, f"discard {text}", *legal[:3]):
        assert (played.refusal(move) is None) == (played.rules.spell(move) in legal)


@pytest.mark.parametrize(
    "options",
    [{"rounds": 0}, {"rounds": 100}, {"opponent": "whale"}, {"stack": "2c"}, {"cash": 5}],
)
def test_bad_options_are_named(options):
    with pytest.raises(BadOption, match=next(iter(options))):
        game(options)


def test_the_computers_view_is_its_five_cards_alone():
    played = game(stacked(*HANDS), "discard 7h")
    assert played.rules.view(played.state, Seat.COMPUTER) == View(parse(HANDS[1]))


def test_the_player_never_learns_the_computers_discards():
    one = game(stacked(HANDS[0], "9s 9d Qc Jh Td", "Ac", rounds=1), "discard")
    other = game(stacked(HANDS[0], "9s 9d Qc Jh 7s", "Ac", rounds=1), "discard", deal=2)
    assert one.view() == other.view()
    assert one.play("discard Td") == other.play("discard 7s")
    assert one.view() == other.view()


@pytest.mark.parametrize(
    ("computer", "score", "headline", "facts"),
    [
        (HANDS[1], 1, "Won 1 to 0", (1, 0, 0)),
        ("Ah Ad Qc Jh Td", -1, "Lost 0 to 1", (0, 1, 0)),
        ("Kh Kc Ac Qh Jd", 0, "Drawn at 0 each", (0, 0, 1)),
    ],
)
def test_a_match_is_won_lost_or_drawn(computer, score, headline, facts):
    played = game(stacked(HANDS[0], computer, rounds=1, opponent="shark"), "discard", "discard")
    outcome = played.outcome()
    assert played.over
    assert (outcome.score, outcome.headline, outcome.table) == (score, headline, "shark")
    assert outcome.facts == dict(zip(("wins", "losses", "ties"), facts, strict=True))
    assert outcome.hands == {Hand.PAIR: 1}
    assert outcome.unranked == "not a 20-round match"
    assert played.refusal("discard") == "the game is over"


def test_the_usual_match_is_twenty_ranked_rounds_against_classic_and_replays():
    played = conclude(play_out(game(deal=8)))
    outcome = played.outcome()
    assert (len(played.moves), sum(outcome.facts.values())) == (40, 20)
    assert (outcome.table, outcome.unranked) == ("classic", "")
    assert Game.replayed(CARTRIDGE, played.record()).state == played.state


def test_the_summary_counts_a_tie_as_half():
    outcomes = [
        game(stacked(HANDS[0], computer, rounds=1), "discard", "discard").outcome()
        for computer in (HANDS[1], HANDS[1], "Ah Ad Qc Jh Td", "Kh Kc Ac Qh Jd")
    ]
    counts, share = CARTRIDGE.summary(outcomes)
    assert counts == "Rounds: 2 won, 1 lost, 1 tied"
    assert share.endswith("62.50%")
    assert [CARTRIDGE.score_words(score) for score in (3, 0, -2)] == ["+3", "0", "-2"]


def test_practice_games_start_and_stay_off_the_scores():
    for practice in CARTRIDGE.practice:
        assert CARTRIDGE.is_practice(practice.options) or CARTRIDGE.unrankable(practice.options)
        assert game(practice.options).turn is Seat.PLAYER


def test_the_manual_gives_the_originals_names():
    tables = [block.rows for block in manual_of(CARTRIDGE) if block.kind == "table"]
    assert ", ".join(row[1] for row in tables[-1][1:]) == (
        "Royal Quinte Flush, Quinte Flush, Four, Full House, Color, Quinte, Brelan, Two Pairs,"
        " Pair, Nothing"
    )

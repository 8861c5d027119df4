"""Classic's list, Rookie's guesses, and the counting behind Shark and the coach."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb, sqrt

import pytest

from cabinet.cards.card import SHORT_PACK, parse, spell
from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck
from cabinet.cartridges.cpoker.cartridge import CARTRIDGE
from cabinet.cartridges.cpoker.coach import chances
from cabinet.cartridges.cpoker.coach.chances import read_spread, spread_file, win_chances
from cabinet.cartridges.cpoker.coach.opponents import CAST, classic_discards, rookie
from cabinet.cartridges.cpoker.rules.game import View, discards_of
from cabinet.cartridges.cpoker.rules.showdown import strength
from cabinet.core.game import play_out
from cabinet.core.thought import conclude
from tests.cartridges.cpoker.games import game, stacked
from tests.tiers import slow
from tools import count_spreads

HALF, THIRD, SIXTH = Fraction(1, 2), Fraction(1, 3), Fraction(1, 6)
# By the line of Classic's list: a hand, and the chance of each thing that it keeps.
HABITS = (
    (1, "7s 8d 9c Th Js", {"7s 8d 9c Th Js": 1}),
    (1, "7s 8s 9s Ts Ks", {"7s 8s 9s Ts Ks": 1}),
    (1, "7s 7d 7c 8h 8s", {"7s 7d 7c 8h 8s": 1}),
    (1, "7s 8s 9s Ts Js", {"7s 8s 9s Ts Js": 1}),
    (1, "Ts Js Qs Ks As", {"Ts Js Qs Ks As": 1}),
    (2, "9s 9d 9c 9h Ts", {"9s 9d 9c 9h": 1}),
    (2, "9s 9d 9c 9h Js", {"9s 9d 9c 9h Js": 1}),
    (3, "9s 9d 7c 7h As", {"9s 9d 7c 7h": 1}),
    (4, "9s 9d Tc 7h 8s", {"9s 9d": 1}),
    (4, "As Ad Jc 7h 8s", {"As Ad Jc": 1}),
    (4, "9s 9d Ts Js Qs", {"9s 9d Qs": 1}),
    (4, "9s 9d 9c 7h Ts", {"9s 9d 9c": 1}),
    (4, "9s 9d 9c Jh Ks", {"9s 9d 9c Ks": 1}),
    (5, "8s 9d Tc Jh As", {"8s 9d Tc Jh": 1}),
    (5, "7s 9d Ts Js Qs", {"9d Ts Js Qs": 1}),
    (5, "9d Tc Jh Qs As", {"9d Tc Jh Qs": 1}),
    (6, "7s Td Jc Qh Ks", {"Td Jc Qh Ks": HALF, "": SIXTH, "Ks": SIXTH, "Qh Ks": SIXTH}),
    (6, "9s Jd Qc Kh As", {"Jd Qc Kh As": HALF, "": SIXTH, "As": SIXTH, "Kh As": SIXTH}),
    (6, "8s Jd Qs Ks As", {"Jd Qs Ks As": HALF, "8s Qs Ks As": HALF}),
    (7, "7s 9s Js Ks Ad", {"7s 9s Js Ks": 1}),
    (8, "7s 8d 9c Th Ks", {"": THIRD, "Ks": THIRD, "Th Ks": THIRD}),
    (8, "7s 9s Js Kd Ad", {"": THIRD, "Ad": THIRD, "Kd Ad": THIRD}),
)


@pytest.mark.parametrize(("line", "text", "kept"), HABITS)
def test_classics_list(line, text, kept):
    for hand in (parse(text), parse(text)[::-1]):
        discards = classic_discards(hand)
        found = Counter(frozenset(hand) - set(discard) for discard in discards)
        shares = {cards: Fraction(count, len(discards)) for cards, count in found.items()}
        assert shares == {frozenset(parse(cards)): share for cards, share in kept.items()}


def test_rookie_plays_half_its_hands_as_classic_does():
    view = View(parse("9s 9d 7c 7h As"))
    moves = Counter(conclude(rookie(view, Luck(trial))) for trial in range(3200))
    assert len(moves) == 32
    assert moves["discard As"] == pytest.approx(1600 + 50, abs=100)


@pytest.mark.parametrize("opponent", CAST)
def test_the_computer_sees_neither_the_players_cards_nor_the_stock(opponent):
    luck, replies = Luck("honesty"), set()
    for deal in range(1, 41):
        pack = luck.shuffled(SHORT_PACK)
        moves = set()
        for discards in range(6):
            rest = luck.shuffled(pack[5:])
            options = stacked(spell(rest[:5]), spell(pack[:5]), spell(rest[5:]), opponent=opponent)
            played = game(options, f"discard {spell(rest[:discards])}", deal=deal)
            moves.add(conclude(played.next_move()))
        assert len(moves) == 1
        replies |= moves
    assert len(replies) > 20


@pytest.mark.parametrize("opponent", CAST)
@slow
def test_the_stored_spread_is_what_the_tool_counts(opponent):
    assert spread_file(opponent).read_text("ascii") == count_spreads.table(opponent)
    total = sum(weight for _, weight in read_spread(opponent))
    assert total == comb(32, 5) * count_spreads.DEAL_WEIGHTS[opponent]


@pytest.mark.parametrize("opponent", CAST)
@slow
def test_real_hands_follow_the_spread(opponent):
    spread, seen = Counter(), Counter()
    for each, weight in read_spread(opponent):
        spread[each[:2] if each[0] <= Hand.THREE_OF_A_KIND else each[:1]] += weight
    for deal in range(1, 301):
        for result in (
            conclude(play_out(game({"opponent": opponent}, deal=deal), opponent)).view().played
        ):
            for each in map(strength, (result.player, result.computer)):
                seen[each[:2] if each[0] <= Hand.THREE_OF_A_KIND else each[:1]] += 1
    for kind, weight in spread.items():
        expected = seen.total() * weight / spread.total()
        assert abs(seen[kind] - expected) < 4 * sqrt(expected) + 2, kind


@pytest.mark.parametrize("text", ["8h Jh Qh Kh 8s", "7c 9d Th Ts Tc"])
@slow
def test_the_chances_agree_with_trying_every_draw(text):
    spread = dict(read_spread("classic"))
    total = sum(spread.values())
    worth = {
        mine: (sum(weight for theirs, weight in spread.items() if theirs < mine) + ties / 2) / total
        for mine, ties in spread.items()
    }
    hand = parse(text)
    unseen = [card for card in SHORT_PACK if card not in hand]
    counted = conclude(win_chances(hand))
    assert len(counted) == 32
    for discard, chance in counted.items():
        hold = tuple(card for card in hand if card not in discard)
        draws = [worth[strength(hold + draw)] for draw in combinations(unseen, len(discard))]
        assert chance == pytest.approx(sum(draws) / len(draws), abs=1e-9)


def test_over_every_deal_classic_halves_with_itself_and_shark_does_better():
    own = best = 0
    for hand, count in count_spreads.deals():
        counted, discards = conclude(win_chances(hand)), classic_discards(hand)
        own += count * sum(counted[discard] for discard in discards) / len(discards)
        best += count * max(counted.values())
    assert own / comb(32, 5) == pytest.approx(0.5, abs=1e-9)
    assert best / comb(32, 5) == pytest.approx(0.515, abs=0.001)


def test_classic_takes_about_three_rounds_in_five_from_rookie():
    games = (game({"opponent": "rookie"}, deal=deal) for deal in range(1, 301))
    facts = [conclude(play_out(each, "classic")).outcome().facts for each in games]
    share = sum(each["wins"] + each["ties"] / 2 for each in facts) / 6000
    assert share == pytest.approx(0.6, abs=0.02)


def test_against_classic_the_coach_is_shark_and_owns_to_an_estimate():
    for deal in range(1, 40):
        played = game(deal=deal)
        advice = conclude(CARTRIDGE.coach.advise(played.view()))
        values = [choice.value for choice in advice.choices]
        assert values == sorted(values, reverse=True)
        assert {choice.move for choice in advice.choices} == set(
            played.rules.legal_moves(played.state)
        )
        assert advice.choices[0].move == conclude(played.ask(CAST["shark"].play))
        assert advice.choices[0].move == conclude(played.next_move())
        assert not advice.exact
        assert len(advice.says) <= 90
        assert max(len(choice.words) for choice in advice.choices) <= 30


def test_the_odds_pair_each_hold_with_its_own_counts():
    hand = parse("Ah 7c Kh Qh Jh")
    holds = {frozenset(hold.cards): hold for hold in CARTRIDGE.odds.holds(hand)}
    four = holds[frozenset(parse("Ah Kh Qh Jh"))]
    hands = (Hand.ROYAL_FLUSH, Hand.FLUSH, Hand.STRAIGHT, Hand.PAIR, Hand.HIGH_CARD)
    assert [four.counts[each] for each in hands] == [1, 3, 3, 12, 8]
    assert four.value == conclude(win_chances(hand))[discards_of("discard 7c")]
    assert all(sum(hold.counts.values()) == comb(27, 5 - len(k)) for k, hold in holds.items())


def test_a_thought_dropped_part_way_spoils_nothing(monkeypatch):
    hand = parse("8h Jh Qh Kh 8s")
    expected = conclude(win_chances(hand))
    monkeypatch.setattr(chances, "_counted", {})
    dropped = win_chances(hand)
    for _ in range(500):
        next(dropped)
    assert conclude(win_chances(hand)) == expected

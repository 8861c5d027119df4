from collections import Counter
from itertools import combinations
from math import comb

import pytest

from cabinet.cards.card import FULL_PACK, JACK, SHORT_PACK, BadCard, parse
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cards.luck import Luck, shuffle
from cabinet.cards.odds import HOLDS, draw_counts, held
from tools.benchmarks.jacks_or_better import jacks_counts

# 9/6 Jacks or Better, from high card up.
PAYS = (0, 1, 2, 3, 4, 6, 9, 25, 50, 800)
FULL_HANDS = ("As 2s 3s 4s 5s", "Ts Js Qs Ks As", "9s 9c 9d 9h Ts", "4s 4c 4d Jh Js")
SHORT_HANDS = ("As 7s 8s 9s Ts", "Th Jh Qh Kh Ah", "7s 7c 7d 7h 8s", "Ks Kc 9d 9h Ts")


def sampled(pack, count):
    return [shuffle(pack, Luck("odds", number))[:5] for number in range(count)]


def by_brute_force(hand, mask, pack, name=hand_of):
    kept = held(hand, mask)
    stock = [card for card in pack if card not in hand]
    found = Counter(name(kept + drawn) for drawn in combinations(stock, 5 - len(kept)))
    return tuple(found[kind] for kind in Hand)


def jacks_or_better(cards):
    hand = hand_of(cards)
    return Hand.HIGH_CARD if hand is Hand.PAIR and making(cards)[0].rank < JACK else hand


@pytest.mark.parametrize("hand", [*map(parse, SHORT_HANDS), *sampled(SHORT_PACK, 8)], ids=str)
def test_every_hold_from_the_short_pack_agrees_with_brute_force(hand):
    expected = [by_brute_force(hand, mask, SHORT_PACK) for mask in HOLDS]
    assert draw_counts(hand, SHORT_PACK) == expected


@pytest.mark.parametrize("hand", sampled(FULL_PACK, 1), ids=str)
def test_every_hold_from_the_full_pack_agrees_with_brute_force(hand):
    assert draw_counts(hand) == [by_brute_force(hand, mask, FULL_PACK) for mask in HOLDS]


@pytest.mark.parametrize("hand", [*map(parse, FULL_HANDS), *sampled(FULL_PACK, 10)], ids=str)
def test_holds_of_two_or_more_from_the_full_pack_agree_with_brute_force(hand):
    counts = draw_counts(hand)
    for mask in HOLDS:
        assert sum(counts[mask]) == comb(47, 5 - mask.bit_count())
        if mask.bit_count() >= 2:
            assert counts[mask] == by_brute_force(hand, mask, FULL_PACK)


@pytest.mark.parametrize("text", ["9s 9c Jd Jh As", "7s 8s Qd Kh Qs"])
def test_low_pairs_can_count_as_nothing(text):
    hand = parse(text)
    expected = [by_brute_force(hand, mask, SHORT_PACK, jacks_or_better) for mask in HOLDS]
    assert jacks_counts(hand, SHORT_PACK) == expected


def test_the_ace_is_never_low_in_the_short_pack():
    counts = draw_counts(parse("As 7d 8c 9h Kd"), SHORT_PACK)[0b01111]
    assert counts[Hand.STRAIGHT] == 0


@pytest.mark.parametrize(
    ("text", "mask", "published", "places"),
    [("8s 8c 8d Kh 2s", 0b00111, 4.3025, 4), ("8s 8c 3d 3h Ks", 0b01111, 2.59574, 5)],
)
def test_published_returns(text, mask, published, places):
    counts = jacks_counts(parse(text))[mask]
    paid = sum(count * pay for count, pay in zip(counts, PAYS, strict=True))
    assert round(paid / sum(counts), places) == published


def test_bit_i_of_a_mask_holds_card_i():
    hand = parse("As Kd 7c 4h 2s")
    assert [held(hand, mask) for mask in (0, 1, 0b01010, 31)] == [(), hand[:1], hand[1:4:2], hand]


@pytest.mark.parametrize(
    "hand", [(), parse("As Ks Qs Js"), parse("As Ks Qs Js") + parse("As"), parse("As Ks Qs Js 6h")]
)
def test_a_hand_that_cannot_be_dealt_is_refused(hand):
    with pytest.raises(BadCard, match="five different cards of the pack"):
        draw_counts(hand, SHORT_PACK)

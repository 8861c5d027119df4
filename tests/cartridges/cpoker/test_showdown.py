"""Each row of the tie table, and the words for it."""

from itertools import combinations

import pytest

from cabinet.cards.card import SHORT_PACK, parse
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.luck import Luck
from cabinet.cartridges.cpoker.rules.showdown import deciding, judge, name

LADDER = (
    "7s 8d 9c Th As",
    "7s 7d 9c Th Qs",
    "7s 7d 8c 8h Qs",
    "7s 7d 7c Th Qs",
    "7s 8d 9c Th Js",
    "7s 8s 9s Ts Qs",
    "7s 7d 7c 8h 8s",
    "7s 7d 7c 7h 8s",
    "7s 8s 9s Ts Js",
    "Ts Js Qs Ks As",
)
WINS = (
    ("8s 9s Ts Js Qs", "7h 8h 9h Th Jh", "A straight flush each: the queen beats the jack"),
    ("Ts Jd Qs Ks As", "9h Th Jh Qh Kc", "A straight each: the ace beats the king"),
    ("8s 8d 8c 8h 9s", "7s 7d 7c 7h As", "Four of a kind each: eights beat sevens"),
    ("9s 9d 9c 7h 7s", "8s 8d 8c Ah As", "A full house each: nines beat eights"),
    ("9s 9d 9c 7h Ts", "8s 8d 8c Ah Ks", "Three of a kind each: nines beat eights"),
    ("Ks Kd 7c 7h 8s", "Qs Qd Jc Jh As", "Two pair each: kings beat queens"),
    ("Ks Kd 9c 9h 7s", "Kh Kc 8c 8h As", "Two pair with kings each: nines beat eights"),
    (
        "Ks Kd 9c 9h 8s",
        "Kh Kc 9s 9d 7s",
        "Two pair, kings and nines each: the eight beats the seven",
    ),
    ("Ts Td 7c 8h 9s", "9h 9d Ac Kh Qs", "A pair each: tens beat nines"),
    ("9s 9d Ac 7h 8s", "9h 9c Kc Qh Js", "Pair of nines each: the ace beats the king"),
    # The original program, reading from the lowest card up, gave this one to the king.
    ("As 7d 8c 9h Js", "Ks Qd Jc Th 8s", "High card each: the ace beats the king"),
    ("As Kd 7c 8h 9s", "Ah Qd Jc Th 9d", "Ace high each: the king beats the queen"),
    ("As Kd Qc 8h 7s", "Ah Kc Jc Th 9d", "Ace high each: the queen beats the jack"),
    ("As Kd Qc Th 7s", "Ah Kc Qd 9h 8d", "Ace high each: the ten beats the nine"),
    ("As Kd Qc Th 8s", "Ah Kc Qd Td 7d", "Ace high each: the eight beats the seven"),
    ("7s 7d 7c 8h 8s", "Ah Kh Qh Jh 9h", "A full house beats a flush"),
    ("7s 7d 8c 8h 9s", "Ah Ad Qh Jh 9h", "Two pair beats a pair"),
)
TIES = (
    ("Ts Js Qs Ks As", "Th Jh Qh Kh Ah", "Royal flush each: royal flushes always tie"),
    ("As Ks Qs Js 9s", "7h 8h 9h Th Qh", "Flush each: flushes always tie"),
    ("7s 8s 9s Ts Js", "7h 8h 9h Th Jh", "Straight flush to the jack each: no suit beats another"),
    ("8s 9d Ts Js Qs", "8h 9h Th Jh Qc", "Straight to the queen each: no suit beats another"),
    ("Ks Kd 9c 9h 8s", "Kh Kc 9s 9d 8d", "Two pair, kings and nines each: both have an eight too"),
    (
        "9s 9d Kc Qh Js",
        "9h 9c Kd 8h 7s",
        "Pair of nines and a king each: the lower cards don't count",
    ),
    ("As Kd Qc Th 8s", "Ah Kc Qd Td 8d", "Ace high each, and all five ranks match"),
)


def test_the_hands_rank_in_the_usual_order():
    hands = [parse(text) for text in LADDER]
    assert [hand_of(cards) for cards in hands] == list(Hand)
    for worse, better in combinations(hands, 2):
        assert judge(better, worse)[0] == 1


@pytest.mark.parametrize(("better", "worse", "why"), WINS)
def test_wins(better, worse, why):
    assert judge(parse(better), parse(worse)) == (1, why)
    assert judge(parse(worse), parse(better)) == (2, why)


@pytest.mark.parametrize(("one", "other", "why"), TIES)
def test_ties(one, other, why):
    assert judge(parse(one), parse(other)) == judge(parse(other), parse(one)) == (0, why)


def test_ace_seven_eight_nine_ten_is_no_straight():
    assert name(parse("As 7d 8c 9h Ts")) == "Ace high"
    assert name(parse("As 7s 8s 9s Ts")) == "Flush"


@pytest.mark.parametrize(
    ("cards", "against", "lifted"),
    [
        ("9s 9d Ac 7h 8s", "9h 9c Kc Qh Js", "9s 9d Ac"),
        ("9s 9d Ac 7h 8s", "Th Tc Kc Qh Js", "9s 9d"),
        ("9s 9d Kc Qh Js", "9h 9c Kd 8h 7s", "9s 9d Kc"),
        ("As Kd Qc 8h 7s", "Ah Kc Jc Th 9d", "Qc"),
        ("As Kd Qc 8h 7s", "7h 7c Jc Th 9d", "As"),
        ("Ks Kd 9c 9h 7s", "Kh Kc 8c 8h As", "Ks Kd 9c 9h"),
        ("8s 9d Ts Js Qs", "7h 7c Jc Th Ad", "8s 9d Ts Js Qs"),
    ],
)
def test_the_deciding_cards(cards, against, lifted):
    assert deciding(parse(cards), parse(against)) == parse(lifted)


def test_any_two_hands_get_one_verdict_whatever_their_order():
    luck = Luck("showdowns")
    for _ in range(3000):
        pack = luck.shuffled(SHORT_PACK)
        one, other = pack[:5], pack[5:10]
        winner, why = judge(one, other)
        assert judge(other[::-1], one[::-1]) == ((0, 2, 1)[winner], why)
        assert deciding(one, other)

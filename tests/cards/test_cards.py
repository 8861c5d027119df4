from collections import Counter
from itertools import combinations, permutations
from pathlib import Path

import pytest

from cabinet.cards.card import (
    ACE,
    CLUBS,
    DIAMONDS,
    FULL_PACK,
    HEARTS,
    SHORT_PACK,
    SPADES,
    TEN,
    BadCard,
    Card,
    parse,
    spell,
)
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cards.luck import Luck, shuffle

LABELLED_HANDS = Path(__file__).parents[3] / "shared/data/poker-hand-training-true.data"
ACE_TEN = (Card.of(ACE, SPADES), Card.of(TEN, HEARTS))


@pytest.mark.parametrize(
    ("pack", "from_the_royal_down"),
    [
        (FULL_PACK, [4, 36, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]),
        (SHORT_PACK, [4, 12, 224, 1_344, 208, 4_080, 10_752, 24_192, 107_520, 53_040]),
    ],
    ids=["52 cards", "32 cards"],
)
def test_counts_over_every_hand(pack, from_the_royal_down):
    counts = Counter(map(hand_of, combinations(pack, 5)))
    assert [counts[hand] for hand in reversed(Hand)] == from_the_royal_down


@pytest.mark.skipif(not LABELLED_HANDS.exists(), reason="the UCI Poker Hand data set is absent")
def test_every_hand_of_the_uci_data_set_matches_its_label():
    suits = {1: HEARTS, 2: SPADES, 3: DIAMONDS, 4: CLUBS}
    rows = [list(map(int, line.split(","))) for line in LABELLED_HANDS.read_text().split()]
    assert len(rows) == 25_010
    for *numbers, label in rows:
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        cards = [Card.of(ACE if rank == 1 else rank, suits[suit]) for suit, rank in pairs]
        assert hand_of(cards) == label, spell(cards)


@pytest.mark.parametrize(
    ("text", "hand", "made_by"),
    [
        ("Ah Kh Qh Jh Th", Hand.ROYAL_FLUSH, "Ah Kh Qh Jh Th"),
        ("Ac 2c 3c 4c 5c", Hand.STRAIGHT_FLUSH, "Ac 2c 3c 4c 5c"),
        ("9s 9c Kd 9d 9h", Hand.FOUR_OF_A_KIND, "9s 9c 9d 9h"),
        ("2s 3c 2d 3h 2h", Hand.FULL_HOUSE, "2s 3c 2d 3h 2h"),
        ("Qd Kd Ad 2d 3d", Hand.FLUSH, "Qd Kd Ad 2d 3d"),
        ("5s 4d 3c 2h As", Hand.STRAIGHT, "5s 4d 3c 2h As"),
        ("7s Kd 7c 4h 7d", Hand.THREE_OF_A_KIND, "7s 7c 7d"),
        ("2s Kd 2c 4h Ks", Hand.TWO_PAIR, "2s Kd 2c Ks"),
        ("2s Kd 2c 4h 5s", Hand.PAIR, "2s 2c"),
        ("Qs Kd Ac 2h 3s", Hand.HIGH_CARD, ""),
        ("As 7d 8c 9h Ts", Hand.HIGH_CARD, ""),
        ("2s 2c 2d 2h", Hand.FOUR_OF_A_KIND, "2s 2c 2d 2h"),
        ("8s 8c Jd Jh", Hand.TWO_PAIR, "8s 8c Jd Jh"),
        ("Ts Js Qs Ks", Hand.HIGH_CARD, ""),
        ("3s", Hand.HIGH_CARD, ""),
        ("", Hand.HIGH_CARD, ""),
    ],
)
def test_a_hand_in_any_order_and_the_cards_that_make_it(text, hand, made_by):
    cards = parse(text)
    assert {hand_of(order) for order in permutations(cards)} == {hand}
    assert spell(making(cards)) == made_by


@pytest.mark.parametrize(
    "text",
    [
        "As Th",
        "as th",
        "AS 10H",
        "As,10h",
        "AsTh",
        "as10h",
        " As ,\tTh;\r\n",
        "A♠ 10♥",
        "A♤ T♡",
        "A ♠ 10 ♥",
        "A♠\ufe0f 10♥\ufe0f",
        "\ufeffAs\xa0Th",
        "'As', \"Th\"",
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert parse(text) == ACE_TEN


def test_every_card_reads_back_from_its_spelling_and_its_label():
    assert parse(spell(FULL_PACK)) == FULL_PACK
    assert parse(" ".join(card.label for card in FULL_PACK)) == FULL_PACK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("As 1h", "'1h' is not a card"),
        ("11s", "'11s' is not a card"),
        ("Ax Kd", "'Ax' is not a card"),
        ("As K", "'K' is not a card"),
        ("²s", "'²s' is not a card"),
        ("İs", "'İs' is not a card"),
        ("x" * 1000, f"'{'x' * 20}' is not a card"),
        ("x" * 10_000, "over 2,000 characters is too long"),
        ("Th 10♥", "Th is given twice"),
        ("As 6d", "6d is not in this game's pack of 32 cards"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_card_is_named(text, message):
    with pytest.raises(BadCard, match=f"^{message}"):
        parse(text, SHORT_PACK)


def test_the_two_of_spades_is_not_taken_for_no_card():
    assert parse("2s")[0]


@pytest.mark.parametrize(
    ("pack", "name", "top"),
    [
        (FULL_PACK, (1, "cards"), "3h Qd Ks Jd Ac Jc 3d 5s"),
        (FULL_PACK, (999999999, "cards"), "9h 7h 7d Ts Td Jc Qh 3c"),
        (SHORT_PACK, (1234, "cards", 7), "Ts Qs 9c Ah Tc Qc Ac 8h"),
    ],
)
def test_shuffles_never_change(pack, name, top):
    assert spell(shuffle(pack, Luck(*name))[:8]) == top


def test_streams_with_other_names_differ():
    names = [(1, "cards"), (2, "cards"), (1, "luck"), (1, "cards", 1), (1, 23), (12, 3)]
    assert len({shuffle(FULL_PACK, Luck(*name)) for name in names}) == len(names)


def test_a_stack_goes_on_top_and_the_rest_keep_their_order():
    rest = [card for card in shuffle(FULL_PACK, Luck(5)) if card not in ACE_TEN]
    assert shuffle(FULL_PACK, Luck(5), ACE_TEN) == (*ACE_TEN, *rest)


def is_even(counts, kinds):
    """Chi-squared, within four standard deviations of what fair chance gives."""
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and abs(chi_squared - kinds + 1) < 4 * (2 * kinds) ** 0.5


def test_over_consecutive_deals_every_card_is_as_likely_in_every_place():
    packs = (shuffle(FULL_PACK, Luck(deal, "cards")) for deal in range(1, 10_001))
    assert is_even(Counter(place for pack in packs for place in enumerate(pack)), 52 * 52)


def test_every_order_is_as_likely():
    luck = Luck("orders")
    assert is_even(Counter(luck.shuffled("abcde") for _ in range(24_000)), 120)


def test_numbers_picks_and_chances_are_fair():
    luck = Luck("numbers")
    numbers = Counter(luck.between(3, 8) for _ in range(12_000))
    assert sorted(numbers) == [3, 4, 5, 6, 7, 8]
    assert is_even(numbers, 6)
    assert is_even(Counter(luck.pick("abcdefg") for _ in range(14_000)), 7)
    assert sum(luck.chance(0.12) for _ in range(20_000)) == pytest.approx(2_400, abs=4 * 46)

"""Poker hands: what five cards make, and which of the cards make it."""

from collections.abc import Sequence, Set
from enum import IntEnum

from cabinet.cards.card import ACE, FULL_PACK, JACK, TEN, Card, Cards


class Hand(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")

    @property
    def in_a_sentence(self) -> str:
        """With an article, where it takes one: "a flush", but "two pair"."""
        bare = (Hand.HIGH_CARD, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND, Hand.FOUR_OF_A_KIND)
        return self.words if self in bare else f"a {self.words}"


_RUNS = tuple(map(frozenset, [(ACE, 2, 3, 4, 5), *(range(n, n + 5) for n in range(2, JACK))]))
HAND_OF_MATCHES: dict[tuple[int, ...], Hand] = {
    (): Hand.HIGH_CARD,
    (2,): Hand.PAIR,
    (2, 2): Hand.TWO_PAIR,
    (3,): Hand.THREE_OF_A_KIND,
    (2, 3): Hand.FULL_HOUSE,
    (4,): Hand.FOUR_OF_A_KIND,
}

# A hand's weights add up to the count of each rank, in base 5, which keeps the sum small.
_WEIGHT: tuple[int, ...] = tuple(5 ** (card >> 2) for card in FULL_PACK)
_SUIT = tuple(card.suit for card in FULL_PACK)
_plain_hands: dict[int, Hand] = {}


def hand_of(cards: Sequence[Card]) -> Hand:
    """The hand that up to five cards make. Straights and flushes need all five.

    >>> from cabinet.cards.card import parse
    >>> hand_of(parse("As 2d 3c 4h 5s")).words, hand_of(parse("9s 9d")).words
    ('straight', 'pair')
    """
    # A hot path: all but a flush is looked up by its ranks.
    if len(cards) == 5:
        a, b, c, d, e = cards
        if _SUIT[a] == _SUIT[b] == _SUIT[c] == _SUIT[d] == _SUIT[e]:
            return _work_out(cards)
        ranks = _WEIGHT[a] + _WEIGHT[b] + _WEIGHT[c] + _WEIGHT[d] + _WEIGHT[e]
    else:
        ranks = sum(map(_WEIGHT.__getitem__, cards))
    try:
        return _plain_hands[ranks]
    except KeyError:
        return _plain_hands.setdefault(ranks, _work_out(cards))


def making(cards: Sequence[Card]) -> Cards:
    """The cards that make the hand, in the order given: none of a high-card hand.

    >>> from cabinet.cards.card import parse
    >>> making(parse("9s Kd 9c 4h 5s"))
    (9s, 9c)
    """
    if hand_of(cards) in (Hand.STRAIGHT, Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH):
        return tuple(cards)
    ranks = [card.rank for card in cards]
    return tuple(card for card in cards if ranks.count(card.rank) > 1)


def runs_through(ranks: Set[int]) -> list[frozenset[int]]:
    """The ranks of each straight that includes all of these, from the lowest to the royal.

    >>> [sorted(run) for run in runs_through({2, 5})]
    [[2, 3, 4, 5, 14], [2, 3, 4, 5, 6]]
    """
    return [run for run in _RUNS if ranks <= run]


def _work_out(cards: Sequence[Card]) -> Hand:
    ranks = sorted(card.rank for card in cards)
    matches = tuple(sorted(count for count in map(ranks.count, set(ranks)) if count > 1))
    if matches or len(cards) < 5:
        return HAND_OF_MATCHES[matches]
    straight = frozenset(ranks) in _RUNS
    if len({card.suit for card in cards}) > 1:
        return Hand.STRAIGHT if straight else Hand.HIGH_CARD
    if not straight:
        return Hand.FLUSH
    return Hand.ROYAL_FLUSH if ranks[0] == TEN else Hand.STRAIGHT_FLUSH

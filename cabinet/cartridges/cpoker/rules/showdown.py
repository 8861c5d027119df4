"""Which of two hands wins by CPoker's own tie rules, and why."""

from typing import NamedTuple

from cabinet.cards.card import Cards, a_rank, rank_name
from cabinet.cards.hands import Hand, hand_of, making


class Ranking(NamedTuple):
    original_name: str
    # How many ranks are compared when both hold it, taking matched ranks first and then higher.
    compared: int
    decided_by: str


RANKINGS = {
    Hand.ROYAL_FLUSH: Ranking("Royal Quinte Flush", 0, "always a tie"),
    Hand.STRAIGHT_FLUSH: Ranking("Quinte Flush", 1, "the top card"),
    Hand.FOUR_OF_A_KIND: Ranking("Four", 1, "the rank of the four"),
    Hand.FULL_HOUSE: Ranking("Full House", 1, "the rank of the three"),
    Hand.FLUSH: Ranking("Color", 0, "always a tie"),
    Hand.STRAIGHT: Ranking("Quinte", 1, "the top card"),
    Hand.THREE_OF_A_KIND: Ranking("Brelan", 1, "the rank of the three"),
    Hand.TWO_PAIR: Ranking("Two Pairs", 3, "high pair, low pair, fifth card"),
    Hand.PAIR: Ranking("Pair", 2, "the pair, then one other card"),
    Hand.HIGH_CARD: Ranking("Nothing", 5, "each card, from the highest"),
}

# A hand and then the ranks that are compared: the greater wins.
Strength = tuple[int, ...]


def ranks_by_weight(cards: Cards) -> list[int]:
    """Each rank once, the most matched first and then the highest."""
    ranks = [card.rank for card in cards]
    return sorted(set(ranks), key=lambda rank: (ranks.count(rank), rank), reverse=True)


def strength(cards: Cards) -> Strength:
    hand = hand_of(cards)
    return (hand, *ranks_by_weight(cards)[: RANKINGS[hand].compared])


def winner(first: Cards, second: Cards) -> int:
    """1 or 2, or 0 for a tie."""
    one, other = strength(first), strength(second)
    return 0 if one == other else 1 if one > other else 2


def name(cards: Cards) -> str:
    """
    >>> from cabinet.cards.card import parse
    >>> name(parse("9s 9d Kc Kh 7s")), name(parse("9s Td Jc Qh Ks"))
    ('Two pair, kings and nines', 'Straight to the king')
    """
    hand = hand_of(cards)
    first, second, *_ = ranks_by_weight(cards)
    top, tops, seconds = rank_name(first), rank_name(first, True), rank_name(second, True)
    names = {
        Hand.HIGH_CARD: f"{top} high",
        Hand.PAIR: f"pair of {tops}",
        Hand.TWO_PAIR: f"two pair, {tops} and {seconds}",
        Hand.THREE_OF_A_KIND: f"three {tops}",
        Hand.STRAIGHT: f"straight to the {top}",
        Hand.FULL_HOUSE: f"full house of {tops}",
        Hand.FOUR_OF_A_KIND: f"four {tops}",
        Hand.STRAIGHT_FLUSH: f"straight flush to the {top}",
    }
    return names.get(hand, hand.words).capitalize()


def reason(first: Cards, second: Cards) -> str:
    """
    >>> from cabinet.cards.card import parse
    >>> reason(parse("9s 9d Kc 8h 7s"), parse("9h 9c Ac 8d 7d"))
    'Pair of nines each: the ace beats the king'
    """
    worse, better = sorted((first, second), key=strength)
    hand, other = hand_of(better), hand_of(worse)
    if hand != other:
        return f"{hand.in_a_sentence} beats {other.in_a_sentence}".capitalize()
    high, low = strength(better)[1:], strength(worse)[1:]
    if high == low:
        return _why_tied(hand, better)
    place = _first_difference(high, low)
    if place == 0:
        shared = hand.in_a_sentence.capitalize()
    elif hand is Hand.TWO_PAIR and place == 1:
        shared = f"Two pair with {rank_name(high[0], True)}"
    else:
        shared = name(better)
    if sum(card.rank == high[place] for card in better) > 1:
        return f"{shared} each: {rank_name(high[place], True)} beat {rank_name(low[place], True)}"
    return f"{shared} each: the {rank_name(high[place])} beats the {rank_name(low[place])}"


def deciding(cards: Cards, against: Cards) -> Cards:
    """The cards of a hand that had a say in the result."""
    (hand, *ranks), (other, *other_ranks) = strength(cards), strength(against)
    if hand != other:
        ranks = ranks[:1]
    elif ranks != other_ranks:
        ranks = [ranks[_first_difference(tuple(ranks), tuple(other_ranks))]]
    made = making(cards)
    return tuple(card for card in cards if card in made or card.rank in ranks)


def judge(first: Cards, second: Cards) -> tuple[int, str]:
    return winner(first, second), reason(first, second)


def _first_difference(ranks: tuple[int, ...], others: tuple[int, ...]) -> int:
    return next(place for place, rank in enumerate(ranks) if rank != others[place])


def _why_tied(hand: Hand, cards: Cards) -> str:
    if hand is Hand.HIGH_CARD:
        return f"{name(cards)} each, and all five ranks match"
    if hand not in (Hand.PAIR, Hand.TWO_PAIR):
        rule = "no suit beats another" if RANKINGS[hand].compared else f"{hand.words}es always tie"
        return f"{name(cards)} each: {rule}"
    one = a_rank(strength(cards)[-1])
    if hand is Hand.PAIR:
        return f"{name(cards)} and {one} each: the lower cards don't count"
    return f"{name(cards)} each: both have {one} too"

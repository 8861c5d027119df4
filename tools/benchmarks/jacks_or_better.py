"""Draw odds as Jacks or Better pays them, since that game has published figures to check by."""

from math import comb

from cabinet.cards.card import FULL_PACK, JACK, Cards
from cabinet.cards.hands import Hand
from cabinet.cards.odds import HOLDS, draw_counts, held


def jacks_counts(hand: Cards, pack: Cards = FULL_PACK) -> list[tuple[int, ...]]:
    """`draw_counts`, with a pair below jacks counted as high card."""
    low_ranks, pack_ranks = range(pack[0].rank, JACK), len(pack) // 4
    low = [
        _low_pairs([card.rank for card in held(hand, mask)], low_ranks, pack_ranks)
        for mask in HOLDS
    ]
    # From the hands that contain each hold, take out those that contain a discard.
    for bit in (1, 2, 4, 8, 16):
        for mask in HOLDS:
            if not mask & bit:
                low[mask] -= low[mask | bit]
    return [
        (counts[Hand.HIGH_CARD] + pairs, counts[Hand.PAIR] - pairs, *counts[Hand.TWO_PAIR :])
        for counts, pairs in zip(draw_counts(hand, pack), low, strict=True)
    ]


def _low_pairs(ranks: list[int], low: range, pack_ranks: int) -> int:
    """How many hands that contain cards of these ranks are one pair of a low rank."""

    def with_odd_cards(ranks_used: int) -> int:
        wanted = 4 - ranks_used
        return comb(pack_ranks - ranks_used, wanted) << 2 * wanted if wanted >= 0 else 0

    distinct = set(ranks)
    if len(ranks) > len(distinct):
        one_low_pair = len(ranks) == len(distinct) + 1 and max(ranks, key=ranks.count) in low
        return with_odd_cards(len(distinct)) if one_low_pair else 0
    low_held = sum(rank in low for rank in ranks)
    pairing_one_held = low_held * 3 * with_odd_cards(len(ranks))
    return pairing_one_held + (len(low) - low_held) * 6 * with_odd_cards(len(ranks) + 1)

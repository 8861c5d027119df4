"""The exact odds of a five-card draw, by counting.

It is easy to count the hands in a whole pack that contain some given cards. The draws to a hold
are the hands that contain the held cards and none of the discards, which follows from those
counts by inclusion and exclusion.
"""

from functools import cache
from math import comb
from struct import Struct

from cabinet.cards.card import ACE, FULL_PACK, BadCard, Cards, spell
from cabinet.cards.hands import HAND_OF_MATCHES, Hand, runs_through

HOLDS = range(32)

# A tally is one number with 32 bits for each kind of hand, so that one sum adds all ten counts.
_TALLY = Struct(f"<{len(Hand)}I")
_UNMATCHED = (Hand.HIGH_CARD, Hand.STRAIGHT, Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)


def held(hand: Cards, mask: int) -> Cards:
    """The cards that a hold keeps: bit i of its mask stands for hand[i].

    >>> from cabinet.cards.card import parse
    >>> held(parse("As Kd 7c 4h 2s"), 0b10001)
    (As, 2s)
    """
    return tuple(card for place, card in enumerate(hand) if mask >> place & 1)


def draw_counts(hand: Cards, pack: Cards = FULL_PACK) -> list[tuple[int, ...]]:
    """For each hold, by its mask, how many draws give each `Hand`.

    The pack is the full or the short one.

    >>> from cabinet.cards.card import parse
    >>> counts = draw_counts(parse("As Ks Qs Js 2d"))[0b01111]
    >>> counts[Hand.ROYAL_FLUSH], counts[Hand.FLUSH], counts[Hand.STRAIGHT], sum(counts)
    (1, 8, 3, 47)
    """
    if len(hand) != 5 or len(set(hand)) != 5 or min(hand) < pack[0]:
        raise BadCard(f"a draw starts from five different cards of the pack, not {spell(hand)!r}")
    tallies = _hands_containing(hand, len(pack) // 4)
    for without, with_card in _exclusions():
        tallies[without] -= tallies[with_card]
    size = _TALLY.size
    return [_TALLY.unpack(tally.to_bytes(size, "little")) for tally in tallies]


def _hands_containing(hand: Cards, pack_ranks: int) -> list[int]:
    """For each part of the hand, by its mask, a tally of the pack's hands that contain it."""
    all_runs, runs_of_rank = _run_bits(pack_ranks)
    # Of each part: its size, its pairs of equal ranks, and a bit for each straight and for each
    # suit that it fits.
    parts = [(0, 0, all_runs, 0b1111)]
    places_of_rank = [0] * (ACE + 1)
    for place, card in enumerate(hand):
        rank, suit = card.rank, 1 << card.suit
        equals, its_runs = places_of_rank[rank], runs_of_rank[rank]
        parts += [
            (size + 1, pairs + (mask & equals).bit_count(), runs & its_runs, suits & suit)
            for mask, (size, pairs, runs, suits) in enumerate(parts)
        ]
        places_of_rank[rank] |= 1 << place

    by_ranks = _tallies_by_ranks(pack_ranks)
    high_card, straight, flush, straight_flush, royal = map(_one, _UNMATCHED)
    tallies = []
    for size, pairs, runs, suits in parts:
        tally = by_ranks[size, pairs]
        # By ranks alone, straights and flushes were counted as high card.
        if runs and not pairs:
            tally += runs.bit_count() * 4 ** (5 - size) * (straight - high_card)
        if suits:
            in_a_run, any_ranks = runs.bit_count(), comb(pack_ranks - size, 5 - size)
            tally += suits.bit_count() * (
                (any_ranks - in_a_run) * (flush - high_card)
                + in_a_run * (straight_flush - straight)
                + (runs & 1) * (royal - straight_flush)
            )
        tallies.append(tally)
    return tallies


def _one(hand: Hand) -> int:
    return 1 << 32 * hand


@cache
def _tallies_by_ranks(pack_ranks: int) -> dict[tuple[int, int], int]:
    """Tallies that ignore straights and flushes, by a part's size and pairs of equal ranks."""
    tallies: dict[tuple[int, int], int] = {}

    def tally(counts: list[int]) -> int:
        size, pairs = sum(counts), sum(comb(count, 2) for count in counts)
        if size == 5:
            matches = tuple(sorted(count for count in counts if count > 1))
            tallies[size, pairs] = _one(HAND_OF_MATCHES[matches])
        elif (size, pairs) not in tallies:
            total = 4 * (pack_ranks - len(counts)) * tally([*counts, 1])
            for place, count in enumerate(counts):
                if count < 4:
                    total += (4 - count) * tally([*counts[:place], count + 1, *counts[place + 1 :]])
            # Each hand was reached once by way of each card that the part lacks.
            tallies[size, pairs] = total // (5 - size)
        return tallies[size, pairs]

    tally([])
    return tallies


@cache
def _run_bits(pack_ranks: int) -> tuple[int, list[int]]:
    """A bit for each straight of the pack, the royal lowest; and the bits of each rank."""
    runs = [run for run in reversed(runs_through(set())) if min(run) > ACE - pack_ranks]
    of_rank = [0] * (ACE + 1)
    for bit, run in enumerate(runs):
        for rank in run:
            of_rank[rank] |= 1 << bit
    return (1 << len(runs)) - 1, of_rank


@cache
def _exclusions() -> list[tuple[int, int]]:
    """Card by card, each hold that lacks the card, beside the same hold with it."""
    return [(mask, mask | bit) for bit in (1, 2, 4, 8, 16) for mask in HOLDS if not mask & bit]


def percentages(*chances: float) -> list[str]:
    """Chances to be compared, with a decimal place where whole numbers would mislead.

    >>> percentages(0.414, 0), percentages(0.021, 0.003), percentages(0.124, 0.118)
    (['41%', '0%'], ['2%', '0.3%'], ['12.4%', '11.8%'])
    >>> percentages(1, 0.998), percentages(0.0012, 0.0001)
    (['100%', '99.8%'], ['0.1%', 'under 0.1%'])
    """
    close = len({round(100 * chance) for chance in chances}) == 1

    def words(chance: float) -> str:
        if 0 < chance < 0.0005:
            return "under 0.1%"
        whole = chance in (0, 1) or (not close and 0.01 <= chance <= 0.99)
        return f"{chance:.{0 if whole else 1}%}"

    return list(map(words, chances))

"""Count how often CPoker's Classic ends with each strength of hand, and write the coach's table."""

from collections import Counter, defaultdict
from itertools import combinations
from math import comb, lcm

from cabinet.cards.card import SHORT_PACK, Cards
from cabinet.cartridges.cpoker.coach.chances import SPREAD_FILE
from cabinet.cartridges.cpoker.coach.opponents import classic_discards
from cabinet.cartridges.cpoker.rules import HAND_SIZE, every_discard
from cabinet.cartridges.cpoker.rules.showdown import Strength, strength

_HEAD = """\
# How often Classic ends with each strength. Written by `python -m tools.count_classic`.
# A line has the hand (0 is high card), the ranks that are compared, and a weight.
"""
_DRAWS = [comb(len(SHORT_PACK) - HAND_SIZE, size) for size in range(HAND_SIZE + 1)]
# Classic picks among 1, 2, 3 or 6 discards, so this weight for each deal keeps all of it whole.
DEAL_WEIGHT = 6 * lcm(*_DRAWS)

# The ranks held in each suit, whichever suit is which.
Shape = tuple[int, ...]
# Ranks, and whether of one suit: all that decides which hands some cards can be part of.
Key = tuple[tuple[int, ...], bool]


def shape_of(cards: Cards) -> Shape:
    suits = [0] * 4
    for card in cards:
        suits[card.suit] |= 1 << card.rank
    return tuple(sorted(suits))


def deals() -> list[tuple[Cards, int]]:
    """One hand of each shape, and how many hands have that shape."""
    examples: dict[Shape, Cards] = {}
    counts: Counter[Shape] = Counter()
    for hand in combinations(SHORT_PACK, HAND_SIZE):
        shape = shape_of(hand)
        examples[shape] = hand
        counts[shape] += 1
    return [(examples[shape], count) for shape, count in counts.items()]


def _key(cards: Cards) -> Key:
    return tuple(sorted(card.rank for card in cards)), len({card.suit for card in cards}) < 2


def count_spread() -> Counter[Strength]:
    # The hands that a hold can become are those that contain it, less those that also contain
    # one discard, plus those that contain two, and so on.
    hands = deals()
    part_weights: Counter[Key] = Counter()
    for hand, count in hands:
        discards = classic_discards(hand)
        for discard in discards:
            hold = tuple(card for card in hand if card not in discard)
            weight = count * DEAL_WEIGHT // len(discards) // _DRAWS[len(discard)]
            for back in every_discard(discard):
                part_weights[_key(hold + back)] += -weight if len(back) % 2 else weight

    containing: defaultdict[Key, Counter[Strength]] = defaultdict(Counter)
    for hand, count in hands:
        made = strength(hand)
        for part in every_discard(hand):
            containing[_key(part)][made] += count
    spread: Counter[Strength] = Counter()
    for key, weight in part_weights.items():
        # That counted the hands around every part with this key, and one part's are wanted.
        size = len(key[0])
        parts = containing[key].total() // comb(len(SHORT_PACK) - size, HAND_SIZE - size)
        for made, count in containing[key].items():
            spread[made] += weight * (count // parts)
    return spread


def table() -> str:
    rows = (map(int, (*each, weight)) for each, weight in sorted(count_spread().items()))
    return _HEAD + "".join(" ".join(map(str, row)) + "\n" for row in rows)


if __name__ == "__main__":
    SPREAD_FILE.write_text(table(), "ascii")

"""Count how often each CPoker opponent ends with each strength, and write the coach's tables."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from math import comb, lcm

from cabinet.cards.card import SHORT_PACK, Cards
from cabinet.cartridges.cpoker.coach.chances import spread_file, win_chances
from cabinet.cartridges.cpoker.coach.opponents import CAST, classic_discards
from cabinet.cartridges.cpoker.rules.game import HAND_SIZE, every_discard
from cabinet.cartridges.cpoker.rules.showdown import Strength, strength
from cabinet.core.thought import conclude

_HEAD = """\
# How often {} ends with each strength. Written by `python -m tools.count_spreads`.
# A line has the hand (0 is high card), the ranks that are compared, and a weight.
"""
_DRAWS = [comb(len(SHORT_PACK) - HAND_SIZE, size) for size in range(HAND_SIZE + 1)]
# Classic picks among 1, 2, 3 or 6 discards, so these weights for a deal keep all of it whole.
# Shark replies to Classic's table, and so comes after it.
DEAL_WEIGHTS = {
    name: ways * lcm(*_DRAWS) for name, ways in (("classic", 6), ("rookie", 6 * 64), ("shark", 1))
}

# The ranks held in each suit, whichever suit is which.
Shape = tuple[int, ...]
# Ranks, and whether of one suit: all that decides which hands some cards can be part of.
Key = tuple[tuple[int, ...], bool]


def shape_of(cards: Cards) -> Shape:
    suits = [0] * 4
    for card in cards:
        suits[card.suit] |= 1 << card.rank
    return tuple(sorted(suits))


@cache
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


def discards_of(opponent: str, hand: Cards) -> list[Cards]:
    """What an opponent may throw, in the hand's order. Each entry is as likely as another."""
    if opponent == "shark":
        return [next(iter(conclude(win_chances(hand))))]
    habits = classic_discards(hand)
    if opponent == "classic":
        return habits
    guesses = every_discard(hand)
    return habits * len(guesses) + guesses * len(habits)


def count_spread(opponent: str) -> Counter[Strength]:
    # The hands that a hold can become are those that contain it, less those that also contain
    # one discard, plus those that contain two, and so on.
    hands = deals()
    part_weights: Counter[Key] = Counter()
    for hand, count in hands:
        parts, discards = every_discard(hand), discards_of(opponent, hand)
        # By the mask of the cards held.
        weights = [0] * len(parts)
        for discard, times in Counter(discards).items():
            weight = times * count * DEAL_WEIGHTS[opponent] // len(discards) // _DRAWS[len(discard)]
            weights[-1 - parts.index(discard)] = weight
        for card in (1 << place for place in range(HAND_SIZE)):
            for mask in range(len(parts)):
                weights[mask] -= weights[mask - card] if mask & card else 0
        for part, weight in zip(parts, weights, strict=True):
            part_weights[_key(part)] += weight

    containing: defaultdict[Key, Counter[Strength]] = defaultdict(Counter)
    for hand, count in hands:
        made = strength(hand)
        for part in every_discard(hand):
            containing[_key(part)][made] += count
    spread: Counter[Strength] = Counter()
    for key, weight in part_weights.items():
        # That counted the hands around every part with this key, and one part's are wanted.
        size = len(key[0])
        alike = containing[key].total() // comb(len(SHORT_PACK) - size, HAND_SIZE - size)
        for made, count in containing[key].items():
            spread[made] += weight * (count // alike)
    return spread


def table(opponent: str) -> str:
    rows = (map(int, (*each, weight)) for each, weight in sorted(count_spread(opponent).items()))
    return _HEAD.format(CAST[opponent].title) + "".join(
        " ".join(map(str, row)) + "\n" for row in rows
    )


if __name__ == "__main__":
    for name in DEAL_WEIGHTS:
        spread_file(name).write_text(table(name), "ascii")

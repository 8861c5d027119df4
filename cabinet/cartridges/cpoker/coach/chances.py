"""The chance that each discard has of beating an opponent, with a tie as half a win.

Both the draws and the opponent's spread of final hands are counted exactly. The two are then taken
as independent, which they are not quite, since both come from one pack: so a chance is an estimate.

Nothing is enumerated for a hand. A table gives the total worth of all the hands that contain any
given cards, and inclusion and exclusion then takes out those that contain a discard.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from math import comb
from pathlib import Path

from cabinet.cards.card import SHORT_PACK, Card, Cards
from cabinet.cartridges.cpoker.rules.game import HAND_SIZE, USUAL_OPPONENT, every_discard
from cabinet.cartridges.cpoker.rules.showdown import Strength, strength
from cabinet.core.thought import Thought

_RANKS = range(7, 15)
_SUITS = 4
_UNSEEN = len(SHORT_PACK) - HAND_SIZE
_ALL = (1 << HAND_SIZE) - 1

# Ranks in rising order. Suits matter only when they are all the same.
Ranks = tuple[int, ...]


def spread_file(opponent: str) -> Path:
    return Path(__file__).resolve().parents[1] / "assets" / f"{opponent}_spread.txt"


def read_spread(opponent: str) -> Iterator[tuple[Strength, int]]:
    """Each strength, the weakest first, and how often the opponent ends with it."""
    for line in spread_file(opponent).read_bytes().splitlines():
        if not line.startswith(b"#"):
            *numbers, weight = map(int, line.split())
            yield tuple(numbers), weight


class _HandWorths:
    def __init__(self) -> None:
        # The worth of a hand that always wins.
        self.certain = 0
        # The worth of all the hands that contain some cards, as if no flush counted.
        self.plain: Counter[Ranks] = Counter()
        # What flushes add to that, for cards of one suit.
        self.suited: Counter[Ranks] = Counter()

    def counting(self, opponent: str) -> Thought[None]:
        worth = {}
        for each, weight in read_spread(opponent):
            worth[each] = self.certain + weight
            self.certain += 2 * weight
            yield
        for ranks in combinations_with_replacement(_RANKS, HAND_SIZE):
            if ranks[0] != ranks[-1]:
                mixed = tuple(Card.of(rank, place % _SUITS) for place, rank in enumerate(ranks))
                self.plain[ranks] = worth[strength(mixed)]
                yield
        for size in reversed(range(HAND_SIZE)):
            for ranks in combinations_with_replacement(_RANKS, size):
                self.plain[ranks] = self._from_one_more(ranks)
                yield
        for ranks in combinations(_RANKS, HAND_SIZE):
            gain = worth[strength(tuple(Card.of(rank, 0) for rank in ranks))] - self.plain[ranks]
            for size in range(HAND_SIZE + 1):
                for some in combinations(ranks, size):
                    self.suited[some] += gain if some else gain * _SUITS
            yield

    def _from_one_more(self, ranks: Ranks) -> int:
        # Adding each card in turn reaches every hand once for each card that is still missing.
        total = sum(
            (_SUITS - ranks.count(rank)) * self.plain[tuple(sorted((*ranks, rank)))]
            for rank in _RANKS
        )
        return total // (HAND_SIZE - len(ranks))

    def containing_parts(self, hand: Cards) -> list[int]:
        """The total for each part of a sorted hand, by the mask of its cards."""
        parts: list[tuple[Ranks, int]] = [((), 0)]
        for card in hand:
            rank, suit = card.rank, 1 << card.suit
            parts += [((*ranks, rank), suits | suit) for ranks, suits in parts]
        return [
            self.plain[ranks] + (self.suited[ranks] if suits.bit_count() < 2 else 0)
            for ranks, suits in parts
        ]


_counted: dict[str, _HandWorths] = {}


def _totals(opponent: str) -> Thought[_HandWorths]:
    if opponent not in _counted:
        # A thought may be dropped part way, so only a finished table is kept.
        totals = _HandWorths()
        yield from totals.counting(opponent)
        _counted[opponent] = totals
    return _counted[opponent]


def win_chances(hand: Cards, opponent: str = USUAL_OPPONENT) -> Thought[dict[Cards, float]]:
    """The chance of each discard (as sorted cards): the best first, and of equals the fewest."""
    totals = yield from _totals(opponent)
    hand = tuple(sorted(hand))
    by_hold = totals.containing_parts(hand)
    for place in range(HAND_SIZE):
        card = 1 << place
        for hold in range(_ALL):
            if not hold & card:
                by_hold[hold] -= by_hold[hold | card]
    chances = [
        (discard, by_hold[_ALL - mask] / (comb(_UNSEEN, len(discard)) * totals.certain))
        for mask, discard in enumerate(every_discard(hand))
    ]
    return dict(sorted(chances, key=lambda each: (-each[1], len(each[0]))))

"""An unfinished line that answers a chip's questions with averages, for a hand that it may make."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb, prod

from cabinet.cards.card import CardSet, cards_of
from cabinet.cards.grid import SIDE
from cabinet.cards.hands import HAND_OF_MATCHES, Hand, runs_through
from cabinet.cartridges.after_hours.rules.line import RANKS, SUITS, Line, Pattern, of_ranks

_SUITED = (Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
_RUNNING = (Hand.STRAIGHT, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
_RANKS_IN = {hand: SIDE - sum(each) + len(each) for each, hand in HAND_OF_MATCHES.items()}
# With this many cards to come, a free cell can be filled with the better of two.
_CARDS_FOR_A_CHOICE = 16


class Guess(Line):
    """A player steers: a free cell gets what its chips want more often than chance would give."""

    # The cards that may still come, and how many of them are to be placed.
    unseen: CardSet
    to_come: int
    # How many of its cells are free, and whether its hidden card is still unknown.
    free: int
    unknown: bool
    # The hand that its cards would make with no chip to bend the rules.
    plain_hand: Hand

    def count(self, cards: CardSet) -> float:
        return super().count(cards) + sum(self._wanted(cards))

    def has(self, cards: CardSet) -> float:
        return 1 if self.cards & cards else 1 - prod(1 - each for each in self._wanted(cards))

    def lacks(self, cards: CardSet) -> float:
        if self.cards & cards:
            return 0
        return prod(1 - chance**tries for chance, tries in self._gaps(cards))

    def hides(self, cards: CardSet) -> float:
        if not self.unknown:
            return super().hides(cards)
        return self._gaps(cards)[-1][0]

    def chance_of(self, patterns: Iterable[Pattern]) -> float:
        """That it comes to hold any of these."""
        gaps, chance = self.free + self.unknown, 0.0
        for pattern in patterns:
            short = pattern.least - pattern.held_in(self.cards)
            if short <= 0:
                return 1
            if short <= gaps:
                share = _share(pattern.cards, self.unseen)
                if pattern.hand is Hand.STRAIGHT:
                    # Only the ranks that it lacks are of use, and fewer with each card.
                    share *= (short + 1) / 2 / pattern.least
                steered = 1 - (1 - share) ** (1.5 * self._tries)
                each = (self.free * steered + self.unknown * share) / gaps
                chance += (1 - chance) * _at_least(short, gaps, each)
        return chance

    @property
    def _tries(self) -> float:
        return 1 + self.to_come / _CARDS_FOR_A_CHOICE

    def _wanted(self, cards: CardSet) -> list[float]:
        return [1 - (1 - chance) ** tries for chance, tries in self._gaps(cards)]

    def _gaps(self, cards: CardSet) -> list[tuple[float, float]]:
        """For each empty cell: the chance of one of these cards, and how much choice there is."""
        pools = _pools(self.cards, self.plain_hand)
        return _gaps(cards, pools, self.unseen, self.free, self._tries)


@lru_cache(maxsize=256)
def _gaps(
    cards: CardSet, pools: tuple[CardSet, ...], unseen: CardSet, free: int, tries: float
) -> list[tuple[float, float]]:
    shares = (_share(cards, pool & unseen or unseen) for pool in pools)
    return [(share, tries if gap < free else 1) for gap, share in enumerate(shares)]


def _share(cards: CardSet, pool: CardSet) -> float:
    return (cards & pool).bit_count() / pool.bit_count()


def _at_least(least: int, trials: int, chance: float) -> float:
    hits = range(least, trials + 1)
    return sum(comb(trials, n) * chance**n * (1 - chance) ** (trials - n) for n in hits)


@lru_cache(maxsize=1024)
def _pools(held: CardSet, hand: Hand) -> tuple[CardSet, ...]:
    """For each card that a line lacks, where it must come from if the line is to make a hand."""
    cards, everything = cards_of(held), -1
    ranks, gaps = {card.rank for card in cards}, SIDE - len(cards)
    if not cards:
        return (everything,) * gaps
    matching = sum(RANKS[rank] for rank in ranks)
    if hand in _RANKS_IN:
        fresh = min(gaps, max(0, _RANKS_IN[hand] - len(ranks)))
        return (matching,) * (gaps - fresh) + (~matching,) * fresh
    pool = SUITS[cards[0].suit] if hand in _SUITED else everything
    if hand in _RUNNING:
        pool &= of_ranks(set().union(*runs_through(ranks)) - ranks)
    return (pool,) * gaps

"""Pontoon's hands: their totals, how the dealer draws to them, and which wins."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from typing import NamedTuple

from cabinet.cards.card import ACE, Card

BEST_TOTAL = 21
MOST_CARDS = 5


class PontoonRank(IntEnum):
    BUST = 0
    NORMAL = 1
    FIVE_CARD_TRICK = 2
    PONTOON = 3

    @property
    def words(self) -> str:
        return "Pontoon" if self is PontoonRank.PONTOON else self.name.lower().replace("_", " ")


class Verdict(Enum):
    WIN = "win"
    LOSS = "loss"
    # Both are bust, and the cashpot stays for the next round.
    CARRY = "carry"


class Holding(NamedTuple):
    """A hand as it counts. The better of two that are not bust compares higher."""

    kind: PontoonRank
    total: int


def pips(card: Card) -> int:
    """What a card counts, with an ace as 1."""
    return 1 if card.rank == ACE else min(card.rank, 10)


class Count(NamedTuple):
    """All that matters about a hand's cards."""

    low_total: int = 0
    has_ace: bool = False
    cards: int = 0

    @staticmethod
    def of(cards: Iterable[Card]) -> "Count":
        values = [pips(card) for card in cards]
        return Count(sum(values), 1 in values, len(values))

    @property
    def holding(self) -> Holding:
        total = self.low_total + 10 * (self.has_ace and self.low_total + 10 <= BEST_TOTAL)
        if total > BEST_TOTAL:
            return Holding(PontoonRank.BUST, total)
        if self.cards == MOST_CARDS:
            return Holding(PontoonRank.FIVE_CARD_TRICK, total)
        natural = (self.cards, total) == (2, BEST_TOTAL)
        return Holding(PontoonRank.PONTOON if natural else PontoonRank.NORMAL, total)


def holding_of(cards: Iterable[Card]) -> Holding:
    return Count.of(cards).holding


def dealer_draws(dealer: Holding, player: Holding, least_stick: int) -> bool:
    aim = player.total if player.kind is PontoonRank.NORMAL else least_stick
    return dealer.kind is PontoonRank.NORMAL and dealer.total < aim


def result_of(player: Holding, dealer: Holding) -> Verdict:
    if player.kind is dealer.kind is PontoonRank.BUST:
        return Verdict.CARRY
    return Verdict.WIN if player > dealer else Verdict.LOSS

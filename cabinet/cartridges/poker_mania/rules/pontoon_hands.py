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


class Result(Enum):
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


def holding_of(cards: Iterable[Card]) -> Holding:
    """
    >>> from cabinet.cards.card import parse
    >>> holding_of(parse("As 9d Ah")).total, holding_of(parse("As Kd")).kind.words
    (21, 'Pontoon')
    """
    values = [pips(card) for card in cards]
    return holding_from(sum(values), 1 in values, len(values))


def holding_from(low_total: int, has_ace: bool, cards: int) -> Holding:
    total = low_total + 10 if has_ace and low_total + 10 <= BEST_TOTAL else low_total
    if total > BEST_TOTAL:
        return Holding(PontoonRank.BUST, total)
    if cards == MOST_CARDS:
        return Holding(PontoonRank.FIVE_CARD_TRICK, total)
    return Holding(
        PontoonRank.PONTOON if (cards, total) == (2, BEST_TOTAL) else PontoonRank.NORMAL, total
    )


def dealer_draws(dealer: Holding, player: Holding, least_stick: int) -> bool:
    aim = player.total if player.kind is PontoonRank.NORMAL else least_stick
    return dealer.kind is PontoonRank.NORMAL and dealer.total < aim


def result_of(player: Holding, dealer: Holding) -> Result:
    if player.kind is dealer.kind is PontoonRank.BUST:
        return Result.CARRY
    return Result.WIN if player > dealer else Result.LOSS

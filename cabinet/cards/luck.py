"""Random numbers that are the same on every Python and platform, for ever."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from cabinet.cards.card import Cards

T = TypeVar("T")


class Luck:
    """A stream of chance, named by a deal number and whatever keeps it apart from other streams.

    Python promises that only seeding and `random()` never change, so all is built on those.

    >>> Luck(7, "cards", 1).below(100) == Luck(7, "cards", 1).below(100)
    True
    """

    def __init__(self, *name: int | str) -> None:
        self.fraction = Random("/".join(map(str, name))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, lowest: int, highest: int) -> int:
        """A whole number, with both ends included."""
        return lowest + self.below(highest - lowest + 1)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = int(self.fraction() * (last + 1))
            order[last], order[other] = order[other], order[last]
        return tuple(order)


def shuffle(pack: Cards, luck: Luck, stack: Cards = ()) -> Cards:
    """A shuffled pack, top card first, with the cards of `stack` moved to the top."""
    shuffled = luck.shuffled(pack)
    if not stack:
        return shuffled
    return stack + tuple(card for card in shuffled if card not in stack)

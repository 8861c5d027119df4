"""What a hand of Pontoon is worth, worked out backwards from five cards to two.

The next card is drawn from the real pack, and later ones from an endless pack, so the figures are
close and not exact. Sums here are in 10p coins.
A hand's worth is what it should add to the bank, less a price for each coin of cash still to be
spent on it: cash is what runs out.
"""

from array import array
from collections import Counter
from collections.abc import Sequence

from cabinet.cards.card import FULL_PACK, Cards
from cabinet.cartridges.poker_mania.rules import Tuning
from cabinet.cartridges.poker_mania.rules.money import COIN
from cabinet.cartridges.poker_mania.rules.pontoon_hands import (
    Count,
    Holding,
    PontoonRank,
    Verdict,
    dealer_draws,
    pips,
    result_of,
)
from cabinet.core.thought import Thought

# A cashpot that has been carried past this is weighed as if it had not.
LARGEST_POT = 100
_POTS = range(2 * LARGEST_POT + 1)
# What a coin that is carried over should bring to the bank in the next round.
_CARRIED_WORTH = 0.4
_PACK_BY_PIPS = Counter(map(pips, FULL_PACK))


def _draws(count: Count, gone: Cards = ()) -> list[tuple[Count, float]]:
    """Each hand that one more card can make, with its chance."""
    left = _PACK_BY_PIPS - Counter(map(pips, gone)) if gone else _PACK_BY_PIPS
    (total, has_ace, cards), size = count, len(FULL_PACK) - len(gone)
    return [(Count(total + n, has_ace or n == 1, cards + 1), left[n] / size) for n in left]


_results: dict[tuple[Holding, int], dict[Verdict, float]] = {}


def result_chances(player: Holding, least_stick: int) -> Thought[dict[Verdict, float]]:
    """How a finished hand fares against the dealer."""
    if player.kind is PontoonRank.BUST:
        player = Holding(PontoonRank.BUST, 0)
    if (player, least_stick) not in _results:
        results = dict.fromkeys(Verdict, 0.0)
        hands = {Count(): 1.0}
        while hands:
            drawing: dict[Count, float] = {}
            for count, chance in hands.items():
                if count.cards < 2 or dealer_draws(count.holding, player, least_stick):
                    for drawn, share in _draws(count):
                        drawing[drawn] = drawing.get(drawn, 0) + chance * share
                else:
                    results[result_of(player, count.holding)] += chance
                yield
            hands = drawing
        _results[player, least_stick] = results
    return _results[player, least_stick]


class Reckoning:
    """The worth of hands for each size of cashpot, at one price of cash and one size of bank."""

    def __init__(self, tuning: Tuning, price: float, bank: int) -> None:
        self._tuning = tuning
        self.price = price
        self._bank = bank
        self._finished: dict[Holding, Sequence[float]] = {}
        self._drawing: dict[tuple[Count, int], Sequence[float]] = {}
        self._playing: dict[tuple[Count, int], Sequence[float]] = {}

    def finished(self, holding: Holding) -> Thought[Sequence[float]]:
        """The worth of a hand that takes no more cards."""
        if holding not in self._finished:
            chances = yield from result_chances(holding, self._tuning.least_stick)
            gain = chances[Verdict.WIN] * self._tuning.pontoon_pays[holding.kind]
            gain += chances[Verdict.CARRY] * _CARRIED_WORTH
            loss = chances[Verdict.LOSS]
            worths = (gain * pot - loss * min(pot, self._bank) for pot in _POTS)
            self._finished[holding] = array("f", worths)
            yield
        return self._finished[holding]

    def next_card(self, cards: Cards, buys: int, pots: range) -> Thought[list[float]]:
        """The worth of a hand that is about to get a card, with any buy for it counted."""
        return self._mean_worth(_draws(Count.of(cards), gone=cards), buys, pots)

    def _later_card(self, count: Count, buys: int) -> Thought[Sequence[float]]:
        if (count, buys) not in self._drawing:
            worths = yield from self._mean_worth(_draws(count), buys, _POTS)
            self._drawing[count, buys] = array("f", worths)
        return self._drawing[count, buys]

    def _mean_worth(
        self, draws: list[tuple[Count, float]], buys: int, pots: range
    ) -> Thought[list[float]]:
        worths = [0.0] * len(pots)
        for drawn, chance in draws:
            after = (yield from self._played_well(drawn, buys))[pots.start : pots.stop]
            worths = [part + chance * worth for part, worth in zip(worths, after, strict=False)]
            yield
        return worths

    def _played_well(self, count: Count, buys: int) -> Thought[Sequence[float]]:
        holding = count.holding
        if holding.kind is not PontoonRank.NORMAL:
            return (yield from self.finished(holding))
        if (count, buys) not in self._playing:
            options = [(yield from self._later_card(count, buys))]
            bought = yield from self._later_card(count, buys + 1)
            # Worth is convex in the cashpot, so no buy beats both the least and the most.
            for coins in (1, self._tuning.buy_limit(buys) // COIN):
                options.append([worth - self.price * coins for worth in bought[coins:]])
            if holding.total >= self._tuning.least_stick:
                options.append((yield from self.finished(holding)))
            self._playing[count, buys] = array("f", map(max, *options))
            yield
        return self._playing[count, buys]

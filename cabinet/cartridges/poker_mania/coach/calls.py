"""The odds of Higher-Lower."""

from collections import Counter

from cabinet.cards.card import ACE, FULL_PACK, Cards
from cabinet.cartridges.poker_mania.rules.higher_lower import CALLS, HIGHER, LOWER, is_right
from cabinet.core.thought import Thought

RANKS = range(2, ACE + 1)
# By the calls still to make and then by the rank on show.
_run_chances = [dict.fromkeys(RANKS, 1.0)]


def winning_ranks(call: str, cards: Cards) -> Counter[int]:
    """How many unseen cards of each rank would make a call right."""
    unseen = (card.rank for card in FULL_PACK if card not in cards)
    return Counter(rank for rank in unseen if is_right(call, cards[-1].rank, rank))


def chance_of_winning(call: str, cards: Cards) -> Thought[float]:
    """The chance to get this call right, which is counted, and then all that follow."""
    later = yield from run_chances(CALLS - len(cards))
    ways = sum(count * later[rank] for rank, count in winning_ranks(call, cards).items())
    return ways / (len(FULL_PACK) - len(cards))


def run_chances(calls: int) -> Thought[dict[int, float]]:
    """By the rank on show, the chance of so many right calls, if only that card has gone."""
    while (known := len(_run_chances)) <= calls:
        later, chances = _run_chances[-1], {}
        for shown in RANKS:
            ways = max(
                sum(4 * later[rank] for rank in RANKS if is_right(call, shown, rank))
                for call in (HIGHER, LOWER)
            )
            chances[shown] = ways / (len(FULL_PACK) - 1)
            yield
        # Another thought may have got here first.
        _run_chances[known : known + 1] = [chances]
    return _run_chances[calls]

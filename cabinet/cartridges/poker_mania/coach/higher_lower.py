"""The odds of Higher-Lower."""

from collections import Counter
from statistics import fmean

from cabinet.cards.card import ACE, FULL_PACK, Cards
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.skill import Skill
from cabinet.cartridges.poker_mania.coach.tutor import best_first
from cabinet.cartridges.poker_mania.rules import Tuning, Verb, View
from cabinet.cartridges.poker_mania.rules.higher_lower import (
    HIGHER,
    LOWER,
    MIDDLE_RANK,
    HigherLower,
    is_right,
    may_open,
)
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought

RANKS = range(2, ACE + 1)
# By the calls still to make and then by the rank on show.
_run_chances = [dict.fromkeys(RANKS, 1.0)]


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    runs = yield from run_chances(tuning.calls)
    winning = fmean(runs[rank] for rank in RANKS if may_open(rank, tuning, stake))
    return winning * tuning.higher_lower_prize


def advise(view: View) -> Thought[Advice]:
    """This call's chance is counted, and those that follow it are estimated."""
    cards, prize = view.showing(HigherLower).cards, view.tuning.higher_lower_prize * view.stake
    later = yield from run_chances(view.tuning.calls - len(cards))
    unseen = len(FULL_PACK) - len(cards)
    wins = {call.move(): _winning_ranks(call, cards) for call in (HIGHER, LOWER)}
    choices = [] if cards[1:] else [Choice(Verb.PASS.move(), 0, "pass")]
    for call, ranks in wins.items():
        chance = sum(count * later[rank] for rank, count in ranks.items()) / unseen
        choices.append(Choice(call, chance * prize, f"call {call}"))
    ranked = best_first(choices)
    best, other = (wins[choice.move].total() for choice in ranked[:2])
    says = (
        f"Call {ranked[0].move}: {best} of the {unseen} cards win ({best / unseen:.0%}),"
        f" against {other} ({other / unseen:.0%}) for {ranked[1].move}."
    )
    return Advice(ranked, says, exact=len(cards) == view.tuning.calls)


def play(view: View, skill: Skill, luck: Luck) -> str:
    return (HIGHER if view.showing(HigherLower).cards[-1].rank < MIDDLE_RANK else LOWER).move()


def _winning_ranks(call: Verb, cards: Cards) -> Counter[int]:
    """How many unseen cards of each rank would make a call right."""
    unseen = (card.rank for card in FULL_PACK if card not in cards)
    return Counter(rank for rank in unseen if is_right(call, cards[-1].rank, rank))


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

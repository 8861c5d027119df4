"""The odds of Higher-Lower."""

from collections import Counter
from statistics import fmean

from cabinet.cards.card import ACE, FULL_PACK, Cards
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import best_first
from cabinet.cartridges.poker_mania.coach.skill import Skill
from cabinet.cartridges.poker_mania.rules import Tuning, Verb, View
from cabinet.cartridges.poker_mania.rules import higher_lower as rules
from cabinet.cartridges.poker_mania.rules.higher_lower import (
    HIGHER,
    LOWER,
    MIDDLE_RANK,
    HigherLower,
)
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought

RANKS = range(2, ACE + 1)
# By the tuning, the stake and the calls that have been made, and then by the rank on show.
_worths: dict[tuple[Tuning, int, int], dict[int, float]] = {}


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    worths = yield from _worths_after(0, tuning, stake)
    return fmean(worths[rank] for rank in RANKS if rules.may_open(rank, tuning, stake))


def advise(view: View) -> Thought[Advice]:
    """This call's chance is counted, and those that follow it are estimated."""
    cards, tuning = view.showing(HigherLower).cards, view.tuning
    later = yield from _worths_after(len(cards), tuning, view.stake)
    fine = rules.fine_for(len(cards), tuning, view.stake)
    unseen = len(FULL_PACK) - len(cards)
    wins = {call.move(): _winning_ranks(call, cards) for call in (HIGHER, LOWER)}
    choices = [] if cards[1:] else [Choice(Verb.PASS.move(), 0, "pass")]
    for call, ranks in wins.items():
        won = sum(count * later[rank] for rank, count in ranks.items())
        stakes = (won - fine * (unseen - ranks.total())) / unseen
        choices.append(Choice(call, stakes * view.stake, f"call {call}"))
    ranked = best_first(choices)
    call, other_call = (choice.move for choice in ranked if choice.move in wins)
    best, other = wins[call].total(), wins[other_call].total()
    says = (
        f"Call {call}: {best} of the {unseen} cards win ({best / unseen:.0%}),"
        f" against {other} ({other / unseen:.0%}) for {other_call}."
    )
    return Advice(ranked, says, exact=len(cards) == view.tuning.calls)


def play(view: View, skill: Skill, luck: Luck) -> str:
    return (HIGHER if view.showing(HigherLower).cards[-1].rank < MIDDLE_RANK else LOWER).move()


def _winning_ranks(call: Verb, cards: Cards) -> Counter[int]:
    """How many unseen cards of each rank would make a call right."""
    unseen = (card.rank for card in FULL_PACK if card not in cards)
    return Counter(rank for rank in unseen if rules.is_right(call, cards[-1].rank, rank))


def _worths_after(calls: int, tuning: Tuning, stake: int) -> Thought[dict[int, float]]:
    """By the rank on show, what the rest is worth in stakes, if only that card has gone."""
    if calls == tuning.calls:
        return dict.fromkeys(RANKS, tuning.higher_lower_prize)
    if (tuning, stake, calls) not in _worths:
        later = yield from _worths_after(calls + 1, tuning, stake)
        fine, worths = rules.fine_for(calls + 1, tuning, stake), {}
        for shown in RANKS:
            gain = max(
                sum(4 * (later[rank] + fine) for rank in RANKS if rules.is_right(call, shown, rank))
                for call in (HIGHER, LOWER)
            )
            worths[shown] = gain / (len(FULL_PACK) - 1) - fine
            yield
        _worths[tuning, stake, calls] = worths
    return _worths[tuning, stake, calls]

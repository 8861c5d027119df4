"""Higher-Lower: five right calls win. The moves are `higher` and `lower`."""

from functools import partial
from typing import NamedTuple

from cabinet.cards.card import ACE, Card, Cards
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Step
from cabinet.cartridges.poker_mania.rules.sub_game import SubGame, Terms, finish
from cabinet.cartridges.poker_mania.rules.tuning import Tuning

HIGHER, LOWER = Verb.HIGHER, Verb.LOWER
MIDDLE_RANK = 8


class HigherLower(NamedTuple):
    # The first card and each that was called rightly. The next call is against the last.
    cards: Cards

    @property
    def under_way(self) -> bool:
        return len(self.cards) > 1


class Called(NamedTuple):
    call: Verb
    card: Card
    right: bool


def is_right(call: Verb, shown: int, following: int) -> bool:
    """Judge a call on two ranks. An ace counts whichever way suits it, and equal ranks lose."""
    if shown == following:
        return False
    return ACE in (shown, following) or (following > shown) == (call == HIGHER)


def may_open(rank: int, tuning: Tuning, stake: int) -> bool:
    """Whether the first card may have this rank. Higher stakes may open nearer the middle."""
    return abs(rank - MIDDLE_RANK) <= tuning.at(tuning.higher_lower_reach, stake)


def fine_for(call: int, tuning: Tuning, stake: int) -> int:
    """The fine, in stakes, for getting the first, the second or a later call wrong."""
    return tuning.higher_lower_fine * (call <= tuning.at(tuning.higher_lower_fined_calls, stake))


def begin(step: Step) -> None:
    stacked = bool(step.state.stack)
    step.shuffle("higher-lower", step.view.hands)
    pack, stake = step.state.pack, step.view.stake
    first = next(card for card in pack if stacked or may_open(card.rank, step.tuning, stake))
    rest = tuple(card for card in pack if card != first)
    # Shuffled again, as the cards that were passed over would otherwise be the next to come.
    step.note(pack=rest if stacked else step.luck("higher-lower").shuffled(rest))
    step.enter(Phase.HIGHER_LOWER, HigherLower((first,)))


def _call(call: Verb, step: Step) -> None:
    cards = step.view.showing(HigherLower).cards
    (card,) = step.take(1)
    right = is_right(call, cards[-1].rank, card.rank)
    step.tell(Called(call, card, right))
    if right and len(cards) < step.tuning.calls:
        step.show(feature=HigherLower((*cards, card)))
    else:
        fine = fine_for(len(cards), step.tuning, step.view.stake)
        finish(step, step.tuning.higher_lower_prize if right else -fine)


def _terms(view: View) -> Terms:
    tuning = view.tuning
    fined = tuning.at(tuning.higher_lower_fined_calls, view.stake)
    fault = "A wrong first call" if fined == 1 else f"A wrong call in the first {fined}"
    return Terms.of(view, [tuning.higher_lower_prize], {fault: tuning.higher_lower_fine})


SUB_GAME = SubGame(
    "Higher-Lower",
    "Call five cards in a row, higher or lower.",
    begin,
    {call: Handler(partial(_call, call)) for call in (HIGHER, LOWER)},
    _terms,
)

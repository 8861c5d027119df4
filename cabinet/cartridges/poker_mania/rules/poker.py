"""Draw poker. The moves are `stake 80` or `free` (a free hand in store), then `draw 1 4 5`."""

from itertools import combinations
from typing import NamedTuple

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.poker_mania.rules import nudges
from cabinet.cartridges.poker_mania.rules.bonuses import feed_meter
from cabinet.cartridges.poker_mania.rules.money import Place, Reason, bad_sum
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.offer import settle
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Moves, Step, replaced
from cabinet.cartridges.poker_mania.rules.timing import bad_position


class Dealt(NamedTuple):
    cards: Cards
    stake: int
    free: bool


class Drew(NamedTuple):
    # The slots that were exchanged, and the whole hand afterwards.
    slots: tuple[int, ...]
    cards: Cards


def deal(step: Step) -> None:
    """Put the next hand on show, from a fresh pack."""
    hands = step.view.hands + 1
    step.shuffle("poker", hands)
    step.show(cards=step.take(SLOTS), hands=hands, showdown=None)
    step.note(starts=0)
    if not step.view.reached_pontoon:
        step.count(poker_hands=hands)


def _stake(step: Step, stake: int) -> None:
    step.pay(max(0, stake - step.view.purse.cash), Place.BANK, Place.CASH, Reason.MAKE_UP)
    step.pay(stake, Place.CASH, Place.HOUSE, Reason.STAKE)
    if step.view.features:
        feed_meter(step, stake)
    step.show(stake=stake, chosen_stake=stake)
    _open_hand(step, free=False)


def _play_free(step: Step) -> None:
    kept = step.view.kept
    step.show(stake=kept.free_hand, kept=kept._replace(free_hand=0))
    _open_hand(step, free=True)


def _open_hand(step: Step, free: bool) -> None:
    deal(step)
    step.tell(Dealt(step.view.cards, step.view.stake, free))
    step.enter(Phase.DRAW)


def _draw(step: Step, *positions: int) -> None:
    cards, slots = step.view.cards, tuple(sorted(position - 1 for position in positions))
    for slot, card in zip(slots, step.take(len(slots)), strict=True):
        cards = replaced(cards, slot, card)
    step.show(cards=cards)
    step.tell(Drew(slots, cards))
    lost = step.view.features and hand_of(cards) is Hand.HIGH_CARD
    if lost and step.view.kept.nudges:
        nudges.begin_kept(step)
    elif lost and step.luck("nudges").chance(step.tuning.nudge_chance):
        nudges.begin(step)
    else:
        settle(step, Reason.HAND)


def _bad_stake(view: View, stake: int) -> str | None:
    return bad_sum("a stake", stake, view.tuning.stakes, view.purse.funds)


def _no_free_hand(view: View) -> str | None:
    return None if view.kept.free_hand else "there is no free hand in store"


def _bad_draw(view: View, *positions: int) -> str | None:
    if len(set(positions)) < len(positions):
        return "a card can be exchanged only once"
    return next(filter(None, map(bad_position, positions)), None)


def _draws(view: View) -> list[tuple[int, ...]]:
    return [draw for count in range(SLOTS + 1) for draw in combinations(range(1, SLOTS + 1), count)]


STAKE_MOVES: Moves = {
    Verb.STAKE: Handler(_stake, _bad_stake, lambda view: zip(view.tuning.stakes)),
    Verb.FREE: Handler(_play_free, _no_free_hand),
}
DRAW_MOVES: Moves = {Verb.DRAW: Handler(_draw, _bad_draw, _draws)}

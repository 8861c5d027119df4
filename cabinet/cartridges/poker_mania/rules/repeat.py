"""Repeat and the Bank Zapper. The moves are `start` and `stop N`, or `pass` at any time."""

from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.bonuses import end_hand
from cabinet.cartridges.poker_mania.rules.money import Place, Reason, in_coins
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Moves, Step
from cabinet.cartridges.poker_mania.rules.timing import Light, light_moves

YES, NO, ZAP = "yes", "no", "zap"


class Repeat(NamedTuple):
    # What YES pays, in pence.
    prize: int
    tries_left: int
    # YES, NO or ZAP, for each of the five cells that the Joker runs over.
    row: tuple[str, ...]
    light: Light | None = None


class Repeated(NamedTuple):
    """Where the Joker stopped. `shielded` means that a ZAP used up the shield and took nothing."""

    answer: str
    shielded: bool


class Passed(NamedTuple):
    """The player declined a sub game or a Repeat."""


def begin(step: Step, stakes: int) -> None:
    tuning = step.tuning
    step.enter(
        Phase.REPEAT, Repeat(stakes * step.view.stake, tuning.repeat_tries, tuning.repeat_row)
    )


def decline(step: Step) -> None:
    step.tell(Passed())
    end_hand(step)


def zap_cost(view: View) -> int:
    """What a ZAP would take from the bank now."""
    return 0 if view.kept.shield else in_coins(view.purse.bank * view.tuning.zap_percent // 100)


def _light(view: View, luck: Luck) -> Light:
    row = view.showing(Repeat).row
    first = luck.pick([cell for cell, answer in enumerate(row) if answer == NO])
    return Light.running(len(row), first, view.tuning.at(view.tuning.repeat_stay, view.stake))


def _land(step: Step, cell: int) -> None:
    repeat, kept = step.view.showing(Repeat), step.view.kept
    answer = repeat.row[cell]
    step.tell(Repeated(answer, shielded=answer == ZAP and kept.shield))
    if answer == ZAP:
        step.pay(zap_cost(step.view), Place.BANK, Place.HOUSE, Reason.ZAP)
        step.show(kept=kept._replace(shield=False))
    if answer == YES:
        step.pay(repeat.prize, Place.HOUSE, Place.BANK, Reason.REPEAT)
    if answer == YES and repeat.tries_left > 1:
        step.change(tries_left=repeat.tries_left - 1)
    else:
        end_hand(step)


MOVES: Moves = {**light_moves(_light, _land), Verb.PASS: Handler(decline)}

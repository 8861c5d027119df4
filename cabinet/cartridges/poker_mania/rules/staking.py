"""What poker and Pontoon share about stakes."""

from cabinet.cartridges.poker_mania.rules.money import COIN, money_words
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.cartridges.poker_mania.rules.step import Step


def ask_for_stake(step: Step) -> None:
    """Go to poker's stake prompt, unless there is nothing left to play with."""
    can_play = step.view.purse.funds or step.view.kept.free_hand
    step.enter(Phase.STAKE if can_play else Phase.BROKE)


def bad_sum(what: str, pence: int, sums: range, funds: int) -> str | None:
    if pence not in sums:
        return (
            f"{what} is from {money_words(sums[0])} to {money_words(sums[-1])}, in steps of {COIN}p"
        )
    if pence > funds:
        return f"you have only {money_words(funds)}" if funds else "you have no cash left"
    return None

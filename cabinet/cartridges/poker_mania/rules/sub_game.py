"""What the five sub games share: passing before play begins, and how they end."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules import repeat
from cabinet.cartridges.poker_mania.rules.ending import end_hand
from cabinet.cartridges.poker_mania.rules.money import Place, Reason
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase, Takings, View
from cabinet.cartridges.poker_mania.rules.step import Move, Step, replaced


class Finished(NamedTuple):
    """A sub game is over. The money follows as `Moved` events."""

    game: Phase
    # The prize in stakes: nought for nothing, and less for a fine.
    stakes: int
    jackpot: bool


def finish(step: Step, stakes: int, jackpot: bool = False) -> None:
    game, before = step.view.phase, step.view.purse.funds
    step.tell(Finished(game, stakes, jackpot))
    if stakes < 0:
        fine = -stakes * step.view.stake
        fine -= step.pay(fine, Place.CASH, Place.HOUSE, SUB_GAMES[game])
        step.pay(fine, Place.BANK, Place.HOUSE, SUB_GAMES[game])
    else:
        step.award(stakes, SUB_GAMES[game])
    extra = step.tuning.jackpot if jackpot else 0
    step.award(extra, Reason.JACKPOT)
    _count(step, game, stakes + extra, step.view.purse.funds - before)
    if stakes > 0 and step.luck("repeat").chance(step.tuning.repeat_chance):
        repeat.begin(step, stakes)
    else:
        end_hand(step)


def passing(under_way: Callable[[View], object]) -> Move:
    """`pass`, which stays open until the game is under way."""

    def too_late(view: View) -> str | None:
        return "it is too late to pass" if under_way(view) else None

    return Move(repeat.decline, too_late)


def _count(step: Step, game: Phase, stakes: int, pence: int) -> None:
    takings, index = step.state.tally.sub_games, list(SUB_GAMES).index(game)
    old = takings[index]
    new = Takings(old.plays + 1, old.stakes + stakes, old.pence + pence)
    step.count(sub_games=replaced(takings, index, new))

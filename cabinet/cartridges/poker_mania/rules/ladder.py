"""The gamble ladder. The moves are `collect` at any time, or `start` and `stop N` for each rung."""

from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.bonuses import end_hand, give_bonus
from cabinet.cartridges.poker_mania.rules.money import Place, Reason
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Moves, Step
from cabinet.cartridges.poker_mania.rules.timing import Light, light_moves

# The two cells of the jumping Joker's light.
LOSE, NEXT_RUNG = 0, 1
# So many that nobody can learn a lap by heart.
_JUMPS_IN_A_LAP = 48


class Ladder(NamedTuple):
    # The place in `Tuning.rungs` of the prize held.
    rung: int = 0
    light: Light | None = None


class Climbed(NamedTuple):
    """The fixed Joker is now on this rung. The top one is collected at once, with a bonus."""

    rung: int


class Fell(NamedTuple):
    """The Joker stopped on LOSE, and this rung's prize is gone."""

    rung: int


def begin(step: Step) -> None:
    step.enter(Phase.LADDER, Ladder())


def _light(view: View, luck: Luck) -> Light:
    rung = view.showing(Ladder).rung
    spans = {LOSE: view.tuning.lose_stays[rung], NEXT_RUNG: view.tuning.rung_stays[rung]}
    cells = (LOSE, NEXT_RUNG) * (_JUMPS_IN_A_LAP // 2)
    return Light.staying(cells, [luck.between(*spans[cell]) for cell in cells])


def _land(step: Step, cell: int) -> None:
    rung = step.view.showing(Ladder).rung
    if cell == LOSE:
        step.tell(Fell(rung))
        end_hand(step)
        return
    step.show(feature=Ladder(rung + 1))
    step.tell(Climbed(rung + 1))
    if rung + 1 == len(step.tuning.rungs) - 1:
        _collect(step, bonus=True)


def _collect(step: Step, bonus: bool = False) -> None:
    step.award(step.tuning.rungs[step.view.showing(Ladder).rung], Reason.LADDER, Place.CASH)
    if bonus:
        give_bonus(step, step.luck("ladder"))
    end_hand(step)


MOVES: Moves = {Verb.COLLECT: Handler(_collect), **light_moves(_light, _land)}

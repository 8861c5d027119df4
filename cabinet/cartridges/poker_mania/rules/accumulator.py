"""Cash Accumulator: each hit raises the pot. The moves are `start` and `stop N`, or `collect`."""

from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Step
from cabinet.cartridges.poker_mania.rules.sub_game import SubGame, Terms, finish
from cabinet.cartridges.poker_mania.rules.timing import Light, light_moves


class Accumulator(NamedTuple):
    # How many Stops have hit, of one for each of `Tuning.accumulator_stays`.
    hits: int
    # In stakes.
    pot: int
    # Which of the five cells the light must be stopped on.
    target: int
    light: Light | None = None

    @property
    def under_way(self) -> bool:
        return bool(self.hits or self.light)


class Doubled(NamedTuple):
    """A hit. The last is collected at once, with the Jackpot. A miss has only `SubGameOver`."""

    hits: int
    pot: int


def begin(step: Step) -> None:
    step.enter(Phase.ACCUMULATOR, _stage(step, 0))


def _stage(step: Step, hits: int) -> Accumulator:
    pot = step.tuning.accumulator_pots[hits]
    return Accumulator(hits, pot, target=step.luck("target", hits).below(SLOTS))


def _light(view: View, luck: Luck) -> Light:
    game = view.showing(Accumulator)
    stay = view.tuning.at(view.tuning.accumulator_stays[game.hits], view.stake)
    return Light.running(SLOTS, game.target + luck.between(1, SLOTS - 1), stay)


def _land(step: Step, cell: int) -> None:
    game = step.view.showing(Accumulator)
    if cell != game.target:
        finish(step, 0 if game.hits else -step.tuning.accumulator_fine)
        return
    hits, pot = game.hits + 1, step.tuning.accumulator_pots[game.hits + 1]
    step.tell(Doubled(hits, pot))
    if hits == len(step.tuning.accumulator_stays):
        finish(step, pot, jackpot=True)
    else:
        step.show(feature=_stage(step, hits))


def _collect(step: Step) -> None:
    finish(step, step.view.showing(Accumulator).pot)


def _empty(view: View) -> str | None:
    return None if view.showing(Accumulator).pot else "the pot is empty until a Stop hits"


def _terms(view: View) -> Terms:
    fines = {"Missing the first Stop": view.tuning.accumulator_fine}
    return Terms.of(view, view.tuning.accumulator_pots, fines, view.tuning.jackpot)


SUB_GAME = SubGame(
    "Cash Accumulator",
    "Five Stops, each quicker, each raising the pot.",
    begin,
    {Verb.COLLECT: Handler(_collect, _empty), **light_moves(_light, _land)},
    _terms,
)

"""Skill Cash: stop the light on a prize. The moves are `start` and `stop N`."""

from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.lights import Light
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Moves, Step
from cabinet.cartridges.poker_mania.rules.sub_game import finish, passing
from cabinet.cartridges.poker_mania.rules.timing import light_moves, light_of


class SkillCash(NamedTuple):
    # What each of the five cards pays, in stakes. Nought is a blank.
    prizes: tuple[int, ...]
    light: Light | None = None


def begin(step: Step) -> None:
    step.enter(Phase.SKILL_CASH, SkillCash(step.luck("skill cash").pick(step.tuning.skill_rows)))


def _light(view: View, luck: Luck) -> Light:
    prizes = view.showing(SkillCash).prizes
    first = luck.pick([cell for cell, prize in enumerate(prizes) if not prize])
    return Light.running(len(prizes), first, view.tuning.skill_stay.at(view.stake))


def _land(step: Step, cell: int) -> None:
    finish(step, step.view.showing(SkillCash).prizes[cell])


MOVES: Moves = {**light_moves(_light, _land), "pass": passing(light_of)}

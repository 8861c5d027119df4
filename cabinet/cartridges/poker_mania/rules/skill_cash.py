"""Skill Cash: stop the light on a prize. The moves are `start` and `stop N`."""

from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Step
from cabinet.cartridges.poker_mania.rules.sub_game import SubGame, Terms, finish
from cabinet.cartridges.poker_mania.rules.timing import Light, light_moves


class SkillCash(NamedTuple):
    # What each of the five cards pays, in stakes. Nought is a blank, and less is a fine.
    prizes: tuple[int, ...]
    light: Light | None = None

    @property
    def under_way(self) -> bool:
        return self.light is not None


def begin(step: Step) -> None:
    step.enter(Phase.SKILL_CASH, SkillCash(step.luck("skill cash").pick(step.tuning.skill_rows)))


def _light(view: View, luck: Luck) -> Light:
    prizes = view.showing(SkillCash).prizes
    first = luck.pick([cell for cell, prize in enumerate(prizes) if not prize])
    return Light.running(len(prizes), first, view.tuning.at(view.tuning.skill_stay, view.stake))


def _land(step: Step, cell: int) -> None:
    finish(step, step.view.showing(SkillCash).prizes[cell])


def _terms(view: View) -> Terms:
    prizes = view.showing(SkillCash).prizes
    return Terms.of(view, prizes, {"A card marked FINE": -min(prizes)})


SUB_GAME = SubGame(
    "Skill Cash", "Stop the running light on a prize.", begin, light_moves(_light, _land), _terms
)

"""Skill Cash: which card to aim at."""

from statistics import fmean

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import tip
from cabinet.cartridges.poker_mania.coach.skill import Skill
from cabinet.cartridges.poker_mania.rules import Tuning, View
from cabinet.cartridges.poker_mania.rules.skill_cash import SkillCash
from cabinet.core.coach import Advice
from cabinet.core.thought import Thought, at_once


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    stay = tuning.at(tuning.skill_stay, stake)
    return at_once(fmean(skill.best_aim(row, stay)[0] for row in tuning.skill_rows))


def advise(view: View) -> Thought[Advice]:
    return tip("The light runs evenly. Watch a lap or two, and press on the beat.")


def target(view: View) -> int:
    prizes = view.showing(SkillCash).prizes
    return prizes.index(max(prizes))


def play(view: View, skill: Skill, luck: Luck) -> str:
    game = view.showing(SkillCash)
    return skill.stop(game.light, game.prizes, luck)

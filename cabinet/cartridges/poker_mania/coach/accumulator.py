"""Cash Accumulator: when to collect."""

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.skill import REGULAR, Skill
from cabinet.cartridges.poker_mania.coach.tutor import Gamble, tip
from cabinet.cartridges.poker_mania.rules import SLOTS, Tuning, Verb, View
from cabinet.cartridges.poker_mania.rules.accumulator import Accumulator
from cabinet.core.coach import Advice
from cabinet.core.thought import Thought, at_once


def _gamble(tuning: Tuning, skill: Skill, stake: int, hits: int) -> Gamble:
    pot, last = tuning.accumulator_pot << hits, hits + 1 == len(tuning.accumulator_stays)
    after = 2 * pot + tuning.jackpot if last else _gamble(tuning, skill, stake, hits + 1).worth
    stay = tuning.at(tuning.accumulator_stays[hits], stake)
    chance, _ = skill.best_aim([1] + [0] * (SLOTS - 1), stay)
    return Gamble(pot, chance, chance * after)


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    return at_once(_gamble(tuning, skill, stake, 0).worth)


def advise(view: View) -> Thought[Advice]:
    return tip(_gamble(view.tuning, REGULAR, view.stake, view.showing(Accumulator).hits).words)


def play(view: View, skill: Skill, luck: Luck) -> str:
    game = view.showing(Accumulator)
    if game.light or _gamble(view.tuning, skill, view.stake, game.hits).is_good:
        return skill.stop(game.light, [cell == game.target for cell in range(SLOTS)], luck)
    return Verb.COLLECT.move()

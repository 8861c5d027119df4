"""Cash Accumulator: when to collect."""

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import Gamble, tip
from cabinet.cartridges.poker_mania.coach.skill import REGULAR, Skill
from cabinet.cartridges.poker_mania.rules import SLOTS, Tuning, Verb, View
from cabinet.cartridges.poker_mania.rules.accumulator import Accumulator
from cabinet.core.coach import Advice
from cabinet.core.thought import Thought, at_once


def _gamble(tuning: Tuning, skill: Skill, stake: int, hits: int) -> Gamble:
    pots, last = tuning.accumulator_pots, hits + 1 == len(tuning.accumulator_stays)
    after = pots[-1] + tuning.jackpot if last else _gamble(tuning, skill, stake, hits + 1).worth
    stay = tuning.at(tuning.accumulator_stays[hits], stake)
    chance, _ = skill.best_aim([1] + [0] * (SLOTS - 1), stay)
    fine = 0 if hits else tuning.accumulator_fine
    return Gamble(pots[hits], chance, chance * after - (1 - chance) * fine)


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    return at_once(_gamble(tuning, skill, stake, 0).worth)


def advise(view: View) -> Thought[Advice]:
    gamble = _gamble(view.tuning, REGULAR, view.stake, view.showing(Accumulator).hits)
    if gamble.held:
        return tip(gamble.words)
    return tip(f"Press on the beat. Fair timing hits about {gamble.chance:.0%} of first Stops.")


def target(view: View) -> int:
    return view.showing(Accumulator).target


def play(view: View, skill: Skill, luck: Luck) -> str:
    game = view.showing(Accumulator)
    if game.light or not game.pot or _gamble(view.tuning, skill, view.stake, game.hits).is_good:
        return skill.stop(game.light, [cell == game.target for cell in range(SLOTS)], luck)
    return Verb.COLLECT.move()

"""Repeat: a prize again, against a share of the bank."""

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import Gamble, tip
from cabinet.cartridges.poker_mania.coach.skill import REGULAR, Skill
from cabinet.cartridges.poker_mania.rules import Verb, View, money_words
from cabinet.cartridges.poker_mania.rules.repeat import YES, ZAP, Repeat, zap_cost
from cabinet.core.coach import Advice
from cabinet.core.thought import Thought


def _prizes(view: View) -> list[int]:
    """What each cell would pay or take, in pence."""
    repeat = view.showing(Repeat)
    return [{YES: repeat.prize, ZAP: -zap_cost(view)}.get(answer, 0) for answer in repeat.row]


def _gamble(view: View, skill: Skill) -> Gamble:
    stay = view.tuning.at(view.tuning.repeat_stay, view.stake)
    pence, _ = skill.best_aim(_prizes(view), stay)
    chance, _ = skill.best_aim([answer == YES for answer in view.showing(Repeat).row], stay)
    return Gamble(0, chance, pence / view.stake)


def advise(view: View) -> Thought[Advice]:
    gamble, cost = _gamble(view, REGULAR), zap_cost(view)
    verdict = "Try it" if gamble.is_good else "Pass"
    risk = f"ZAP would take {money_words(cost)}" if cost else "ZAP takes nothing"
    return tip(
        f"{verdict}: fair timing hits YES about {gamble.chance:.0%} of the time, and {risk}."
    )


def target(view: View) -> int:
    return view.showing(Repeat).row.index(YES)


def play(view: View, skill: Skill, luck: Luck) -> str:
    light = view.showing(Repeat).light
    if light or _gamble(view, skill).is_good:
        return skill.stop(light, _prizes(view), luck)
    return Verb.PASS.move()

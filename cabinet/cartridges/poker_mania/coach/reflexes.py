"""A simulated person at the timing games, as skill.py describes.

The view holds a light's whole schedule, but the person uses only what has been shown by the time
of deciding: the beat of an even light, or the frame on which something has just happened.
"""

from math import cos, floor, log, sqrt, tau

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.gambles import gamble_in, repeat_prizes
from cabinet.cartridges.poker_mania.coach.skill import (
    WRONG_PICK,
    Delay,
    Skill,
    blind_luck,
    reacts_in_time,
)
from cabinet.cartridges.poker_mania.rules.accumulator import Accumulator
from cabinet.cartridges.poker_mania.rules.chase_the_ace import Chase, ChaseTheAce, Face
from cabinet.cartridges.poker_mania.rules.find_the_ace import FindTheAce, Lineup
from cabinet.cartridges.poker_mania.rules.ladder import Ladder
from cabinet.cartridges.poker_mania.rules.lights import Light
from cabinet.cartridges.poker_mania.rules.skill_cash import SkillCash
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.timing import light_of
from cabinet.cartridges.poker_mania.rules.tuning import Span

# The move that declines each gamble.
DECLINING = {Phase.LADDER: "collect", Phase.ACCUMULATOR: "collect", Phase.REPEAT: "pass"}
_BLIND_WAIT = Span(90, 210)


def reflex_move(view: View, skill: Skill, luck: Luck) -> str:
    """The next move of a timing game, for someone who gambles when it pays at their own skill."""
    if light := light_of(view):
        return f"stop {_stopping_frame(view, light, skill, luck)}"
    match view.feature:
        case FindTheAce(layout=Lineup() as lineup):
            return _find(lineup, skill, luck)
        case ChaseTheAce(layout=Chase() as chase):
            return _follow(chase, skill, luck)
    if view.phase in DECLINING and not gamble_in(view, skill).is_good:
        return DECLINING[view.phase]
    return "start"


def _stopping_frame(view: View, light: Light, skill: Skill, luck: Luck) -> int:
    if view.phase is Phase.LADDER:
        rung = view.showing(Ladder).rung
        stays = view.tuning.rung_stays[rung], view.tuning.lose_stays[rung]
        if reacts_in_time(skill, *stays) < blind_luck(*stays):
            return luck.between(*_BLIND_WAIT)
        # The Joker opens on LOSE. The person lets it reach the rung once, and goes at the second.
        return light.ends[2] + _frames(skill.reacting, luck)
    stay = light.ends[0]
    _, aim = skill.best_aim(_prizes(view), stay)
    return 2 * light.lap + light.cells.index(aim) * stay + _frames(skill.aiming(stay), luck)


def _prizes(view: View) -> list[int]:
    match view.feature:
        case SkillCash(prizes=prizes):
            return list(prizes)
        case Accumulator(target=target):
            return [cell == target for cell in range(SLOTS)]
    return repeat_prizes(view) if view.phase is Phase.REPEAT else list(view.tuning.nudge_counts)


def _find(lineup: Lineup, skill: Skill, luck: Luck) -> str:
    frame = lineup.reveal_frame + _frames(skill.searching, luck)
    slot = lineup.ace + (luck.between(1, SLOTS - 1) if luck.chance(WRONG_PICK) else 0)
    return "timeout" if frame >= lineup.last_frame else f"pick {slot % SLOTS + 1} {frame}"


def _follow(chase: Chase, skill: Skill, luck: Luck) -> str:
    slot = chase.faces.index(Face.ACE)
    for left, right in chase.swaps:
        if slot in (left, right):
            slot = left + right - slot
            if luck.chance(skill.loses_ace(chase.frames_a_swap)):
                slot = luck.below(SLOTS)
                break
    return f"pick {slot + 1} {chase.ready_frame + max(0, _frames(skill.searching, luck))}"


def _frames(delay: Delay, luck: Luck) -> int:
    # The Box-Muller transform, cut off so that no press comes before its light has started.
    error = sqrt(-2 * log(1 - luck.fraction())) * cos(tau * luck.fraction())
    return floor(delay.mean + max(-3.5, error) * delay.spread)

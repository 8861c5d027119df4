"""Chase the Ace: how often a person is shaken off."""

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import tip
from cabinet.cartridges.poker_mania.coach.skill import Skill
from cabinet.cartridges.poker_mania.rules import SLOTS, Tuning, Verb, View
from cabinet.cartridges.poker_mania.rules.chase_the_ace import ChaseTheAce, Face
from cabinet.core.coach import Advice
from cabinet.core.thought import Thought, at_once


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    moves_ace = tuning.chase_ace_chosen + (1 - tuning.chase_ace_chosen) * 2 / SLOTS
    shaken_off = moves_ace * skill.loses_ace(tuning.at(tuning.chase_swap_frames, stake))
    followed = (1 - shaken_off) ** tuning.at(tuning.chase_swaps, stake)
    guess = (tuning.chase_prize - tuning.at(tuning.chase_bombs, stake) * tuning.chase_fine) / SLOTS
    return at_once(followed * tuning.chase_prize + (1 - followed) * guess)


def advise(view: View) -> Thought[Advice]:
    return tip("Keep your eyes on the ace alone, and pick only when the cards lie still.")


def play(view: View, skill: Skill, luck: Luck) -> str:
    if not (chase := view.showing(ChaseTheAce).layout):
        return Verb.START.move()
    slot = chase.faces.index(Face.ACE)
    for left, right in chase.swaps:
        if slot in (left, right):
            slot = left + right - slot
            if luck.chance(skill.loses_ace(chase.frames_a_swap)):
                slot = luck.below(SLOTS)
                break
    return Verb.PICK.move(slot + 1, chase.ready_frame + max(0, skill.searching.drawn(luck)))

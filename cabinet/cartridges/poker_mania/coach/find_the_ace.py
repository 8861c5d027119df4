"""Find the Ace: what a person's reactions win."""

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import tip
from cabinet.cartridges.poker_mania.coach.skill import WRONG_PICK, Skill
from cabinet.cartridges.poker_mania.rules import SLOTS, Tuning, Verb, View
from cabinet.cartridges.poker_mania.rules.find_the_ace import FindTheAce, lineup_at
from cabinet.core.coach import Advice
from cabinet.core.thought import Thought, at_once


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    lineup = lineup_at(tuning, stake, cards=(), reveal_frame=0)
    prize = sum(chance * lineup.prize_at(frame) for frame, chance in skill.searching.frames())
    return at_once((1 - WRONG_PICK) * prize - WRONG_PICK * lineup.fine)


def advise(view: View) -> Thought[Advice]:
    return tip("Watch the middle card, and do not guess: an early pick is fined.")


def play(view: View, skill: Skill, luck: Luck) -> str:
    if not (lineup := view.showing(FindTheAce).layout):
        return Verb.START.move()
    frame = lineup.reveal_frame + skill.searching.drawn(luck)
    slot = lineup.ace + (luck.between(1, SLOTS - 1) if luck.chance(WRONG_PICK) else 0)
    late = frame >= lineup.last_frame
    return Verb.TIMEOUT.move() if late else Verb.PICK.move(slot % SLOTS + 1, frame)

"""The gamble ladder, whose Joker is too uneven to anticipate."""

from functools import cache

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import Gamble, tip
from cabinet.cartridges.poker_mania.coach.skill import REGULAR, Skill
from cabinet.cartridges.poker_mania.rules import Tuning, Verb, View
from cabinet.cartridges.poker_mania.rules.ladder import NEXT_RUNG, Ladder
from cabinet.cartridges.poker_mania.rules.tuning import Span
from cabinet.core.coach import Advice
from cabinet.core.thought import Thought

_BLIND_WAIT = Span(90, 210)
# With fewer stakes than this in hand, a gamble must pay this many times what it risks.
_AMPLE_STAKES, _CLEAR_GAIN = 20, 1.05


def on_ladder(tuning: Tuning, skill: Skill, rung: int = 0) -> Gamble:
    # Any bonus is taken to be worth as much as the cash gift.
    top = rung + 2 == len(tuning.rungs)
    above = tuning.rungs[-1] + tuning.gift if top else on_ladder(tuning, skill, rung + 1).worth
    stays = tuning.rung_stays[rung], tuning.lose_stays[rung]
    chance = max(reacts_in_time(skill, *stays), blind_luck(*stays))
    return Gamble(tuning.rungs[rung], chance, chance * above)


def worth(tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
    # From the top down, so that each rung's odds are worked out in a step of their own.
    for rung in reversed(range(len(tuning.rungs) - 1)):
        yield
        gamble = on_ladder(tuning, skill, rung)
    return gamble.worth


def _too_thin(view: View, gamble: Gamble) -> bool:
    """Whether it gains too little for someone who could go broke."""
    short = view.purse.funds < _AMPLE_STAKES * view.stake
    return short and gamble.held < gamble.going_on < gamble.held * _CLEAR_GAIN


def advise(view: View) -> Thought[Advice]:
    gamble = on_ladder(view.tuning, REGULAR, view.showing(Ladder).rung)
    if _too_thin(view, gamble):
        return tip("Collect: this Stop barely pays, and you cannot yet afford a bad run.")
    return tip(gamble.words)


def target(view: View) -> int:
    return NEXT_RUNG


def play(view: View, skill: Skill, luck: Luck) -> str:
    tuning, (rung, light) = view.tuning, view.showing(Ladder)
    if not light:
        gamble = on_ladder(tuning, skill, rung)
        return (
            Verb.START if gamble.is_good and not _too_thin(view, gamble) else Verb.COLLECT
        ).move()
    stays = tuning.rung_stays[rung], tuning.lose_stays[rung]
    if reacts_in_time(skill, *stays) < blind_luck(*stays):
        return Verb.STOP.move(luck.between(*_BLIND_WAIT))
    # The Joker opens on LOSE. The person lets it reach the rung once, and goes at the second.
    return Verb.STOP.move(light.ends[2] + skill.reacting.drawn(luck))


@cache
def reacts_in_time(skill: Skill, on_rung: Span, on_lose: Span) -> float:
    """The chance that the Joker is still on the rung, or back, when a reaction comes."""
    presses = skill.reacting.frames()
    arrives, leaves, there = [1.0], [0.0], [1.0]
    for _ in range(presses[-1][0]):
        arriving, leaving = _ending(leaves, on_lose), _ending(arrives, on_rung)
        arrives.append(arriving)
        leaves.append(leaving)
        there.append(there[-1] + arriving - leaving)
    return sum(chance * there[frame] for frame, chance in presses)


def blind_luck(on_rung: Span, on_lose: Span) -> float:
    """The share of its time that the Joker spends on the rung."""
    return sum(on_rung) / (sum(on_rung) + sum(on_lose))


def _ending(beginnings: list[float], stay: Span) -> float:
    """The chance that a stay ends on the next frame, given that of one beginning on each so far."""
    return sum(beginnings[-stay.most :][::-1][stay.least - 1 :]) / (stay.most - stay.least + 1)

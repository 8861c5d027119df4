"""Why a move was worse than the best, and which habit it shows."""

from collections.abc import Callable

from cabinet.cards.hands import Hand, making
from cabinet.cards.odds import percentages
from cabinet.cartridges.poker_mania.coach.feature_coach import hand_worths
from cabinet.cartridges.poker_mania.coach.nudges import named
from cabinet.cartridges.poker_mania.coach.pontoon_odds import result_chances
from cabinet.cartridges.poker_mania.coach.pontoon_play import busting
from cabinet.cartridges.poker_mania.rules import Phase, Verb, View, money_words, read_move, title_of
from cabinet.cartridges.poker_mania.rules.pontoon import Pontoon
from cabinet.cartridges.poker_mania.rules.pontoon_hands import Verdict, holding_of
from cabinet.core.cartridge import Hold
from cabinet.core.coach import Advice, Choice, Explanation, Habits
from cabinet.core.thought import Thought, at_once


class Habit(Habits):
    BREAKING = "breaking", "Breaking up a made hand"
    KICKER = "kicker", "Keeping a spare card beside a match"
    MISSED_DRAW = "missed-draw", "Missing a draw to a flush or straight"
    CLINGING = "clinging", "Keeping a hand that is worth breaking"
    ODD_CARDS = "odd-cards", "Holding the wrong odd cards"
    NUDGING = "nudging", "Nudging short of the best hand"
    # Only older ratings have this one.
    PASSING = "passing", "Passing a sub game that pays"
    PICKING = "picking", "Picking a poorer sub game"
    CALLING = "calling", "Calling against the odds"
    OVERPAYING = "overpaying", "Paying too much at Pontoon"
    UNDERPAYING = "underpaying", "Not backing a good Pontoon hand"
    STICKING = "sticking", "Sticking too soon"
    TWISTING = "twisting", "Taking one card too many"


def _hold(view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
    """It names the hand whose chance accounts for most of the loss."""
    worths = yield from hand_worths(view)
    best, mine = advice.detail[0], advice.detail[advice.choices.index(made)]
    hand = max(Hand, key=lambda hand: (_chance(best, hand) - _chance(mine, hand)) * worths[hand])
    matched, kept = set(making(view.cards)), set(mine.cards)
    if not matched <= set(best.cards):
        habit = Habit.CLINGING if matched <= kept else Habit.MISSED_DRAW
    elif matched:
        habit = Habit.KICKER if matched <= kept else Habit.BREAKING
    else:
        habit = Habit.MISSED_DRAW if len(best.cards) == 4 else Habit.ODD_CARDS
    # With no win to point to, the best hold is the likelier to end with nudges.
    result = "a chance of nudges" if hand is Hand.HIGH_CARD else named(hand)
    high, low = percentages(_chance(best, hand), _chance(mine, hand))
    return Explanation(
        f"If you {advice.choices[0].words}, {result} comes {high} of the time, not {low}.",
        habit,
    )


def _chance(hold: Hold, hand: Hand) -> float:
    return hold.counts[hand] / sum(hold.counts.values())


def _nudge(view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
    worths = yield from hand_worths(view)
    best, mine = (
        named(min(Hand, key=lambda hand: abs(worths[hand] * view.stake - choice.value)))
        for choice in (advice.choices[0], made)
    )
    settled = read_move(made.move).verb is Verb.SETTLE
    left = f"you settled for {mine}" if settled else f"that nudge leaves {mine} at best"
    return Explanation(f"You could make {best}, and {left}.", Habit.NUDGING)


def _offer(view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
    best, mine = (title_of(read_move(each.move).game) for each in (advice.choices[0], made))
    better, worse = (money_words(max(0, round(each.value))) for each in (advice.choices[0], made))
    why = f"With fair timing {best} is worth about {better}, and {mine} {worse}."
    return at_once(Explanation(why, Habit.PICKING))


def _call(view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
    return at_once(Explanation(advice.says, Habit.CALLING))


def _pontoon(view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
    cards = view.showing(Pontoon).cards
    best, mine = read_move(advice.choices[0].move), read_move(made.move)
    gap = money_words(max(1, round(advice.choices[0].value - made.value)))
    if Verb.STICK in (best.verb, mine.verb):
        holding = holding_of(cards)
        wins = (yield from result_chances(holding, view.tuning.least_stick))[Verdict.WIN]
        habit = Habit.TWISTING if best.verb is Verb.STICK else Habit.STICKING
        why = f"Sticking on {holding.total} wins about {wins:.0%}. {busting(cards)}"
        if habit is Habit.STICKING and len(cards) > 2:
            why += " A five card trick is near."
        return Explanation(why, habit)
    held = " ".join(card.label for card in cards)
    if sum(mine.numbers) > sum(best.numbers):
        why = f"On {held} that is about {gap} too much. Cash runs out: keep it for better hands."
        return Explanation(why, Habit.OVERPAYING)
    if (
        best.verb is Verb.BUY
        and mine.verb is Verb.TWIST
        and best.numbers[0] < view.tuning.stakes[-1]
    ):
        why = "A small buy raises the limit for the next, which pays if a five card trick is near."
        return Explanation(why, Habit.UNDERPAYING)
    why = f"Back {held}: to {advice.choices[0].words} should bank about {gap} more than it costs."
    return Explanation(why, Habit.UNDERPAYING)


EXPLAINERS: dict[Phase, Callable[[View, Advice, Choice], Thought[Explanation]]] = {
    Phase.DRAW: _hold,
    Phase.NUDGES: _nudge,
    Phase.OFFER: _offer,
    Phase.HIGHER_LOWER: _call,
    Phase.PONTOON: _pontoon,
}

"""The coach of Poker Mania. Its values are pence, and it reckons on a regular player's timing."""

from cabinet.cards.card import FULL_PACK, Cards
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach import holds, nudging, pontoon_play
from cabinet.cartridges.poker_mania.coach.calls import chance_of_winning, winning_ranks
from cabinet.cartridges.poker_mania.coach.gambles import gamble_in
from cabinet.cartridges.poker_mania.coach.reflexes import reflex_move
from cabinet.cartridges.poker_mania.coach.skill import EXPERT, REGULAR
from cabinet.cartridges.poker_mania.coach.worth import feature_worth
from cabinet.cartridges.poker_mania.rules.higher_lower import CALLS, HIGHER, LOWER, HigherLower
from cabinet.cartridges.poker_mania.rules.money import STAKES, in_coins, money_words
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.offer import Offer
from cabinet.cartridges.poker_mania.rules.opening import opening_state
from cabinet.cartridges.poker_mania.rules.repeat import zap_cost
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase, View
from cabinet.cartridges.poker_mania.rules.tuning import TUNING
from cabinet.core.cartridge import Hold
from cabinet.core.coach import Advice, Choice, Coach
from cabinet.core.thought import Thought, conclude

_TIPS = {
    Phase.NUDGES: "The light runs evenly. Count its beat, and stop it on the most nudges.",
    Phase.FIND_THE_ACE: "Watch the middle card, and do not guess: an early pick is fined.",
    Phase.CHASE_THE_ACE: "Keep your eyes on the ace alone, and pick only when the cards lie still.",
    Phase.SKILL_CASH: "The light runs evenly. Watch a lap or two, and press on the beat.",
}


class ManiaCoach(Coach[View]):
    """At the draw, `Advice.detail` is all 32 `Hold`s, best first, with values in stakes.

    While there are nudges to use it is the best moves in order, such as ("nudge 2 up", "settle").
    Elsewhere it is None. There are no choices for the poker stake, which is a matter of nerve, nor
    for a gamble on the player's own timing.
    """

    def advise(self, view: View) -> Thought[Advice]:
        if weighing := _weighing(view):
            return (yield from weighing)
        if view.phase is Phase.STAKE:
            says = _about_stake(view)
        elif view.phase in _TIPS:
            says = _TIPS[view.phase]
        else:
            says = _about_gamble(view)
        return Advice((), says, exact=False)

    def price(self, view: View, loss: float) -> str:
        return money_words(round(loss)) if loss >= 1 else "under 1p"

    def moment(self, view: View) -> str | None:
        if view.phase is Phase.PONTOON:
            return f"Round {view.rounds:,}"
        # A stake is for the hand to come. A practice feature comes before any hand.
        hand = view.hands + (view.phase is Phase.STAKE)
        return f"Hand {hand:,}" if hand else None

    def choose(self, view: View, luck: Luck) -> Thought[str]:
        """The expert: the coach's choices, with a person's timing."""
        if view.phase is Phase.STAKE:
            return stake_move(view, steady_stake(view))
        if view.phase is Phase.PONTOON:
            return (yield from pontoon_play.best_move(view))
        if weighing := _weighing(view):
            return (yield from weighing).choices[0].move
        return reflex_move(view, EXPERT, luck)


def steady_stake(view: View) -> int:
    """A tenth of the player's money, within the limits."""
    return min(max(in_coins(view.purse.funds // 10), STAKES[0]), STAKES[-1])


def stake_move(view: View, stake: int) -> str:
    return "free" if view.kept.free_hand else f"stake {stake}"


def opening_holds(hand: Cards) -> list[Hold]:
    """The holds as they are valued at the lowest stake, with an empty Cashpot."""
    view = opening_state(1, {}, TUNING).view._replace(phase=Phase.DRAW, cards=hand)
    return conclude(holds.ranked_holds(view))


def _weighing(view: View) -> Thought[Advice] | None:
    """The advice on a decision that thought alone can settle, if this is one."""
    match view.phase:
        case Phase.DRAW:
            return holds.advise(view)
        case Phase.NUDGES if view.showing(Nudges).left:
            return nudging.advise(view)
        case Phase.OFFER:
            return _weigh_offer(view)
        case Phase.HIGHER_LOWER:
            return _weigh_calls(view)
        case Phase.PONTOON:
            return pontoon_play.advise(view)
    return None


def _weigh_offer(view: View) -> Thought[Advice]:
    worths = (yield from feature_worth(view.tuning, view.stake)).sub_games
    choices = [
        Choice(f"play {game.value}", worths[game] * view.stake, f"play {SUB_GAMES[game].value}")
        for game in view.showing(Offer).games
    ]
    best = max(choices, key=lambda choice: choice.value)
    worth = money_words(max(0, round(best.value)))
    says = f"{best.words[0].upper()}{best.words[1:]}: with fair timing it is worth about {worth}."
    return Advice(_best_first([*choices, Choice("pass", 0, "pass")]), says, exact=False)


def _weigh_calls(view: View) -> Thought[Advice]:
    cards = view.showing(HigherLower).cards
    prize = view.tuning.higher_lower_prize * view.stake
    choices = [] if cards[1:] else [Choice("pass", 0, "pass")]
    for call in (HIGHER, LOWER):
        chance = yield from chance_of_winning(call, cards)
        choices.append(Choice(call, chance * prize, f"call {call}"))
    ranked, unseen = _best_first(choices), len(FULL_PACK) - len(cards)
    best, other = (winning_ranks(choice.move, cards).total() for choice in ranked[:2])
    says = (
        f"Call {ranked[0].move}: {best} of the {unseen} cards win ({best / unseen:.0%}),"
        f" against {other} ({other / unseen:.0%}) for {ranked[1].move}."
    )
    return Advice(ranked, says, exact=len(cards) == CALLS)


def _best_first(choices: list[Choice]) -> tuple[Choice, ...]:
    return tuple(sorted(choices, key=lambda choice: -choice.value))


def _about_stake(view: View) -> str:
    if view.kept.free_hand:
        return (
            f"Play your free hand. It pays as if you had staked {money_words(view.kept.free_hand)}."
        )
    stake = steady_stake(view)
    if stake == STAKES[-1]:
        return (
            f"Stake {money_words(stake)}: you can afford a bad run, and it fills the bank soonest."
        )
    return f"Stake {money_words(stake)}. About a tenth of your money rides out a bad run."


def _about_gamble(view: View) -> str:
    gamble = gamble_in(view, REGULAR)
    if view.phase is Phase.REPEAT:
        verdict = "Try it" if gamble.is_good else "Pass"
        risk = (
            f"ZAP would take {money_words(cost)}"
            if (cost := zap_cost(view))
            else "ZAP takes nothing"
        )
        return f"{verdict}: fair timing hits YES about {gamble.chance:.0%} of the time, and {risk}."
    needed = gamble.held * gamble.chance / gamble.going_on
    verdict = "Go on" if gamble.is_good else "Collect"
    return (
        f"{verdict}: this Stop pays if you hit it {needed:.0%} of the time."
        f" Fair timing hits about {gamble.chance:.0%}."
    )

"""The coach of Poker Mania. Its values are pence, and it reckons on a regular player's timing."""

from statistics import fmean

from cabinet.cards.card import Cards
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach import holds, pontoon_play
from cabinet.cartridges.poker_mania.coach.feature_coach import (
    best_first,
    coach_of,
    feature_worth,
    tip,
)
from cabinet.cartridges.poker_mania.coach.holds import hold_words
from cabinet.cartridges.poker_mania.coach.mistakes import EXPLAINERS, Habit
from cabinet.cartridges.poker_mania.coach.skill import EXPERT
from cabinet.cartridges.poker_mania.rules import (
    Phase,
    Verb,
    View,
    money_words,
    play_move,
    read_move,
    title_of,
)
from cabinet.cartridges.poker_mania.rules.money import Purse, in_coins
from cabinet.cartridges.poker_mania.rules.offer import GameOffer
from cabinet.cartridges.poker_mania.rules.timing import FRAMES_A_SECOND, light_of
from cabinet.cartridges.poker_mania.rules.tuning import TUNING
from cabinet.core.cartridge import Hold
from cabinet.core.coach import Advice, Choice, Coach, Explanation, Grade, MedalMarks
from cabinet.core.thought import Thought, conclude
from cabinet.core.wording import capitalised, counted

# In a rating, each move of Pontoon counts as much as a poker decision at which choosing at random
# would lose this many stakes. There are some six of them to each poker hand.
_PONTOON_SHARE = 0.1
# In stakes. At Pontoon, where a buy dwarfs the stake, it is in the highest stake.
_MARGIN = 0.04
_PLAIN = {
    Verb.FREE: "play the free hand",
    Verb.START: "start the clock",
    Verb.STOP: "stop the light",
    Verb.SETTLE: "settle for this hand",
    Verb.HIGHER: "call higher",
    Verb.LOWER: "call lower",
    Verb.TIMEOUT: "run out of time",
    Verb.LEAVE: "go back to poker",
}


class ManiaCoach(Coach[View]):
    """At the draw, `Advice.detail` is all 32 `Hold`s, best first, with values in stakes.

    While there are nudges to use it is the best moves in order, such as ("nudge 2 up", "settle").
    Elsewhere it is None. There are no choices for the poker stake, which is a matter of nerve, nor
    for a gamble on the player's own timing.
    """

    version = 2
    # Set from the ratings of the simulated players, which docs/figures.md gives.
    grades = (
        Grade(100, "Master"),
        Grade(96, "Expert"),
        Grade(91, "Good"),
        Grade(70, "Casual"),
        Grade(0, "Beginner"),
    )
    medals = ((1, MedalMarks(96, 91, 70)), (2, MedalMarks(99, 95, 90)))
    habits = tuple(Habit)

    def advise(self, view: View) -> Thought[Advice]:
        match view.phase:
            case Phase.STAKE:
                return tip(_about_stake(view))
            case Phase.DRAW:
                return holds.advise(view)
            case Phase.OFFER:
                return _weigh_offer(view)
            case Phase.PONTOON:
                return pontoon_play.advise(view)
        return coach_of(view.phase).advise(view)

    def price(self, view: View, loss: float) -> str:
        return money_words(round(loss)) if loss >= 1 else "under 1p"

    def moment(self, view: View) -> str | None:
        if view.phase is Phase.PONTOON:
            return f"Round {view.rounds:,}"
        # A stake is for the hand to come. A practice feature comes before any hand.
        hand = view.hands + (view.phase is Phase.STAKE)
        return f"Hand {hand:,}" if hand else None

    def explain(self, view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
        return EXPLAINERS.get(view.phase, super().explain)(view, advice, made)

    def margin(self, view: View, advice: Advice) -> float:
        return _MARGIN * (view.tuning.stakes[-1] if view.phase is Phase.PONTOON else view.stake)

    def rates(self, view: View, move: str) -> bool:
        """Whether a sub game is worth playing depends on the player's own timing and taste."""
        return read_move(move).verb is not Verb.PASS

    def weight(self, view: View, advice: Advice) -> float:
        """Poker counts in stakes, so that a slip is as bad at 10p as at £1."""
        if view.phase is Phase.PONTOON:
            # Most of its moves are large buys, which would make any sane play look perfect.
            at_random = advice.choices[0].value - fmean(each.value for each in advice.choices)
            return _PONTOON_SHARE / max(at_random, view.tuning.stakes[0])
        run = max(view.tuning.nudge_counts) if view.phase is Phase.NUDGES else 1
        return 1 / (view.stake * run)

    def luck(self, before: View, move: str, after: View) -> float | None:
        # A draw that leads straight to Pontoon leaves no cards on show.
        if before.phase is not Phase.DRAW or not after.cards:
            return None
        return holds.luck_of_draw(before, read_move(move).numbers, after.cards)

    def timing(self, view: View, move: str) -> float | None:
        (verb, numbers), light = read_move(move), light_of(view)
        if verb is not Verb.STOP or not light:
            return None
        return (
            light.lateness(numbers[0], coach_of(view.phase).target(view)) * 1000 / FRAMES_A_SECOND
        )

    def choose(self, view: View, luck: Luck) -> Thought[str]:
        """The expert: the coach's choices, with a person's timing."""
        if view.phase is Phase.STAKE:
            return stake_move(view, steady_stake(view))
        if view.phase is Phase.PONTOON:
            return (yield from pontoon_play.best_move(view))
        choices = (yield from self.advise(view)).choices
        return choices[0].move if choices else coach_of(view.phase).play(view, EXPERT, luck)


def steady_stake(view: View) -> int:
    """A tenth of the player's money, within the limits."""
    return min(max(in_coins(view.purse.funds // 10), view.tuning.stakes[0]), view.tuning.stakes[-1])


def stake_move(view: View, stake: int) -> str:
    return Verb.FREE.move() if view.kept.free_hand else Verb.STAKE.move(stake)


def opening_holds(hand: Cards) -> list[Hold]:
    """The holds as they are valued at the lowest stake, with an empty Cashpot."""
    view = View(Phase.DRAW, Purse(0, 0), hand, TUNING.stakes[0], TUNING.stakes[0], tuning=TUNING)
    return conclude(holds.ranked_holds(view))


def _weigh_offer(view: View) -> Thought[Advice]:
    worths = (yield from feature_worth(view.tuning, view.stake)).sub_games
    choices = [
        Choice(play_move(game), worths[game] * view.stake, f"play {title_of(game)}")
        for game in view.showing(GameOffer).games
    ]
    best = max(choices, key=lambda choice: choice.value)
    worth = money_words(max(0, round(best.value)))
    says = f"{capitalised(best.words)}: with fair timing it is worth about {worth}."
    return Advice(best_first([*choices, Choice(Verb.PASS.move(), 0, "pass")]), says, exact=False)


def _about_stake(view: View) -> str:
    free, stake = view.kept.free_hand, money_words(steady_stake(view))
    if view.sprint and not free:
        left = counted(view.tuning.sprint_hands - view.hands, "hand")
        return f"With {left} to go, stake all that you dare: good play wins more than it stakes."
    if free:
        return f"Play your free hand. It pays as if you had staked {money_words(free)}."
    if steady_stake(view) == view.tuning.stakes[-1]:
        return f"Stake {stake}: you can afford a bad run, and it fills the bank soonest."
    return f"Stake {stake}. About a tenth of your money rides out a bad run."


def move_words(view: View, text: str) -> str:
    """Any move, in the words that the coach uses for its choices."""
    verb, numbers = move = read_move(text)
    match verb:
        case Verb.STAKE:
            return f"stake {money_words(numbers[0])}"
        case Verb.BUY:
            return f"buy a card for {money_words(numbers[0])}"
        case Verb.DRAW:
            places = enumerate(view.cards, 1)
            return hold_words([card.label for place, card in places if place not in numbers])
        case Verb.NUDGE_UP | Verb.NUDGE_DOWN:
            way = "up" if verb is Verb.NUDGE_UP else "down"
            return f"nudge {view.cards[numbers[0] - 1].label} {way}"
        case Verb.PLAY:
            return f"play {title_of(move.game)}"
        case Verb.PICK:
            return f"pick card {numbers[0]}"
    return _PLAIN.get(verb, text) if verb else text

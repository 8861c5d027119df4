"""The state of the machine, and the player's view of it."""

from enum import Enum
from typing import NamedTuple, TypeVar

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.rules.money import Purse, Reason
from cabinet.cartridges.poker_mania.rules.tuning import Tuning

T = TypeVar("T")

# Moves number the five places on the machine from 1; views and events, from 0.
SLOTS = 5


class Phase(Enum):
    """What the machine is waiting for, with the class of `View.feature` at that time."""

    STAKE = "stake"  # None
    DRAW = "draw"  # None
    LADDER = "gamble"  # ladder.Ladder
    NUDGES = "nudges"  # nudges.Nudges
    OFFER = "offer"  # offer.Offer
    HIGHER_LOWER = "higher-lower"  # higher_lower.HigherLower
    FIND_THE_ACE = "find-the-ace"  # find_the_ace.FindTheAce
    CHASE_THE_ACE = "chase-the-ace"  # chase_the_ace.ChaseTheAce
    SKILL_CASH = "skill-cash"  # skill_cash.SkillCash
    ACCUMULATOR = "cash-accumulator"  # accumulator.Accumulator
    REPEAT = "repeat"  # repeat.Repeat
    PONTOON = "pontoon"  # pontoon.Pontoon
    BEATEN = "beaten"  # None
    BROKE = "broke"  # None


# Each sub game, with the reason for its prizes and fines, whose value is the game's title.
SUB_GAMES = {
    Phase.HIGHER_LOWER: Reason.HIGHER_LOWER,
    Phase.FIND_THE_ACE: Reason.FIND_THE_ACE,
    Phase.CHASE_THE_ACE: Reason.CHASE_THE_ACE,
    Phase.SKILL_CASH: Reason.SKILL_CASH,
    Phase.ACCUMULATOR: Reason.ACCUMULATOR,
}


class Kept(NamedTuple):
    """The bonuses in store, each with its lamp."""

    # The stake at which each will play, or nought if there is none.
    free_hand: int = 0
    nudges: int = 0
    shield: bool = False


class Takings(NamedTuple):
    """What one sub game has given, less its fines."""

    plays: int = 0
    stakes: int = 0
    pence: int = 0


class Tally(NamedTuple):
    """Figures for the statistics. None of them bears on play."""

    hands: tuple[int, ...] = (0,) * len(Hand)
    # What the player has gained or lost, by Reason.
    income: tuple[int, ...] = (0,) * len(Reason)
    sub_games: tuple[Takings, ...] = (Takings(),) * len(SUB_GAMES)
    # Hands dealt before Pontoon was first reached.
    poker_hands: int = 0


class View(NamedTuple):
    phase: Phase
    purse: Purse
    # The poker hand, which stays on show until the next is dealt. Empty before the first, and on
    # coming back from Pontoon.
    cards: Cards
    # The stake that is in play, or was last. A kept bonus plays at its own.
    stake: int
    # The stake that the player last chose, for the stake prompt. It may be more than is left.
    chosen_stake: int
    kept: Kept
    # What the phase has on show: see `Phase`, and `showing`.
    feature: object
    # The last finished round of Pontoon (a pontoon.Showdown), until the next stake of either kind.
    showdown: object
    # False in plain poker, which has no ladder, nudges, sub games, Cashpot, Jackpot or bonuses.
    features: bool
    reached_pontoon: bool
    # How many poker hands and rounds of Pontoon have been dealt.
    hands: int
    rounds: int
    tuning: Tuning

    def showing(self, kind: type[T]) -> T:
        """The feature, for a caller who knows its class from the phase."""
        assert isinstance(self.feature, kind)
        return self.feature


class State(NamedTuple):
    view: View
    deal: int
    # The undealt cards of the pack in use.
    pack: Cards = ()
    # The cards for the top of the first pack, until it is shuffled.
    stack: Cards = ()
    # All that has been staked at poker, which drives the Cashpot meter.
    staked: int = 0
    # How many clocks have been started in this hand, so that each has luck of its own.
    starts: int = 0
    tally: Tally = Tally()

"""The state of the machine, and the player's view of it."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias, TypeVar, runtime_checkable

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.rules.money import Purse, Reason
from cabinet.cartridges.poker_mania.rules.tuning import TUNING, Tuning

if TYPE_CHECKING:
    from cabinet.cartridges.poker_mania.rules import ladder, nudges, offer, pontoon, repeat

T = TypeVar("T")

# Moves number the five places on the machine from 1; views and events, from 0.
SLOTS = 5


class Phase(Enum):
    """What the machine is waiting for."""

    STAKE = "stake"
    DRAW = "draw"
    LADDER = "gamble"
    NUDGES = "nudges"
    OFFER = "offer"
    # The list of sub games. Each has a file of its name in rules/, coach/ and screen/modes/.
    HIGHER_LOWER = "higher-lower"
    FIND_THE_ACE = "find-the-ace"
    CHASE_THE_ACE = "chase-the-ace"
    SKILL_CASH = "skill-cash"
    ACCUMULATOR = "cash-accumulator"
    # The list ends here.
    REPEAT = "repeat"
    PONTOON = "pontoon"
    BEATEN = "beaten"
    BROKE = "broke"
    # A Sprint's last hand has been played.
    FINISHED = "finished"


_PHASES = tuple(Phase)
SUB_GAMES = _PHASES[_PHASES.index(Phase.OFFER) + 1 : _PHASES.index(Phase.REPEAT)]
# Why money may move, in the order of the reports. A sub game is the cause of its prize or fine.
_REASONS = tuple(Reason)
_FIRST_AFTER = _REASONS.index(Reason.REPEAT)
CAUSES: tuple[Reason | Phase, ...] = (
    *_REASONS[:_FIRST_AFTER],
    *SUB_GAMES,
    *_REASONS[_FIRST_AFTER:],
)


@runtime_checkable
class SubGamePlay(Protocol):
    """What a sub game has on show."""

    @property
    def under_way(self) -> bool:
        """Whether it is too late to pass."""


Feature: TypeAlias = (
    "ladder.Ladder | nudges.Nudges | offer.GameOffer | SubGamePlay | repeat.Repeat"
    " | pontoon.Pontoon"
)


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


class Totals(NamedTuple):
    """Figures for the statistics. None of them bears on play."""

    hands: tuple[int, ...] = (0,) * len(Hand)
    # What the player has gained or lost, by each of CAUSES.
    income: tuple[int, ...] = (0,) * len(CAUSES)
    sub_games: tuple[Takings, ...] = (Takings(),) * len(SUB_GAMES)
    # Hands dealt before Pontoon was first reached.
    poker_hands: int = 0
    pontoon_visits: int = 0
    bonuses: int = 0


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
    kept: Kept = Kept()
    # What the phase has on show, beside the poker hand.
    feature: "Feature | None" = None
    # The last finished round of Pontoon, until the next stake of either kind.
    showdown: "pontoon.Showdown | None" = None
    # False in plain poker, which has no ladder, nudges, sub games, Cashpot, Jackpot or bonuses.
    features: bool = True
    reached_pontoon: bool = False
    # How many poker hands and rounds of Pontoon have been dealt.
    hands: int = 0
    rounds: int = 0
    tuning: Tuning = TUNING
    sprint: bool = False
    # How often an ace game has been dealt afresh, after its cards could have been seen.
    fresh_deals: int = 0
    # The most that the bank has held since Pontoon was last entered or left.
    peak: int = 0
    # The last few rounds of this visit to Pontoon, the newest last.
    recent: "tuple[pontoon.Showdown, ...]" = ()

    @property
    def last_hand(self) -> bool:
        return self.sprint and self.hands >= self.tuning.sprint_hands

    @property
    def score(self) -> int:
        return self.purse.funds if self.sprint else self.purse.bank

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
    # How many clocks have been started in this hand or phase, so that each has luck of its own.
    starts: int = 0
    totals: Totals = Totals()

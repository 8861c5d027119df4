"""What a chip or a house rule may ask about a line, and what a chip may do to it.

Every answer is a number. In a real line it is whole, with 1 for yes and 0 for no. The coach puts
the same questions to an unfinished line and gets averages, so it understands a new chip at once.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from cabinet.cards.card import ACE, FULL_PACK, CardSet, set_of
from cabinet.cards.hands import Hand


def of_ranks(ranks: Iterable[int]) -> CardSet:
    return sum(15 << 4 * (rank - 2) for rank in ranks)


SUITS = tuple(set_of(FULL_PACK[suit::4]) for suit in range(4))
RANKS = {rank: of_ranks([rank]) for rank in range(2, ACE + 1)}
# A line that crosses another is "good" from this hand up.
GOOD = Hand.TWO_PAIR


class Setting(NamedTuple):
    """What is the same for every line of a grid."""

    coins: int = 0
    tokens: int = 0
    hosted: bool = False
    # How many of the hidden cards have not been peeked at.
    unturned: int = 0
    # What the hand from A1 to E5 is worth.
    diagonal_points: float = 0


@dataclass(slots=True)
class Line:
    # Its place in LINES.
    place: int
    setting: Setting
    # Its face-up cards, and its hidden card once that is one of them.
    cards: CardSet = 0
    hidden: CardSet = 0
    # After any chip has bent the rules.
    hand: Hand = Hand.HIGH_CARD
    # Whether it has a hidden card that was peeked at, or one that was not.
    peeked: float = 0
    secret: float = 0
    # How many chips it holds, and how many of the lines that cross it hold more than one.
    chips: int = 0
    loaded_crossings: int = 0
    # How many of the lines that cross it are good, and the points of all their hands.
    good_crossings: float = 0
    crossing_points: float = 0

    def makes(self, *hands: Hand) -> float:
        return self.hand in hands

    def count(self, cards: CardSet) -> float:
        return (self.cards & cards).bit_count()

    def has(self, cards: CardSet) -> float:
        """Whether it has any of them."""
        return bool(self.cards & cards)

    def lacks(self, cards: CardSet) -> float:
        return not self.cards & cards

    def hides(self, cards: CardSet) -> float:
        """Whether its hidden card is known to be one of them."""
        return bool(self.hidden & cards)


class Effect(NamedTuple):
    add: float = 0
    times: float = 1
    coins: float = 0
    tokens: float = 0


NO_EFFECT = Effect()
# From a line and the chip's number.
Act = Callable[[Line, float], Effect]
Measure = Callable[[Line], float]


def adds(measure: Measure) -> Act:
    """The chip's number, so many times."""
    return lambda line, n: Effect(add=n * measure(line))


def multiplies(condition: Measure) -> Act:
    """By the chip's number, if the condition holds."""
    return lambda line, n: Effect(times=1 + (n - 1) * condition(line))


def multiplies_by(measure: Measure) -> Act:
    """But never by less than one."""
    return lambda line, n: Effect(times=max(1, measure(line)))


def builds(measure: Measure) -> Act:
    """A multiplier that starts at one, and rises by the chip's number so many times."""
    return lambda line, n: Effect(times=1 + n * measure(line))


def earns(measure: Measure) -> Act:
    return lambda line, n: Effect(coins=n * measure(line))


def always(line: Line) -> float:
    return 1


def making(*hands: Hand) -> Measure:
    return lambda line: line.hand in hands


def at_least(hand: Hand) -> Measure:
    return lambda line: line.hand >= hand


def counting(cards: CardSet) -> Measure:
    return lambda line: line.count(cards)


class Pattern(NamedTuple):
    """So many cards from a set, which count as a hand. A straight's must differ in rank."""

    cards: CardSet
    least: int
    hand: Hand

    def held_in(self, cards: CardSet) -> int:
        cards &= self.cards
        if self.hand is Hand.STRAIGHT:
            cards = (cards | cards >> 1 | cards >> 2 | cards >> 3) & SUITS[0]
        return cards.bit_count()


class Family(Enum):
    ADD = "Add"
    MULTIPLY = "Multiply"
    BEND = "Bend a rule"
    CROSS = "Cross"
    GROW = "Grow"
    SECRET = "Secret"
    EARN = "Earn"


class Rarity(Enum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class Reach(Enum):
    """Which lines a chip acts on."""

    OWN = "own"
    BESIDE = "beside"
    CROSSING = "crossing"


@dataclass(frozen=True, eq=False)
class Chip:
    name: str
    family: Family
    rarity: Rarity
    price: int
    # {n} stands for `number`, and {step} for `step`.
    sentence: str
    number: int = 0
    act: Act = lambda line, n: NO_EFFECT
    reach: Reach = Reach.OWN
    # Its number after a grid, from the line, its number before, and `step`.
    grow: Callable[[Line, float, int], float] | None = None
    step: int = 0
    # Ways to bend the rules. A line has the best hand that any of its chips can give it.
    patterns: tuple[Pattern, ...] = ()
    promotes: Mapping[Hand, Hand] = field(default_factory=dict)
    wild: bool = False
    # Whether it acts as the first chip of the line before its own.
    copies: bool = False

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")


class Held(NamedTuple):
    """A chip that the player owns, with the number that it has grown to."""

    chip: Chip
    number: int

    @classmethod
    def new(cls, chip: Chip) -> "Held":
        return cls(chip, chip.number)

    @property
    def words(self) -> str:
        return self.chip.sentence.format(n=self.number, step=self.chip.step)


# The chips on each of LINES.
Racks = tuple[tuple[Held, ...], ...]

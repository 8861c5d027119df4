"""The hosts, and the house rules that they bring. Like the chips, these are part of the rules."""

from dataclasses import dataclass

from cabinet.cards.card import ACE, FULL_PACK, SHORT_PACK, Cards
from cabinet.cards.grid import DIAGONAL, SIDE
from cabinet.cards.hands import Hand
from cabinet.cartridges.after_hours.rules.line import RANKS, Measure, making

# In the order in which they come.
HOSTS = ("rookie", "classic", "shark")
ROOKIE, CLASSIC, SHARK = HOSTS


@dataclass(frozen=True, eq=False)
class HouseRule:
    name: str = ""
    host: str = ""
    sentence: str = ""
    # Whether a line's score is halved, and whether it is lost.
    halves: Measure | None = None
    voids: Measure | None = None
    halves_best: bool = False
    pack: Cards = FULL_PACK
    hidden: tuple[int, ...] = DIAGONAL
    peeking: bool = True
    pocketing: bool = True
    tokens: bool = True

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")


NO_HOUSE_RULE = HouseRule()

# fmt: off
HOUSE_RULES = (
    HouseRule("Short Pack", ROOKIE, "The pack has 32 cards, from 7 to ace.", pack=SHORT_PACK),
    HouseRule("Open Table", ROOKIE, "There are no hidden cards. You place all 25.", hidden=()),
    HouseRule("Odd One Out", ROOKIE, "A line with only a pair scores nothing.",
              voids=making(Hand.PAIR)),
    HouseRule("No Tips", ROOKIE, "Flips can't be taken as coins.", pocketing=False),
    HouseRule("Fair Play", ROOKIE, "Tokens can't be used.", tokens=False),

    HouseRule("No Peeking", CLASSIC, "Hidden cards stay hidden. Every flip is a coin.",
              peeking=False),
    HouseRule("Low Ceiling", CLASSIC, "Columns count half.",
              halves=lambda line: line.place >= SIDE),
    HouseRule("Narrow Room", CLASSIC, "Rows count half.", halves=lambda line: line.place < SIDE),
    HouseRule("Washed Out", CLASSIC, "A flush counts half.", halves=making(Hand.FLUSH)),
    HouseRule("Ace Tax", CLASSIC, "A line with an ace counts half.",
              halves=lambda line: 1 - line.lacks(RANKS[ACE])),

    HouseRule("Big Bite", SHARK, "Your best line counts half.", halves_best=True),
    HouseRule("High Bar", SHARK, "A line below three of a kind counts half.",
              halves=lambda line: line.hand < Hand.THREE_OF_A_KIND),
    HouseRule("Deep Water", SHARK, "A line counts half unless you peek at its hidden card.",
              halves=lambda line: line.secret),
    HouseRule("Red Tide", SHARK, "A line with a 2 or a 3 counts half.",
              halves=lambda line: 1 - line.lacks(RANKS[2] | RANKS[3])),
)
# fmt: on

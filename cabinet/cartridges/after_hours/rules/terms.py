"""The terms of a night: its targets and prices, each level's hardship, and the starting kits."""

from collections.abc import Callable, Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from cabinet.cards.grid import LINE_LABELS
from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.house_rules import HOUSE_RULES, HouseRule
from cabinet.cartridges.after_hours.rules.line import Chip, Held, Racks, Rarity


class Token(Enum):
    NUDGE = "nudge"
    HOLD = "hold"
    LOOK = "look"


TOKEN_PRICES = {Token.NUDGE: 3, Token.HOLD: 3, Token.LOOK: 1}
LOOK_AHEAD = 3
TOKEN_WORDS = {
    Token.NUDGE: "Moves the card in hand one rank up or down.",
    Token.HOLD: "Holds the card in hand back, and deals you another.",
    Token.LOOK: f"Shows the next {LOOK_AHEAD} cards.",
}
CHIPS_A_LINE = MOST_TOKENS = 3
# A winner who plays on must stop after this grid.
LAST_GRID = 20
_OFTEN = {Rarity.COMMON: 4, Rarity.UNCOMMON: 3, Rarity.RARE: 2}
_STOCK = tuple(chip for chip in CHIPS.values() for _ in range(_OFTEN[chip.rarity]))


class NightTerms(NamedTuple):
    """As they are at level 1."""

    targets: tuple[int, ...] = (500, 750, 1050, 1400, 2200, 4000)
    coins: int = 8
    # Coins for a miss, for passing a target, and for doubling it.
    pay: tuple[int, int, int] = (3, 5, 8)
    offers: int = 4
    surcharge: int = 0
    first_reroll: int = 2
    most_chips: int = 12
    forgiven: int = 1
    # Flips before the first card, so that a line can be planned around its hidden card.
    opening_flips: int = 2
    # What the shop draws from, with each chip as often as its rarity says.
    stock: tuple[Chip, ...] = _STOCK
    house_rules: tuple[HouseRule, ...] = HOUSE_RULES

    def target(self, grid: int) -> int:
        """Grids count from 1. After the night's own, the targets double."""
        return self.targets[min(grid, len(self.targets)) - 1] << max(0, grid - len(self.targets))

    def price(self, chip: Chip) -> int:
        return chip.price + self.surcharge


def resale(chip: Chip) -> int:
    return chip.price // 2


class Hardship(NamedTuple):
    sentence: str
    change: Callable[[NightTerms], NightTerms]


def _raising(percent: int, grids: int) -> Callable[[NightTerms], NightTerms]:
    """The first so many targets, rounded down to a multiple of 50."""

    def change(terms: NightTerms) -> NightTerms:
        raised = (each * (100 + percent) // 5000 * 50 for each in terms.targets[:grids])
        return terms._replace(targets=(*raised, *terms.targets[grids:]))

    return change


# By level. Each level has those before it too.
HARDSHIPS = {
    1: Hardship("The usual night.", lambda terms: terms),
    2: Hardship("Targets are about 20% higher.", _raising(20, 6)),
    3: Hardship("Chips cost 1 coin more.", lambda terms: terms._replace(surcharge=1)),
    4: Hardship("The first five targets are about 25% higher.", _raising(25, 5)),
    5: Hardship("A grid pays 2 coins less.", lambda terms: terms._replace(pay=(1, 3, 6))),
    6: Hardship("A grid opens with only 1 flip.", lambda terms: terms._replace(opening_flips=1)),
    7: Hardship("Targets are about 10% higher.", _raising(10, 6)),
    8: Hardship("No miss is forgiven.", lambda terms: terms._replace(forgiven=0)),
}


def terms_of(level: int) -> NightTerms:
    terms = NightTerms()
    for each in range(1, level + 1):
        terms = HARDSHIPS[each].change(terms)
    return terms


class Kit(NamedTuple):
    about: str
    # How many nights a player must have finished to be offered it.
    nights: int
    # By the label of its line, each chip's id.
    chips: Mapping[str, str] = MappingProxyType({})
    coins: int = 0
    tokens: tuple[Token, ...] = ()

    @property
    def racks(self) -> Racks:
        ids = map(self.chips.get, LINE_LABELS)
        return tuple((Held.new(CHIPS[each]),) if each else () for each in ids)


USUAL_KIT = "purse"
KITS = {
    USUAL_KIT: Kit("Spare coins, and no plan yet.", 0, coins=6, tokens=(Token.NUDGE,)),
    "painter": Kit("Starts you on flushes.", 1, {"2": "paint", "4": "cocktail"}),
    "landlord": Kit("Starts you on full houses.", 2, {"B": "villa"}, tokens=(Token.HOLD,)),
    "climber": Kit("Starts you on straights.", 3, {"C": "stairs"}, 0, (Token.NUDGE,) * 2),
    "sleuth": Kit("Pays you not to peek.", 5, {"B": "mask"}, tokens=(Token.LOOK,)),
}

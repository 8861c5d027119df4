"""A night as the player sees it, what is kept from them, and what happens in it."""

from enum import Enum
from typing import NamedTuple

from cabinet.cards.card import Card, Cards
from cabinet.cards.grid import LINES, SIDE, Grid, free_cells
from cabinet.cartridges.after_hours.rules.house_rules import NO_HOUSE_RULE, HouseRule
from cabinet.cartridges.after_hours.rules.line import Chip, Held, Racks
from cabinet.cartridges.after_hours.rules.scoring import Board, line_scores, total_of
from cabinet.cartridges.after_hours.rules.terms import NightTerms, Token

EMPTY_GRID: Grid = (None,) * (SIDE * SIDE)


class Phase(Enum):
    SHOP = "shop"
    GRID = "grid"
    # The last target is passed, and the player may stay or leave.
    WON = "won"
    OVER = "over"


class ScoredGrid(NamedTuple):
    """A grid that has been scored."""

    board: Board
    score: int
    target: int
    # Coins for the target, and coins from chips.
    pay: int
    earned: int

    @property
    def passed(self) -> bool:
        return self.score >= self.target


class View(NamedTuple):
    level: int
    kit: str
    terms: NightTerms
    racks: Racks
    coins: int
    tokens: tuple[Token, ...]
    phase: Phase = Phase.SHOP
    finished: tuple[ScoredGrid, ...] = ()
    # Of the grid in play or, in the shop, of the next one; and of the one after that.
    rule: HouseRule = NO_HOUSE_RULE
    next_rule: HouseRule = NO_HOUSE_RULE

    # In the shop. An offer that has been bought leaves a gap.
    offers: tuple[Chip | None, ...] = ()
    rerolls: int = 0

    # On a grid. The card in hand is not shown while flips are owed.
    grid: Grid = EMPTY_GRID
    face_down: tuple[int, ...] = ()
    card: Card | None = None
    flips: int = 0
    # What a Look has shown of the cards to come, and the cards that a Hold took away.
    ahead: Cards = ()
    held_back: Cards = ()

    @property
    def number(self) -> int:
        """Of the grid in play or, in the shop, of the next one."""
        return len(self.finished) + 1

    @property
    def target(self) -> int:
        return self.terms.target(self.number)

    @property
    def score(self) -> int:
        return sum(each.score for each in self.finished)

    @property
    def misses(self) -> int:
        return sum(not each.passed for each in self.finished)

    @property
    def won(self) -> bool:
        last = len(self.terms.targets)
        return len(self.finished) >= last and self.finished[last - 1].passed

    @property
    def may_miss(self) -> bool:
        """Whether the night would go on if this grid missed its target."""
        return self.number < len(self.terms.targets) and self.misses < self.terms.forgiven

    @property
    def chips(self) -> tuple[Held, ...]:
        return tuple(held for rack in self.racks for held in rack)

    @property
    def reroll_price(self) -> int:
        return self.terms.first_reroll + self.rerolls

    @property
    def free(self) -> tuple[int, ...]:
        return free_cells(self.grid, self.face_down)

    @property
    def unseen(self) -> Cards:
        seen = {*self.grid, self.card, *self.held_back}
        return tuple(card for card in self.rule.pack if card not in seen)

    @property
    def board(self) -> Board:
        return Board(self.grid, self.face_down, self.racks, self.rule, self.coins, len(self.tokens))

    @property
    def grid_score(self) -> int:
        return total_of(line_scores(self.board))


class State(NamedTuple):
    view: View
    deal: int
    # The hidden cards in the order of the rule's cells, and then the rest of the pack in turn.
    # A card leaves it when it is placed or held back.
    pack: Cards = ()
    # How many cards from the top have been shown, with the one in hand.
    looked: int = 0


class CardShown(NamedTuple):
    """A card was placed, or turned face up."""

    cell: int
    card: Card
    flips_earned: int


class Pocketed(NamedTuple):
    coins: int


class TokenUsed(NamedTuple):
    token: Token


class Racked(NamedTuple):
    """A chip was bought for a line, or moved to it."""

    line: int
    bought: bool


class Deed(Enum):
    SOLD = "sold"
    REROLLED = "rerolled"
    BOUGHT_TOKEN = "bought a token"
    DEALT = "dealt"
    STAYED = "stayed"
    LEFT = "left"


def with_rack(racks: Racks, line: int, rack: tuple[Held, ...]) -> Racks:
    return tuple(rack if place == line else racks[place] for place in range(len(LINES)))


def with_chip(racks: Racks, line: int, held: Held) -> Racks:
    return with_rack(racks, line, (*racks[line], held))


def without_chip(racks: Racks, line: int, slot: int) -> Racks:
    return with_rack(racks, line, racks[line][:slot] + racks[line][slot + 1 :])

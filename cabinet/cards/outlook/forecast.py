"""Each line's chances after a move: estimated by the network, and counted at the end."""

from collections.abc import Generator, Iterable, Sequence
from itertools import combinations
from operator import mul
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from cabinet.cards.card import Card, Cards
from cabinet.cards.grid import LINES, SIDE, Grid, cards_in, flips_earned, free_cells, lines_through
from cabinet.cards.hands import hand_of
from cabinet.cards.outlook.inputs import (
    FACE_DOWN,
    FACE_UP,
    HANDS,
    TURNING,
    USUAL_PRICES,
    describe,
    flips_row,
    price_change,
    relation,
    usual_worth,
)
from cabinet.cards.outlook.network import ANY_PRICES, Digest, Network, load_network

# Both are indexed by `Hand`: the chance that a line ends as each, and what it would then score.
Chances = Sequence[float]
Prices = Sequence[float]
# A line's place in LINES, and whether it is taken as a move would leave it or as it stands.
_Slot = tuple[int, bool]
_CERTAIN = [tuple(float(hand == held) for hand in range(HANDS)) for held in range(HANDS)]


class Position(NamedTuple):
    grid: Grid
    # Cells of the diagonal. Any other empty cell is free.
    face_down: tuple[int, ...]
    # The cards that may lie face down or be still to come, without the card in hand.
    unseen: Cards
    # For each of LINES.
    prices: Sequence[Prices] = (USUAL_PRICES,) * len(LINES)
    flips: int = 0
    # Whether a match earns flips.
    peeking: bool = True

    @property
    def free(self) -> tuple[int, ...]:
        return free_cells(self.grid, self.face_down)


class Outlook(NamedTuple):
    # The final score to expect from good play: the chances times the prices.
    value: float
    # For each of LINES.
    chances: tuple[Chances, ...]


def line_value(chances: Chances, prices: Prices) -> float:
    value: float = sum(map(mul, chances, prices))
    return value


def grid_value(chances: Iterable[Chances], prices: Iterable[Prices]) -> float:
    """It is rounded, so that equal moves tie, and the coach plays alike in every Python."""
    return round(sum(map(line_value, chances, prices)), 7)


def is_counted(position: Position, card: Card | None) -> bool:
    """Whether chance alone decides the score after this move, so that the outlook is exact."""
    return len(position.free) - bool(card) <= 1


def after_each_move(
    position: Position, card: Card | None, weights: Path = ANY_PRICES
) -> Generator[None, None, dict[int, Outlook]]:
    """By cell: for placing a card on each free one or, with no card, for turning each over."""
    forecaster, outlooks = _Forecaster(position, card, (yield from load_network(weights))), {}
    for cell in position.free if card else position.face_down:
        outlooks[cell] = yield from forecaster.after(cell)
    return outlooks


def as_it_stands(position: Position, weights: Path = ANY_PRICES) -> Generator[None, None, Outlook]:
    """Before the next card is seen."""
    forecaster = _Forecaster(position, None, (yield from load_network(weights)))
    return (yield from forecaster.after(None))


class _Forecaster:
    """A move changes only two lines, so what is found out about each line serves many moves."""

    def __init__(self, position: Position, card: Card | None, network: Network) -> None:
        self.position, self.card, self.network = position, card, network
        self.unseen, self.face_down = _bits(position.unseen), _bits(position.face_down)
        self.free, self.counted = _bits(position.free), is_counted(position, card)
        # Doubling every price changes no choice, so the network sees them all at one scale.
        self.scale = fmean(map(usual_worth, position.prices)) or 1
        # A line is in one of these two: its chances are known, or are for the network to tell.
        self.known: dict[_Slot, Chances] = {}
        self.digests: dict[_Slot, Digest] = {}
        self.links: dict[_Slot, dict[_Slot, int]] = {}

    def after(self, cell: int | None) -> Generator[None, None, Outlook]:
        position, touched = self.position, () if cell is None else lines_through(cell)
        slots = [(line, line in touched) for line in range(len(LINES))]
        for slot in slots:
            if slot not in self.known and slot not in self.digests:
                yield from self._take_in(slot)
        unknown = [slot for slot in slots if slot in self.digests]
        found = self.known | (yield from self._estimate(unknown, cell))
        chances = tuple(found[slot] for slot in slots)
        return Outlook(grid_value(chances, position.prices), chances)

    def _estimate(
        self, slots: list[_Slot], cell: int | None
    ) -> Generator[None, None, dict[_Slot, Chances]]:
        position, network, free, flips = self.position, self.network, self.free, self.position.flips
        if cell is not None and self.card:
            free -= 1 << cell
            flips += position.peeking * flips_earned(position.grid, cell, self.card)
        heard = {}
        for slot in slots:
            links = self.links[slot]
            if strangers := [other for other in slots if other not in links]:
                for other in strangers:
                    lie = relation(slot[0], other[0], free, self.face_down)
                    links[other] = network.link(self.digests[slot], self.digests[other], lie)
                yield
            heard[slot] = sum(map(links.__getitem__, slots))
        around = network.surroundings(
            sum(heard.values()), flips_row(flips, len(position.face_down))
        )
        chances: dict[_Slot, Chances] = {}
        for slot in slots:
            chances[slot] = network.chances(self.digests[slot], heard[slot], around)
            yield
        return chances

    def _take_in(self, slot: _Slot) -> Generator[None, None, None]:
        position, cells, moved = self.position, LINES[slot[0]], slot[1]
        cards = cards_in(position.grid, cells)
        diagonal = FACE_DOWN if any(cell in cells for cell in position.face_down) else FACE_UP
        if moved and self.card:
            cards += (self.card,)
        elif moved:
            diagonal = TURNING
        held = hand_of(cards)
        if len(cards) == SIDE:
            self.known[slot] = _CERTAIN[held]
        elif self.counted:
            self.known[slot] = yield from _filled_by_chance(cards, position.unseen)
        else:
            cards_left = self.free.bit_count() - bool(self.card)
            line = describe(
                _bits(cards), diagonal, self.unseen, cards_left, len(position.face_down)
            )
            prices = [price / self.scale for price in position.prices[slot[0]]]
            changes = [price_change(prices, held, hand) for hand in range(HANDS)]
            self.digests[slot] = self.network.digest(line, len(cards), changes)
            self.links[slot] = {slot: 0}
            yield


def _filled_by_chance(cards: Cards, unseen: Cards) -> Generator[None, None, Chances]:
    counts = [0] * HANDS
    for number, drawn in enumerate(combinations(unseen, SIDE - len(cards))):
        counts[hand_of(cards + drawn)] += 1
        if number % 20 == 0:
            yield
    total = sum(counts)
    return [count / total for count in counts]


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)

"""The final score to expect after each move: estimated by the network, and counted at the end."""

from collections.abc import Iterable
from itertools import combinations
from math import comb

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.five_squared.coach.network import OWN, Network, as_points
from cabinet.cartridges.five_squared.coach.network_inputs import (
    FACE_DOWN,
    FACE_UP,
    TURNING,
    Line,
    as_plain_flush,
    describe,
    flips_row,
    relation,
)
from cabinet.cartridges.five_squared.rules import View
from cabinet.cartridges.five_squared.rules.grid import (
    LINES,
    POINTS,
    SIDE,
    Grid,
    cards_in,
    flips_earned,
    lines_through,
    with_card,
)
from cabinet.core.thought import Thought

# A line's place in LINES, and whether it is taken as it stands or as a move would leave it.
Slot = tuple[int, bool]


def open_cells(view: View) -> tuple[int, ...]:
    return view.free if view.card else view.face_down


def cards_to_come(view: View) -> int:
    return view.cards_left - bool(view.card)


def is_last_choice(view: View) -> bool:
    """Whether chance alone decides the score after this move."""
    return cards_to_come(view) <= 1


def enumerated(view: View) -> Thought[dict[int, float]]:
    """The exact outlook after a last choice, by cell."""
    outlook, unseen = {}, view.unseen
    for cell in open_cells(view):
        grid = with_card(view.grid, cell, view.card) if view.card else view.grid
        outlook[cell] = yield from _filled_by_chance(grid, unseen)
    return outlook


def _filled_by_chance(grid: Grid, unseen: Cards) -> Thought[float]:
    expected = 0.0
    for line in LINES:
        cards, points = cards_in(grid, line), []
        for drawn in combinations(unseen, SIDE - len(cards)):
            points.append(POINTS[hand_of(cards + drawn)])
            if len(points) % 20 == 1:
                yield
        expected += sum(points) / len(points)
    return expected


def estimated(view: View, network: Network) -> Thought[dict[int, float]]:
    """The network's outlook after each move, by cell."""
    survey, outlook = _Survey(view, network), {}
    for cell in open_cells(view):
        outlook[cell] = yield from survey.after(cell)
    return outlook


class _Survey:
    """A move changes only two lines, so what is found out about each line serves many moves."""

    def __init__(self, view: View, network: Network) -> None:
        self.view, self.network = view, network
        self.unseen, self.free = _bits(view.unseen), _bits(view.free)
        self.points: dict[Slot, float] = {}
        self.lines: dict[Slot, Line] = {}
        self.messages: dict[Slot, list[int]] = {}
        self.heard: dict[Slot, dict[Slot, int]] = {}

    def after(self, cell: int) -> Thought[float]:
        view, network, touched = self.view, self.network, lines_through(cell)
        slots = [(line, line in touched) for line in range(len(LINES))]
        for slot in slots:
            if slot not in self.points:
                self._take_in(slot)
                yield
        earned = flips_earned(view.grid, cell, view.card) if view.card else 0
        face_down = len(view.face_down)
        flips = network.links[flips_row(min(view.flips + earned, face_down), face_down)]
        unfinished, free = [slot for slot in slots if slot in self.lines], self.free & ~(1 << cell)
        worth = 0
        for slot in unfinished:
            heard = self.heard[slot]
            for other in unfinished:
                if other not in heard:
                    lie = relation(slot[0], other[0], free)
                    link = network.link_between(self.lines[slot], self.lines[other], lie)
                    heard[other] = link + self.messages[other][lie]
            worth += network.worth_of(sum(map(heard.__getitem__, unfinished), flips))
            yield
        return sum(self.points[slot] for slot in slots) + as_points(worth)

    def _take_in(self, slot: Slot) -> None:
        view, cells, moved = self.view, LINES[slot[0]], slot[1]
        cards = cards_in(view.grid, cells)
        diagonal = FACE_DOWN if any(cell in cells for cell in view.face_down) else FACE_UP
        if moved and view.card:
            cards += (view.card,)
        elif moved:
            diagonal = TURNING
        self.points[slot] = POINTS[hand_of(cards)]
        if len(cards) < SIDE:
            line = describe(_bits(cards), diagonal, self.unseen, cards_to_come(view))
            if line.suited and line.size == SIDE - 1:
                # Straight flushes are too rare to learn well, so the last card's worth is counted.
                chances = 1 if line.blind else cards_to_come(view)
                self.points[slot] += _beyond_a_flush(cards, view.unseen, chances)
                line = as_plain_flush(line)
            self.lines[slot], self.messages[slot] = line, self.network.messages_of(line)
            self.heard[slot] = {slot: self.messages[slot][OWN]}


def _beyond_a_flush(cards: Cards, unseen: Cards, chances: int) -> float:
    """What a straight flush adds to four cards of a suit, with so many chances at the fifth."""
    hands = (hand_of((*cards, card)) for card in unseen if card.suit == cards[0].suit)
    gains = [POINTS[hand] - POINTS[Hand.FLUSH] for hand in hands if hand > Hand.FLUSH]
    if not gains:
        return 0.0
    missing = comb(len(unseen) - len(gains), chances) / comb(len(unseen), chances)
    return (1 - missing) * sum(gains) / len(gains)


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)

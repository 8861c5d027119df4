"""The final score to expect after each move: estimated by the network, and counted at the end."""

from collections.abc import Iterable
from itertools import combinations

from cabinet.cards.card import Cards
from cabinet.cards.grid import (
    LINES,
    POINTS,
    SIDE,
    Grid,
    cards_in,
    flips_earned,
    lines_through,
    with_card,
)
from cabinet.cards.hands import hand_of
from cabinet.cartridges.five_squared.coach.network import Digest, Network, as_points
from cabinet.cartridges.five_squared.coach.network_inputs import (
    FACE_DOWN,
    FACE_UP,
    TURNING,
    describe,
    flips_row,
    relation,
)
from cabinet.cartridges.five_squared.rules import View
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
        self.unseen, self.elsewhere = _bits(view.unseen), len(view.elsewhere)
        self.free, self.face_down = _bits(view.free), _bits(view.face_down)
        self.points: dict[Slot, int] = {}
        self.lines: dict[Slot, Digest] = {}
        self.links: dict[Slot, dict[Slot, int]] = {}

    def after(self, cell: int) -> Thought[float]:
        view, network, touched = self.view, self.network, lines_through(cell)
        slots = [(line, line in touched) for line in range(len(LINES))]
        for slot in slots:
            if slot not in self.points:
                self._take_in(slot)
                yield
        unfinished, free = [slot for slot in slots if slot in self.lines], self.free & ~(1 << cell)
        heard = {}
        for slot in unfinished:
            links = self.links[slot]
            if strangers := [other for other in unfinished if other not in links]:
                for other in strangers:
                    lie = relation(slot[0], other[0], free, self.face_down)
                    links[other] = network.link(self.lines[slot], self.lines[other], lie)
                yield
            heard[slot] = sum(map(links.__getitem__, unfinished))
        earned = flips_earned(view.grid, cell, view.card) if view.card else 0
        flips = flips_row(view.flips + earned, len(view.face_down))
        surroundings, worth = network.surroundings(sum(heard.values()), flips), 0
        for slot in unfinished:
            worth += network.worth_of(self.lines[slot], heard[slot], surroundings)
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
            line = describe(
                _bits(cards), diagonal, self.unseen, cards_to_come(view), self.elsewhere
            )
            self.lines[slot], self.links[slot] = self.network.digest(line), {slot: 0}


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)

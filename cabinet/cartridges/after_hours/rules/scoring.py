"""What a grid scores, line by line and chip by chip. It works on unfinished grids too."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, Cards, set_of
from cabinet.cards.grid import DIAGONAL, LINES, POINTS, SIDE, Grid, cards_in
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.after_hours.rules.house_rules import HouseRule
from cabinet.cartridges.after_hours.rules.line import (
    GOOD,
    Chip,
    Effect,
    Held,
    Line,
    Racks,
    Reach,
    Setting,
)

LONG_DIAGONAL = tuple(range(0, SIDE * SIDE, SIDE + 1))
# For each of LINES: the cell of its hidden card, and the lines that cross it.
HIDDEN_CELLS = tuple(next(cell for cell in line if cell in DIAGONAL) for line in LINES)
CROSSING = tuple(range(SIDE, 2 * SIDE) if line < SIDE else range(SIDE) for line in range(2 * SIDE))


class Board(NamedTuple):
    """All that a grid's score depends on."""

    grid: Grid
    # The hidden cards that were not peeked at. They are face down until the grid ends.
    unturned: tuple[int, ...]
    racks: Racks
    rule: HouseRule
    coins: int
    tokens: int

    def setting(self) -> Setting:
        diagonal = POINTS[hand_of(cards_in(self.grid, LONG_DIAGONAL))]
        return Setting(self.coins, self.tokens, bool(self.rule.host), len(self.unturned), diagonal)


class Source(NamedTuple):
    """A chip that acts on a line: where it sits, and what it acts as."""

    line: int
    slot: int
    held: Held


class ScorePart(NamedTuple):
    source: Source
    effect: Effect


class LineScore(NamedTuple):
    line: Line
    # The hand before any chip bent the rules.
    plain_hand: Hand
    parts: tuple[ScorePart, ...]
    # What the house rule leaves of it, in halves.
    halves: int = 2

    @property
    def points(self) -> int:
        return POINTS[self.line.hand]

    @property
    def added(self) -> int:
        return int(sum(part.effect.add for part in self.parts))

    @property
    def times(self) -> int:
        return int(prod(part.effect.times for part in self.parts))

    @property
    def total(self) -> int:
        return (self.points + self.added) * self.times * self.halves // 2


def reached(line: int, reach: Reach) -> Sequence[int]:
    if reach is Reach.BESIDE:
        return [each for each in (line - 1, line + 1) if each // SIDE == line // SIDE]
    return CROSSING[line] if reach is Reach.CROSSING else (line,)


@lru_cache(maxsize=16)
def sources_of(racks: Racks) -> tuple[tuple[Source, ...], ...]:
    """For each line, the chips that act on it."""
    sources: list[list[Source]] = [[] for _ in LINES]
    for line, rack in enumerate(racks):
        for slot, held in enumerate(rack):
            # A copy of a copy looks one line further back.
            origin = line
            while held.chip.copies and origin % SIDE and racks[origin - 1]:
                origin -= 1
                held = racks[origin][0]
            for target in reached(line, held.chip.reach):
                sources[target].append(Source(line, slot, held))
    return tuple(map(tuple, sources))


def bent_hand(cards: Cards, tame: Cards | None, chips: Iterable[Chip]) -> Hand:
    """`tame` is the cards without the hidden one, where there is one."""
    hand, promotions = hand_of(cards), []
    for chip in chips:
        for pattern in chip.patterns:
            if pattern.held_in(set_of(cards)) >= pattern.least:
                hand = max(hand, pattern.hand)
        if chip.wild and tame is not None:
            hand = max(hand, _with_wild_card(tame))
        promotions.append(chip.promotes)
    # Until a line is full, "no hand" is no news.
    if hand is Hand.HIGH_CARD and len(cards) < SIDE:
        return hand
    return max([hand, *(each.get(hand, hand) for each in promotions)])


@lru_cache(maxsize=64)
def _with_wild_card(cards: Cards) -> Hand:
    return max(hand_of((*cards, card)) for card in FULL_PACK if card not in cards)


def fill_in(line: Line, board: Board) -> None:
    """Tell a line what it holds, and what its chips have around them."""
    cell = HIDDEN_CELLS[line.place]
    line.cards = set_of(cards_in(board.grid, LINES[line.place]))
    if board.rule.hidden:
        line.hidden = set_of([board.grid[cell]])
        line.secret = cell in board.unturned
        line.peeked = not line.secret
    line.chips = len(board.racks[line.place])
    line.loaded_crossings = sum(len(board.racks[other]) > 1 for other in CROSSING[line.place])


def line_scores(board: Board) -> tuple[LineScore, ...]:
    sources, setting, rule = sources_of(board.racks), board.setting(), board.rule
    lines, plain = [Line(place, setting) for place in range(len(LINES))], []
    for line, cells, acting in zip(lines, LINES, sources, strict=True):
        fill_in(line, board)
        cards = cards_in(board.grid, cells)
        tame = cards_in(board.grid, [cell for cell in cells if cell not in rule.hidden])
        chips = [source.held.chip for source in acting]
        line.hand = bent_hand(cards, tame if rule.hidden else None, chips)
        plain.append(hand_of(cards))
    scores = []
    for line, hand, acting in zip(lines, plain, sources, strict=True):
        crossing = [lines[other].hand for other in CROSSING[line.place]]
        line.good_crossings = sum(each >= GOOD for each in crossing)
        line.crossing_points = sum(POINTS[each] for each in crossing)
        parts = tuple(
            ScorePart(each, each.held.chip.act(line, each.held.number)) for each in acting
        )
        scores.append(LineScore(line, hand, parts, int(halves_left(rule, line))))
    if rule.halves_best:
        best = max(range(len(scores)), key=lambda place: scores[place].total)
        scores[best] = scores[best]._replace(halves=1)
    return tuple(scores)


def halves_left(rule: HouseRule, line: Line) -> float:
    halves = 2 - rule.halves(line) if rule.halves else 2
    return halves * (1 - rule.voids(line)) if rule.voids else halves


def total_of(scores: Iterable[LineScore]) -> int:
    return sum(score.total for score in scores)

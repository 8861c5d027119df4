"""Makes the puzzle of a deal number and a level.

This is a released format: the same numbers must give the same puzzle for ever. It compares only
whole numbers. A change that alters any puzzle is a new revision of the rules.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, Card, Cards
from cabinet.cards.grid import LINE_GETTERS, LINES, ROWS, SIDE, line_hands, lines_through
from cabinet.cards.hands import Hand, hand_of, runs_through
from cabinet.cards.luck import Luck
from cabinet.cartridges.crosshand.rules.deductions import Deduction, Inference, solving
from cabinet.cartridges.crosshand.rules.puzzle import Puzzle
from cabinet.core.thought import Thought


class Level(NamedTuple):
    tray: int
    hardest: Deduction
    # How often, at least, no easier deduction will do.
    times: int = 1


class Made(NamedTuple):
    puzzle: Puzzle
    solution: Cards


_CELLS = SIDE * SIDE
# For the inner loop: the lines through each place in the pack.
_LINES_AT = [set(lines_through(at) if at < _CELLS else ()) for at in range(len(FULL_PACK))]
# What the search for a grid gives for each hand. The values are close, so that the kinds mix.
_MERIT = {
    Hand.HIGH_CARD: 0,
    Hand.PAIR: 2,
    Hand.TWO_PAIR: 6,
    Hand.THREE_OF_A_KIND: 6,
    Hand.STRAIGHT: 10,
    Hand.FLUSH: 9,
    Hand.FULL_HOUSE: 8,
    Hand.FOUR_OF_A_KIND: 9,
    Hand.STRAIGHT_FLUSH: 13,
    Hand.ROYAL_FLUSH: 13,
}
_SWAPS, _SWAPS_A_PAUSE = 3000, 25
# The chance of keeping a swap that loses merit starts at one in this many for each point lost.
_WARMTH = 4
_LEAST_KINDS, _MOST_ALIKE, _MOST_PAIRS, _MOST_STRAIGHT_FLUSHES = 4, 4, 2, 3
_TRAYS_A_GRID, _CHOOSE_AMONG = 3, 3
# How many times cards are exchanged between tray and grid before the tray is given up.
# A large tray is slow to try, and is hard enough soon or not at all.
_EXCHANGES, _LARGE_TRAY, _EXCHANGES_IF_LARGE = 60, 10, 25


def generating(deal: int, name: str, level: Level) -> Thought[Made]:
    """`name` keeps the levels' streams of chance apart."""
    luck = Luck(deal, "crosshand", name)
    while True:
        solution = yield from _strong_grid(luck)
        for _ in range(_TRAYS_A_GRID if _is_varied(line_hands(solution)) else 0):
            lifted = yield from _lifting(solution, level, luck)
            if lifted and (puzzle := (yield from _hardening(solution, lifted, level, luck))):
                return Made(puzzle, solution)


def _strong_grid(luck: Luck) -> Thought[Cards]:
    """Anneal: swap two cards of the pack, whose first 25 are the grid, and keep what helps."""
    pack = _seeded_pack(luck)

    merits = [_MERIT[hand_of(cards(pack))] for cards in LINE_GETTERS]
    for swap in range(_SWAPS):
        one, other = luck.below(_CELLS), luck.below(len(pack) if swap % 2 else _CELLS)
        pack[one], pack[other] = pack[other], pack[one]
        after = merits.copy()
        for line in _LINES_AT[one] | _LINES_AT[other]:
            after[line] = _MERIT[hand_of(LINE_GETTERS[line](pack))]
        loss = sum(merits) - sum(after)
        if loss <= 0 or luck.below(_SWAPS * _WARMTH**loss) < _SWAPS - swap:
            merits = after
        else:
            pack[one], pack[other] = pack[other], pack[one]
        if not swap % _SWAPS_A_PAUSE:
            yield
    rows, columns = luck.shuffled(range(SIDE)), luck.shuffled(range(SIDE))
    across, down = (SIDE, 1) if luck.below(2) else (1, SIDE)
    return tuple(pack[row * across + column * down] for row in rows for column in columns)


def _seeded_pack(luck: Luck) -> list[Card]:
    """Swapping seldom finds a straight or a flush, so the first rows begin as those."""
    rest, seeded = list(luck.shuffled(FULL_PACK)), []
    for _ in ROWS[: luck.between(2, 4)]:
        kind, suit = luck.below(8), luck.below(4)
        choices = rest if kind < 4 else [card for card in rest if card.suit == suit]
        if kind < 5:
            run = luck.pick(runs_through(frozenset()))
            choices = list({card.rank: card for card in choices if card.rank in run}.values())
        if len(choices) >= SIDE:
            seeded += choices[:SIDE]
            rest = [card for card in rest if card not in seeded]
    return seeded + rest


def _is_varied(hands: tuple[Hand, ...]) -> bool:
    return (
        Hand.HIGH_CARD not in hands
        and hands.count(Hand.PAIR) <= _MOST_PAIRS
        and hands.count(Hand.STRAIGHT_FLUSH) <= _MOST_STRAIGHT_FLUSHES
        and len(set(hands)) >= _LEAST_KINDS
        and max(map(hands.count, hands)) <= _MOST_ALIKE
    )


def _lifting(solution: Cards, level: Level, luck: Luck) -> Thought[list[int] | None]:
    """Fill the tray with cards that can be reasoned back into their cells."""
    lifted: list[int] = []
    untried = list(luck.shuffled(range(_CELLS)))
    while len(lifted) < level.tray:
        if len(lifted) + len(untried) < level.tray:
            return None
        cell = _next_to_lift(untried, lifted)
        untried.remove(cell)
        # Once that card is back, the rest is the puzzle that was solved before.
        for step in _steps(solution, [*lifted, cell], level):
            if step.cell == cell:
                lifted.append(cell)
                break
            yield
        yield
    return lifted


def _hardening(
    solution: Cards, lifted: list[int], level: Level, luck: Luck
) -> Thought[Puzzle | None]:
    """Exchange cards between tray and grid until the puzzle is as hard as its level."""
    best, trial = 0, lifted
    for _ in range(_EXCHANGES if level.tray < _LARGE_TRAY else _EXCHANGES_IF_LARGE):
        weights = []
        for step in _steps(solution, trial, level):
            weights.append(_weight(step.deduction))
            yield
        if len(weights) == level.tray and sum(weights) >= best:
            lifted, best = trial, sum(weights)
        if best >= level.times * _weight(level.hardest):
            return _puzzle(solution, lifted)
        fixed = luck.shuffled([cell for cell in range(_CELLS) if cell not in lifted])
        trial = [*luck.shuffled(lifted)[1:], _next_to_lift(fixed, lifted)]
    return None


def _next_to_lift(cells: Sequence[int], lifted: Collection[int]) -> int:
    """Of the first few, the one in the fullest lines, which would give the most away."""

    def gaps_around(cell: int) -> int:
        return sum(other in lifted for line in lines_through(cell) for other in LINES[line])

    return min(cells[:_CHOOSE_AMONG], key=gaps_around)


def _weight(deduction: Deduction) -> int:
    """One deduction outweighs any number of easier ones."""
    return 1 << _CELLS.bit_length() * deduction


def _steps(solution: Cards, lifted: Collection[int], level: Level) -> Iterator[Inference]:
    """Every line must keep a fixed card."""
    if not any(all(cell in lifted for cell in line) for line in LINES):
        yield from solving(_puzzle(solution, lifted), level.hardest)


def _puzzle(solution: Cards, lifted: Collection[int]) -> Puzzle:
    fixed = tuple(None if cell in lifted else card for cell, card in enumerate(solution))
    return Puzzle(fixed, tuple(sorted(solution[cell] for cell in lifted)), line_hands(solution))

"""A puzzle, and the ways in which each of its lines could still be completed."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations, groupby, permutations, product
from operator import and_, or_
from typing import NamedTuple

from cabinet.cards.card import Cards, CardSet, set_of
from cabinet.cards.grid import LINES, SIDE, Grid, cards_in
from cabinet.cards.hands import HAND_OF_MATCHES, Hand, hand_of, runs_through

# Every set of tray cards that would complete a line, in any order.
Ways = tuple[CardSet, ...]

_SUITED = (Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
_RUNNING = (Hand.STRAIGHT, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
# For each hand of matching ranks, how many cards each of its ranks has, in every order.
_SHAPES = {
    hand: tuple(sorted(set(permutations(matches + (1,) * (SIDE - sum(matches))))))
    for matches, hand in HAND_OF_MATCHES.items()
    if matches
}
# By rank and then by size, the sets of the tray's cards of that rank.
_SetsOfRank = dict[int, dict[int, list[CardSet]]]


class Puzzle(NamedTuple):
    """All that the player is given."""

    fixed: Grid
    tray: Cards
    # The hand that each of `LINES` must make.
    clues: tuple[Hand, ...]

    def ways(self, grid: Grid) -> tuple[Ways, ...]:
        """For each line, how the cards that are not yet on this grid could complete it."""
        return _ways_on(self, grid)


def usable(ways: Ways) -> CardSet:
    """The cards that a line could take."""
    return reduce(or_, ways, 0)


def needed(ways: Ways) -> CardSet:
    """The cards that a line cannot do without."""
    return reduce(and_, ways) if ways else 0


@lru_cache(maxsize=4)
def _ways_on(puzzle: Puzzle, grid: Grid) -> tuple[Ways, ...]:
    bits = [
        0 if card is None or fixed else 1 << card
        for card, fixed in zip(grid, puzzle.fixed, strict=True)
    ]
    placed, found = sum(bits), []
    for line, ways in zip(LINES, _opening_ways(puzzle), strict=True):
        here = sum(map(bits.__getitem__, line))
        found.append(tuple([way ^ here for way in ways if way & placed == here]))
    return tuple(found)


@lru_cache(maxsize=4)
def _opening_ways(puzzle: Puzzle) -> tuple[Ways, ...]:
    sets, found = _sets_of_rank(puzzle), []
    for line, clue in zip(LINES, puzzle.clues, strict=True):
        held = cards_in(puzzle.fixed, line)
        if clue in _SHAPES:
            found.append(tuple(_matches(held, _SHAPES[clue], sets)))
        else:
            found.append(tuple(dict.fromkeys(_unmatched(held, clue, puzzle.tray))))
    return tuple(found)


def _matches(held: Cards, shapes: tuple[tuple[int, ...], ...], sets: _SetsOfRank) -> Iterator[int]:
    """The ways to a hand that is made of matching ranks."""
    ranks = [card.rank for card in held]
    counts = {rank: ranks.count(rank) for rank in ranks}
    others = [rank for rank, sizes in sets.items() if rank not in counts and 1 in sizes]
    if len(counts) > len(shapes[0]):
        return
    for shape in shapes:
        joining = [sets[rank].get(size - counts[rank], ()) for rank, size in zip(counts, shape)]  # noqa: B905
        if all(joining):
            sizes = shape[len(counts) :]
            for added in combinations(others, len(sizes)):
                fresh = (sets[rank].get(size, ()) for rank, size in zip(added, sizes, strict=True))
                yield from map(sum, product(*joining, *fresh))


def _sets_of_rank(puzzle: Puzzle) -> _SetsOfRank:
    sets: _SetsOfRank = {card.rank: {0: [0]} for card in puzzle.fixed if card}
    for rank, same in groupby(sorted(puzzle.tray), key=lambda card: card.rank):
        bits = [1 << card for card in same]
        sets[rank] = {size: [*map(sum, combinations(bits, size))] for size in range(len(bits) + 1)}
    return sets


def _unmatched(held: Cards, clue: Hand, tray: Cards) -> Iterator[int]:
    """The ways to any other hand."""
    ranks = {card.rank for card in held}
    choices = [card for card in tray if card.rank not in ranks]
    if clue in _SUITED and held:
        choices = [card for card in choices if card.suit == held[0].suit]
    for run in runs_through(ranks) if clue in _RUNNING else [None]:
        within = [card for card in choices if run is None or card.rank in run]
        for cards in combinations(within, SIDE - len(held)):
            if hand_of(held + cards) is clue:
                yield set_of(cards)

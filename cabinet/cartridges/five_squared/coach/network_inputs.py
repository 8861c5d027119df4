"""What the coach notices about a line, and about two lines together.

Each thing noticed is the number of a row in a learned table, and row 0 stands for nothing. The
trainer compiles these very functions, so they keep to whole numbers and tuples. A set of cards is
a number with a bit for each card; a set of ranks is the set of their spades.
"""

from typing import NamedTuple

from cabinet.cards.hands import runs_through
from cabinet.cartridges.five_squared.rules.grid import SIDE

SPADES = 0x1_1111_1111_1111
RUNS = tuple(sum(1 << 4 * (rank - 2) for rank in run) for run in runs_through(set()))
ROYAL = RUNS[-1]

# A line's cell on the diagonal.
FACE_UP, FACE_DOWN, TURNING = range(3)
# How two lines lie: crossing at a free cell, crossing at a taken one, or side by side.
RELATIONS = OPEN, CLOSED, PARALLEL = range(3)

# Unfinished lines are sorted into shapes, by their size and then by `matched`.
_FIRST_SHAPE, _SHAPES = (0, 1, 2, 4, 8), 14

# Where each kind of row starts in the table for lines.
_SHAPE = 1
_CLOCK = _SHAPE + _SHAPES * 3
_SINGLES = _CLOCK + SIDE * 21
_SETS = _SINGLES + 3 * _SHAPES * 5
_FLUSH = _SETS + _SHAPES * 2 * 5
_STRAIGHT = _FLUSH + SIDE * 2 * 13
_STRAIGHT_FLUSH = _STRAIGHT + SIDE * 2 * 16
_FRESH = _STRAIGHT_FLUSH + SIDE * 2 * 12
_UNSEEN = _FRESH + 2 * 14
LINE_ROWS = _UNSEEN + 6
SHAPE_ROWS = slice(_SHAPE, _CLOCK)

# The same in the table for a line's surroundings.
_FLIPS = 1
_SAME_SUIT = _FLIPS + 6 * 6
_SAME_RANK = _SAME_SUIT + len(RELATIONS) * SIDE * SIDE * 2
_GIVES = _SAME_RANK + len(RELATIONS) * _SHAPES * 2 * 2 * 3
_TAKES = _GIVES + _SHAPES * 2 * 3
_BOTH_DRAW = _TAKES + SIDE * 2 * 2 * 3
LINK_ROWS = _BOTH_DRAW + SIDE * 4


class Line(NamedTuple):
    size: int
    shape: int
    # 1 if one of its cards is still face down.
    blind: int
    # The unseen cards that match any of its ranks, and those that match a pair or better.
    matches: int
    set_matches: int
    # The unseen cards that keep its flush alive, and those that do so for its best draw.
    suited: int
    draws: int
    rows: tuple[int, ...]


def ranks_with(cards: int, least: int) -> int:
    """The ranks of which the set has at least so many cards."""
    counts = (cards & SPADES) + (cards >> 1 & SPADES) + (cards >> 2 & SPADES)
    return counts + (cards >> 3 & SPADES) + (8 - least) * SPADES >> 3 & SPADES


def matched(cards: int) -> int:
    """From 0 to 5: no match, a pair, two pair, three of a kind, a full house, four of a kind."""
    threes_and_fours = ranks_with(cards, 3).bit_count() + ranks_with(cards, 4).bit_count()
    return ranks_with(cards, 2).bit_count() + 2 * threes_and_fours


def shared_suit(cards: int) -> int:
    """The whole suit to which all the cards belong, if there is one."""
    for suit in range(4):
        if cards and not cards & ~(SPADES << suit):
            return SPADES << suit
    return 0


def describe(cards: int, diagonal: int, unseen: int, cards_left: int) -> Line:
    """A line of up to four face-up cards, with `cards_left` still to be placed in the grid."""
    size, blind = cards.bit_count(), int(diagonal != FACE_UP)
    shape = _FIRST_SHAPE[size] + matched(cards)
    ranks, sets = ranks_with(cards, 1), ranks_with(cards, 2)
    singles, set_matches = ranks & ~sets, unseen & sets * 15
    one, two, three = ranks_with(unseen, 1), ranks_with(unseen, 2), ranks_with(unseen, 3)
    suited = unseen & shared_suit(cards)
    if size + suited.bit_count() < SIDE:
        suited = 0

    straights = straight_flushes = straight_ranks = 0
    if size and not sets:
        for run in RUNS:
            wanted = run & ~ranks
            if ranks & ~run or wanted & ~one:
                continue
            straights += ways_to_draw(wanted, unseen)
            straight_ranks |= wanted
            if (suited & wanted * 15).bit_count() == SIDE - size:
                straight_flushes += 6 if run == ROYAL else 1
    # Scaled to the number of outs that a line of four would have.
    straight_outs = min(-(-straights >> 2 * (4 - size)), 15)

    kind = size * 2 + blind
    rows = (
        _SHAPE + shape * 3 + diagonal,
        _CLOCK + size * 21 + cards_left,
        _SINGLES + shape * 15 + (singles & one).bit_count(),
        _SINGLES + shape * 15 + 5 + (singles & two).bit_count(),
        _SINGLES + shape * 15 + 10 + (singles & three).bit_count(),
        _SETS + (shape * 2 + blind) * 5 + set_matches.bit_count(),
        _FLUSH + kind * 13 + suited.bit_count(),
        _STRAIGHT + kind * 16 + straight_outs,
        _STRAIGHT_FLUSH + kind * 12 + straight_flushes,
        _FRESH + (three & ~ranks).bit_count(),
        _FRESH + 14 + ranks_with(unseen, 4).bit_count(),
        _UNSEEN + unseen.bit_count() - cards_left - (52 - SIDE * SIDE),
    )
    draws = suited or (unseen & straight_ranks * 15 if size > 2 else 0)
    return Line(size, shape, blind, unseen & ranks * 15, set_matches, suited, draws, rows)


def as_plain_flush(line: Line) -> Line:
    """The same line, with no word of the straight flushes that it could make."""
    none = _STRAIGHT_FLUSH + (line.size * 2 + line.blind) * 12
    rows = tuple(none if _STRAIGHT_FLUSH <= row < _FRESH else row for row in line.rows)
    return line._replace(rows=rows)


def ways_to_draw(ranks: int, unseen: int) -> int:
    """In how many ways the unseen cards give one card of each rank."""
    ways = 1
    while ranks:
        lowest = ranks & -ranks
        ways *= (unseen & lowest * 15).bit_count()
        ranks -= lowest
    return ways


def relation(line: int, other: int, free: int) -> int:
    """How two lines lie, given their places in LINES and a bit for each free cell."""
    if (line < SIDE) == (other < SIDE):
        return PARALLEL
    cell = min(line, other) * SIDE + max(line, other) - SIDE
    return OPEN if free >> cell & 1 else CLOSED


def link(line: Line, other: Line, lie: int) -> tuple[int, int, int, int, int]:
    """The cards that two lines both want: to share where they cross, or else to fight over."""
    same_suit = same_rank = gives = takes = both_draw = 0
    if line.suited & other.suited:
        same_suit = _SAME_SUIT + ((lie * SIDE + line.size) * SIDE + other.size) * 2 + other.blind
    shared = line.matches & other.matches
    if shared:
        kind = (lie * _SHAPES + other.shape) * 2 + bool(shared & line.set_matches)
        same_rank = _SAME_RANK + kind * 6 + overlap(shared, other)
    if lie == OPEN:
        given, taken = line.draws & other.matches, other.draws & line.matches
        if given:
            gives = _GIVES + other.shape * 6 + overlap(given, other)
        if taken:
            takes = _TAKES + (other.size * 2 + bool(other.suited)) * 6 + overlap(taken, line)
        if line.draws & other.draws:
            count = min((line.draws & other.draws).bit_count(), 4)
            both_draw = _BOTH_DRAW + other.size * 4 + count - 1
    return same_suit, same_rank, gives, takes, both_draw


def overlap(cards: int, line: Line) -> int:
    """From 0 to 5: whether any of the cards match a pair in the line, and how many they are."""
    return bool(cards & line.set_matches) * 3 + min(cards.bit_count(), 3) - 1


def flips_row(flips: int, face_down: int) -> int:
    return _FLIPS + flips * 6 + face_down

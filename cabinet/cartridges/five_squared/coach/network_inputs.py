"""What the coach notices about a line, and about two lines together.

Each thing noticed is the number of a row in a learned table. The trainer compiles these very
functions, so they keep to whole numbers and tuples. A set of cards is a number with a bit for each
card; a set of ranks is the set of their spades.
"""

from typing import NamedTuple

from cabinet.cards.grid import SIDE
from cabinet.cards.hands import runs_through

SPADES = 0x1_1111_1111_1111
RUNS = tuple(sum(1 << 4 * (rank - 2) for rank in run) for run in runs_through(set()))
ROYAL = RUNS[-1]

# A line's cell on the diagonal.
FACE_UP, FACE_DOWN, TURNING = range(3)
# How two lines lie: crossing at a free cell, a face-down card or a face-up one, or side by side.
RELATIONS = OPEN, HIDDEN, CLOSED, PARALLEL = range(4)
# What a line may want an unseen card for.
WANTS = TO_PAIR, TO_A_SET, TO_A_FLUSH, TO_A_STRAIGHT, TO_A_STRAIGHT_FLUSH = range(5)

# Unfinished lines are sorted into shapes, by their size and then by `matched`.
_FIRST_SHAPE, _SHAPES = (0, 1, 2, 4, 8), 14

# Where each kind of row starts in the table for lines.
_SHAPE = 0
_CLOCK = _SHAPE + _SHAPES * 3
_SINGLES = _CLOCK + SIDE * 21
_SETS = _SINGLES + 3 * _SHAPES * 5
_FLUSH = _SETS + _SHAPES * 2 * 5
_STRAIGHT = _FLUSH + SIDE * 2 * 13
_STRAIGHT_FLUSH = _STRAIGHT + SIDE * 2 * 16
_RUN_CARDS = _STRAIGHT_FLUSH + SIDE * 2 * 12
_FRESH = _RUN_CARDS + SIDE * 9
_LONGEST_SUIT = _FRESH + 2 * 14
_UNSEEN = _LONGEST_SUIT + 14
LINE_ROWS = _UNSEEN + 6
SHAPE_ROWS = slice(_SHAPE, _CLOCK)

# The table for links has a row for each way of lying, and then those for wants that overlap.
_SHARED, _WANT_COUNT, _MOST_SHARED = len(RELATIONS), len(WANTS), 4
LINK_ROWS = _SHARED + len(RELATIONS) * _WANT_COUNT**2 * _MOST_SHARED
FLIPS_ROWS = 6 * 6


class Line(NamedTuple):
    rows: tuple[int, ...]
    # The unseen cards that would help it, in the order of WANTS.
    wants: tuple[int, ...]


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


def describe(cards: int, diagonal: int, unseen: int, cards_left: int, elsewhere: int = 0) -> Line:
    """A line of up to four face-up cards, with `cards_left` still to be placed in the grid, and
    so many seen `elsewhere`, on other people's."""
    size, blind = cards.bit_count(), int(diagonal != FACE_UP)
    shape = _FIRST_SHAPE[size] + matched(cards)
    ranks, sets = ranks_with(cards, 1), ranks_with(cards, 2)
    singles, set_matches = ranks & ~sets, unseen & sets * 15
    one, two, three = ranks_with(unseen, 1), ranks_with(unseen, 2), ranks_with(unseen, 3)
    suited = unseen & shared_suit(cards)
    if size + suited.bit_count() < SIDE:
        suited = 0

    straights = straight_flushes = straight_ranks = run_cards = 0
    if size and not sets:
        for run in RUNS:
            wanted = run & ~ranks
            if ranks & ~run or wanted & ~one:
                continue
            straights += ways_to_draw(wanted, unseen)
            straight_ranks |= wanted
            if (suited & wanted * 15).bit_count() == SIDE - size:
                straight_flushes += 6 if run == ROYAL else 1
                run_cards |= suited & wanted * 15
    # Scaled to the number of outs that a line of four would have.
    straight_outs = min(-(-straights >> 2 * (4 - size)), 15)

    longest_suit = 0
    for suit in range(4):
        longest_suit = max(longest_suit, (unseen & SPADES << suit).bit_count())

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
        _RUN_CARDS + size * 9 + run_cards.bit_count(),
        _LONGEST_SUIT + longest_suit,
        _FRESH + (three & ~ranks).bit_count(),
        _FRESH + 14 + ranks_with(unseen, 4).bit_count(),
        _UNSEEN + unseen.bit_count() + elsewhere - cards_left - (52 - SIDE * SIDE),
    )
    straight_cards = unseen & straight_ranks * 15 if size > 1 else 0
    return Line(rows, (unseen & singles * 15, set_matches, suited, straight_cards, run_cards))


def ways_to_draw(ranks: int, unseen: int) -> int:
    """In how many ways the unseen cards give one card of each rank."""
    ways = 1
    while ranks:
        lowest = ranks & -ranks
        ways *= (unseen & lowest * 15).bit_count()
        ranks -= lowest
    return ways


def relation(line: int, other: int, free: int, face_down: int) -> int:
    """How two lines lie, given their places in LINES and two sets of cells."""
    if (line < SIDE) == (other < SIDE):
        return PARALLEL
    cell = min(line, other) * SIDE + max(line, other) - SIDE
    return OPEN if free >> cell & 1 else HIDDEN if face_down >> cell & 1 else CLOSED


def shared_row(lie: int, want: int, other_want: int, cards: int) -> int:
    """For cards that two lines both want: to share where they cross, or else to fight over."""
    kind = (lie * _WANT_COUNT + want) * _WANT_COUNT + other_want
    return _SHARED + kind * _MOST_SHARED + min(cards.bit_count(), _MOST_SHARED) - 1


def flips_row(flips: int, face_down: int) -> int:
    return min(flips, face_down) * 6 + face_down

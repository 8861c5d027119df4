"""What the network notices about a line, and about two lines together.

Each thing noticed is the number of a row in a learned table. The trainer compiles these very
functions, so they keep to numbers and tuples. A set of cards is a number with a bit for each
card; a set of ranks is the set of their spades.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.cards.grid import POINTS, SIDE
from cabinet.cards.hands import HAND_OF_MATCHES, Hand, runs_through

SPADES = 0x1_1111_1111_1111
RUNS = tuple(sum(1 << 4 * (rank - 2) for rank in run) for run in runs_through(set()))
ROYAL = RUNS[-1]

HANDS = len(Hand)
_HIGH_CARD, _PAIR, _TWO_PAIR, _THREE, _RUN, _SUITED, _FULL, _FOUR, _SUITED_RUN, _ROYAL = (
    1 << hand for hand in Hand
)
MATCHED_HANDS = tuple(int(hand) for hand in HAND_OF_MATCHES.values())
# Prices are seen as changes from Five Squared's. How often a well-played line ends as each hand
# at those prices gives a table's scale, and the network's first guess.
USUAL_PRICES = tuple(POINTS[hand] for hand in Hand)
USUAL_CHANCES = (0.22, 0.33, 0.2, 0.08, 0.02, 0.09, 0.05, 0.008, 0.0015, 0.0005)
POINTS_PER_UNIT = 100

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
_SHORT_PACK = _UNSEEN + 2 * 6
LINE_ROWS = _SHORT_PACK + 2 * _SHAPES
PRICE_ROWS = SIDE * HANDS
SHAPE_ROWS = slice(_SHAPE, _CLOCK)

# The table for links has a row for each way of lying, and then those for wants that overlap.
_SHARED, _WANT_COUNT, _MOST_SHARED = len(RELATIONS), len(WANTS), 4
LINK_ROWS = _SHARED + len(RELATIONS) * _WANT_COUNT**2 * _MOST_SHARED
FLIPS_ROWS = 6 * 6


class LineInputs(NamedTuple):
    rows: tuple[int, ...]
    # The unseen cards that would help it, in the order of WANTS.
    wants: tuple[int, ...]
    # A bit for each hand that it may end as. The others have no chance at all.
    possible: int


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


def describe(cards: int, diagonal: int, unseen: int, cards_left: int, face_down: int) -> LineInputs:
    """A line of up to four face-up cards, with `cards_left` still to be placed in the grid, and
    so many `face_down` in it."""
    size, blind = cards.bit_count(), int(diagonal != FACE_UP)
    shape = _FIRST_SHAPE[size] + matched(cards)
    ranks, sets = ranks_with(cards, 1), ranks_with(cards, 2)
    singles, set_matches = ranks & ~sets, unseen & sets * 15
    one, two, three = ranks_with(unseen, 1), ranks_with(unseen, 2), ranks_with(unseen, 3)
    suited = unseen & shared_suit(cards)
    if size + suited.bit_count() < SIDE:
        suited = 0

    straights = straight_flushes = straight_ranks = run_cards = 0
    possible = _possible_matches(size, matched(cards), unseen & singles * 15, set_matches)
    possible |= _SUITED if suited else 0
    if size and not sets:
        for run in RUNS:
            wanted = run & ~ranks
            if ranks & ~run or wanted & ~one:
                continue
            straights += ways_to_draw(wanted, unseen)
            straight_ranks |= wanted
            possible |= _RUN
            if (suited & wanted * 15).bit_count() == SIDE - size:
                straight_flushes += 6 if run == ROYAL else 1
                possible |= _ROYAL if run == ROYAL else _SUITED_RUN
                run_cards |= suited & wanted * 15
    # Scaled to the number of outs that a line of four would have.
    straight_outs = min(-(-straights >> 2 * (4 - size)), 15)

    longest_suit = 0
    for suit in range(4):
        longest_suit = max(longest_suit, (unseen & SPADES << suit).bit_count())

    kind = size * 2 + blind
    # Of the short pack, only seven cards never come.
    short = int(unseen.bit_count() - cards_left - face_down < 10)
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
        _UNSEEN + short * 6 + face_down,
        _SHORT_PACK + short * _SHAPES + shape,
    )
    straight_cards = unseen & straight_ranks * 15 if size > 1 else 0
    wants = (unseen & singles * 15, set_matches, suited, straight_cards, run_cards)
    return LineInputs(rows, wants, possible)


def _possible_matches(size: int, matches: int, to_pair: int, to_a_set: int) -> int:
    """The hands of matching ranks that a line may end as, or every hand if it is empty."""
    if not size:
        return (1 << HANDS) - 1
    room, hands = SIDE - size, 1 << MATCHED_HANDS[matches]
    second_set = room > 1 or to_pair != 0
    if hands == _HIGH_CARD:
        hands |= _PAIR if second_set else 0
        hands |= _TWO_PAIR | _THREE if room > 1 else 0
        hands |= _FULL | _FOUR if room > 2 else 0
    elif hands == _PAIR:
        hands |= (_TWO_PAIR if second_set else 0) | (_THREE if to_a_set else 0)
        hands |= (_FULL if room > 1 else 0) | (
            _FOUR if room > 1 and to_a_set.bit_count() > 1 else 0
        )
    elif hands == _TWO_PAIR:
        hands |= _FULL if to_a_set else 0
    elif hands == _THREE:
        hands |= (_FULL if second_set else 0) | (_FOUR if to_a_set else 0)
    return hands


def usual_worth(prices: Sequence[float]) -> float:
    """What a line at these prices is worth, as a multiple of a line at the usual ones."""
    worth = usual = 0.0
    for hand in range(HANDS):
        worth += USUAL_CHANCES[hand] * abs(prices[hand])
        usual += USUAL_CHANCES[hand] * USUAL_PRICES[hand]
    return worth / usual


def price_change(prices: Sequence[float], held: int, hand: int) -> float:
    """How much more than usual a line gains by going from the hand that it holds to another."""
    return _softened(prices[hand] - prices[held]) - _softened(
        USUAL_PRICES[hand] - USUAL_PRICES[held]
    )


def _softened(points: float) -> float:
    root: float = (abs(points) / POINTS_PER_UNIT) ** 0.5
    return root if points > 0 else -root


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

"""Every chip. The list and its numbers are part of the rules: a change is a new revision."""

from itertools import pairwise
from math import prod

from cabinet.cards.card import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES
from cabinet.cards.hands import Hand
from cabinet.cartridges.after_hours.rules.line import (
    RANKS,
    SUITS,
    Chip,
    Effect,
    Family,
    Pattern,
    Rarity,
    Reach,
    adds,
    always,
    at_least,
    builds,
    counting,
    earns,
    making,
    multiplies,
    multiplies_by,
    of_ranks,
)

ADD, MULTIPLY, BEND, CROSS, GROW, SECRET, EARN = Family
COMMON, UNCOMMON, RARE = Rarity
NO_HAND, PAIR, TWO_PAIR, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH, _ = Hand

_COURTS = of_ranks((JACK, QUEEN, KING))
_RED, _BLACK = SUITS[HEARTS] | SUITS[DIAMONDS], SUITS[SPADES] | SUITS[CLUBS]
_LOW, _HIGH = of_ranks(range(2, 7)), of_ranks(range(9, ACE + 1))
_RING = (*RANKS, *RANKS)
_FOUR_RUNS = (of_ranks((ACE, 2, 3, 4)), *(of_ranks(range(low, low + 4)) for low in range(2, QUEEN)))
_WRAPS = tuple(of_ranks(_RING[low - 2 : low + 3]) for low in (JACK, QUEEN, KING))
# No chip's number grows past this.
LARGEST_NUMBER = 9999

# fmt: off
_CHIPS = (
    Chip("Top-up", ADD, COMMON, 4, "+{n} for any hand, or none.", 120, adds(always)),
    Chip("Crown", ADD, COMMON, 4, "+{n} for each jack, queen or king.", 80,
         adds(counting(_COURTS))),
    Chip("Rocket", ADD, COMMON, 4, "+{n} for each ace.", 200, adds(counting(RANKS[ACE]))),
    Chip("Minnow", ADD, COMMON, 4, "+{n} for each card from 2 to 6.", 55, adds(counting(_LOW))),
    Chip("Ruby", ADD, COMMON, 4, "+{n} for each red card.", 45, adds(counting(_RED))),
    Chip("Cherries", ADD, COMMON, 4, "+{n} for a pair or two pair.", 260,
         adds(making(PAIR, TWO_PAIR))),
    Chip("Clover", ADD, COMMON, 4, "+{n} for three of a kind or a full house.", 380,
         adds(making(THREE, FULL_HOUSE))),
    Chip("Stairs", ADD, COMMON, 4, "+{n} for a straight.", 500, adds(making(STRAIGHT))),
    Chip("Paint", ADD, COMMON, 4, "+{n} for a flush.", 300, adds(making(FLUSH))),
    Chip("Umbrella", ADD, UNCOMMON, 5, "+{n} if the line makes no hand.", 240,
         adds(making(NO_HAND))),
    Chip("Piggy Bank", ADD, UNCOMMON, 5, "+{n} for each coin that you have.", 15,
         adds(lambda line: line.setting.coins)),
    Chip("Ticket", ADD, UNCOMMON, 5, "+{n} for each token that you have.", 100,
         adds(lambda line: line.setting.tokens)),

    Chip("Double", MULTIPLY, UNCOMMON, 5, "×{n} for any hand, or none.", 2, multiplies(always)),
    Chip("Wave", MULTIPLY, UNCOMMON, 6, "×{n} for a flush.", 3, multiplies(making(FLUSH))),
    Chip("Ladder", MULTIPLY, COMMON, 5, "×{n} for a straight.", 4, multiplies(making(STRAIGHT))),
    Chip("Villa", MULTIPLY, COMMON, 5, "×{n} for a full house.", 4,
         multiplies(making(FULL_HOUSE))),
    Chip("Trident", MULTIPLY, COMMON, 4, "×{n} for three of a kind or better.", 2,
         multiplies(at_least(THREE))),
    Chip("Tango", MULTIPLY, COMMON, 4, "×{n} for a pair or two pair.", 3,
         multiplies(making(PAIR, TWO_PAIR))),
    Chip("Flag", MULTIPLY, COMMON, 4, "×{n} if the line has no jack, queen or king.", 2,
         multiplies(lambda line: line.lacks(_COURTS))),
    Chip("Rainbow", MULTIPLY, UNCOMMON, 7, "×{n} if the line has all four suits.", 3,
         multiplies(lambda line: prod(map(line.has, SUITS)))),
    Chip("Rings", MULTIPLY, UNCOMMON, 7, "×1, and {n} more for each king or queen.", 1,
         builds(counting(RANKS[KING] | RANKS[QUEEN]))),
    Chip("Scales", MULTIPLY, UNCOMMON, 6,
         "Multiplies by the line's number of 2s, 4s and 6s.", 1,
         multiplies_by(counting(of_ranks((2, 4, 6))))),
    Chip("Moon", MULTIPLY, UNCOMMON, 7, "Multiplies by the line's number of spades.", 1,
         multiplies_by(counting(SUITS[SPADES]))),
    Chip("Island", MULTIPLY, UNCOMMON, 5, "×{n} if it is the only chip on its line.", 3,
         multiplies(lambda line: line.chips == 1)),
    Chip("Bow Tie", MULTIPLY, UNCOMMON, 6, "×{n} on a grid that has a host.", 3,
         multiplies(lambda line: line.setting.hosted)),
    Chip("Lucky Seven", MULTIPLY, RARE, 8, "×{n} for each seven, one after another.", 3,
         lambda line, n: Effect(times=n ** line.count(RANKS[7]))),
    Chip("Jackpot", MULTIPLY, UNCOMMON, 6, "×{n} for four of a kind or better.", 12,
         multiplies(at_least(FOUR))),

    Chip("Four Leaf", BEND, COMMON, 5, "Four cards of a suit count as a flush.",
         patterns=tuple(Pattern(suit, 4, FLUSH) for suit in SUITS)),
    Chip("Bridge", BEND, COMMON, 4, "Four ranks in a row count as a straight.",
         patterns=tuple(Pattern(run, 4, STRAIGHT) for run in _FOUR_RUNS)),
    Chip("Loop", BEND, COMMON, 4, "+{n} for a straight, which may wrap as Q-K-A-2-3 does.", 380,
         adds(making(STRAIGHT)), patterns=tuple(Pattern(run, 5, STRAIGHT) for run in _WRAPS)),
    Chip("Shades", BEND, UNCOMMON, 5, "Five cards of one colour count as a flush.",
         patterns=tuple(Pattern(colour, 5, FLUSH) for colour in (_RED, _BLACK))),
    Chip("Spare Key", BEND, UNCOMMON, 5, "Two pair counts as a full house.",
         promotes={TWO_PAIR: FULL_HOUSE}),
    Chip("Ghost", BEND, COMMON, 3, "Three of a kind counts as four of a kind.",
         promotes={THREE: FOUR}),
    Chip("Wand", BEND, RARE, 9, "A straight or a flush counts as a straight flush.",
         promotes={STRAIGHT: STRAIGHT_FLUSH, FLUSH: STRAIGHT_FLUSH}),
    Chip("Lift", BEND, COMMON, 3, "Each hand counts as the next better one.",
         promotes=dict(pairwise(Hand))),
    Chip("Bluff", BEND, RARE, 8, "No hand at all counts as a flush.", promotes={NO_HAND: FLUSH}),
    Chip("Bishop", BEND, UNCOMMON, 4, "Adds {n} times the points of the hand from A1 to E5.", 8,
         adds(lambda line: line.setting.diagonal_points)),

    Chip("Toll", CROSS, COMMON, 4, "+{n} for each crossing line with two pair or better.", 60,
         adds(lambda line: line.good_crossings)),
    Chip("Street Lamp", CROSS, UNCOMMON, 5, "+{n} for every line that crosses this one.", 22,
         adds(always), Reach.CROSSING),
    Chip("Magnet", CROSS, RARE, 10, "Adds the points of the hands of all five crossing lines.", 1,
         adds(lambda line: line.crossing_points)),
    Chip("Junction", CROSS, UNCOMMON, 7,
         "×1, and {n} more for each crossing line with two chips or three.", 1,
         builds(lambda line: line.loaded_crossings)),
    Chip("Web", CROSS, RARE, 9,
         "×1, and {n} more for each crossing line with two pair or better.", 1,
         builds(lambda line: line.good_crossings)),
    Chip("Speaker", CROSS, RARE, 10, "×{n} for the two lines beside this one.", 2,
         multiplies(always), Reach.BESIDE),
    Chip("Lighthouse", CROSS, RARE, 10, "×{n} for each crossing line that is a flush or better.", 2,
         multiplies(at_least(FLUSH)), Reach.CROSSING),
    Chip("Mirror", CROSS, UNCOMMON, 6, "Copies the first chip of the line above, or to the left.",
         copies=True),

    Chip("Hourglass", GROW, COMMON, 4, "+{n}. It gains {step} after each grid.", 60, adds(always),
         grow=lambda line, n, step: n + step, step=40),
    Chip("Ivy", GROW, COMMON, 4, "+{n}. It gains {step} after a straight or better.", 80,
         adds(always), grow=lambda line, n, step: n + step * (line.hand >= STRAIGHT), step=90),
    Chip("Album", GROW, UNCOMMON, 5, "+{n}. It gains {step} for each card from 9 to ace.", 60,
         adds(always), grow=lambda line, n, step: n + step * line.count(_HIGH), step=18),
    Chip("Oak", GROW, UNCOMMON, 8, "×{n}. It gains {step} after a full house or better.", 2,
         multiplies(always),
         grow=lambda line, n, step: n + step * (line.hand >= FULL_HOUSE), step=1),
    Chip("Snowball", GROW, RARE, 10,
         "×{n}. It doubles after a straight or better, and else goes back to ×{step}.", 2,
         multiplies(always),
         grow=lambda line, n, step: 2 * n if line.hand >= STRAIGHT else step, step=2),
    Chip("Candle", GROW, RARE, 6, "×{n}. It loses {step} after each grid, down to ×1.", 4,
         multiplies(always), grow=lambda line, n, step: max(1, n - step), step=1),

    Chip("Mask", SECRET, RARE, 8, "×{n} if you never peek at this line's hidden card.", 3,
         multiplies(lambda line: line.secret)),
    Chip("Owl", SECRET, COMMON, 4, "+{n} for each hidden card that you never peek at.", 35,
         adds(lambda line: line.setting.unturned)),
    Chip("Torch", SECRET, COMMON, 4, "+{n} if you peek at this line's hidden card.", 170,
         adds(lambda line: line.peeked)),
    Chip("Dice", SECRET, COMMON, 4, "×{n} if this line's hidden card is a heart.", 4,
         multiplies(lambda line: line.hides(SUITS[HEARTS]))),
    Chip("Jester", SECRET, UNCOMMON, 5, "This line's hidden card is wild.", wild=True),

    Chip("Tip Jar", EARN, COMMON, 3, "{n} coins for each ace.", 2, earns(counting(RANKS[ACE]))),
    Chip("Cocktail", EARN, COMMON, 3, "{n} coins for a straight or a flush.", 5,
         earns(making(STRAIGHT, FLUSH))),
    Chip("Top Hat", EARN, COMMON, 3, "{n} coins for a pair, or no hand.", 3,
         earns(making(NO_HAND, PAIR))),
    Chip("Gift", EARN, COMMON, 2, "A free Nudge for three of a kind or better.", 1,
         lambda line, n: Effect(tokens=n * (line.hand >= THREE))),
)
# fmt: on

CHIPS = {chip.id: chip for chip in _CHIPS}

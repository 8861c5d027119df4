"""Each chip and house rule against a line worked out from its sentence."""

import re
from itertools import combinations_with_replacement

import pytest

from cabinet.cards.grid import CELLS
from cabinet.cartridges.after_hours.rules.chips import CHIPS, LARGEST_NUMBER
from cabinet.cartridges.after_hours.rules.house_rules import HOUSE_RULES
from cabinet.cartridges.after_hours.rules.line import Family, Held, Rarity
from cabinet.cartridges.after_hours.rules.scoring import line_scores, total_of
from cabinet.cartridges.after_hours.screen.words import short
from tests.cartridges.after_hours.boards import board_of
from tools.art.neon.pictures import PICTURES

RULES = {rule.id: rule for rule in HOUSE_RULES}
NOTHING, PAIR, TWO_PAIR = "2s 5d 9c Jh Ks", "As Ad 9c Jh 4s", "Ks Kd Qc Qh 4s"
THREE, STRAIGHT, FLUSH = "7s 7d 7c Jh 4s", "5s 6d 7c 8h 9s", "2s 5s 9s Js Ks"
HOUSE, FOUR = "8s 8d 8c 4h 4s", "6s 6d 6c 6h Ts"
# Its columns: a flush, two pair, three of a kind, a pair, and no hand. A1 to E5 is a pair.
FULL = ["2s Kd 7c 4h 9d", "5s Kc 7d 4c Jh", "9s Qd 7h 8d 3c", "Js Qh 2d Tc 6h", "Ks 3h As Ad 2c"]
HOSTED = {"rule": RULES["fair-play"]}

# By chip: cases of row A, what else is so, and the row's score from the sentence's first number.
SCORES = {
    "top-up": [(NOTHING, {}, lambda n: n), (PAIR, {}, lambda n: 25 + n)],
    "crown": [(TWO_PAIR, {}, lambda n: 75 + 4 * n), (STRAIGHT, {}, lambda n: 150)],
    "rocket": [(PAIR, {}, lambda n: 25 + 2 * n)],
    "minnow": [(STRAIGHT, {}, lambda n: 150 + 2 * n), (NOTHING, {}, lambda n: 2 * n)],
    "ruby": [(PAIR, {}, lambda n: 25 + 2 * n)],
    "cherries": [(TWO_PAIR, {}, lambda n: 75 + n), (HOUSE, {}, lambda n: 250)],
    "clover": [(HOUSE, {}, lambda n: 250 + n), (FOUR, {}, lambda n: 340)],
    "stairs": [(STRAIGHT, {}, lambda n: 150 + n), (FLUSH, {}, lambda n: 225)],
    "paint": [(FLUSH, {}, lambda n: 225 + n), (STRAIGHT, {}, lambda n: 150)],
    "umbrella": [(NOTHING, {}, lambda n: n), (PAIR, {}, lambda n: 25)],
    "piggy-bank": [(PAIR, {"coins": 7}, lambda n: 25 + 7 * n)],
    "ticket": [(PAIR, {"tokens": 2}, lambda n: 25 + 2 * n)],
    "double": [(THREE, {}, lambda n: 125 * n)],
    "wave": [(FLUSH, {}, lambda n: 225 * n), (HOUSE, {}, lambda n: 250)],
    "ladder": [(STRAIGHT, {}, lambda n: 150 * n), (FLUSH, {}, lambda n: 225)],
    "villa": [(HOUSE, {}, lambda n: 250 * n), (THREE, {}, lambda n: 125)],
    "trident": [(FOUR, {}, lambda n: 340 * n), (TWO_PAIR, {}, lambda n: 75)],
    "tango": [(TWO_PAIR, {}, lambda n: 75 * n), (THREE, {}, lambda n: 125)],
    "flag": [(FOUR, {}, lambda n: 340 * n), (THREE, {}, lambda n: 125)],
    "rainbow": [(THREE, {}, lambda n: 125 * n), ("7s 7d 7c Jd 4s", {}, lambda n: 125)],
    "rings": [(TWO_PAIR, {}, lambda n: 75 * (1 + 4 * n)), (HOUSE, {}, lambda n: 250)],
    "scales": [(FOUR, {}, lambda n: 340 * 4), (PAIR, {}, lambda n: 25)],
    "moon": [(FLUSH, {}, lambda n: 225 * 5), ("7h 7d 7c Jh 4h", {}, lambda n: 125)],
    "island": [(THREE, {}, lambda n: 125 * n), (THREE, {"A": "island paint"}, lambda n: 125)],
    "bow-tie": [(THREE, HOSTED, lambda n: 125 * n), (THREE, {}, lambda n: 125)],
    "lucky-seven": [(THREE, {}, lambda n: 125 * n * n * n), (HOUSE, {}, lambda n: 250)],
    "jackpot": [("5s 6s 7s 8s 9s", {}, lambda n: 750 * n), (HOUSE, {}, lambda n: 250)],
    "four-leaf": [("2s 5s 9s Js Kd", {}, lambda n: 225), ("2s 5s 9s Jd Kd", {}, lambda n: 0)],
    "bridge": [("As 2d 3c 4h 9s", {}, lambda n: 150), ("As 2d 3c 3h 9s", {}, lambda n: 25)],
    "loop": [("Qs Kd Ac 2h 3s", {}, lambda n: 150 + n), ("Qs Kd Ac 2h 4s", {}, lambda n: 0)],
    "shades": [("2s 5c 9s Jc Ks", {}, lambda n: 225), (NOTHING, {}, lambda n: 0)],
    "spare-key": [(TWO_PAIR, {}, lambda n: 250), (PAIR, {}, lambda n: 25)],
    "ghost": [(THREE, {}, lambda n: 340), (HOUSE, {}, lambda n: 250)],
    "wand": [(STRAIGHT, {}, lambda n: 750), (FLUSH, {}, lambda n: 750)],
    "lift": [(NOTHING, {}, lambda n: 25), (FLUSH, {}, lambda n: 250), (FOUR, {}, lambda n: 750)],
    "bluff": [(NOTHING, {}, lambda n: 225), (PAIR, {}, lambda n: 25)],
    "bishop": [(FULL, {}, lambda n: 25 * n)],
    "toll": [(FULL, {}, lambda n: 3 * n)],
    "street-lamp": [(PAIR, {"A": "", "3": "street-lamp"}, lambda n: 25 + n)],
    "magnet": [(FULL, {}, lambda n: 225 + 75 + 125 + 25)],
    "junction": [
        (PAIR, {"1": "paint paint", "4": "paint", "B": "paint paint"}, lambda n: 25 * (1 + n))
    ],
    "web": [(["2s Kd 7c 4h 2h", *FULL[1:]], {}, lambda n: 25 * (1 + 3 * n))],
    "speaker": [(PAIR, {"A": "", "B": "speaker"}, lambda n: 25 * n), (PAIR, {}, lambda n: 25)],
    "lighthouse": [
        (FLUSH, {"A": "", "2": "lighthouse"}, lambda n: 225 * n),
        (STRAIGHT, {"A": "", "2": "lighthouse"}, lambda n: 150),
    ],
    "mirror": [(PAIR, {}, lambda n: 25)],
    "hourglass": [(PAIR, {}, lambda n: 25 + n)],
    "ivy": [(PAIR, {}, lambda n: 25 + n)],
    "album": [(PAIR, {}, lambda n: 25 + n)],
    "oak": [(PAIR, {}, lambda n: 25 * n)],
    "snowball": [(PAIR, {}, lambda n: 25 * n)],
    "candle": [(PAIR, {}, lambda n: 25 * n)],
    "mask": [(PAIR, {}, lambda n: 25 * n), (PAIR, {"unturned": ()}, lambda n: 25)],
    "owl": [(PAIR, {"unturned": (CELLS["B4"], CELLS["E1"])}, lambda n: 25 + 2 * n)],
    "torch": [(PAIR, {"unturned": ()}, lambda n: 25 + n), (PAIR, {}, lambda n: 25)],
    "dice": [("As Ad 9c Js 4h", {}, lambda n: 25 * n), (PAIR, {}, lambda n: 25)],
    "jester": [(TWO_PAIR, {}, lambda n: 250), ("Ts Js Qs Ks 2d", {}, lambda n: 1250)],
}
COINS = {
    "tip-jar": [(PAIR, 2), (HOUSE, 0)],
    "cocktail": [(FLUSH, 1), (HOUSE, 0)],
    "top-hat": [(NOTHING, 1), (TWO_PAIR, 0)],
    "gift": [(PAIR, 0)],
}
# From the sentence's first and last numbers, the first after a grid.
GROWTH = {
    "hourglass": [(NOTHING, lambda n, step: n + step)],
    "ivy": [(STRAIGHT, lambda n, step: n + step), (THREE, lambda n, step: n)],
    "album": [(PAIR, lambda n, step: n + 4 * step)],
    "oak": [(HOUSE, lambda n, step: n + step), (FLUSH, lambda n, step: n)],
    "snowball": [(STRAIGHT, lambda n, step: 2 * n), (THREE, lambda n, step: step)],
    "candle": [(PAIR, lambda n, step: n - step)],
}
# For the rules that change scores: row A, and the share of its score that is left.
HOUSE_SCORES = {
    "odd-one-out": [(PAIR, 0), (TWO_PAIR, 1)],
    "low-ceiling": [(TWO_PAIR, 1)],
    "narrow-room": [(HOUSE, 0.5)],
    "washed-out": [(FLUSH, 0.5), (HOUSE, 1)],
    "ace-tax": [(PAIR, 0.5), (HOUSE, 1)],
    "big-bite": [(HOUSE, 0.5)],
    "high-bar": [(TWO_PAIR, 0.5), (THREE, 1)],
    "deep-water": [(HOUSE, 0.5)],
    "red-tide": [(FLUSH, 0.5), (HOUSE, 1)],
}


def numbers_in(name):
    words = re.sub(r"^×1, and|from 9|down to ×1", "", Held.new(CHIPS[name]).words)
    return [int(each) for each in re.findall(r"\d+", words)] or [0]


def row_a(name, cards, also=None):
    also = also or {}
    chips = {"A": name} | {key: value for key, value in also.items() if len(key) == 1}
    rest = {key: value for key, value in also.items() if len(key) > 1}
    return line_scores(board_of([cards] if isinstance(cards, str) else cards, chips, **rest))[0]


def test_every_chip_has_a_case_and_a_picture():
    assert CHIPS.keys() == SCORES.keys() | COINS.keys() <= PICTURES.keys()
    assert {name for name, chip in CHIPS.items() if chip.grow} == GROWTH.keys()
    assert len(CHIPS) >= 48
    assert {chip.family for chip in CHIPS.values()} == set(Family)
    assert {chip.rarity for chip in CHIPS.values()} == set(Rarity)


@pytest.mark.parametrize("name", SCORES)
def test_a_chip_scores_as_its_sentence_says(name):
    for cards, also, expected in SCORES[name]:
        assert row_a(name, cards, also).total == expected(numbers_in(name)[0])


@pytest.mark.parametrize("name", COINS)
def test_a_chip_earns_as_its_sentence_says(name):
    for cards, times in COINS[name]:
        assert row_a(name, cards).parts[0].effect.coins == times * numbers_in(name)[0]


@pytest.mark.parametrize("name", GROWTH)
def test_a_chip_grows_as_its_sentence_says(name):
    chip, (first, *_, last) = CHIPS[name], numbers_in(name)
    for cards, expected in GROWTH[name]:
        assert chip.grow(row_a(name, cards).line, first, chip.step) == expected(first, last)


def test_a_gift_is_a_token_for_three_of_a_kind():
    assert [row_a("gift", cards).parts[0].effect.tokens for cards in (THREE, TWO_PAIR)] == [1, 0]


def test_a_mirror_copies_the_line_before_and_never_wraps_from_rows_to_columns():
    chips = {"A": "top-up crown", "B": "mirror", "C": "mirror", "E": "top-up", "1": "mirror"}
    added = [score.added for score in line_scores(board_of([], chips))]
    assert added[1:6] == [CHIPS["top-up"].number] * 2 + [0, CHIPS["top-up"].number, 0]


@pytest.mark.parametrize("name", HOUSE_SCORES)
def test_a_house_rule_scores_as_its_sentence_says(name):
    for cards, share in HOUSE_SCORES[name]:
        plain = row_a("", cards).total
        assert row_a("", cards, {"rule": RULES[name]}).total == int(plain * share)


def test_columns_count_half_under_a_low_ceiling():
    scores = line_scores(board_of(FULL, {}, rule=RULES["low-ceiling"]))
    assert [score.total for score in scores[5:]] == [112, 37, 62, 12, 0]


def test_no_pair_of_chips_depends_on_its_order_or_gives_a_score_that_cannot_be_shown():
    rows = ["7s 7d 7c Kh 7h", "As Ks Qs Js Ts", *FULL[2:3]]
    for one, other in combinations_with_replacement(CHIPS, 2):
        boards = [
            board_of(rows, {"A": pair}, coins=9) for pair in (f"{one} {other}", f"{other} {one}")
        ]
        first, second = (total_of(line_scores(board)) for board in boards)
        assert first == second
        assert type(first) is int


def test_the_largest_numbers_stay_exact_and_fit_on_the_screen():
    board = board_of(["As Ks Qs Js Ts"], {"A": "snowball snowball snowball"})
    grown = tuple(Held(held.chip, LARGEST_NUMBER) for held in board.racks[0])
    total = line_scores(board._replace(racks=(grown, *board.racks[1:])))[0].total
    assert total == 1250 * LARGEST_NUMBER**3
    assert len(short(total)) <= 6

"""The network's chances, at any prices, and the reasons that are read from them."""

import gzip
import re
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from cabinet.cards.card import FULL_PACK, SHORT_PACK, parse, spell
from cabinet.cards.grid import CELL_NAMES, CELLS, DIAGONAL, LINE_NAMES, LINES, line_hands, with_card
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.luck import Luck, shuffle
from cabinet.cards.outlook import inputs, network
from cabinet.cards.outlook.forecast import Position, after_each_move, as_it_stands, line_value
from cabinet.cards.outlook.inputs import USUAL_PRICES
from cabinet.cards.outlook.reasons import why_best, why_worse
from cabinet.core.thought import conclude
from tests.tiers import size

EMPTY = (None,) * 25


def bits(text):
    return sum(1 << card for card in parse(text))


def position(card, prices=(USUAL_PRICES,) * 10, **cards):
    grid = EMPTY
    for name, text in cards.items():
        grid = with_card(grid, CELLS[name], *parse(text))
    unseen = tuple(each for each in FULL_PACK if each not in (*grid, *parse(card)))
    face_down = tuple(cell for cell in DIAGONAL if not grid[cell])
    return Position(grid, face_down, unseen, prices), *parse(card)


def times(factor, *lines):
    scaled = tuple(factor * price for price in USUAL_PRICES)
    return tuple(scaled if line in lines else USUAL_PRICES for line in range(10))


def best_cell(outlooks):
    return max(outlooks, key=lambda cell: outlooks[cell].value)


@cache
def played(deal, pack=FULL_PACK, prices=(USUAL_PRICES,) * 10):
    """With no hidden cards: each turn's position, card and outlooks, and the hands at the end."""
    cards, grid, turns = shuffle(pack, Luck(deal)), EMPTY, []
    for turn, card in enumerate(cards[:25]):
        before = Position(grid, (), tuple(sorted(cards[turn + 1 :])), prices)
        turns.append((before, card, conclude(after_each_move(before, card))))
        grid = with_card(grid, best_cell(turns[-1][2]), card)
    return turns, line_hands(grid)


@pytest.mark.parametrize("pack", [FULL_PACK, SHORT_PACK], ids=["52", "32"])
def test_the_chances_come_true(pack):
    games = [played(deal, pack) for deal in range(size(4, 20))]
    told = [turns[10][2][best_cell(turns[10][2])].chances for turns, _ in games]
    for hand in Hand:
        expected = sum(line[hand] for chances in told for line in chances)
        came = sum(hands.count(hand) for _, hands in games)
        assert abs(came - expected) < 3 * expected**0.5 + 1


@pytest.mark.parametrize("lines", [range(5), range(5, 10)], ids=["rows", "columns"])
def test_lines_get_more_care_when_they_pay_more(lines):
    games = [played(deal, prices=times(10, *lines))[1] for deal in range(size(2, 6))]
    cared_for, others = (
        sum(
            USUAL_PRICES[hands[line]]
            for hands in games
            for line in range(10)
            if (line in lines) == loaded
        )
        for loaded in (True, False)
    )
    assert cared_for > 2 * others


def test_doubling_every_price_doubles_the_value_and_changes_no_chance():
    plain, doubled = (
        conclude(as_it_stands(position("9h", times(factor, *range(10)), A1="2s")[0]))
        for factor in (1, 2)
    )
    assert doubled.chances == plain.chances
    assert doubled.value == pytest.approx(2 * plain.value)


def test_prices_of_nothing_are_worth_nothing():
    assert conclude(as_it_stands(position("9h", times(0, *range(10)))[0])).value == 0


def test_no_hand_that_a_line_can_make_is_ruled_out():
    luck = Luck("possible")
    for _ in range(size(300, 3000)):
        # Few ranks and suits, so that every sort of draw comes up.
        low, suits = luck.between(2, 10), luck.between(1, 4)
        near = [card for card in FULL_PACK if 0 <= card.rank - low < 6 and card.suit < suits]
        cards, held = luck.shuffled(near)[:11], luck.between(1, 4)
        line, unseen = cards[:held], cards[held:]
        possible = inputs.describe(bits(spell(line)), 0, bits(spell(unseen)), 4, 0).possible
        made = {hand_of(line + drawn) for drawn in combinations(unseen, 5 - held)}
        assert all(possible >> hand & 1 for hand in made)


def test_a_spoilt_draw_has_no_chance_at_all():
    outlooks = conclude(after_each_move(*position("9h", A1="2s", A2="5s", A3="Ks")))
    assert outlooks[CELLS["A4"]].chances[0][Hand.FLUSH] == 0
    assert outlooks[CELLS["B1"]].chances[0][Hand.FLUSH] > 0.1


def test_the_lines_that_a_reason_names_make_up_most_of_the_loss():
    shares = []
    for before, card, outlooks in (turn for deal in range(size(4, 12)) for turn in played(deal)[0]):
        best = best_cell(outlooks)
        for made, worse in outlooks.items():
            if (loss := outlooks[best].value - worse.value) >= 3:
                words = why_worse(before, card, outlooks, best, made).words.lower()
                assert CELL_NAMES[best].lower() in words
                named = [line for line in range(len(LINES)) if LINE_NAMES[line].lower() in words]
                gains = (
                    line_value(outlooks[best].chances[line], USUAL_PRICES)
                    - line_value(worse.chances[line], USUAL_PRICES)
                    for line in named
                )
                shares.append(sum(gain for gain in gains if gain > 0) / loss)
    assert fmean(share >= 0.6 for share in shares) >= 0.9


def test_the_chances_in_a_reason_are_the_outlooks_own():
    before, card = position("9h", A3="2s", B3="8s", D3="Ks")
    outlooks = conclude(after_each_move(before, card))
    best = best_cell(outlooks)
    words = why_worse(before, card, outlooks, best, CELLS["E3"]).words
    told = re.match(r"On E3, column 3's flush falls from (\d+)% to 0%", words)
    assert int(told[1]) == round(100 * outlooks[best].chances[7][Hand.FLUSH])


def test_no_reason_is_given_for_a_move_that_is_like_every_other():
    before, card = position("9h")
    assert "about equal" in why_best(before, card, conclude(after_each_move(before, card)), 3)


def test_a_thought_dropped_while_the_weights_load_does_no_harm(tmp_path):
    copy = tmp_path / "copy.weights"
    copy.write_bytes(network.ANY_PRICES.read_bytes())
    thought = network.load_network(copy)
    for _ in range(100):
        next(thought)
    thought.close()
    assert conclude(network.load_network(copy)) == conclude(
        network.load_network(network.ANY_PRICES)
    )


@pytest.mark.parametrize(
    ("line", "gone", "want", "wanted"),
    [
        ("5s 6d 7c 8h", "4s 4c 9d", "TO_A_STRAIGHT", "4d 4h 9s 9c 9h"),
        ("As 2d 3c 4h", "5s", "TO_A_STRAIGHT", "5c 5d 5h"),
        ("Ks Ad 2c", "", "TO_A_STRAIGHT", ""),
        ("2h 7h 9h Kh", "3h 4h 5h 6h 8h Th", "TO_A_FLUSH", "Jh Qh Ah"),
        ("2h 7h Kh", "3h 4h 5h 6h 8h 9h Th Jh Qh", "TO_A_FLUSH", ""),
        ("6h 7h 8h", "4h Th", "TO_A_STRAIGHT_FLUSH", "5h 9h"),
        ("6h 6d 8h", "6s 8s", "TO_A_SET", "6c"),
        ("6h 6d 8h", "6s 8s", "TO_PAIR", "8c 8d"),
    ],
)
def test_a_line_wants_only_cards_that_can_help_it(line, gone, want, wanted):
    unseen = bits(spell(FULL_PACK)) - bits(line) - bits(gone)
    wants = inputs.describe(bits(line), inputs.FACE_UP, unseen, 15, 0).wants
    assert wants[getattr(inputs, want)] == bits(wanted)


def test_packed_vectors_work_like_plain_ones():
    unit, narrow, wide = (
        1 << network.FRACTION_BITS,
        network.PackedVectors(3),
        network.PackedVectors(6),
    )
    packed = 3 * wide.pack([5, -7, 0, -1, 900, 2]) - wide.pack([1, 1, 1, -9, 1, 6])
    parts = narrow.split(packed * unit, 2)
    assert [narrow.positive(part) for part in parts] == [(14, 0, 0), (6, 2699, 0)]


def test_the_weights_are_small_and_fill_the_tables():
    files = list(network.ANY_PRICES.parents[2].rglob("*.weights"))
    assert sum(file.stat().st_size for file in files) < 400_000
    numbers = sum(rows * width for rows, width in network.TABLES.values())
    assert {len(gzip.decompress(file.read_bytes())) for file in files} == {2 * numbers}

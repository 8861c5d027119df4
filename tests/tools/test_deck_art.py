"""The deck's pictures, measured from their pixels."""

from itertools import combinations

import pytest

from cabinet.cards.card import FULL_PACK, RANK_LETTERS, SUIT_LETTERS
from cabinet.hardware.colours import BLACK, CLEAR, CLUB_INK, DIAMOND_INK, RED, SHARED_RGB, WHITE
from tools import art
from tools.art import deck

SPRITES = deck.sprites()
NAMES = [str(card) for card in FULL_PACK]
COURTS = [name for name in NAMES if name[0] in "JQK"]
INKS = {"s": BLACK, "c": CLUB_INK, "d": DIAMOND_INK, "h": RED}

# Left, top, right and bottom. The index lies within the 14 pixels that a fanned card shows.
RANK, SUIT, INDEX = (1, 3, 13, 17), (1, 17, 13, 28), (1, 3, 13, 28)
PIP_FIELD, PICTURE = (13, 1, 43, 81), (13, 4, 50, 41)

# How many pips stand in the left, centre and right columns of an English pack.
COLUMNS = {
    "2": [0, 2, 0],
    "3": [0, 3, 0],
    "4": [2, 0, 2],
    "5": [2, 1, 2],
    "6": [3, 0, 3],
    "7": [3, 1, 3],
    "8": [3, 2, 3],
    "9": [4, 1, 4],
    "T": [4, 2, 4],
}
NUMBERS = [name for name in NAMES if name[0] in COLUMNS]


def marks(sprite, box):
    """The colour of each pixel in the box that is not bare card."""
    left, top, right, bottom = box
    points = ((x, y) for x in range(left, right) for y in range(top, bottom))
    return {point: sprite.at(*point) for point in points if sprite.at(*point) != WHITE}


def shapes(points):
    """Groups of points that touch, even by a corner."""
    rest, found = set(points), []
    while rest:
        shape = [rest.pop()]
        for x, y in shape:
            near = rest & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            rest -= near
            shape.extend(near)
        found.append(shape)
    return found


def at_origin(points):
    left, top = map(min, zip(*points, strict=True))
    return frozenset((x - left, y - top) for x, y in points)


def middle(points):
    return [(min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True)]


def test_the_sheet_has_a_suit_to_a_row():
    _, places = art.sheet("deck")
    rows = [[rank + suit for rank in RANK_LETTERS] for suit in SUIT_LETTERS] + [["back", "joker"]]
    assert places == {
        name: (56 * column, 82 * row, 56, 82)
        for row, names in enumerate(rows)
        for column, name in enumerate(names)
    }


@pytest.mark.parametrize("name", SPRITES)
def test_a_card_keeps_to_the_shared_colours_and_its_own_ink(name):
    allowed = {*range(len(SHARED_RGB)), CLEAR} | ({INKS[name[1]]} if name in NAMES else set())
    assert {colour for row in SPRITES[name].rows for colour in row} <= allowed


@pytest.mark.parametrize("name", SPRITES)
def test_a_card_has_rounded_corners_a_dark_edge_and_a_white_margin(name):
    sprite = SPRITES[name]

    def beside(points):
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
        return {(x + dx, y + dy) for x, y in points for dx, dy in steps} - points

    around = ((x, y) for x in range(-1, 57) for y in range(-1, 83))
    outside = {point for point in around if sprite.at(*point) == CLEAR}
    assert {(0, 0), (55, 0), (0, 81), (55, 81)} <= outside
    assert len(shapes(outside)) == 1
    edge = beside(outside) & set(sprite.points())
    assert {sprite.at(*point) for point in edge} == {BLACK}
    assert {sprite.at(*point) for point in beside(edge) - outside} == {WHITE}


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number_card_has_its_pips_in_the_usual_columns(name):
    field = marks(SPRITES[name], PIP_FIELD)
    across = [middle(pip)[0] for pip in shapes(field)]
    columns = [sum(low < x <= low + 8 for x in across) for low in (16, 24, 32)]
    assert columns == COLUMNS[name[0]]
    assert len(across) == RANK_LETTERS.index(name[0]) + 2
    assert set(field.values()) == {INKS[name[1]]}


@pytest.mark.parametrize("name", NUMBERS)
def test_the_pips_below_the_middle_are_inverted(name):
    upright = at_origin(marks(SPRITES["2" + name[1]], (13, 1, 43, 41)))
    inverted = at_origin([(-x, -y) for x, y in upright])
    for pip in shapes(marks(SPRITES[name], PIP_FIELD)):
        assert at_origin(pip) == (inverted if middle(pip)[1] > 42 else upright)


@pytest.mark.parametrize("suit", SUIT_LETTERS)
def test_an_ace_has_one_large_pip(suit):
    ace, two = (shapes(marks(SPRITES[rank + suit], PIP_FIELD)) for rank in "A2")
    assert sum(len(shape) > 4 * len(two[0]) for shape in ace) == 1


@pytest.mark.parametrize("name", NAMES)
def test_the_index_is_at_both_ends_in_the_suits_ink(name):
    index = marks(SPRITES[name], INDEX)
    assert set(index.values()) == {INKS[name[1]]}
    assert marks(SPRITES[name].upside_down(), INDEX) == index


@pytest.mark.parametrize(("box", "letter", "kinds"), [(RANK, 0, 13), (SUIT, 1, 4)])
@pytest.mark.parametrize("kept", [{0, 1}, {0}, {1}], ids=["whole", "even pixels", "odd pixels"])
def test_the_index_names_the_card_without_colour_even_at_half_size(box, letter, kinds, kept):
    def seen(name):
        return frozenset((x, y) for x, y in marks(SPRITES[name], box) if {x % 2, y % 2} <= kept)

    meanings = {(seen(name), name[letter]) for name in NAMES}
    assert len(meanings) == len({shape for shape, _ in meanings}) == kinds


@pytest.mark.parametrize("name", [*COURTS, "back"])
def test_courts_and_the_back_are_the_same_either_way_up(name):
    assert SPRITES[name].upside_down().rows == SPRITES[name].rows


def test_any_two_courts_differ_in_most_of_their_pixels():
    figures = {name: marks(SPRITES[name], PICTURE) for name in COURTS}
    for one, other in combinations(COURTS, 2):
        drawn = figures[one].keys() | figures[other].keys()
        alike = figures[one].items() & figures[other].items()
        assert len(alike) / len(drawn) < 0.4, (one, other)

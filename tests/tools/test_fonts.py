"""The font files, as Pyxel itself draws them."""

import string
from collections import defaultdict
from functools import cache

import pytest
import pyxel

from cabinet.hardware import text
from cabinet.hardware.colours import CLEAR
from tools.type import font_files, glyphs, lettering

FONTS = {font.name: font for font in (text.SMALL, text.TEXT, text.BOLD, text.LARGE, text.DIGITS)}
LATIN_1_LETTERS = "".join(filter(str.isalpha, map(chr, range(0xA0, 0x100))))
FULL_SET = (
    "".join(map(chr, range(32, 127)))
    + LATIN_1_LETTERS
    + "¡¿ŒœŠšŽžŸ£€♠♣♦♥×·°±½…–—‘’“”•←→↑↓▲▼◀▶★✓✗≈©□"
)
PROMISED = dict.fromkeys(FONTS, FULL_SET) | {"digits": "0123456789£.,:+-p "}
MARGIN = 8

every_font = pytest.mark.parametrize("name", FONTS)


@cache
def loaded(name):
    return pyxel.Font(str(text.FOLDER / f"{name}.bdf"))


def ink(name, words):
    """The pixels that Pyxel sets, measured from the x and y it is given."""
    width = loaded(name).text_width(words) + 2 * MARGIN
    image = pyxel.Image(width, FONTS[name].height + 2 * MARGIN)
    image.text(MARGIN, MARGIN, words, 1, loaded(name))
    return frozenset(
        (index % width - MARGIN, index // width - MARGIN)
        for index, colour in enumerate(bytes(image.data_ptr()))
        if colour
    )


@every_font
def test_the_file_is_what_its_source_builds(name):
    assert (text.FOLDER / f"{name}.bdf").read_text("ascii") == font_files()[name]


@every_font
def test_every_promised_character_is_drawn(name):
    assert [letter for letter in PROMISED[name] if not ink(name, letter)] == [" "]


@every_font
def test_ink_stays_inside_the_line_and_clear_of_the_next_letter(name):
    def strays(letter):
        across, down = range(FONTS[name].width(letter) - 1), range(FONTS[name].height)
        return any(x not in across or y not in down for x, y in ink(name, letter))

    assert list(filter(strays, PROMISED[name])) == []


@pytest.mark.parametrize(
    ("name", "letters", "top", "height"),
    [
        ("small", "EHOSX08", 2, 7),
        ("text", "EHOSX08", 3, 9),
        ("bold", "EHOSX08", 3, 9),
        ("large", "EHOSX08", 5, 17),
        ("digits", "08£", 1, 14),
    ],
)
def test_capitals_stand_where_layouts_expect_them(name, letters, top, height):
    for letter in letters:
        assert {y for _, y in ink(name, letter)} == set(range(top, top + height)), letter


@every_font
def test_digits_have_equal_widths(name):
    assert len({FONTS[name].width(digit) for digit in string.digits}) == 1


def test_a_meter_can_pad_with_spaces():
    assert text.DIGITS.width(" ") == text.DIGITS.width("0") == 10


@every_font
def test_no_two_characters_share_a_picture(name):
    sharers = defaultdict(str)
    for letter in PROMISED[name].replace(" ", ""):
        picture = ink(name, letter)
        left = min(x for x, _ in picture)
        sharers[frozenset((x - left, y) for x, y in picture)] += letter
    assert [letters for letters in sharers.values() if len(letters) > 1] == []


@every_font
def test_lettering_matches_what_the_game_draws(name):
    canvas = lettering(name, PROMISED[name], 1)
    drawn = {point for point in canvas.points() if canvas.at(*point) != CLEAR}
    assert drawn == ink(name, PROMISED[name])


def test_a_ragged_picture_is_refused_by_name(tmp_path):
    source = tmp_path / "ragged.txt"
    source.write_text("A B\n## ##\n## #\n")
    with pytest.raises(ValueError, match="the rows of B differ"):
        glyphs.read(source)

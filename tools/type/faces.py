"""The five faces, each put together from its source files."""

from functools import cache, reduce
from pathlib import Path

from tools.type import pen
from tools.type.glyphs import Face, Glyph, completed, read

_FOLDER = Path(__file__).parent
# Signs that are heavy enough already, or that would clog if thickened.
_SAME_IN_BOLD = {*"♠♣♦♥★✓✗©□•▲◀←↑½°ªº.,:;·’", "tilde", "ring"}
_LARGE_NIB = (4.2, 3.2)
_SEGMENTS = {
    "top": "02356789",
    "upper-left": "045689",
    "upper-right": "01234789",
    "middle": "2345689",
    "lower-left": "0268",
    "lower-right": "013456789",
    "bottom": "0235689",
}


def _small() -> Face:
    return completed(Face(height=11, cap_top=2, gap=1, glyphs=read(_FOLDER / "small.txt")), space=3)


def _text() -> Face:
    return completed(Face(height=15, cap_top=3, gap=1, glyphs=read(_FOLDER / "text.txt")), space=4)


def _bold() -> Face:
    glyphs = {
        name: glyph if name in _SAME_IN_BOLD else glyph.thickened()
        for name, glyph in read(_FOLDER / "text.txt").items()
    }
    return completed(
        Face(height=15, cap_top=3, gap=1, glyphs=glyphs | read(_FOLDER / "bold.txt")), space=5
    )


def _large_paths() -> dict[str, str]:
    """The pen's path for each letter. Capitals run from y = 0 down to the baseline at 14."""
    lines = (_FOLDER / "large.txt").read_text("utf-8").splitlines()
    return {line[0]: line[2:] for line in lines}


def _large() -> Face:
    glyphs = read(_FOLDER / "large_signs.txt")
    for letter, path in _large_paths().items():
        strokes = [[(x + 2, y + 1.5) for x, y in line] for line in pen.lines(path)]
        ink = pen.written(strokes, *_LARGE_NIB)
        glyphs[letter] = Glyph(max(x for x, _ in ink) + 1, ink)
    return completed(Face(height=26, cap_top=5, gap=2, glyphs=glyphs), space=7)


def _digits() -> Face:
    drawn = read(_FOLDER / "digits.txt")
    glyphs = {name: glyph for name, glyph in drawn.items() if name not in _SEGMENTS}
    for digit in "0123456789":
        lit = (drawn[segment] for segment, digits in _SEGMENTS.items() if digit in digits)
        glyphs[digit] = reduce(Glyph.joined, lit)
    glyphs[" "] = Glyph(glyphs["0"].width, frozenset())
    return Face(height=16, cap_top=1, gap=2, glyphs=glyphs)


MAKERS = {"small": _small, "text": _text, "bold": _bold, "large": _large, "digits": _digits}


@cache
def face(name: str) -> Face:
    return MAKERS[name]()

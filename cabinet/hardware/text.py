"""Writing in the cabinet's own fonts."""

import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal
from unicodedata import combining, normalize

import pyxel

Align = Literal["left", "centre", "right"]

FOLDER = Path(__file__).resolve().parent / "fonts"
# Stands for a letter that no font has.
MISSING = "□"


class Font:
    """A bitmap face. `y` is always the top of a line, which is `height` pixels tall."""

    def __init__(self, name: str, height: int) -> None:
        self.name = name
        self.height = height
        self._file = FOLDER / f"{name}.bdf"

    @cached_property
    def _face(self) -> pyxel.Font:
        return pyxel.Font(str(self._file))

    @cached_property
    def _letters(self) -> frozenset[str]:
        codes = re.findall(r"^ENCODING (\d+)", self._file.read_text("ascii"), re.MULTILINE)
        return frozenset(chr(int(code)) for code in codes)

    def width(self, words: str) -> int:
        return _measured(self, words)[1]

    def draw(
        self,
        x: float,
        y: float,
        words: str,
        colour: int,
        align: Align = "left",
        shadow: int | None = None,
        outline: int | None = None,
    ) -> None:
        words, width = _measured(self, words)
        if align != "left":
            x -= width // 2 if align == "centre" else width
        if shadow is not None:
            depth = 2 if self.height > 20 else 1
            pyxel.text(x + depth, y + depth, words, shadow, self._face)
        if outline is not None:
            for right, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                pyxel.text(x + right, y + down, words, outline, self._face)
        pyxel.text(x, y, words, colour, self._face)

    def wrap(self, words: str, width: int) -> tuple[str, ...]:
        """Break a paragraph into lines no wider than `width`."""
        return _wrapped(self, words, width)

    def shorten(self, words: str, width: int) -> str:
        """Cut words that we did not write, such as a name, to fit."""
        if self.width(words) <= width:
            return words
        kept = words[:width]
        while kept and self.width(kept + "…") > width:
            kept = kept[:-1]
        return kept.rstrip() + "…"

    def paragraph(
        self, x: int, y: int, words: str, colour: int, width: int, align: Align = "left"
    ) -> int:
        """Draw wrapped text, and return the `y` below it."""
        for line in self.wrap(words, width):
            self.draw(x, y, line, colour, align)
            y += self.height
        return y

    def nearest(self, words: str) -> str:
        """The words as well as this font can draw them: an accent it lacks is left off."""
        if words.isascii() or self._letters.issuperset(words):
            return words
        return "".join(map(self._nearest_letter, normalize("NFC", words)))

    def _nearest_letter(self, letter: str) -> str:
        if letter in self._letters:
            return letter
        plain = "".join(part for part in normalize("NFKD", letter) if not combining(part))
        return plain if self._letters.issuperset(plain) else MISSING


@lru_cache(maxsize=2048)
def _measured(font: Font, words: str) -> tuple[str, int]:
    words = font.nearest(words)
    return words, font._face.text_width(words)


@lru_cache(maxsize=512)
def _wrapped(font: Font, words: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words.split():
        if lines and font._face.text_width(font.nearest(f"{lines[-1]} {word}")) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(font.shorten(word, width))
    return tuple(lines)


SMALL = Font("small", 11)
TEXT = Font("text", 15)
BOLD = Font("bold", 15)
LARGE = Font("large", 26)
# Segment digits for meters: 0-9 £ . , : + - and p, with every digit the same width.
DIGITS = Font("digits", 16)

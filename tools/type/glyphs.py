"""Letter pictures, and the letters that are made from others."""

from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

Ink = frozenset[tuple[int, int]]

ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝàáâãäåçèéêëìíîïñòóôõöùúûüýÿŠšŽžŸ"
ACCENTS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0308": "diaeresis",
    "\u030a": "ring",
    "\u030c": "caron",
    "\u0327": "cedilla",
}


class Glyph(NamedTuple):
    """Ink from x = 0 up to `width`. In a face, y = 0 is the top of a capital."""

    width: int
    ink: Ink

    @property
    def top(self) -> int:
        return min(y for _, y in self.ink)

    @property
    def bottom(self) -> int:
        return max(y for _, y in self.ink)

    def moved(self, right: int, down: int) -> "Glyph":
        return Glyph(self.width + right, frozenset((x + right, y + down) for x, y in self.ink))

    def mirrored(self) -> "Glyph":
        return Glyph(self.width, frozenset((self.width - 1 - x, y) for x, y in self.ink))

    def flipped(self) -> "Glyph":
        across = self.top + self.bottom
        return Glyph(self.width, frozenset((x, across - y) for x, y in self.ink))

    def thickened(self) -> "Glyph":
        return self.joined(self.moved(1, 0))

    def joined(self, other: "Glyph") -> "Glyph":
        return Glyph(max(self.width, other.width), self.ink | other.ink)

    def row(self, wanted: int) -> set[int]:
        return {x for x, y in self.ink if y == wanted}


class Face(NamedTuple):
    height: int
    cap_top: int
    gap: int
    glyphs: dict[str, Glyph]


def read(source: Path) -> dict[str, Glyph]:
    """A file of blocks, each a line of names above their pictures, side by side."""
    glyphs = {}
    for block in source.read_text("utf-8").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for name, *picture in zip(names, *rows, strict=True):
            if len(set(map(len, picture))) > 1:
                raise ValueError(f"{source.name}: the rows of {name} differ in width")
            ink = (
                (x, y) for y, row in enumerate(picture) for x, dot in enumerate(row) if dot == "#"
            )
            glyphs[name] = Glyph(len(picture[0]), frozenset(ink))
    return glyphs


def completed(drawn: Face, space: int) -> Face:
    """A face with its space, its turned and repeated signs, and its accented letters."""
    glyphs = {name: glyph for name, glyph in drawn.glyphs.items() if len(name) == 1}
    glyphs[" "] = Glyph(space - drawn.gap, frozenset())
    glyphs["→"], glyphs["▶"] = glyphs["←"].mirrored(), glyphs["◀"].mirrored()
    glyphs["↓"], glyphs["▼"] = glyphs["↑"].flipped(), glyphs["▲"].flipped()
    for turned, upright in (("‘", "’"), ("¡", "!"), ("¿", "?")):
        drop = 0 if turned == "‘" else glyphs["x"].top
        glyphs[turned] = glyphs[upright].mirrored().flipped().moved(0, drop)
    for repeated, single, times in (("“", "‘", 2), ("”", "’", 2), ("…", ".", 3)):
        glyphs[repeated] = one = glyphs[single]
        for count in range(1, times):
            glyphs[repeated] = glyphs[repeated].joined(one.moved(count * (one.width + 1), 0))
    glyphs |= {letter: _accented(drawn, letter) for letter in ACCENTED}
    return drawn._replace(glyphs=glyphs)


def _accented(face: Face, letter: str) -> Glyph:
    plain, accent = list(normalize("NFD", letter))
    base, mark = face.glyphs[plain], face.glyphs[ACCENTS[accent]]
    if plain == "i":
        base = base._replace(ink=frozenset(p for p in base.ink if p[1] >= face.glyphs["x"].top))
    if ACCENTS[accent] == "cedilla":
        down = base.bottom + 1 - mark.top
    else:
        while base.top + face.cap_top < mark.bottom - mark.top + 2:
            base = _shortened(base)
        down = base.top - 2 - mark.bottom
    spare = base.width - mark.width
    if spare < 0:
        return base.moved((1 - spare) // 2, 0).joined(mark.moved(0, down))
    return base.joined(mark.moved((spare + (ACCENTS[accent] == "acute")) // 2, down))


def _shortened(glyph: Glyph) -> Glyph:
    """A capital without its least needed row, which makes room for an accent."""
    rows = range(glyph.top + 1, glyph.bottom)
    cut = min(rows, key=lambda y: len(glyph.row(y) ^ glyph.row(y - 1)))
    return glyph._replace(ink=frozenset((x, y + (y < cut)) for x, y in glyph.ink if y != cut))

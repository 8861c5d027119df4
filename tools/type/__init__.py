"""The bitmap fonts: as BDF files for the game, and as lettering for its pictures."""

from tools.art.canvas import Canvas, Paint
from tools.type.faces import MAKERS, face


def font_files() -> dict[str, str]:
    """The text of each font's BDF file, by the font's name."""
    return {name: _bdf(name) for name in MAKERS}


def lettering(font_name: str, words: str, paint: Paint, spacing: int = 0) -> Canvas:
    """One line of words, as tall as the font's line, with `spacing` more between letters."""
    font = face(font_name)
    gap = font.gap + spacing
    canvas = Canvas(sum(font.glyphs[letter].width + gap for letter in words) - gap, font.height)
    left = 0
    for letter in words:
        for x, y in font.glyphs[letter].ink:
            canvas.put(left + x, font.cap_top + y, paint)
        left += font.glyphs[letter].width + gap
    return canvas


def _bdf(name: str) -> str:
    # With the foot of the line as the baseline, Pyxel's y is the top of the line.
    font = face(name)
    widest = max(glyph.width for glyph in font.glyphs.values())
    lines = [
        "STARTFONT 2.1",
        f"FONT poker-cabinet-{name}",
        f"SIZE {font.height} 72 72",
        f"FONTBOUNDINGBOX {widest} {font.height} 0 0",
        f"CHARS {len(font.glyphs)}",
    ]
    for letter, glyph in sorted(font.glyphs.items()):
        rows = range(glyph.top, glyph.bottom + 1) if glyph.ink else range(0)
        size = (glyph.width + 7) // 8
        advance = glyph.width + font.gap
        lines += [
            f"STARTCHAR U+{ord(letter):04X}",
            f"ENCODING {ord(letter)}",
            f"SWIDTH {advance * 1000 // font.height} 0",
            f"DWIDTH {advance} 0",
            f"BBX {glyph.width} {len(rows)} 0 {font.height - font.cap_top - rows.stop}",
            "BITMAP",
            *(f"{sum(1 << size * 8 - 1 - x for x in glyph.row(y)):0{size * 2}X}" for y in rows),
            "ENDCHAR",
        ]
    return "\n".join([*lines, "ENDFONT", ""])

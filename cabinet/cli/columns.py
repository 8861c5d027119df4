"""Tables for a terminal."""

from collections.abc import Container, Sequence
from unicodedata import combining, east_asian_width


def columns(rows: Sequence[Sequence[str]], left: Container[int] = ()) -> list[str]:
    """Line cells up on the right, or on the left in the columns named.

    >>> columns([("李", "5"), ("Zoë", "120")], left={0})
    ['李     5', 'Zoë  120']
    """
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        cells = enumerate(zip(row, gaps, strict=True))
        padded = (cell + gap if place in left else gap + cell for place, (cell, gap) in cells)
        lines.append("  ".join(padded).rstrip())
    return lines


def _width(text: str) -> int:
    return sum(2 if east_asian_width(each) in "WF" else not combining(each) for each in text)

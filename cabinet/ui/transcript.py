"""The words that are written on a picture, as lines of text."""

from collections.abc import Callable, Collection

from cabinet.hardware import text
from cabinet.hardware.text import Lettering
from cabinet.ui.paint_cache import painted_afresh

# Lines of a paragraph are no further apart than this, and a word's shadow is no further off.
_LEADING, _SHADOW = 1, 3


def transcript(draw: Callable[[], None], left_out: Collection[str] = ()) -> tuple[str, ...]:
    """In the order of drawing, with a paragraph, or a row of a table, as one line."""
    with painted_afresh(), text.noted() as letterings:
        draw()
    lines: list[str] = []
    last: Lettering | None = None
    for each in letterings:
        if _is_among(each.words, left_out) or not any(map(str.isalnum, each.words)):
            continue
        if last and each.words == last.words and abs(each.x - last.x) <= _SHADOW >= each.y - last.y:
            continue
        if last and _runs_on(last, each):
            lines[-1] += f" {each.words}"
        elif last and abs(each.middle - last.middle) <= each.font.height / 2:
            lines[-1] = " · ".join([lines[-1], each.words][:: 1 if each.x >= last.x else -1])
        else:
            lines.append(each.words)
        last = each
    # A letter by itself is part of a picture.
    return tuple(line for line in lines if line[1:] or line.isdigit())


def _runs_on(above: Lettering, below: Lettering) -> bool:
    gap = below.y - above.y - above.font.height
    return below.font is above.font and below.x == above.x and 0 <= gap <= _LEADING


def _is_among(written: str, others: Collection[str]) -> bool:
    """It may have a cursor's arrow before it, or have been cut short."""
    words = written.removeprefix("▶ ")
    if words.endswith("…"):
        return any(other.startswith(words[:-1]) for other in others)
    return words in others

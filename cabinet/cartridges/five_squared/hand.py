"""The window with the card to place, which also explains the preview, a flip and the tally."""

from typing import NamedTuple

from cabinet.cards.card import Card
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.gains import Preview, flips_words
from cabinet.cartridges.five_squared.grid import CELL_NAMES, LINE_NAMES, POINTS, lines_through
from cabinet.cartridges.five_squared.layout import HAND, MAGENTA, NAVY, STOCK, TEAL
from cabinet.cartridges.five_squared.windows import sunken, window
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, SHADOW, SLATE, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card

_TRAY = Box(HAND.x + 4, HAND.y + 18, 72, 87)
_PAPER = Box(_TRAY.right + 3, _TRAY.y, HAND.right - _TRAY.right - 7, _TRAY.height)


class Note(NamedTuple):
    """A heading and up to four lines under it, each with its words and a figure."""

    title: str
    lines: tuple[tuple[str, str], ...] = ()
    colour: int = NAVY


def placing_note(cell: int, preview: Preview | None) -> Note:
    title, name = "Card to Place", CELL_NAMES[cell]
    if preview is None:
        return Note(title, ((f"{name} is taken", ""), ("Choose a free cell.", "")))
    gains = {gain.line: gain for gain in preview.gains}
    lines = [(f"On {name}", f"+{preview.points}")]
    for line in lines_through(cell):
        gain = gains.get(line)
        words = gain.hand.words if gain else "nothing new"
        lines.append((f"{LINE_NAMES[line][-1]}: {words}", f"+{gain.points}" if gain else ""))
    lines.append((f"Earns {flips_words(preview.flips)}" if preview.flips else "Earns no flip", ""))
    return Note(title, tuple(lines))


def flipping_note(cell: int) -> Note:
    row, column = (LINE_NAMES[line] for line in lines_through(cell))
    lines = (f"Turn over {CELL_NAMES[cell]}?", "A match with it in", f"{row} or {column}")
    return Note("Flip a Card", tuple((line, "") for line in (*lines, "flips again.")), MAGENTA)


def tally_note(hands: tuple[Hand, ...], counted: int) -> Note:
    """The last few of the lines counted so far, like a till roll."""
    lines = [
        (f"{name[-1]}: {hand.words}", str(POINTS[hand]))
        for name, hand in zip(LINE_NAMES[:counted], hands, strict=False)
    ]
    heading = "All ten lines" if counted == len(hands) else "Counted so far"
    total = sum(POINTS[hand] for hand in hands[:counted])
    return Note("Final Tally", ((heading, str(total)), *lines[-4:]))


def paint_hand(card: Card | None, under: int, cards_left: int, note: Note) -> None:
    """`under` is how many cards lie face down in the tray, below `card` if it is there."""
    window(HAND, note.title, note.colour, f"{cards_left} left")
    sunken(_TRAY, TEAL)
    STOCK.inset(1).fill(SHADOW, corner=2)
    for depth in range(min(4, (under + 3) // 4), 0, -1):
        edge = STOCK.moved(2 * depth, 0)
        video.rect(edge.right - 8, edge.y + 1, 8, edge.height - 2, BLACK)
        video.rect(edge.right - 8, edge.y + 2, 7, edge.height - 4, WHITE)
    if card or under:
        draw_card(card, STOCK.x, STOCK.y)
    sunken(_PAPER, WHITE)
    video.rect(_PAPER.x + 4, _PAPER.y + 20, _PAPER.width - 8, 1, SLATE)
    for row, (words, figure) in enumerate(note.lines):
        font, ink = (TEXT, BLACK) if row else (BOLD, note.colour)
        y = _PAPER.y + (8 + row * TEXT.height if row else 4)
        font.draw(_PAPER.x + 6, y, words, ink)
        if figure:
            font.draw(_PAPER.right - 6, y, figure, ink, "right")

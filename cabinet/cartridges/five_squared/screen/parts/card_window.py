"""The window with the card to place, which also explains the preview, a flip and the end."""

from typing import NamedTuple

from cabinet.cards.card import Card
from cabinet.cards.grid import (
    CELL_NAMES,
    LINE_LABELS,
    POINTS,
    lines_through,
)
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.screen.layout import (
    DEEP_TEAL,
    HAND,
    MAGENTA,
    NAVY,
    STOCK,
    TEAL,
    Stack,
)
from cabinet.cartridges.five_squared.screen.parts.gains import Preview
from cabinet.cartridges.five_squared.screen.parts.panels import raised, sunken, window
from cabinet.core.wording import counted
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, SLATE, WHITE
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card

_TRAY = Box(HAND.x + 4, HAND.y + 18, 72, 87)
_PAPER = Box(_TRAY.right + 3, _TRAY.y, HAND.right - _TRAY.right - 7, _TRAY.height)
_MOST_ENTRIES = 4
SCORE_WIDTH = 72


class NoteLine(NamedTuple):
    words: str
    figure: str = ""
    # The line of the grid that it is about.
    line: int | None = None
    colour: int = BLACK


class Note(NamedTuple):
    title: str
    heading: NoteLine
    entries: tuple[NoteLine, ...] = ()
    colour: int = NAVY


DEALING = Note("Card to Place", NoteLine("Dealing…"))
UNCOVERING = Note("Final Score", NoteLine("The grid is full"))


def placing_note(hands: tuple[Hand, ...], cell: int, preview: Preview | None) -> Note:
    if preview is None:
        return DEALING._replace(
            heading=NoteLine("Choose a free cell"), entries=_as_now(hands, cell)
        )
    gains = {gain.line: gain for gain in preview.gains}
    entries = [
        NoteLine(gains[line].hand.words.capitalize(), f"+{gains[line].points}", line)
        if line in gains
        else NoteLine("Nothing new", "", line, SLATE)
        for line in lines_through(cell)
    ]
    if preview.flips:
        entries.append(NoteLine(f"Earns {counted(preview.flips, 'flip')}", colour=MAGENTA))
    heading = NoteLine(f"On {CELL_NAMES[cell]}", f"+{preview.points}")
    return DEALING._replace(heading=heading, entries=tuple(entries))


def flipping_note(hands: tuple[Hand, ...], cell: int, can_earn: bool) -> Note:
    heading = NoteLine(f"Turn over {CELL_NAMES[cell]}?")
    entries = _as_now(hands, cell)
    if can_earn:
        entries += (NoteLine("A match earns more flips", colour=MAGENTA),)
    return Note("Flip a Card", heading, entries, MAGENTA)


def with_advice(note: Note, cost: int | None) -> Note:
    """Add what the coach thinks of the cell that a note is about."""
    if cost is None:
        return note
    entry = NoteLine("Points lost here", str(cost)) if cost else NoteLine("The coach would play it")
    return note._replace(entries=(*note.entries, entry))


def closing_note(hands: tuple[Hand, ...]) -> Note:
    best = sorted(range(len(hands)), key=lambda line: -hands[line])[:_MOST_ENTRIES]
    return Note("Final Score", NoteLine("Best lines"), tuple(_entry(hands, line) for line in best))


def _as_now(hands: tuple[Hand, ...], cell: int) -> tuple[NoteLine, ...]:
    return tuple(_entry(hands, line) for line in lines_through(cell))


def _entry(hands: tuple[Hand, ...], line: int) -> NoteLine:
    hand = hands[line]
    if not hand:
        return NoteLine("No hand", "0", line, SLATE)
    return NoteLine(hand.words.capitalize(), str(POINTS[hand]), line)


def paint_hand(card: Card | None, under: int, cards_left: int, note: Note) -> None:
    """`under` is how many cards lie face down in the tray, below `card` if it is there."""
    window(HAND, note.title, note.colour, f"{cards_left} left")
    sunken(_TRAY, TEAL)
    STOCK.inset(1).fill(DEEP_TEAL, corner=2)
    for depth in range(min(4, (under + 3) // 4), 0, -1):
        right = STOCK.right + 2 * depth
        video.rect(right - 8, STOCK.y + 1, 8, STOCK.height - 2, BLACK)
        video.rect(right - 8, STOCK.y + 2, 7, STOCK.height - 4, WHITE)
    if card or under:
        draw_card(card, STOCK.x, STOCK.y)
    _paint_note(_PAPER, note)


def paint_strip(stack: Stack, card: Card | None, under: int, note: Note) -> None:
    """The same upright, with no title bar. The score is beside it."""
    x, y, width, height = stack.hand
    raised(stack.hand)
    tray = Box(x + 1, y + 1, stack.stock.width + 4, height - 1)
    sunken(tray, TEAL)
    if card or under:
        with video.clipped(*tray):
            draw_card(card, *stack.stock[:2])
    _paint_note(Box(tray.right + 1, y, width - tray.width - SCORE_WIDTH - 2, height), note)


def _paint_note(paper: Box, note: Note) -> None:
    sunken(paper, WHITE)
    left, right, entries = paper.x + 6, paper.right - 6, note.entries
    head, top = paper.y + 4, paper.y + 24
    if paper.height >= _PAPER.height:
        video.rect(left, paper.y + 20, right - left, 1, SLATE)
    else:
        # There is no room for all, so those that tell nothing give way.
        head, top = paper.y + 1, paper.y + 16
        telling = sorted(entries, key=lambda entry: entry.colour == SLATE)
        entries = tuple(telling[: (paper.bottom - top) // TEXT.height])
    BOLD.draw(left, head, note.heading.words, note.colour)
    BOLD.draw(right, head, note.heading.figure, note.colour, "right")
    for row, (words, figure, line, colour) in enumerate(entries):
        y = top + row * TEXT.height
        if line is not None:
            video.rect(left, y + 1, 13, 13, NAVY)
            SMALL.draw(left + 7, y + 2, LINE_LABELS[line], WHITE, "centre")
        TEXT.draw(left if line is None else left + 18, y, words, colour)
        TEXT.draw(right, y, figure, colour, "right")

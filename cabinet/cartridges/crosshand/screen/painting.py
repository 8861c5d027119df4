"""The printed page: its masthead, grid, clues, tray and note."""

from typing import NamedTuple

from cabinet.cards.card import Card
from cabinet.cards.grid import LINE_LABELS, LINES, SIDE
from cabinet.cards.hands import Hand
from cabinet.cartridges.crosshand.rules.game import LineState, View
from cabinet.cartridges.crosshand.screen.layout import MARKER, MINT, PAPER, ROSE, SHADE, TINT, Sheet
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GREEN, RED, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_face

_NAME = "CROSSHAND"
_CLUES = {
    Hand.TWO_PAIR: ("Two", "pair"),
    Hand.THREE_OF_A_KIND: ("Three of", "a kind"),
    Hand.FULL_HOUSE: ("Full", "house"),
    Hand.FOUR_OF_A_KIND: ("Four of", "a kind"),
    Hand.STRAIGHT_FLUSH: ("Straight", "flush"),
    Hand.ROYAL_FLUSH: ("Royal", "flush"),
}
_GROUNDS = {LineState.OPEN: PAPER, LineState.RIGHT: MINT, LineState.BROKEN: ROSE}
_SIGNS = {LineState.RIGHT: ("✓", GREEN), LineState.BROKEN: ("✗", RED)}


class Highlights(NamedTuple):
    """What is gone over with the yellow marker."""

    cells: frozenset[int] = frozenset()
    lines: frozenset[int] = frozenset()
    cards: frozenset[Card] = frozenset()


class MarginNote(NamedTuple):
    heading: str
    words: str
    marked: bool = False


def paint_name(x: int, y: int, side: int) -> None:
    """The game's name in the squares of a crossword, with its middle at x."""
    left = x - len(_NAME) * side // 2
    for place, letter in enumerate(_NAME):
        square, dark = Box(left + place * side, y, side + 1, side + 1), place >= _NAME.index("H")
        square.fill(BLACK if dark else WHITE)
        square.frame(BLACK)
        middle, top = square.centre[0] + 1, square.centre[1] - 13
        LARGE.draw(middle, top, letter, WHITE if dark else BLACK, "centre")


def title_of(view: View) -> str:
    return f"Lesson {view.lesson}" if view.lesson else f"Level {view.level}"


def paint_page(page: Sheet, view: View, marks: Highlights, note: MarginNote, by_suit: bool) -> None:
    page.stage.fill(PAPER)
    _paint_masthead(page, view, by_suit)
    _paint_grid(page, view, marks)
    for line, state in enumerate(view.line_states):
        _paint_clue(page, line, view.puzzle.clues[line], state, line in marks.lines)
    page.tray.fill(TINT)
    page.tray.frame(SHADE)
    for slot in page.slots:
        slot.inset(4).frame(SHADE)
    _paint_note(page.note, note)


def _paint_masthead(page: Sheet, view: View, by_suit: bool) -> None:
    box = page.masthead
    left = f"{len(view.tray)} to place"
    if box.height > 40:
        paint_name(box.centre[0], box.y + 2, 25)
        BOLD.draw(box.x, box.y + 33, title_of(view), BLACK)
        TEXT.draw(box.right, box.y + 33, "One solution. No guessing.", SLATE, "right")
        video.rect(box.x, box.bottom - 2, box.width, 2, BLACK)
        video.rect(box.x, box.bottom + 1, box.width, 1, BLACK)
        BOLD.draw(box.x, page.tray.y - 17, left, BLACK)
        TEXT.draw(box.right, page.tray.y - 17, "by suit" if by_suit else "by rank", SLATE, "right")
        return
    if box.height:
        paint_name(box.centre[0], box.y + 2, 25)
    x, y = page.clues[0].centre[0], page.clues[-1].y + 1
    BOLD.draw(x, y, title_of(view), BLACK, "centre")
    TEXT.draw(x, y + 15, f"{len(view.tray)} left", SLATE, "centre")


def _paint_grid(page: Sheet, view: View, marks: Highlights) -> None:
    lit = marks.cells
    page.grid.inset(-2).fill(BLACK)
    for cell, (box, card) in enumerate(zip(page.cells, view.puzzle.fixed, strict=True)):
        inside = Box(box.x + 1, box.y + 1, box.width - 1, box.height - 1)
        inside.fill(MARKER if cell in lit else TINT if card else WHITE)
        if card:
            draw_face(card, box.inset(3))
    for line, label in enumerate(LINE_LABELS):
        first = page.cells[LINES[line][0]]
        if line < SIDE:
            BOLD.draw(first.x // 2 - 1, first.centre[1] - 7, label, BLACK, "centre")
        else:
            BOLD.draw(first.centre[0], max(0, first.y - 16) - 1, label, BLACK, "centre")


def _paint_clue(page: Sheet, line: int, hand: Hand, state: LineState, lit: bool) -> None:
    box = page.clues[line]
    Box(box.x + 1, box.y + 1, box.width - 1, box.height - 1).fill(
        MARKER if lit else _GROUNDS[state]
    )
    words = _CLUES.get(hand, (hand.words.capitalize(),))
    x, y = box.centre[0] + 1, box.centre[1] - len(words) * 7
    font = BOLD if box.width > BOLD.width(_CLUES[Hand.THREE_OF_A_KIND][0]) + 4 else TEXT
    for row, word in enumerate(words):
        font.draw(x, y + row * 13, word, BLACK, "centre")


def draw_signs(page: Sheet, states: tuple[LineState, ...]) -> None:
    """A tick or a cross for each line, where it meets its clue."""
    for line, state in enumerate(states):
        if state in _SIGNS:
            box, (sign, colour) = page.clues[line], _SIGNS[state]
            x, y = (box.x - 1, box.y + 8) if line < SIDE else (box.x + 8, box.y - 5)
            video.circ(x, y, 7, colour)
            SMALL.draw(x + 1, y - 5, sign, WHITE, "centre")


def _paint_note(box: Box, note: MarginNote) -> None:
    box.fill(MARKER if note.marked else WHITE)
    box.frame(BLACK)
    lines, top = TEXT.wrap(note.words, box.width - 10), box.y + 3
    if (len(lines) + 1) * TEXT.height + 5 <= box.height:
        BOLD.draw(box.x + 5, top, note.heading, BLUE)
        top += TEXT.height
    step = min(TEXT.height, (box.bottom - top - 2) // len(lines))
    for row, line in enumerate(lines):
        TEXT.draw(box.x + 5, top + row * step - (step < TEXT.height), line, BLACK)

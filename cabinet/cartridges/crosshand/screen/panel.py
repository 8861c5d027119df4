"""The puzzle as buttons and words, for a screen reader."""

from cabinet.cards.grid import CELL_NAMES, LINE_NAMES, LINES
from cabinet.cartridges.crosshand.rules.game import LineState, View
from cabinet.cartridges.crosshand.screen.handling import TRAY, Handling
from cabinet.cartridges.crosshand.screen.layout import Sheet
from cabinet.cartridges.crosshand.screen.painting import Highlights, MarginNote, title_of
from cabinet.ui.panel import Group, Offer, Panel

_STATES = {LineState.OPEN: "", LineState.RIGHT: " It is right.", LineState.BROKEN: " It is wrong."}


def panel_of(
    page: Sheet, view: View, handling: Handling, marks: Highlights, note: MarginNote
) -> Panel:
    holds = [card.label if card else "empty" for card in view.grid]
    cells = tuple(
        Offer(
            name,
            page.cells[cell],
            picked=cell == handling.picked,
            spoken=f"{name}, {holds[cell]}" + ", marked" * (cell in marks.cells),
        )
        for cell, name in enumerate(CELL_NAMES)
        if not handling.is_fixed(cell)
    )
    cards = tuple(
        Offer(
            card.label,
            page.spots[spot],
            picked=spot == handling.picked,
            spoken=card.label + ", marked" * (card in marks.cards),
        )
        for card, spot in handling.spots.items()
        if spot >= TRAY
    )
    lines = tuple(
        f"{name.title()} must be {clue.words}:"
        f" {', '.join(holds[cell] for cell in line)}.{_STATES[state]}"
        for name, line, clue, state in zip(
            LINE_NAMES, LINES, view.puzzle.clues, view.line_states, strict=True
        )
    )
    said = f"{title_of(view)}. {len(view.tray)} to place.", f"{note.heading}. {note.words}"
    return Panel((Group("Tray", cards), Group("Cells", cells)), said, lines)

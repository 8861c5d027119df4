"""What the page tells the player: hints, marks and notes, and the puzzle for a screen reader."""

from functools import lru_cache

from cabinet.cards.card import Card, cards_of
from cabinet.cards.grid import CELL_NAMES, LINE_NAMES, LINES, lines_through
from cabinet.cartridges.crosshand.coach.advice import hint_text, next_thought
from cabinet.cartridges.crosshand.rules.deductions import Possibilities
from cabinet.cartridges.crosshand.rules.game import Hint, HintStage, LineState, View, WrongCard
from cabinet.cartridges.crosshand.screen.handling import TRAY, Handling
from cabinet.cartridges.crosshand.screen.layout import Sheet
from cabinet.cartridges.crosshand.screen.painting import Highlights, MarginNote, title_of
from cabinet.core.wording import counted
from cabinet.ui.panel import Group, Offer, Panel

_RULES = MarginNote(
    "How to play",
    "Put every card from the tray on the grid. Each row and each column must make exactly the"
    " hand that is written at its end.",
)
_LESSONS = {
    1: MarginNote(
        "Lesson 1: one line",
        "Each row and column must make the hand at its end. Start with a line that has one empty"
        " cell, and find the card that completes it.",
    ),
    2: MarginNote(
        "Lesson 2: two lines",
        "A card must suit its row and its column. Several cards may suit one of them, but only"
        " one card suits both.",
    ),
    3: MarginNote(
        "Lesson 3: needed cards",
        "Sometimes a line can't do without a card. The lines that cross it then tell you which"
        " cell that card goes in.",
    ),
}
_STATES = {LineState.OPEN: "", LineState.RIGHT: " It is right.", LineState.BROKEN: " It is wrong."}


@lru_cache(maxsize=2)
def lesson_pointer(view: View) -> Hint | None:
    """A lesson always shows where to look next."""
    about = next_thought(view) if view.lesson else None
    return about and Hint(about, HintStage.POINTED)


@lru_cache(maxsize=2)
def note_on(view: View, watching: bool) -> MarginNote:
    states = view.line_states
    if view.hint:
        return MarginNote(f"Hint {view.hints}", hint_text(view, view.hint), marked=True)
    if set(states) == {LineState.RIGHT}:
        helped = f"with {counted(view.hints, 'hint')}" if view.hints else "with no hints"
        return MarginNote("Solved", f"All ten lines are right, {helped}.")
    if LineState.BROKEN in states:
        line = states.index(LineState.BROKEN)
        return MarginNote(
            "Something is wrong",
            f"With the cards in the tray, {LINE_NAMES[line]} can no longer make its"
            f" {view.puzzle.clues[line].words}. Take a card back.",
        )
    if watching and (about := next_thought(view)):
        return MarginNote("The next step", hint_text(view, Hint(about, HintStage.EXPLAINED)))
    return _LESSONS.get(view.lesson, _RULES)


def hint_marks(hint: Hint) -> Highlights:
    about, explained = hint.about, hint.stage is HintStage.EXPLAINED
    row, column = lines_through(about.cell)
    if isinstance(about, WrongCard):
        lines, whole_line = frozenset([row]), True
    else:
        lines = frozenset((row, column) if about.line is None else [about.line])
        whole_line = about.line is not None
    if explained:
        return Highlights(frozenset([about.cell]), lines, frozenset([about.card]))
    return Highlights(frozenset(LINES[min(lines)] if whole_line else [about.cell]), lines)


@lru_cache(maxsize=2)
def matches(view: View, card: Card | None, cell: int | None) -> Highlights:
    """The cells that a card suits, or else the cards that suit an empty cell."""
    grid = tuple(None if each is card else each for each in view.grid) if card else view.grid
    suiting = Possibilities(view.puzzle, grid).suiting
    if card:
        return Highlights(
            cells=frozenset(each for each, cards in suiting.items() if cards >> card & 1)
        )
    assert cell is not None
    return Highlights(
        lines=frozenset(lines_through(cell)), cards=frozenset(cards_of(suiting[cell]))
    )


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

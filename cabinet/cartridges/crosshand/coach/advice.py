"""Crosshand's coach, who plays the demo. It reasons from what is on show, as the player must."""

from cabinet.cards.grid import CELL_NAMES
from cabinet.cartridges.crosshand.coach.words import hint_text
from cabinet.cartridges.crosshand.rules.deductions import Inference, next_step, solving
from cabinet.cartridges.crosshand.rules.game import (
    Hint,
    HintStage,
    View,
    WrongCard,
    card_and_cell,
    lift,
    put,
)
from cabinet.core.coach import Advice, Choice, Coach
from cabinet.core.thought import Thought
from cabinet.core.wording import counted


def move_words(view: View, move: str) -> str:
    card, cell = card_and_cell(move)
    if cell is None:
        return "ask for a hint"
    if card:
        return f"put {card.label} on {CELL_NAMES[cell]}"
    return f"take back the card on {CELL_NAMES[cell]}"


def next_thought(view: View) -> Inference | WrongCard | None:
    """A wrong card if there is one, or else the easiest deduction."""
    answers = {step.cell: step.card for step in solving(view.puzzle)}
    wrong = (WrongCard(cell, card) for cell, card in view.placed.items() if card != answers[cell])
    return next(wrong, None) or next_step(view.puzzle, view.grid)


class CrosshandCoach(Coach[View]):
    def advise(self, view: View) -> Thought[Advice]:
        """A puzzle is not rated, so only the next move is given."""
        yield
        about = next_thought(view)
        assert about
        move = put(about.card, about.cell) if isinstance(about, Inference) else lift(about.cell)
        says = hint_text(view, Hint(about, HintStage.POINTED))
        return Advice((Choice(move, 0, move_words(view, move)),), says, exact=True)

    def price(self, view: View, loss: float) -> str:
        return counted(round(loss), "move")

    def moment(self, view: View) -> str:
        return f"{len(view.placed)} of {len(view.puzzle.tray)} placed"

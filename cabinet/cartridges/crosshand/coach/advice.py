"""Crosshand's coach, who plays the demo and words the hints: first where to look, then why.

It reasons from what is on show, as the player must.
"""

from cabinet.cards.card import SUIT_NAMES, CardSet, a_rank, cards_of, set_of
from cabinet.cards.grid import CELL_NAMES, LINE_NAMES, lines_through
from cabinet.cards.hands import Hand
from cabinet.cartridges.crosshand.rules.deductions import (
    Deduction,
    Inference,
    Possibilities,
    next_step,
    solving,
)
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
from cabinet.core.wording import capitalised, counted, listed

_POINTERS = {
    Deduction.LAST_CELL: "Look at {line}. It has one empty cell. Which card completes it?",
    Deduction.CROSSING: "Look at {cell}. Which card suits both {row} and {column}?",
    Deduction.NEEDED_CARD: "Look at {line}. There is a card that it must have. Where can it go?",
    Deduction.ONLY_PLACE: "Look at {cell}. One card can go there, and nowhere else.",
    Deduction.NEEDED_ELSEWHERE: "Look at {cell}. Which cards suit it, and which of them must"
    " other lines have?",
    Deduction.WHOLE_LINE: "Look at {line}. Try each way to fill it against the lines that"
    " cross it.",
}
_REASONS = {
    Deduction.LAST_CELL: "{line} needs {line_needs} for its {hand}. The tray has only one"
    " card for that, so the {card} goes on {cell}.",
    Deduction.CROSSING: "{column} needs {column_needs} for its {column_hand}, and {row} needs"
    " {row_needs}. Only the {card} is both.",
    Deduction.NEEDED_CARD: "{line} can't make its {hand} without the {card}. That card is no use"
    " to {refusers}, so it goes on {cell}.",
    Deduction.ONLY_PLACE: "The {card} must go somewhere. {cell} is the only empty cell where it"
    " suits both the row and the column.",
    Deduction.NEEDED_ELSEWHERE: "{cell} could take {suiting}. But {claims}. That leaves the"
    " {card}.",
    Deduction.WHOLE_LINE: "Leave out the cards that other lines must have. Then each {hand} in"
    " {line} that suits the lines that cross it has the {card} on {cell}.",
}
_WRONG = {
    HintStage.POINTED: "One of your cards is in the wrong place. Look along {row}.",
    HintStage.EXPLAINED: "The {card} does not belong on {cell}. Take it back.",
}
# A longer list of ranks is harder to read than the tray itself.
_FEW = 3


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


def hint_text(view: View, hint: Hint) -> str:
    about = hint.about
    row, column = lines_through(about.cell)
    blanks = {
        "card": about.card.label,
        "cell": CELL_NAMES[about.cell],
        "row": LINE_NAMES[row],
        "column": LINE_NAMES[column],
    }
    if isinstance(about, WrongCard):
        return _WRONG[hint.stage].format_map(blanks)
    sentences = _POINTERS if hint.stage is HintStage.POINTED else _REASONS
    text = sentences[about.deduction].format_map(blanks | _grounds(view, about))
    return capitalised(text)


def _grounds(view: View, step: Inference) -> dict[str, str]:
    position, clues = Possibilities(view.puzzle, view.grid), view.puzzle.clues
    row, column = lines_through(step.cell)
    line = row if step.line is None else step.line
    suiting = position.suiting[step.cell]
    crossing = (lines_through(cell)[line == row] for cell in position.gaps[line])
    claims = {}
    for other, needs in enumerate(position.needed):
        if other not in (row, column) and (claimed := needs & suiting):
            claims[other] = f"{LINE_NAMES[other]} must have {_cards(claimed, 'and')}"
            suiting &= ~claimed
    return {
        "line": LINE_NAMES[line],
        "hand": clues[line].words,
        "column_hand": clues[column].words,
        "line_needs": kind_of(position.usable[line], position.tray, clues[line]),
        "row_needs": kind_of(position.usable[row], position.tray, clues[row]),
        "column_needs": kind_of(position.usable[column], position.tray, clues[column]),
        "refusers": listed([LINE_NAMES[at] for at in crossing if at not in (row, column)], "or"),
        "suiting": _cards(position.suiting[step.cell], "or"),
        "claims": listed(list(claims.values()), "and"),
    }


def kind_of(cards: CardSet, tray: CardSet, hand: Hand) -> str:
    """Words that pick exactly these cards out of the tray, by what matters to a hand.

    >>> from cabinet.cards.card import parse
    >>> tray = set_of(parse("9h 9s 4h Ah Kd"))
    >>> kind_of(set_of(parse("9h 4h Ah")), tray, Hand.FLUSH)
    'a heart'
    >>> kind_of(set_of(parse("9h 9s Ah")), tray, Hand.FULL_HOUSE)
    'a nine or an ace'
    """
    chosen, rest = cards_of(cards), cards_of(tray & ~cards)
    if hand is Hand.FLUSH:
        suit = SUIT_NAMES[chosen[0].suit].removesuffix("s")
        barred = set_of(card for card in rest if card.suit == chosen[0].suit)
        return f"a {suit} that is not {_cards(barred, 'or')}" if barred else f"a {suit}"
    ranks, others = (sorted({card.rank for card in each}) for each in (chosen, rest))
    if hand >= Hand.STRAIGHT_FLUSH or {*ranks} & {*others}:
        return _cards(cards, "or")
    if len(ranks) > _FEW >= len(others) > 0 and hand is not Hand.STRAIGHT:
        return f"any card but {listed(list(map(a_rank, others)), 'or')}"
    return listed(list(map(a_rank, ranks)), "or")


def _cards(cards: CardSet, joint: str) -> str:
    labels = [card.label for card in cards_of(cards)]
    if len(labels) > 2:
        return f"the {listed(labels, joint)}"
    return listed([f"the {label}" for label in labels], joint)

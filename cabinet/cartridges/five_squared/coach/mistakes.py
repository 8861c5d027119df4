"""Which habit a costly move shows."""

from cabinet.cards.grid import LINES, cards_in, lines_through, score, with_card
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.outlook.reasons import Change
from cabinet.cartridges.five_squared.rules.game import View
from cabinet.core.coach import Habits


class Habit(Habits):
    SPOILING = "spoiling", "Spoiling a flush or straight draw"
    NO_MATCH = "no-match", "Passing up points on offer"
    GRABBING = "grabbing", "Grabbing points too soon"
    CROWDING = "crowding", "Crowding a line that holds a match"
    SCATTERING = "scattering", "Splitting up a suit"
    SPENDING = "spending", "Using up the better cell"
    FLIP = "flip", "Turning the wrong card over"


_FLUSHES = (Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)


def habit_of(view: View, best: int, made: int, change: Change) -> Habit:
    """It goes by the line that loses most."""
    if view.card is None:
        return Habit.FLIP
    missed, taken = (score(with_card(view.grid, cell, view.card)) for cell in (best, made))
    cards = cards_in(view.grid, LINES[change.line])
    if taken > missed:
        return Habit.GRABBING
    if change.line in lines_through(made):
        if cards and change.hand in (Hand.STRAIGHT, *_FLUSHES):
            return Habit.SPOILING
        return Habit.CROWDING if hand_of(cards) else Habit.SPENDING
    if missed > taken:
        return Habit.NO_MATCH
    suited = change.hand in _FLUSHES and cards and change.line in lines_through(best)
    return Habit.SCATTERING if suited else Habit.SPENDING

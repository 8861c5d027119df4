"""Which habit a costly move shows."""

from collections.abc import Mapping
from enum import StrEnum

from cabinet.cards.grid import LINES, cards_in, lines_through, score, with_card
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.outlook.reasons import Change
from cabinet.cartridges.five_squared.rules.game import View


class Habit(StrEnum):
    """The values are stored with ratings, so they never change."""

    SPOILING = "spoiling"
    NO_MATCH = "no-match"
    GRABBING = "grabbing"
    CROWDING = "crowding"
    SCATTERING = "scattering"
    SPENDING = "spending"
    FLIP = "flip"


HABITS: Mapping[str, str] = {
    Habit.SPOILING: "Spoiling a flush or straight draw",
    Habit.NO_MATCH: "Passing up points on offer",
    Habit.GRABBING: "Grabbing points too soon",
    Habit.CROWDING: "Crowding a line that holds a match",
    Habit.SCATTERING: "Splitting up a suit",
    Habit.SPENDING: "Using up the better cell",
    Habit.FLIP: "Turning the wrong card over",
}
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

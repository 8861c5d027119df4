"""The Five Squared coach, who values each move in expected final points, and a simpler player."""

from pathlib import Path

from cabinet.cards.card import Card, Cards
from cabinet.cards.grid import (
    CELL_NAMES,
    DIAGONAL,
    LINES,
    POINTS,
    SIDE,
    cards_in,
    lines_through,
    score,
    with_card,
)
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.luck import Luck
from cabinet.cards.outlook.forecast import Position, after_each_move, is_counted
from cabinet.cards.outlook.reasons import Change, why_best, why_worse
from cabinet.cartridges.five_squared.rules.game import View, cell_of
from cabinet.core.coach import Advice, Choice, Coach, Explanation, Grade, Habits, MedalMarks
from cabinet.core.thought import Thought, at_once
from cabinet.core.wording import counted

# The network as it is after more training on this game alone.
WEIGHTS_FILE = Path(__file__).resolve().parents[1] / "assets" / "coach.weights"
# The mean score of the coach's own games.
PAR = 741.0
# The network's error in the gap between two good moves is about this many points.
_MARGIN = 3.0
# In points: what it sees in a line of one suit, by the cards there, and in room beside a match.
_SUITED = (0, 5, 20, 50, 100, 0)
_ROOM = 10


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


def move_words(view: View, move: str) -> str:
    cell = CELL_NAMES[cell_of(move)]
    return f"place {view.card.label} on {cell}" if view.card else f"flip the card on {cell}"


def position_of(view: View) -> Position:
    return Position(view.grid, view.face_down, view.unseen, flips=view.flips)


class FiveSquaredCoach(Coach[View]):
    """`Advice.detail` is the `Outlook` after each move, by cell."""

    version = 3
    grades = (
        Grade(98, "Master"),
        Grade(95, "Expert"),
        Grade(80, "Good"),
        Grade(45, "Casual"),
        Grade(0, "Beginner"),
    )
    medals = ((1, MedalMarks(92, 75, 45)), (3, MedalMarks(96, 85, 59)))
    habits = tuple(Habit)

    def advise(self, view: View) -> Thought[Advice]:
        position = position_of(view)
        outlooks = yield from after_each_move(position, view.card, WEIGHTS_FILE)
        if view.flips == len(view.face_down) > 0:
            # Every card is about to turn, so no order can be a mistake.
            outlooks = dict.fromkeys(outlooks, max(outlooks.values(), key=lambda each: each.value))
        verb, words = ("place", "place on") if view.card else ("flip", "flip")
        choices = tuple(
            Choice(f"{verb} {CELL_NAMES[cell]}", outlook.value, f"{words} {CELL_NAMES[cell]}")
            for cell, outlook in sorted(outlooks.items(), key=lambda each: -each[1].value)
        )
        yield
        says = why_best(position, view.card, outlooks, _MARGIN)
        return Advice(choices, says, is_counted(position, view.card), outlooks, choices[0].value)

    def explain(self, view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
        yield
        best, cell = cell_of(advice.choices[0].move), cell_of(made.move)
        reason = why_worse(position_of(view), view.card, advice.detail, best, cell)
        return Explanation(reason.words, habit_of(view, best, cell, reason.changes[0]))

    def margin(self, view: View, advice: Advice) -> float:
        return _MARGIN

    def par(self, opening: View) -> float:
        return PAR

    def moment(self, view: View) -> str:
        """A flip belongs to the card that earned it."""
        placed = len(view.grid) - len(DIAGONAL) - view.cards_left
        return f"Card {placed + (not view.flips)}"

    def price(self, view: View, loss: float) -> str:
        points = round(loss)
        if loss > 0 and not points:
            return "under 1 point"
        return counted(points, "point")


def thumb(view: View, luck: Luck) -> Thought[str]:
    """A simulated player with the rules of thumb that anyone finds in an evening.

    It takes the points on offer, keeps suits together and matches ranks.
    """

    def appeal(cell: int) -> float:
        lines = [cards_in(view.grid, LINES[line]) for line in lines_through(cell)]
        if view.card is None:
            return sum(map(len, lines))
        return sum(_gain(cards, view.card) for cards in lines)

    cell = max(luck.shuffled(view.free if view.card else view.face_down), key=appeal)
    return at_once(f"{'place' if view.card else 'flip'} {CELL_NAMES[cell]}")


def _gain(cards: Cards, card: Card) -> int:
    return _worth((*cards, card)) - _worth(cards)


def _worth(cards: Cards) -> int:
    if hand := hand_of(cards):
        return POINTS[hand] + _ROOM * (SIDE - len(cards))
    return _SUITED[len(cards)] if len({card.suit for card in cards}) == 1 else 0

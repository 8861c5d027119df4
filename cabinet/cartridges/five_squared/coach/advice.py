"""The Five Squared coach, who values each move in expected final points."""

from cabinet.cards.grid import CELL_NAMES, DIAGONAL
from cabinet.cartridges.five_squared.coach.mistakes import HABITS, explanation
from cabinet.cartridges.five_squared.coach.network import Network, load_network
from cabinet.cartridges.five_squared.coach.outlook import enumerated, estimated, is_last_choice
from cabinet.cartridges.five_squared.coach.reasons import why_flip, why_place
from cabinet.cartridges.five_squared.rules import View, cell_of
from cabinet.core.coach import Advice, Choice, Coach, Explanation, Grade
from cabinet.core.thought import Thought, at_once
from cabinet.core.wording import counted

# The mean score of the coach's own games.
PAR = 741.0


def move_words(view: View, move: str) -> str:
    cell = CELL_NAMES[cell_of(move)]
    return f"place {view.card.label} on {cell}" if view.card else f"flip the card on {cell}"


class FiveSquaredCoach(Coach[View]):
    version = 2
    grades = (
        Grade(96, "Master"),
        Grade(92, "Expert"),
        Grade(75, "Sound"),
        Grade(45, "Casual"),
        Grade(0, "Beginner"),
    )
    habits = HABITS

    def __init__(self) -> None:
        self._network: Network | None = None

    def advise(self, view: View) -> Thought[Advice]:
        outlook = yield from self._outlook(view)
        cells = sorted(outlook, key=outlook.__getitem__, reverse=True)
        verb, words = ("place", "place on") if view.card else ("flip", "flip")
        choices = tuple(
            Choice(f"{verb} {CELL_NAMES[cell]}", outlook[cell], f"{words} {CELL_NAMES[cell]}")
            for cell in cells
        )
        why = why_place(view, cells[0], view.card) if view.card else why_flip(view, cells[0])
        says = f"{CELL_NAMES[cells[0]]}: {why}."
        return Advice(choices, says, is_last_choice(view), expected=choices[0].value)

    def explain(self, view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
        return at_once(explanation(view, cell_of(advice.choices[0].move), cell_of(made.move)))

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

    def _outlook(self, view: View) -> Thought[dict[int, float]]:
        if is_last_choice(view):
            return (yield from enumerated(view))
        self._network = self._network or (yield from load_network())
        outlook = yield from estimated(view, self._network)
        if view.flips == len(view.face_down) > 0:
            # Every card is about to turn, so no order can be a mistake.
            return dict.fromkeys(outlook, max(outlook.values()))
        return outlook

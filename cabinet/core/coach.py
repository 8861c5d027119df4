"""What every coach offers. A coach is given the player's view, and so cannot cheat."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum
from statistics import fmean
from typing import Any, Generic, NamedTuple, Self

from cabinet.cards.luck import Luck
from cabinet.core.rules import ViewT
from cabinet.core.thought import Thought, at_once

# A computer player: from a view, and a stream of chance of its own, to a move.
Player = Callable[[ViewT, Luck], Thought[str]]

# As a share of what choosing at random loses.
_USUAL_MARGIN = 0.075


class Choice(NamedTuple):
    move: str
    # Higher is better. Differences are in one unit through a whole game, so mistakes compare.
    value: float
    # The move in at most 30 plain characters: "hold K♠ K♦".
    words: str


class Advice(NamedTuple):
    # Every legal move, best first; none where reflexes decide and not thought.
    choices: tuple[Choice, ...]
    # At most 90 characters, for the status line.
    says: str
    # Whether the values were counted, and not estimated.
    exact: bool
    # Whatever else the cartridge's own screen shows of it.
    detail: Any = None
    # The final score to be expected if the best move is made, where the coach can say.
    expected: float | None = None


class Explanation(NamedTuple):
    # One sentence of at most 110 characters, from the position.
    why: str
    # Which of `Coach.habits` the mistake shows, if any.
    habit: str = ""


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


class Habits(StrEnum):
    """Each is given as a name that is stored and so never changes, and then in words."""

    words: str

    def __new__(cls, stored: str, words: str) -> Self:
        habit = str.__new__(cls, stored)
        habit._value_, habit.words = stored, words
        return habit


class Grade(NamedTuple):
    least_rating: int
    name: str


class MedalMarks(NamedTuple):
    """The least rating for each medal."""

    gold: int
    silver: int
    bronze: int


class Coach(ABC, Generic[ViewT]):
    # Goes up whenever its values or its medal marks change. A stored rating notes it.
    version = 1
    # Best first, down to a rating of zero.
    grades: tuple[Grade, ...] = (Grade(90, "Master"), Grade(60, "Good"), Grade(0, "Beginner"))
    # The marks for a daily game, each with the first version that had them, the oldest first.
    # Those of a released version never change, so that no medal does.
    medals: tuple[tuple[int, MedalMarks], ...] = ()
    # Whether two people play against each other, so that what one loses the other gains.
    head_to_head = False
    # What players do wrong, such as "Breaking up a flush draw".
    habits: tuple[Habits, ...] = ()

    @abstractmethod
    def advise(self, view: ViewT) -> Thought[Advice]:
        """Weigh the moves of a player whose turn it is."""

    @abstractmethod
    def price(self, view: ViewT, loss: float) -> str:
        """A difference between two choices' values, in words: "31 points"."""

    def moment(self, view: ViewT) -> str | None:
        """How far the game had got, as in "Round 3", if the move's number would not say it."""
        return None

    def reviews(self, view: ViewT) -> bool:
        """Where this is false, a review does not ask for advice."""
        return True

    def part(self, view: ViewT) -> str:
        """In a game of parts that are each rated too, the one in play: "Grid 3".

        Within a part, `Advice.expected` is the score to be expected when that part is over.
        """
        return ""

    def explain(self, view: ViewT, advice: Advice, made: Choice) -> Thought[Explanation]:
        """Why a move is worse than the best."""
        best = advice.choices[0]
        cost = self.price(view, best.value - made.value)
        return at_once(Explanation(f"To {best.words} is worth {cost} more."))

    def margin(self, view: ViewT, advice: Advice) -> float:
        """A loss under this is too small to be sure of, or to matter. See `review.Mark`."""
        values = [choice.value for choice in advice.choices]
        return _USUAL_MARGIN * (values[0] - fmean(values))

    def rates(self, view: ViewT, move: str) -> bool:
        """Whether a move is judged at all. One that is a matter of taste is not."""
        return True

    def medal_marks(self, version: int | None = None) -> tuple[int, ...]:
        """Gold, silver and bronze, for a rating that this version made, or else today's.

        Without `medals`, they are the three grades above the lowest, or as many as there are.
        """
        made_by = self.version if version is None else version
        given = [marks for since, marks in self.medals if since <= max(made_by, 1)]
        return given[-1] if given else tuple(grade.least_rating for grade in self.grades[-4:-1])

    def medal(self, rating: float | None, version: int | None = None) -> Medal | None:
        """It goes by the whole number that the player is shown."""
        marks = zip(Medal, self.medal_marks(version), strict=False)
        won = (medal for medal, least in marks if rating is not None and round(rating) >= least)
        return next(won, None)

    def weight(self, view: ViewT, advice: Advice) -> float:
        """How much this decision's losses count in a rating, so that no kind swamps the rest."""
        return 1.0

    def par(self, opening: ViewT) -> float | None:
        """The score that best play expects before any card is seen.

        A coach that gives one must value moves in the score's unit, and give `Advice.expected`.
        """
        return None

    def luck(self, before: ViewT, move: str, after: ViewT) -> float | None:
        """In a game with no par, what a move's draw gave above its average, in the score's unit."""
        return None

    def luck_size(self, view: ViewT, amount: float) -> str:
        """A whole game's luck, good or bad, in round figures. It is empty if too small to name."""
        return self.price(view, amount) if round(amount) else ""

    def timing(self, view: ViewT, move: str) -> float | None:
        """For a timed press, how many milliseconds late it was. Early is below zero."""
        return None

    def choose(self, view: ViewT, luck: Luck) -> Thought[str]:
        """The coach as a `Player`."""
        advice = yield from self.advise(view)
        return advice.choices[0].move

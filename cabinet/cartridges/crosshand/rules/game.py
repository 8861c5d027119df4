"""The rules of Crosshand. The moves are `put 9h B2`, `lift B2` and `hint`."""

from collections import Counter
from enum import Enum, IntEnum
from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, BadCard, Card, Cards, parse
from cabinet.cards.grid import CELL_NAMES, CELLS, LINES, Grid
from cabinet.cartridges.crosshand.rules.deductions import Deduction, Inference, next_step
from cabinet.cartridges.crosshand.rules.generator import Level, Made, generating
from cabinet.cartridges.crosshand.rules.puzzle import Puzzle
from cabinet.core.manual import table_text
from cabinet.core.options import BadOption, allow_only, whole_number
from cabinet.core.rules import Events, Options, Outcome, Rules, Seat
from cabinet.core.thought import Thought, conclude
from cabinet.core.wording import counted

LEVELS = {
    1: Level(5, Deduction.LAST_CELL),
    2: Level(7, Deduction.CROSSING),
    3: Level(8, Deduction.CROSSING, times=3),
    4: Level(10, Deduction.NEEDED_CARD),
    5: Level(12, Deduction.ONLY_PLACE),
    6: Level(14, Deduction.NEEDED_ELSEWHERE),
    7: Level(16, Deduction.WHOLE_LINE),
}
# Each lesson is one puzzle, whatever the deal: the number here stands in for it.
LESSONS = {
    1: (18, Level(3, Deduction.LAST_CELL)),
    2: (4, Level(4, Deduction.CROSSING)),
    3: (12, Level(6, Deduction.NEEDED_CARD)),
}
DEDUCTION_NAMES = {
    Deduction.LAST_CELL: "the last cell of a line",
    Deduction.CROSSING: "a row and a column together",
    Deduction.NEEDED_CARD: "a card that a line must have",
    Deduction.ONLY_PLACE: "a card with only one place",
    Deduction.NEEDED_ELSEWHERE: "cards that other lines must have",
    Deduction.WHOLE_LINE: "every way to fill a line",
}
# A solved puzzle scores this, less one for each hint.
FULL_SCORE = 100
MOST_HINTS_FOR_SILVER = 2
_CARDS = {str(card): card for card in FULL_PACK}
_PUZZLES_KEPT = 16


class HintStage(IntEnum):
    """How much of a hint has been given. The next press makes its move."""

    POINTED = 1
    EXPLAINED = 2


class WrongCard(NamedTuple):
    cell: int
    card: Card


class Hint(NamedTuple):
    about: Inference | WrongCard
    stage: HintStage


class LineState(Enum):
    OPEN = "open"
    RIGHT = "right"
    # The cards in the tray can't make it right.
    BROKEN = "broken"


class View(NamedTuple):
    puzzle: Puzzle
    grid: Grid
    level: int
    # Nought, except in a teaching puzzle.
    lesson: int
    # The hint on show, and how many have been taken.
    hint: Hint | None = None
    hints: int = 0

    @property
    def tray(self) -> Cards:
        return tuple(card for card in self.puzzle.tray if card not in self.grid)

    @property
    def placed(self) -> dict[int, Card]:
        """The player's own cards on the grid, by cell."""
        fixed = self.puzzle.fixed
        return {cell: card for cell, card in enumerate(self.grid) if card and not fixed[cell]}

    @property
    def line_states(self) -> tuple[LineState, ...]:
        return tuple(
            LineState.BROKEN if not ways else LineState.OPEN if ways[0] else LineState.RIGHT
            for ways in self.puzzle.ways(self.grid)
        )


class State(NamedTuple):
    view: View
    solution: Cards
    # Every hint so far, at its furthest stage. To see one again costs nothing.
    given: tuple[Hint, ...] = ()


class Put(NamedTuple):
    cell: int
    card: Card


class Lifted(NamedTuple):
    cell: int
    card: Card


def put(card: Card, cell: int) -> str:
    return f"put {card} {CELL_NAMES[cell]}"


def lift(cell: int) -> str:
    return f"lift {CELL_NAMES[cell]}"


def card_and_cell(move: str) -> tuple[Card | None, int | None]:
    """Whichever of the two a legal move names."""
    _, *words = move.split()
    return _CARDS[words[0]] if words[1:] else None, CELLS[words[-1]] if words else None


def hints_in(score: int) -> int:
    return FULL_SCORE - score


def hint_words(score: int) -> str:
    if not score:
        return "Not solved"
    return counted(hints_in(score), "hint") if hints_in(score) else "No hints"


class Crosshand(Rules[State, View]):
    def __init__(self) -> None:
        self._made: dict[tuple[int, str], Made] = {}

    def preparing(self, deal: int, options: Options) -> Thought[Made]:
        """The puzzle, which is kept so that `start` need not make it again."""
        level, lesson = _level_and_lesson(options)
        deal, wanted = LESSONS[lesson] if lesson else (deal, LEVELS[level])
        key = deal, f"lesson {lesson}" if lesson else f"level {level}"
        if key not in self._made:
            made = yield from generating(*key, wanted)
            self._made = dict([*self._made.items(), (key, made)][-_PUZZLES_KEPT:])
        return self._made[key]

    def start(self, deal: int, options: Options) -> State:
        puzzle, solution = conclude(self.preparing(deal, options))
        return State(View(puzzle, puzzle.fixed, *_level_and_lesson(options)), solution)

    def turn(self, state: State) -> Seat | None:
        return None if state.view.grid == state.solution else Seat.PLAYER

    def legal_moves(self, state: State) -> list[str]:
        if self.turn(state) is None:
            return []
        view = state.view
        empty = [cell for cell, card in enumerate(view.grid) if card is None]
        puts = [put(card, cell) for card in view.tray for cell in empty]
        return [*puts, *map(lift, view.placed), "hint"]

    def spell(self, move: str) -> str:
        verb, *words = super().spell(move).split() or [""]
        if verb == "put" and words[1:]:
            try:
                words[:-1] = map(str, parse(" ".join(words[:-1])))
            except BadCard:
                return super().spell(move)
        return " ".join([verb, *words[:-1], *map(str.upper, words[-1:])])

    def objection(self, state: State, move: str) -> str | None:
        view = state.view
        match move.split():
            case ["hint"]:
                return None
            case ["put", card, name] if card in _CARDS and name in CELLS:
                if _CARDS[card] not in view.tray:
                    return f"the {_CARDS[card].label} is not in the tray"
                return f"{name} is taken" if view.grid[CELLS[name]] else None
            case ["lift", name] if name in CELLS:
                if view.puzzle.fixed[CELLS[name]]:
                    return f"the card on {name} is fixed"
                return None if view.grid[CELLS[name]] else f"{name} is empty"
        return 'a move is "put 9h B2", "lift B2" or "hint"'

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        card, cell = card_and_cell(move)
        return _hinted(state) if cell is None else _changed(state, cell, card)

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        return state.view

    def outcome(self, state: State) -> Outcome:
        view, solved = state.view, self.turn(state) is None
        right = view.line_states.count(LineState.RIGHT)
        return Outcome(
            score=max(1, FULL_SCORE - view.hints) if solved else 0,
            headline="Solved" if solved else f"{right} of {len(LINES)} lines are right",
            facts={"level": view.level, "hints": view.hints},
            hands=Counter(view.puzzle.clues if solved else ()),
            unranked="a puzzle has no top twenty",
        )

    def figures(self) -> dict[str, str]:
        rows = [
            (number, level.tray, DEDUCTION_NAMES[level.hardest].capitalize())
            for number, level in LEVELS.items()
        ]
        return {
            "levels": table_text([("Level", "Cards", "The hardest step"), *rows]),
            "silver": str(MOST_HINTS_FOR_SILVER),
        }


def _level_and_lesson(options: Options) -> tuple[int, int]:
    allow_only(options, "level", "lesson")
    if len(options) > 1:
        raise BadOption("a lesson has no level")
    level = whole_number(options, "level", 1, range(1, len(LEVELS) + 1))
    lessons = range(1, len(LESSONS) + 1)
    return level, whole_number(options, "lesson", 1, lessons) if "lesson" in options else 0


def _changed(state: State, cell: int, card: Card | None) -> tuple[State, Events]:
    grid = state.view.grid
    old = grid[cell]
    view = state.view._replace(grid=(*grid[:cell], card, *grid[cell + 1 :]), hint=None)
    events = (Lifted(cell, old),) if old else (Put(cell, card),) if card else ()
    return state._replace(view=view), events


def _hinted(state: State) -> tuple[State, Events]:
    view = state.view
    if view.hint and view.hint.stage is HintStage.EXPLAINED:
        about = view.hint.about
        return _changed(state, about.cell, about.card if isinstance(about, Inference) else None)
    about = _subject(state)
    others = tuple(each for each in state.given if not _is_same(each.about, about))
    hint = Hint(about, HintStage.POINTED if others == state.given else HintStage.EXPLAINED)
    given = (*others, hint)
    return State(view._replace(hint=hint, hints=len(given)), state.solution, given), (hint,)


def _is_same(one: Inference | WrongCard, other: Inference | WrongCard) -> bool:
    return (one.cell, one.card) == (other.cell, other.card)


def _subject(state: State) -> Inference | WrongCard:
    view = state.view
    for cell, card in view.placed.items():
        if card != state.solution[cell]:
            return WrongCard(cell, card)
    step = next_step(view.puzzle, view.grid)
    # More right cards never make a deduction harder, so there always is one.
    assert step
    return step

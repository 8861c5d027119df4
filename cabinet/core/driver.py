"""Runs a game at its screen. Live play, demos, replays and reviews differ only in who is seated."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from cabinet.core.game import Game
from cabinet.core.rules import Events, Seat
from cabinet.core.settings import Preferences
from cabinet.core.table import Table
from cabinet.core.thought import Pace, Thought, at_once

Memo = dict[str, Any]


class Help(Enum):
    """The values are stored, and are never shown."""

    HINTS = "hints"
    UNDO = "undo"
    RELAXED_TIMING = "relaxed timing"
    WARNINGS = "the tutor"


class Person(NamedTuple):
    """Their moves come through the screen."""

    name: str = ""
    # Their own gamepad. Without one they share every device that nobody owns.
    pad: int | None = None


class Computer:
    """The game's own player for that seat: its opponent, or its expert."""

    def next_move(self, game: Game) -> Thought[str] | None:
        return game.next_move()


class Recording(NamedTuple):
    moves: Sequence[str]

    def next_move(self, game: Game) -> Thought[str] | None:
        made = len(game.moves)
        return at_once(self.moves[made]) if made < len(self.moves) else None


Controller = Person | Computer | Recording
Seating = Mapping[Seat, Controller]


class Stage(Protocol):
    """What a driver asks of a screen. `cabinet.ui.screen.Screen` says what each call means."""

    @property
    def at_rest(self) -> bool: ...
    def begin(self) -> None: ...
    def resume(self) -> None: ...
    def restore(self, memo: Memo) -> None: ...
    def show_position(self) -> None: ...
    def perform(self, move: str) -> Iterator[None]: ...
    def carry_on(self) -> None: ...
    def skip_animation(self) -> None: ...
    def update(self) -> None: ...


class Observer:
    """Hears of each change before the screen does."""

    def moved(self) -> None:
        pass

    def undone(self) -> None:
        pass

    def helped(self, by: Help) -> None:
        pass


StageT = TypeVar("StageT", bound=Stage)


class GameDriver(Generic[StageT]):
    def __init__(
        self,
        game: Game,
        seating: Seating,
        make_screen: Callable[[Table[Any]], StageT],
        preferences: Preferences,
        pace: Pace,
        memo: Memo | None = None,
        names: Mapping[Seat, str] = {},
        original: bool = False,
    ) -> None:
        """With nobody seated at all, the position is only shown. `names` are for seats
        where no person is now, as in a replay."""
        self._names, self._original = names, original
        self.game, self.seating = game, dict(seating)
        self.observers: Sequence[Observer] = ()
        self._make_screen, self._preferences, self._pace = make_screen, preferences, pace
        try:
            self._lay_table(memo)
        except (LookupError, TypeError, ValueError):
            self._lay_table()

    @property
    def people(self) -> dict[Seat, Person]:
        return {seat: each for seat, each in self.seating.items() if isinstance(each, Person)}

    @property
    def acting(self) -> bool:
        """Whether a move that is not a person's is under way."""
        return self._acting is not None

    def hears(self, pad: int | None) -> bool:
        """Whether this pad may act now. None stands for the keyboard and the pointer."""
        if pad is None:
            return isinstance(self.seating.get(self.table.seat), Person)
        people = self.people
        owners = [seat for seat, person in people.items() if person.pad == pad]
        if owners:
            return self.table.seat in owners
        return self.table.seat in people and people[self.table.seat].pad is None

    def update(self, moving_on: bool = True) -> None:
        """One frame. Unless `moving_on`, only what has begun is played out."""
        if moving_on and (self._attended or self.screen.at_rest or self._thinks_ahead):
            self._ask_for_move()
        if self._acting:
            next(self._acting, None)
        if self.seating and not self._attended:
            self.screen.carry_on()
        self.screen.update()

    def skip_animation(self) -> None:
        """Bring the table to rest, so that a press is not lost on a computer still thinking."""
        while self._ask_for_move():
            for _ in self._acting or ():
                pass
        self.screen.skip_animation()

    def rename(self, names: Mapping[Seat, str]) -> None:
        for seat, name in names.items():
            self.seating[seat] = self.people[seat]._replace(name=name)
        self.table.names = {**self.table.names, **names}

    def helped(self, by: Help) -> None:
        for observer in self.observers:
            observer.helped(by)

    def undo(self) -> None:
        self.game.undo(self.people)
        for observer in self.observers:
            observer.undone()
        self._lay_table()

    def go_to(self, game: Game) -> None:
        """Show the same game at another point."""
        self.game = game
        self._lay_table()

    def _lay_table(self, memo: Memo | None = None) -> None:
        self._attended = bool(self.people)
        self._acting: Iterator[None] | None = None
        names = {**self._names, **{seat: each.name for seat, each in self.people.items()}}
        self.table: Table[Any] = Table(
            self.game,
            self._preferences,
            not self._attended,
            tuple(self.people),
            names,
            self._original,
        )
        self.table.listeners.append(self._moved)
        self.table.on_relaxed = lambda: self.helped(Help.RELAXED_TIMING)
        self.screen = self._make_screen(self.table)
        if memo is not None:
            self.screen.restore(memo)
        elif self.seating and not self.game.moves:
            self.screen.begin()
        else:
            (self.screen.resume if self._attended else self.screen.show_position)()

    def _moved(self, events: Events) -> None:
        for observer in self.observers:
            observer.moved()

    @property
    def _thinks_ahead(self) -> bool:
        """A computer thinks while the last move is still being shown."""
        turn = self.game.turn
        return turn is not None and isinstance(self.seating.get(turn), Computer)

    def _ask_for_move(self) -> bool:
        controller = self.seating.get(turn) if (turn := self.game.turn) else None
        if controller and not self._acting and not isinstance(controller, Person):
            thought = controller.next_move(self.game)
            self._acting = thought and self._act(thought)
        return self._acting is not None

    def _act(self, thought: Thought[str]) -> Iterator[None]:
        move = yield from self._pace(thought)
        if self._attended:
            self.table.play(move)
        else:
            while not self.screen.at_rest:
                yield
            yield from self.screen.perform(move)
        self._acting = None

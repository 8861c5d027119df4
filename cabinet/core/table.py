"""A screen's only way to its game: it can look at the view, and make moves."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from cabinet.core.coach import Advice
from cabinet.core.game import Game
from cabinet.core.rules import Events, Seat, ViewT
from cabinet.core.settings import Preferences
from cabinet.core.wording import seat_name


class Table(Generic[ViewT]):
    def __init__(
        self,
        game: Game,
        preferences: Preferences,
        watching: bool = False,
        people: Sequence[Seat] = (),
        names: Mapping[Seat, str] = {},
        original: bool = False,
    ) -> None:
        # Whether to show only what the original's manual has: no preview, counts or shortcuts.
        self.original = original
        # Scores for the game's end to be measured against, once the shell knows them: the player's
        # best before this game, and the coach's on these cards.
        self.best_score: int | None = None
        self.coach_score: int | None = None
        self._game = game
        self.preferences = preferences
        self.watching = watching
        self._people = people or game.people
        self.names = names
        # Whose view is on show: the person to move, or the last who was.
        self.seat = self._people[0]
        self.view: ViewT = self._look()
        # The coach's word on the view as it stands, once the player has asked.
        self.advice: Advice | None = None
        # In a review, the move that the player made here instead of the coach's.
        self.mistake: str | None = None
        self.listeners: list[Callable[[Events], None]] = []
        # Asks for the player's name.
        self.ask_name: Callable[[], None] = lambda: None
        self.on_relaxed: Callable[[], None] = lambda: None

    @property
    def turn(self) -> Seat | None:
        return self._game.turn

    @property
    def moves_made(self) -> int:
        return len(self._game.moves)

    @property
    def player_name(self) -> str:
        """Whose game it is, where one person plays. It may be empty."""
        return self.names.get(Seat.PLAYER, "")

    def name_of(self, seat: Seat) -> str:
        """What to call someone where several people play."""
        return seat_name(self.names.get(seat, ""), seat.place)

    def refusal(self, move: str) -> str | None:
        return self._game.refusal(move)

    def can(self, move: str) -> bool:
        return self.refusal(move) is None

    def play(self, move: str) -> None:
        events = self._game.play(move)
        self.view = self._look()
        self.advice = self.mistake = None
        for listener in self.listeners:
            listener(events)

    def relax_timing(self) -> bool:
        """Whether to slow a timing game. If so, the game leaves the top twenty."""
        relaxed = self.preferences.now.relaxed_timing and not self.watching
        if relaxed:
            self.on_relaxed()
        return relaxed

    def _look(self) -> ViewT:
        if (turn := self.turn) and turn in self._people:
            self.seat = turn
        view: ViewT = self._game.view(self.seat)
        return view

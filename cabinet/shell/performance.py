"""A game that plays itself through its real screen: the heart of demos, replays and reviews."""

from collections.abc import Callable
from typing import Any

from cabinet.core.game import Game
from cabinet.core.settings import Preferences
from cabinet.core.table import Table
from cabinet.core.thought import Thought
from cabinet.shell.machine import Machine
from cabinet.ui.motion import Animation
from cabinet.ui.screen import Screen, screen_of


class Performance:
    def __init__(self, machine: Machine, game: Game, at_once: bool = False) -> None:
        self._machine = machine
        self.game = game
        self.table: Table[Any] = Table(
            game,
            Preferences(machine.preferences.now._replace(switches={}, relaxed_timing=False)),
            watching=True,
        )
        self.screen: Screen[Any] = screen_of(game.cartridge)(self.table)
        (self.screen.show_position if at_once or game.moves else self.screen.begin)()
        self._acting: Animation | None = None

    @property
    def acting(self) -> bool:
        return self._acting is not None

    def update(self, next_move: Callable[[], Thought[str]] | None) -> None:
        """One frame. With no `next_move`, only the move in hand is played out."""
        if next_move and not self.acting and self.screen.at_rest and not self.game.over:
            self._acting = self._act(next_move())
        if self._acting:
            next(self._acting, None)
        self.screen.carry_on()
        self.screen.update()

    def _act(self, thought: Thought[str]) -> Animation:
        move = yield from self._machine.think(thought, awaited=True)
        yield from self.screen.perform(move)
        self._acting = None

"""What a cartridge shows. Its `screen` module names its subclass of `Screen` as SCREEN."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic

from cabinet.core.cartridge import Cartridge, PastGame
from cabinet.core.coach import Advice
from cabinet.core.driver import Memo
from cabinet.core.rules import Events, Options, ViewT
from cabinet.core.settings import Preferences
from cabinet.core.table import Table
from cabinet.core.wording import capitalised
from cabinet.hardware import sound
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, Script, Sparks, wait
from cabinet.ui.panel import ARROWS, Panel
from cabinet.ui.room import Room
from cabinet.ui.scene import Scene


class Welcome(Scene):
    """A title picture before a new game, where options may be chosen.

    It is given the options last chosen here, and calls `start` with the new ones. The shell adds
    the way back.
    """

    # Whether it leads to the Original table, which has no choices but those of the manual.
    original = False

    # The player's finished games, oldest first. The shell sets it before `enter`.
    past: Sequence[PastGame] = ()

    def __init__(
        self, preferences: Preferences, options: Options, start: Callable[[Options], None]
    ) -> None:
        self.preferences = preferences
        self.options = options
        self.start = start
        self.set_up()

    def set_up(self) -> None:
        """Begin from `options` and `preferences`."""

    def close(self) -> bool:
        """On the way back: shut whatever it has opened over itself, and say if there was any."""
        return False


class Screen(Scene, Generic[ViewT]):
    """Turns input into moves, and what happened into animation.

    The rules are always ahead of the animation, and drawing changes nothing. A screen can be made
    at any point of a game, from `table.view` alone. It is then told why, by one call of `begin`,
    `resume`, `restore` or `show_position`.

    The shell plays the computer's moves, handles Pause, Coach and Undo, and adds their prompts,
    which leaves room for three of the screen's own.
    """

    welcome: type[Welcome] | None = None
    # Its original's place in the museum. A game with one also offers the Original table.
    museum_room: Room | None = None

    def __init__(self, table: Table[ViewT]) -> None:
        self.table = table
        self.script = Script()
        self.sparks = Sparks()
        # Why the last move was refused. It takes the status line until the next press.
        self.complaint = ""
        table.listeners.append(self.show)

    # --- Starting, and coming back ---

    def begin(self) -> None:
        """No move has been made: open the game, with whatever ceremony it has."""

    def resume(self) -> None:
        """A person has come back to the game, or has taken a move back."""
        self.show_position()

    def show_position(self) -> None:
        """Show the decision that the rules are waiting for, at once."""

    def memo(self) -> Memo:
        """What is on show beyond the moves, such as cards held or a showdown not yet seen.

        It is asked for in most frames, kept whenever it changes, and must suit JSON.
        """
        return {}

    def restore(self, memo: Memo) -> None:
        """In place of `begin` or `resume`: come back to this memo, made after the same moves.

        A KeyError, IndexError, TypeError or ValueError has the screen made again without it.
        """
        (self.resume if self.table.moves_made else self.begin)()

    # --- Moves ---

    @abstractmethod
    def show(self, events: Events) -> None:
        """A move has been made, by anyone: add its animation to the script."""

    def update(self) -> None:
        self.follow_layout()
        super().update()
        self.script.update()
        self.sparks.update()

    def attempt(self, move: str) -> bool:
        """Make a move, or say why not."""
        if reason := self.table.refusal(move):
            self.complain(reason)
        else:
            self.table.play(move)
        return not reason

    def complain(self, reason: str) -> None:
        sound.play("refuse")
        self.complaint = f"{capitalised(reason)}."

    def skip_animation(self) -> None:
        """Called before every press but a direction, which so finds the table at rest."""
        if self.script.busy:
            self.script.finish()
            # Or every burst that was skipped would go off at once.
            self.sparks.clear()

    # --- The coach ---

    def show_advice(self, advice: Advice | None, mistake: str | None = None) -> None:
        """Show the coach's word until the next move, beside any other move that was made here."""
        self.table.advice, self.table.mistake = advice, mistake

    def advice_words(self) -> str:
        """What the status line says while `table.advice` is on show."""
        return self.table.advice.says if self.table.advice else ""

    @property
    def open_to_advice(self) -> bool:
        """Whether the player is looking at the decision that the rules are waiting for."""
        return self.table.turn is self.table.seat

    # --- Demos and replays ---

    def perform(self, move: str) -> Animation:
        """Act a move out as a person would, and make it. Demos and replays call this when the
        screen is at rest, for both seats, and take one step of it before each update."""
        yield from wait(30)
        self.table.play(move)

    def carry_on(self) -> None:
        """Called before each update where no person sits: get past what only waits for a press."""

    # --- Pausing ---

    def interrupt(self) -> None:
        """Frames were lost. A timing game must go on fairly."""

    def cover(self) -> None:
        """Something is about to cover the screen and take the input."""
        self.interrupt()

    @property
    def escape_cancels(self) -> bool:
        """Whether the keyboard's Esc stands for the Cancel prompt just now, and does not pause."""
        return False

    # --- How far the showing has got ---

    @property
    def at_rest(self) -> bool:
        """Whether all that has happened has been shown."""
        return not self.script.busy

    @property
    def is_still(self) -> bool:
        return self.at_rest and not self.sparks.flying

    @property
    def between_tries(self) -> bool:
        """Whether what a practice game set up is played out, so that Again is worth a button."""
        return False

    @property
    def finished(self) -> bool:
        """Whether the game and its closing ceremony are over, so that the result may show."""
        return self.table.turn is None and self.at_rest

    # --- Room for what the shell adds ---

    @property
    def sign(self) -> Box:
        """Where the shell may hang a sign, over something that play can do without."""
        return Box(layout.now().width - 140, 2, 138, 52)

    @property
    def has_room_for_sign(self) -> bool:
        """False while a picture takes the whole stage."""
        return True

    @property
    def aside(self) -> Box:
        """Where a challenge may show a tip or its open cards."""
        stage = layout.now().stage
        return Box(stage.right - 254, stage.bottom - 68, 254, 68)

    @property
    def has_room_for_aside(self) -> bool:
        return self.has_room_for_sign

    @property
    def drawer_words(self) -> str:
        """For a button that calls `switch_drawer`, where some of the advice has no room."""
        return ""

    def switch_drawer(self) -> None:
        pass

    @property
    def spots(self) -> Mapping[str, Box]:
        """The places of the face-down cards, by name."""
        return {}

    def panel(self) -> Panel:
        return Panel((ARROWS,))


def screen_of(cartridge: Cartridge) -> type[Screen[Any]]:
    """A folder may leave it to its own screen.py."""
    module = import_module(f"{cartridge.package}.screen")
    module = module if hasattr(module, "SCREEN") else import_module(".screen", module.__name__)
    screen: type[Screen[Any]] = module.SCREEN
    return screen

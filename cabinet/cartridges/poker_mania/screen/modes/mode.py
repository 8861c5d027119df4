"""A mode is what the machine is playing: its picture in the window, and its use of the buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import Generic, NamedTuple, TypeVar, cast

from cabinet.cartridges.poker_mania.rules import Move, Phase, Tuning, Verb, View, money_words
from cabinet.cartridges.poker_mania.rules.money import COIN
from cabinet.cartridges.poker_mania.screen.layout import GLASS
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.clock import Clock
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.odds import Chart, poker_chart
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.rules import Event
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt

Feature = TypeVar("Feature", covariant=True)

START, PASS = Use(Verb.START.move(), wary=True), Use(Verb.PASS.move(), words="PASS", wary=True)
COLLECT = Use(Verb.COLLECT.move(), wary=True)
START_PROMPT, PASS_PROMPT = Prompt(Action.NEXT, "Start"), Prompt(Action.CANCEL, "Pass")
# Stop goes last on the status line, where Start was, so that a pointer need not move.
STOP_PROMPT, COLLECT_PROMPT = Prompt(Action.NEXT, "Stop"), Prompt(Action.EXTRA, "Collect")


class Mode(ABC, Generic[Feature]):
    """Its life is `begin`, then `animate` and `catch_up` for each move, and then `end`. Between
    moves it has a `question` for the player."""

    # The part of the window that it covers.
    area = GLASS
    # The Hold button that the keyboard or pad is on, if they are in use.
    cursor: int | None = None
    # A timing game's, while it is under way.
    clock: Clock | None = None

    def __init__(self, table: Table[View], shown: Shown, feature: object) -> None:
        self.table, self.shown, self.tuning = table, shown, table.view.tuning
        # The `View.feature` that is on show.
        self.feature = cast(Feature, feature)
        self.set_up()

    def set_up(self) -> None:
        """Lay the feature out as it stands."""

    def begin(self) -> Animation:
        """Come on, when the game reaches this mode in play."""
        yield from ()

    def animate(self, event: Event) -> Animation:
        yield from ()

    def catch_up(self, view: View) -> None:
        """All of a move's events have been shown, or the screen is new."""
        self.feature = cast(Feature, view.feature)
        self.shown.set_stake(view.stake)

    def end(self) -> Animation:
        yield from ()

    def update(self) -> None:
        pass

    @abstractmethod
    def question(self) -> Question: ...

    def rehearse(self, move: Move) -> Animation:
        """Do what a person would do before the press that makes a move."""
        yield from wait(15)

    @abstractmethod
    def draw(self, frame: int) -> None: ...

    def chart(self, glow: Glow = Glow.FLASHING) -> Chart:
        odds, shown = tuple(self.tuning.odds.items()), self.shown
        return poker_chart(odds, shown.stake, self.table.view.features, shown.hand, glow)

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        """Point out the coach's move or, in a review, the one that was made."""
        if button is not None:
            box = button.box
            glass.mark(box.centre[0], box.y if best else box.bottom - 2, best, sum_words(move))

    def move_sideways(self, step: int) -> None:
        if self.cursor is not None:
            self.cursor = (self.cursor + step) % len(HOLDS)
            sound.play("move", HOLDS[self.cursor].pitch - 12)

    def walk_to(self, place: int) -> Animation:
        while self.cursor is not None and self.cursor != place:
            self.move_sideways(1 if place > self.cursor else -1)
            yield from wait(5)

    def money(self, stakes: int) -> str:
        return money_words(abs(stakes) * self.shown.stake)


class SubGame(NamedTuple):
    """All that the screen knows of a sub game. The module of its name has it as SUB_GAME."""

    mode: type[Mode[object]]
    emblem: str
    hue: Hue
    # What its offer says, given the way to put a number of stakes into words.
    terms: Callable[[Tuning, Callable[[int], str]], str]


@cache
def sub_game(phase: Phase) -> SubGame:
    return cast(SubGame, import_module(f"{__package__}.{phase.name.lower()}").SUB_GAME)


def dial(shown: Shown, verb: Verb) -> dict[Button, Use]:
    """Up and Down, each lit if the rules would take the sum that it leads to."""
    sums = {Button.UP: shown.stake + COIN, Button.DOWN: shown.stake - COIN}
    return {way: Use(verb.move(pence), partial(shown.dial, pence)) for way, pence in sums.items()}


def sum_words(move: Move) -> str:
    return money_words(move.numbers[0]) if move.verb in (Verb.STAKE, Verb.BUY) else ""

"""A mode is what the machine is playing: its picture in the window, and its use of the buttons."""

from abc import ABC, abstractmethod
from functools import cache, cached_property, partial
from importlib import import_module
from typing import Generic, NamedTuple, TypeVar, cast

from cabinet.cartridges.poker_mania.rules import (
    Move,
    Phase,
    Terms,
    Verb,
    View,
    money_words,
    title_of,
)
from cabinet.cartridges.poker_mania.rules.money import COIN
from cabinet.cartridges.poker_mania.rules.offer import games_in
from cabinet.cartridges.poker_mania.screen.layout import GLASS, LEFT_PANEL, PLACES, case
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.clock import Clock
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.odds import Odds, draw_odds, draw_short_odds
from cabinet.cartridges.poker_mania.screen.parts.receipt import paint_receipt
from cabinet.cartridges.poker_mania.screen.parts.sub_game_lamps import (
    TERMS,
    Badge,
    paint_lamps,
    paint_terms,
)
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.driver import Memo
from cabinet.core.rules import Event
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.ui.motion import Animation, wait
from cabinet.ui.paint_cache import SCENERY
from cabinet.ui.status import Prompt

Feature = TypeVar("Feature", covariant=True)

START, PASS = Use(Verb.START.move()), Use(Verb.PASS.move(), words="PASS")
COLLECT = Use(Verb.COLLECT.move())
START_PROMPT, PASS_PROMPT = Prompt(Action.NEXT, "Start"), Prompt(Action.CANCEL, "Pass")
# Stop goes last on the status line, where Start was, so that a pointer need not move.
STOP_PROMPT, COLLECT_PROMPT = Prompt(Action.NEXT, "Stop"), Prompt(Action.EXTRA, "Collect")


class PhaseMode(ABC, Generic[Feature]):
    """Its life is `begin`, then `animate` and `catch_up` for each move, and then `end`. Between
    moves it has a `question` for the player."""

    # The part of the window that it covers.
    area = GLASS
    # The Hold button that the keyboard or pad is on, if they are in use.
    cursor: int | None = None
    # A timing game's, while it is under way.
    clock: Clock | None = None

    def __init__(self, table: Table[View], shown: Shown, phase: Phase, feature: object) -> None:
        self.table, self.shown, self.tuning = table, shown, table.view.tuning
        self.phase, self.games = phase, games_in(self.tuning)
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

    def pause(self) -> None:
        """Stop the clock."""

    def lines(self) -> tuple[str, ...]:
        """What a screen reader says of the window."""
        return ()

    def rehearse(self, move: Move) -> Animation:
        """Do what a person would do before the press that makes a move."""
        yield from wait(15)

    @abstractmethod
    def draw(self, frame: int) -> None: ...

    def draw_panel(self) -> None:
        """The left-hand panel."""
        receipt = self.shown.receipt
        if self.phase in self.games:
            self.draw_lamps(self.phase)
        elif receipt.eventful or not self.table.view.features:
            SCENERY.draw(LEFT_PANEL, paint_receipt, receipt.lines)
        else:
            self.draw_lamps(None)

    def draw_odds(self, glow: Glow) -> None:
        shown, features = self.shown, self.table.view.features
        SCENERY.draw(GLASS, draw_odds, self._odds, shown.stake, features, shown.hand, glow)

    def draw_short_odds(self, glow: Glow) -> None:
        odds, shown, features = self._odds, self.shown, self.table.view.features
        SCENERY.draw(LEFT_PANEL, draw_short_odds, odds, shown.stake, features, shown.hand, glow)

    @cached_property
    def _odds(self) -> Odds:
        return tuple(self.tuning.odds.items())

    def draw_lamps(self, lit: Phase | None, on_offer: bool = False) -> None:
        place = self.games.index(lit) if lit else None
        SCENERY.draw(LEFT_PANEL, paint_lamps, _badges(self.games), place, on_offer)

    def memo(self) -> Memo:
        """What the player has set up, short of a move."""
        return {"cursor": self.cursor, "stake": self.shown.stake}

    def restore(self, memo: Memo) -> None:
        if self.cursor is not None:
            self.cursor = PLACES[memo.get("cursor", self.cursor)]

    def restore_sum(self, memo: Memo, verb: Verb) -> None:
        pence = int(memo.get("stake", 0))
        if pence != self.shown.stake and self.table.can(verb.move(pence)):
            with sound.hushed():
                self.shown.dial(pence)

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        """Point out the coach's move or, in a review, the one that was made."""
        if button is not None:
            box = button.box
            # A tag is wider than the narrowest buttons, and must stay on the stage.
            x = max(box.centre[0], case().stage.x + 38)
            glass.mark(x, box.y if best else box.bottom - 2, best, sum_words(move))

    def move_sideways(self, step: int) -> None:
        if self.cursor is not None:
            self.cursor = (self.cursor + step) % len(HOLDS)
            sound.play("move", HOLDS[self.cursor].pitch - 12)

    def walk_to(self, place: int) -> Animation:
        while self.cursor is not None and self.cursor != place:
            self.move_sideways(1 if place > self.cursor else -1)
            yield from wait(5)

    def money(self, stakes: int) -> str:
        """A prize, or for less than nought a fine, which takes no more than the player has."""
        pence = stakes * self.shown.stake
        return money_words(pence if pence >= 0 else min(-pence, self.shown.meters.purse.funds))


class SubGameLook(NamedTuple):
    """All that the screen knows of a sub game. The module of its name has it as SUB_GAME."""

    mode: type[PhaseMode[object]]
    emblem: str
    hue: Hue
    # What to do, in two lines at most, for the card that gives its terms.
    how: str


@cache
def sub_game(phase: Phase) -> SubGameLook:
    return cast(SubGameLook, import_module(f"{__package__}.{phase.name.lower()}").SUB_GAME)


@cache
def _badges(games: tuple[Phase, ...]) -> tuple[Badge, ...]:
    return tuple(Badge(title_of(game), sub_game(game).emblem, sub_game(game).hue) for game in games)


def draw_terms(game: Phase, terms: Terms) -> None:
    SCENERY.draw(TERMS, paint_terms, _badges((game,))[0], sub_game(game).how, terms)


def dial(shown: Shown, verb: Verb) -> dict[Button, Use]:
    """Up and Down, each lit if the rules would take the sum that it leads to."""
    sums = {Button.UP: shown.stake + COIN, Button.DOWN: shown.stake - COIN}
    return {
        way: Use(verb.move(pence), partial(shown.dial, pence), stepping=True)
        for way, pence in sums.items()
    }


def sum_words(move: Move) -> str:
    return money_words(move.numbers[0]) if move.verb in (Verb.STAKE, Verb.BUY) else ""

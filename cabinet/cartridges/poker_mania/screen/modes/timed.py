"""What the timing games share: starting, the countdown after a pause, and an honest Stop."""

from abc import abstractmethod
from math import ceil
from typing import Protocol, TypeVar

from cabinet.cartridges.poker_mania.rules import Move, Verb, View
from cabinet.cartridges.poker_mania.rules.lights import Light, Started, Stopped
from cabinet.cartridges.poker_mania.screen.layout import GLOSS, NIGHT, WINDOW, column
from cabinet.cartridges.poker_mania.screen.modes.mode import (
    PASS,
    PASS_PROMPT,
    START,
    START_PROMPT,
    Feature,
    Mode,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import PICTURES
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.clock import COUNT_FRAMES, Clock
from cabinet.cartridges.poker_mania.screen.parts.lamps import Hue
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt, Status
from cabinet.ui.sunburst import draw_sunburst

# A replay shows no more of the wait for a Stop than this.
_LONGEST_WATCH = 420
PICK_PROMPT = Prompt(Action.CONFIRM, "Pick")
_GET_READY = Question(
    "Get ready…", Status("Nothing was won or lost. The game starts afresh after the count."), {}
)


def ask_to_start(headline: str, message: str) -> Question:
    uses = {Button.START: START, Button.CANCEL: PASS}
    return Question(headline, Status(message, (PASS_PROMPT, START_PROMPT)), uses)


def _paint_countdown(count: int) -> None:
    draw_sunburst(glass.FIELD, glass.FIELD.centre, (NIGHT, GLOSS))
    for place, (number, hue) in enumerate(((3, Hue.RED), (2, Hue.AMBER), (1, Hue.GREEN)), 1):
        box = Box(column(place) - 32, glass.FIELD.centre[1] - 32, 64, 64)
        glass.plate(box, str(number), hue, lamps.glow_if(number == count))


class TimedMode(Mode[Feature]):
    """The rules' `start` sets a clock going. After a pause it is made again, for a fresh start."""

    title: str
    opening_sound: str

    @abstractmethod
    def before_start(self) -> Question: ...

    @abstractmethod
    def in_play(self) -> Question: ...

    @abstractmethod
    def tick(self, frame: int) -> None:
        """The clock has moved on to this frame."""

    @abstractmethod
    def draw_game(self, frame: int) -> None: ...

    @property
    def now(self) -> int | None:
        return self.clock.frame if self.clock else None

    def begin(self) -> Animation:
        self.shown.say(self.title)
        sound.play(self.opening_sound)
        yield from wait(10)

    def animate(self, event: Event) -> Animation:
        self.clock = None
        if isinstance(event, Started):
            self.shown.effects.clear()
            self.clock = Clock(self.table.relax_timing())
        yield from ()

    def update(self) -> None:
        if not (clock := self.clock):
            return
        if clock.countdown == 1:
            sound.play("go")
            self.table.play(Verb.START.move())
        elif clock.countdown and clock.countdown % COUNT_FRAMES == 0:
            sound.play("countdown")
        before = clock.frame
        clock.update()
        if clock.frame is not None and clock.frame != before:
            self.tick(clock.frame)

    def draw(self, frame: int) -> None:
        self.draw_game(frame)
        if self.clock and self.clock.countdown:
            PICTURES.draw(glass.FIELD, _paint_countdown, ceil(self.clock.countdown / COUNT_FRAMES))

    def question(self) -> Question:
        if not self.clock:
            return self.before_start()
        return _GET_READY if self.clock.countdown else self.in_play()

    def timed(self, verb: Verb, *numbers: int, words: str = "") -> Use:
        """A move that ends in the frame that was on the screen when its button went down."""

        def answer() -> None:
            if self.clock and self.clock.shown is not None:
                self.table.play(verb.move(*numbers, self.clock.shown))

        return Use(verb.move(*numbers, 0), answer, words, wary=True)

    def rehearse(self, move: Move) -> Animation:
        timed = move.verb in (Verb.STOP, Verb.PICK)
        return self.run_to(move.numbers[-1]) if timed else wait(30)

    def run_to(self, last: int) -> Animation:
        for frame in range(max(0, last - _LONGEST_WATCH), last + 1):
            if self.clock:
                self.clock.set(frame)
            self.tick(frame)
            yield


class _Lit(Protocol):
    @property
    def light(self) -> Light | None: ...


Lit = TypeVar("Lit", bound=_Lit, covariant=True)


class LightMode(TimedMode[Lit]):
    """A game with a light to stop."""

    step_sound = "tick"
    stopped_on: int | None = None

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self.stopped_on = None
        if self.feature.light and not self.clock:
            self.clock = Clock(relaxed=False)

    @property
    def cell(self) -> int | None:
        """Where the light is."""
        now, light = self.now, self.feature.light
        return light.cell_at(now) if light and now is not None else self.stopped_on

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        if isinstance(event, Stopped):
            self.stopped_on = event.cell

    def question(self) -> Question:
        question = super().question()
        return question._replace(spots={WINDOW: question.button_of(Action.NEXT)})

    def tick(self, frame: int) -> None:
        light = self.feature.light
        if light and (cell := light.cell_at(frame)) != light.cell_at(frame - 1):
            sound.play(self.step_sound, 2 * cell)


class _Layout(Protocol):
    @property
    def last_frame(self) -> int: ...


class _Laid(Protocol):
    @property
    def layout(self) -> _Layout | None: ...


Laid = TypeVar("Laid", bound=_Laid, covariant=True)


class PickMode(TimedMode[Laid]):
    """A game with cards to pick from before time runs out."""

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        if self.feature.layout and not self.clock:
            self.clock = Clock(relaxed=False)

    def ask_to_pick(self, headline: str, *prompts: Prompt) -> Question:
        message = "When it is time, pick the ace: by its number, with the cursor or by pointing."
        uses = {hold: self.timed(Verb.PICK, hold + 1, words=f"PICK {hold + 1}") for hold in HOLDS}
        return Question(headline, Status(message, prompts), uses)

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        self.cursor = len(HOLDS) // 2 if self.clock else None

    def update(self) -> None:
        layout = self.feature.layout
        if self.clock and layout and self.clock.shown == layout.last_frame:
            self.clock = None
            self.table.play(Verb.TIMEOUT.move())
        super().update()

    def rehearse(self, move: Move) -> Animation:
        layout = self.feature.layout
        if layout and move.verb is Verb.TIMEOUT:
            return self.run_to(layout.last_frame)
        return super().rehearse(move)

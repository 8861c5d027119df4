"""What the timing games share: starting, the countdown after a pause, and an honest Stop."""

from abc import abstractmethod
from typing import Any

from cabinet.cartridges.poker_mania.rules.lights import Started, Stopped
from cabinet.cartridges.poker_mania.screen.layout import (
    GLOSS,
    NIGHT,
    WINDOW,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rays
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.clock import Clock
from cabinet.cartridges.poker_mania.screen.parts.lamps import Hue
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt, Status

COUNT_FRAMES = 30
COUNTDOWN_FRAMES = 3 * COUNT_FRAMES
# A replay shows no more of the wait for a Stop than this.
_LONGEST_WATCH = 420

START, PASS = Use("start", wary=True), Use("pass", words="PASS", wary=True)
START_PROMPT, PASS_PROMPT = Prompt(Action.NEXT, "Start"), Prompt(Action.CANCEL, "Pass")
# Stop goes last on the status line, where Start was, so that a pointer need not move.
STOP_PROMPT = Prompt(Action.NEXT, "Stop")
COLLECT, COLLECT_PROMPT = Use("collect", wary=True), Prompt(Action.EXTRA, "Collect")


def _paint_countdown(count: int) -> None:
    rays(glass.FIELD, *glass.FIELD.centre, (NIGHT, GLOSS))
    for place, (number, hue) in enumerate(((3, Hue.RED), (2, Hue.AMBER), (1, Hue.GREEN)), 1):
        box = Box(column(place) - 32, glass.FIELD.centre[1] - 32, 64, 64)
        glass.plate(box, str(number), hue, lamps.glow_if(number == count))


class Timed(Mode):
    """The rules' `start` sets a clock going. After a pause it is made again, for a fresh start."""

    title: str
    opening_sound: str

    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self.clock: Clock | None = None
        self._countdown = 0
        if self.under_way() and self.table.watching:
            self.clock = Clock(relaxed=False)
        elif self.under_way():
            self._countdown = COUNTDOWN_FRAMES

    @abstractmethod
    def under_way(self) -> bool: ...

    def offered(self) -> dict[Button, Use]:
        """The buttons' uses before the clock starts."""
        return {Button.START: START, Button.CANCEL: PASS}

    @abstractmethod
    def in_play(self) -> dict[Button, Use]:
        """Their uses while it runs."""

    @abstractmethod
    def briefing(self) -> Status: ...

    @abstractmethod
    def urging(self) -> Status: ...

    @abstractmethod
    def tick(self, frame: int) -> None:
        """The clock has moved on to this frame."""

    @abstractmethod
    def frame_of(self, move: str) -> int | None:
        """The frame on which a move is made, if it is timed."""

    @property
    def now(self) -> int | None:
        return self.clock.frame if self.clock else None

    @property
    def hurrying(self) -> bool:
        return bool(self.clock or self._countdown)

    def open(self) -> Animation:
        self.console.news = self.title
        sound.play(self.opening_sound)
        yield from wait(10)

    def animate(self, event: Event) -> Animation:
        if isinstance(event, Started):
            self.console.effects.clear()
            self.clock = Clock(self.table.relax_timing())
        else:
            self.clock = None
        yield from ()

    def interrupt(self) -> None:
        # Until a frame has been shown nothing is lost, and a slow save must not restart for ever.
        if self.clock and self.clock.shown is not None and not self.table.watching:
            self.clock, self._countdown = None, COUNTDOWN_FRAMES

    def update(self) -> None:
        if self._countdown:
            if self._countdown % COUNT_FRAMES == 0:
                sound.play("countdown")
            if self._countdown == 1:
                sound.play("go")
                self.table.play("start")
            self._countdown -= 1
        elif self.clock and not self.table.watching:
            before = self.clock.frame
            self.clock.update()
            if (frame := self.clock.frame) is not None and frame != before:
                self.tick(frame)

    def draw(self, frame: int) -> None:
        super().draw(frame)
        self.draw_play(frame)
        if self.clock:
            self.clock.note_drawn()
        if self._countdown:
            count = -(-self._countdown // COUNT_FRAMES)
            self.console.album.draw(glass.FIELD, _paint_countdown, count)

    @abstractmethod
    def draw_play(self, frame: int) -> None: ...

    def headline(self) -> str:
        return "Get ready…" if self._countdown else self.question()

    def question(self) -> str:
        """For the information line, except during the countdown."""
        return self.title

    def uses(self) -> dict[Button, Use]:
        if self._countdown:
            return {}
        return self.in_play() if self.clock else self.offered()

    def status(self) -> Status:
        if self._countdown:
            return Status("Nothing was won or lost. The game starts afresh after the count.")
        return self.urging() if self.clock else self.briefing()

    def answer(self, form: str) -> None:
        """Make a move that ends in the frame that was on the screen when its button went down."""
        if self.clock and self.clock.shown is not None:
            self.console.attempt(f"{form} {self.clock.shown}")

    def lead_up_to(self, move: str) -> Animation:
        last = self.frame_of(move)
        if last is None or self.clock is None:
            yield from wait(30)
            return
        for frame in range(max(0, last - _LONGEST_WATCH), last + 1):
            self.clock.set(frame)
            self.tick(frame)
            yield


class LightGame(Timed):
    """A game whose feature has a `light` to stop."""

    step_sound = "tick"

    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self.stopped_on: int | None = None

    def under_way(self) -> bool:
        return self.feature.light is not None

    @property
    def cell(self) -> int | None:
        """Where the light is."""
        now = self.now
        return self.stopped_on if now is None else int(self.feature.light.cell_at(now))

    def stop(self) -> Use:
        return Use("stop 0", lambda: self.answer("stop"), wary=True)

    def in_play(self) -> dict[Button, Use]:
        return {Button.STOP: self.stop()}

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        if isinstance(event, Started):
            self.stopped_on = None
        elif isinstance(event, Stopped):
            self.stopped_on = event.cell

    def button_under(self, pointer: Pointer) -> Button | None:
        return self.next_button() if WINDOW.holds(pointer) else None

    def tick(self, frame: int) -> None:
        light = self.feature.light
        if (cell := light.cell_at(frame)) != light.cell_at(frame - 1):
            sound.play(self.step_sound, 2 * cell)

    def frame_of(self, move: str) -> int | None:
        return int(move.split()[1]) if move.startswith("stop") else None

    def button_for(self, move: str) -> Button | None:
        return super().button_for("stop 0" if move.startswith("stop") else move)


class PickGame(Timed):
    """A game whose feature has a `layout` of cards to pick from."""

    def under_way(self) -> bool:
        return self.feature.layout is not None

    def in_play(self) -> dict[Button, Use]:
        return {hold: self._pick(hold + 1) for hold in HOLDS}

    def _pick(self, position: int) -> Use:
        form = f"pick {position}"
        return Use(f"{form} 0", lambda: self.answer(form), form.upper(), wary=True)

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        self.cursor = len(HOLDS) // 2 if self.clock else None

    def update(self) -> None:
        shown = self.clock.shown if self.clock and not self.table.watching else None
        if shown is not None and shown == self.feature.layout.last_frame:
            self.clock = None
            self.table.play("timeout")
        super().update()

    def frame_of(self, move: str) -> int | None:
        if move == "timeout":
            return int(self.feature.layout.last_frame)
        return int(move.split()[2]) if move.startswith("pick") else None

    def button_for(self, move: str) -> Button | None:
        if move.startswith("pick"):
            return HOLDS[int(move.split()[1]) - 1]
        return super().button_for(move)

    def urging(self) -> Status:
        return Status(
            "When it is time, pick the ace: by its number, with the cursor or by pointing.",
            (Prompt(Action.CONFIRM, "Pick"),),
        )

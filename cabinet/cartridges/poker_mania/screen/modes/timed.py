"""What the timing games share: starting, going on after a pause, and an honest Stop."""

from abc import abstractmethod
from math import ceil
from typing import Protocol, TypeVar

from cabinet.cartridges.poker_mania.rules import Move, Phase, Terms, Verb, View, terms_of
from cabinet.cartridges.poker_mania.rules.state import SubGamePlay
from cabinet.cartridges.poker_mania.rules.timing import Light, Started, Stopped
from cabinet.cartridges.poker_mania.screen.layout import (
    GLOSS,
    NIGHT,
    PLACES,
    WINDOW,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import (
    PASS,
    PASS_PROMPT,
    START,
    START_PROMPT,
    Feature,
    PhaseMode,
    draw_terms,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.clock import COUNT_FRAMES, Clock
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.sub_game_lamps import SUNK
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.driver import Memo
from cabinet.core.rules import Event
from cabinet.core.table import Table
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card
from cabinet.ui.motion import Animation, wait
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import PICTURES
from cabinet.ui.status import Prompt, Status

# A replay shows no more of the wait for a Stop than this.
_LONGEST_WATCH = 420
PICK_PROMPT = Prompt(Action.CONFIRM, "Pick")
_GET_READY = Question("Get ready…", Status("The game goes on after the count."), {})


def ask_to_start(headline: str, message: str) -> Question:
    uses = {Button.START: START, Button.CANCEL: PASS}
    return Question(headline, Status(message, (PASS_PROMPT, START_PROMPT)), uses)


def _paint_countdown(count: int) -> None:
    draw_sunburst(glass.FIELD, glass.FIELD.centre, (NIGHT, GLOSS))
    if not count:
        x, y = glass.FIELD.centre
        glass.plate(Box(x - 102, y - 32, 204, 64), "PAUSED", Hue.YELLOW, Glow.ON)
        return
    for place, (number, hue) in enumerate(((3, Hue.RED), (2, Hue.AMBER), (1, Hue.GREEN)), 1):
        box = Box(column(place) - 32, glass.FIELD.centre[1] - 32, 64, 64)
        glass.plate(box, str(number), hue, lamps.glow_if(number == count))


class TimedMode(PhaseMode[Feature]):
    """The rules' `start` sets a clock going. It is made again if the game cannot go on."""

    title: str
    opening_sound: str
    _lost = False
    # A sub game that was not reached from its offer shows its terms until it starts.
    _terms: Terms | None = None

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

    def __init__(self, table: Table[View], shown: Shown, phase: Phase, feature: object) -> None:
        super().__init__(table, shown, phase, feature)
        waiting = isinstance(feature, SubGamePlay) and not feature.under_way
        if waiting and phase in self.games and phase is table.view.phase:
            self._terms = terms_of(table.view)

    def begin(self) -> Animation:
        self._terms = None
        self.shown.say(self.title)
        sound.play(self.opening_sound)
        yield from wait(24 if self.phase in self.games else 10)

    def animate(self, event: Event) -> Animation:
        self.clock, self._lost, self._terms = None, False, None
        if isinstance(event, Started):
            self.shown.effects.clear()
            self.clock = Clock(self.table.relax_timing())
        yield from ()

    def memo(self) -> Memo:
        return {**super().memo(), "frame": self.clock and self.clock.shown, "lost": self._lost}

    def restore(self, memo: Memo) -> None:
        super().restore(memo)
        if self.clock:
            frame = memo.get("frame")
            self.clock.pause_at(None if frame is None else int(frame))
            self._lost = bool(memo.get("lost"))
            self.pause()

    def pause(self) -> None:
        if self.clock:
            self.clock.pause()
            self._lost |= self.clock.shown is not None and not self.can_go_on(self.clock.shown)

    def can_go_on(self, frame: int) -> bool:
        """Whether it is fair to go on after a pause at this frame. If not, it is dealt afresh."""
        return True

    def update(self) -> None:
        if not (clock := self.clock):
            return
        frame, count = clock.frame, ceil(clock.countdown / COUNT_FRAMES)
        clock.update()
        if clock.too_slow and not self.table.watching:
            self.table.on_relaxed()
        if count != ceil(clock.countdown / COUNT_FRAMES):
            sound.play("countdown" if clock.countdown else "go")
            if self._lost and not clock.countdown:
                self.clock = None
                self.table.play(Verb.START.move())
        elif clock.frame is not None and clock.frame != frame:
            self.tick(clock.frame)

    def draw(self, frame: int) -> None:
        clock = self.clock
        if self._terms:
            draw_terms(self.phase, self._terms)
            with video.clipped(*WINDOW):
                for place in PLACES:
                    draw_card(None, card_left(place), SUNK)
            return
        self.draw_game(frame)
        if clock and not clock.running:
            PICTURES.draw(glass.FIELD, _paint_countdown, ceil(clock.countdown / COUNT_FRAMES))

    def question(self) -> Question:
        if not self.clock:
            return self.before_start()
        if self.clock.paused:
            status = Status(self.pause_message(self._lost), (Prompt(Action.NEXT, "Go on"),))
            return Question(
                "Go on when you are ready",
                status,
                {Button.START: Use(None, self._go_on, "GO ON")},
                {Action.CONFIRM: Button.START},
                {WINDOW: Button.START},
            )
        return self.in_play() if self.clock.running else _GET_READY

    def pause_message(self, lost: bool) -> str:
        how = "starts again" if lost else "goes on from where it stopped"
        return f"Nothing was won or lost. The game {how}, after a count of three."

    def _go_on(self) -> None:
        if self.clock:
            sound.play("countdown")
            self.clock.go_on(self.table.relax_timing())

    def timed(self, verb: Verb, *numbers: int, words: str = "") -> Use:
        """A move that ends in the frame that was on the screen when its button went down."""

        def answer() -> None:
            if self.clock and self.clock.shown is not None:
                self.table.play(verb.move(*numbers, self.clock.shown))

        return Use(verb.move(*numbers, 0), answer, words)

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
        # A tap on the window starts or stops the light.
        buttons = (
            each for each in (Button.GAMBLE, Button.STOP, Button.START) if each in question.uses
        )
        return question._replace(spots={WINDOW: next(buttons, None)})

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
        if layout := self.feature.layout:
            self.clock = self.clock or Clock(relaxed=False)
            self.clock.last, self.cursor = layout.last_frame, len(HOLDS) // 2

    def pause_message(self, lost: bool) -> str:
        spare = self.tuning.spare_deals
        if not lost or spare is None:
            return super().pause_message(lost)
        if self.table.view.fresh_deals >= spare:
            return "New cards again: that takes this game off the top twenty and the medals."
        return "New cards, free this once. A second time costs the top twenty and the medals."

    def ask_to_pick(self, headline: str, message: str, *prompts: Prompt) -> Question:
        uses = {hold: self.timed(Verb.PICK, hold + 1, words=str(hold + 1)) for hold in HOLDS}
        return Question(headline, Status(message, prompts), uses)

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        self.cursor = None

    def update(self) -> None:
        if self.clock and self.clock.running and self.clock.shown == self.clock.last:
            self.clock = None
            self.table.play(Verb.TIMEOUT.move())
        super().update()

    def rehearse(self, move: Move) -> Animation:
        layout = self.feature.layout
        if layout and move.verb is Verb.TIMEOUT:
            return self.run_to(layout.last_frame)
        return super().rehearse(move)

"""Poker Mania's screen, which hands each press and each event to the mode in the window."""

from collections.abc import Hashable
from functools import cache, reduce

from cabinet.cartridges.poker_mania.rules import SUB_GAMES, Phase, View, read_move
from cabinet.cartridges.poker_mania.rules.money import Moved
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.step import Entered
from cabinet.cartridges.poker_mania.rules.timing import Started
from cabinet.cartridges.poker_mania.screen.ceremony import Ceremony
from cabinet.cartridges.poker_mania.screen.layout import OWN_RGB, RIGHT_PANEL, case
from cabinet.cartridges.poker_mania.screen.modes.ladder import LadderMode
from cabinet.cartridges.poker_mania.screen.modes.mode import PhaseMode, sub_game
from cabinet.cartridges.poker_mania.screen.modes.nudge_count import NudgeCountMode
from cabinet.cartridges.poker_mania.screen.modes.nudges import NudgesMode
from cabinet.cartridges.poker_mania.screen.modes.offer import OfferMode
from cabinet.cartridges.poker_mania.screen.modes.poker import DrawMode, PokerMode, StakeMode
from cabinet.cartridges.poker_mania.screen.modes.pontoon import PontoonMode
from cabinet.cartridges.poker_mania.screen.modes.repeat import RepeatMode
from cabinet.cartridges.poker_mania.screen.museum.room import ROOM
from cabinet.cartridges.poker_mania.screen.panel import panel_of
from cabinet.cartridges.poker_mania.screen.parts import payments
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use, draw_cursor
from cabinet.cartridges.poker_mania.screen.parts.receipt import Receipt
from cabinet.cartridges.poker_mania.screen.renderer import Renderer
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.cartridges.poker_mania.screen.welcome import ManiaWelcome
from cabinet.core.coach import Advice
from cabinet.core.driver import Memo
from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.hardware import sound, video, window
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.panel import Panel
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_MODES: dict[Phase, type[PhaseMode[object]]] = {
    Phase.DRAW: DrawMode,
    Phase.LADDER: LadderMode,
    Phase.NUDGES: NudgeCountMode,
    Phase.OFFER: OfferMode,
    Phase.REPEAT: RepeatMode,
    Phase.PONTOON: PontoonMode,
    **{game: sub_game(game).mode for game in SUB_GAMES},
}
_ENDINGS = (Phase.BEATEN, Phase.BROKE, Phase.FINISHED)
_SKIP = (Prompt(Action.NEXT, "Skip"),)
_WATCHED_PICTURE_FRAMES = 240
_READING_FRAMES = 20
# The music lets the cartridge's jingle end first.
_JINGLE_FRAMES = 180


def _mode_for(phase: Phase, feature: object) -> type[PhaseMode[object]]:
    return (
        NudgesMode if isinstance(feature, Nudges) and feature.left else _MODES.get(phase, StakeMode)
    )


class ManiaScreen(Screen[View]):
    has_upright = True
    museum_room = ROOM
    welcome = ManiaWelcome
    own_rgb = OWN_RGB

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        view = table.view
        self.shown = Shown(view, self.sparks)
        self.renderer = Renderer(table, self.shown)
        if view.cards and view.phase not in (Phase.DRAW, Phase.NUDGES):
            self.shown.pick_out(view.cards)
        self.mode = _mode_for(view.phase, view.feature)(table, self.shown, view.phase, view.feature)
        self.mode.catch_up(view)
        self.ceremony: Ceremony | None = None
        self._pointing, self._unattended = window.finger_in_use(), False
        # Upright, whether the side panels are open in the window.
        self._panels_open = False
        self._tune = ""
        # Whether this frame had a press, and whether it cut short what hid the next decision.
        self._pressed = self._skipped = False
        # The last move: what it started, and the receipt once it has been shown.
        self._starting_clock = self._into_pontoon = False
        self._receipt = self.shown.receipt
        # The rules are asked about each button only once between moves.
        self._allows = cache(table.can)
        self._ask()
        self.shown.say(self.question.headline)
        if view.phase in _ENDINGS:
            self.script.add(self._hold_ceremony(view.phase, view))

    def lay_out(self) -> None:
        self._panels_open = False

    @property
    def sign(self) -> Box:
        parts = case()
        pots = Box(parts.left_pot.x, parts.left_pot.y - 2, 249, 48)
        if not parts.upright:
            return Box(142, 3, 356, 48)
        return (parts.marquee if parts.marquee.height else pots).moved(*parts.shift)

    @property
    def aside(self) -> Box:
        parts = case()
        if not parts.upright:
            return RIGHT_PANEL.inset(-2)
        top = parts.left_pot.y - 3
        # Pontoon's open cards need three rows, and its totals repeat the information line.
        foot = 90 if self.shown.at_pontoon and not parts.lamps.height else 54
        return Box(parts.stage.x, top, parts.stage.width, foot - top).moved(*parts.shift)

    def is_on_stage(self, action: Action) -> bool:
        """The machine has its own buttons, and a tap anywhere skips."""
        prompts = _SKIP if self.script.busy else self.question.status.prompts
        return not self.ceremony and action in dict(prompts)

    def resume(self) -> None:
        self.mode.restore({"lost": True})
        self._ask()

    def memo(self) -> Memo:
        """During an animation, the player has set nothing up on the table that it leads to."""
        memo = {"receipt": self._receipt, "interlude": self._into_pontoon}
        return memo if self.script.busy else {**memo, **self.shown.memo(), **self.mode.memo()}

    def restore(self, memo: Memo) -> None:
        self.shown.restore(memo)
        self.mode.restore(memo)
        self._receipt = self.shown.receipt
        self._ask()
        if memo["interlude"] and self.shown.at_pontoon:
            self._into_pontoon = True
            self.ceremony = Ceremony(Phase.PONTOON, self.table.view)

    def show_advice(self, advice: Advice | None, mistake: str | None = None) -> None:
        super().show_advice(advice, mistake)
        self.shown.advise(advice, mistake)
        self._ask()

    def carry_on(self) -> None:
        self._unattended = True

    # What happened

    def show(self, events: Events) -> None:
        self._allows.cache_clear()
        self.shown.advise(None)
        self._starting_clock = any(isinstance(event, Started) for event in events)
        self._into_pontoon = any(
            isinstance(event, Entered) and event.phase is Phase.PONTOON for event in events
        )
        payments_made = (event for event in events if isinstance(event, Moved))
        self._receipt = reduce(Receipt.after, payments_made, self._receipt.before(events))
        self.script.add(self._play_out(events, self.table.view))

    def _play_out(self, events: Events, view: View) -> Animation:
        self.shown.begin_move(events)
        # The frame of the press shows the button going down, and has no time for more.
        yield
        for event in events:
            yield from self.mode.animate(event)
            yield from payments.announce(self.shown, event, view)
            if isinstance(event, Entered) and event.phase in _ENDINGS:
                yield from wait(50)
                yield from self._hold_ceremony(event.phase, view)
                return
            if isinstance(event, Entered):
                yield from self._change_to(event.phase, event.feature, view)
        if type(self.mode) is not _mode_for(view.phase, view.feature):
            yield from self._change_to(view.phase, view.feature, view)
        self.shown.catch_up(view)
        self.mode.catch_up(view)

    def _change_to(self, phase: Phase, feature: object, view: View) -> Animation:
        before = self.mode
        yield from before.end()
        self.mode = _mode_for(phase, feature)(self.table, self.shown, phase, feature)
        self.shown.buttons.label({}, lambda use: False)
        if phase is Phase.PONTOON:
            yield from self._hold_ceremony(phase, view)
        elif not isinstance(before, PokerMode) or not isinstance(self.mode, PokerMode | OfferMode):
            self.shown.effects.open_blind(self.mode.area)
        yield from self.mode.begin()

    def _hold_ceremony(self, phase: Phase, view: View) -> Animation:
        self.ceremony = Ceremony(phase, view)
        return self._watch(self.ceremony)

    def _watch(self, ceremony: Ceremony) -> Animation:
        if self._unattended:
            yield from wait(_WATCHED_PICTURE_FRAMES)
            ceremony.dismissed = True

    def update(self) -> None:
        # At rest, the question changes only with a press, a clock or a rehearsal.
        changing = self._pressed or self.script.busy or self.mode.clock or self._unattended
        self._pressed = self._skipped = False
        if self.ceremony:
            self.ceremony.update()
        if not self.script.busy:
            self.mode.update()
        super().update()
        if self.ceremony and self.ceremony.dismissed and not self.ceremony.last:
            self.ceremony, self._into_pontoon = None, False
        self.shown.update()
        if changing:
            self._ask()

    def _ask(self) -> None:
        """The buttons keep their words, unlit, while a mode shows what happened."""
        if self.script.busy:
            self.shown.buttons.darken()
            return
        self.question = self.mode.question()
        self.shown.buttons.label(self.question.uses, self._can_use)

    def _can_use(self, use: Use) -> bool:
        return use.move is None or self._allows(use.move)

    def draw(self) -> None:
        if self.ceremony:
            self.ceremony.draw()
            return
        with video.shifted(*case().shift):
            self._draw_machine()
            if self._panels_open:
                self.renderer.draw_panels_in_window(self.mode, self.frame)

    def _draw_machine(self) -> None:
        mode, shown, busy = self.mode, self.shown, self.script.busy
        self.renderer.draw(mode, shown.news if busy else self.question.headline, self.frame)
        at_keys = not (busy or self._pointing or shown.mistake)
        if at_keys and mode.cursor is not None and HOLDS[mode.cursor] in self.question.uses:
            draw_cursor(mode.cursor)
        for move, is_best in ((shown.best, True), (shown.mistake, False)):
            if move and not busy:
                mode.mark(read_move(move), self.question.button_for(move), is_best)
        shown.effects.draw()

    def on_drawn(self) -> None:
        if self.mode.clock:
            self.mode.clock.note_drawn()
        # Loading a tune takes time, which a running clock cannot spare.
        elif self.ceremony:
            self._play_tune(self.ceremony.picture.tune, self.ceremony.picture.loops)
        elif self.frame > _JINGLE_FRAMES:
            self._play_tune(f"poker-mania.stage.{self.shown.stage}")

    def _play_tune(self, tune: str, loop: bool = True) -> None:
        if tune != self._tune:
            self._tune = tune
            sound.play_tune(tune, loop)

    def panel(self) -> Panel:
        if self.ceremony:
            return Panel(lines=tuple(self.ceremony.picture.lines))
        headline = "" if self.script.busy else self.question.headline
        with_cards = isinstance(self.mode, PokerMode | NudgesMode)
        return panel_of(self.shown, (headline, *self.mode.lines()), with_cards)

    def status(self) -> Status:
        if self.ceremony:
            return self.ceremony.status()
        status = Status(self.shown.news, _SKIP) if self.script.busy else self.question.status
        if not self._offers_panels:
            return status
        more = Prompt(Action.PAGE_UP, "Close" if self._panels_open else "Details")
        return status._replace(prompts=(more, *status.prompts))

    @property
    def _offers_panels(self) -> bool:
        return case().upright and not (self.mode.clock or self.ceremony)

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.shown.meters.counting

    @property
    def open_to_advice(self) -> bool:
        return super().open_to_advice and not (self.ceremony or self.mode.clock)

    @property
    def has_room_for_sign(self) -> bool:
        return not self.ceremony

    @property
    def finished(self) -> bool:
        return bool(self.ceremony and self.ceremony.last and self.ceremony.dismissed)

    @property
    def between_tries(self) -> bool:
        return (
            isinstance(self.mode, StakeMode) and self.table.moves_made > 0 and not self.script.busy
        )

    # What the player does

    def skip_animation(self) -> None:
        outdated = self._pressed or self.script.busy
        self._pressed, self._skipped = True, self._skipped or self.script.busy
        if outdated:
            super().skip_animation()
            self._ask()

    def interrupt(self) -> None:
        if self._starting_clock:
            self.script.finish()
        if self.mode.clock and not (self.script.busy or self._unattended):
            self.mode.pause()
            self._ask()

    @property
    def escape_cancels(self) -> bool:
        return not (self.script.busy or self.ceremony) and self.question.escape_cancels

    def takes_repeat(self, press: Action | Pointer) -> bool:
        use = self.question.use_of(self._target_of(press))
        if use is None:
            return not self.script.busy and super().takes_repeat(press)
        return use.stepping

    def is_risky(self, press: Action | Pointer) -> bool:
        if self.ceremony:
            return press not in STEPS
        use = self.question.use_of(self._target_of(press))
        return bool(use and use.move and not use.stepping and not self.script.busy)

    @property
    def situation(self) -> Hashable:
        return self.table.moves_made, self.script.busy, self.ceremony

    @property
    def is_still(self) -> bool:
        clock = self.mode.clock
        return super().is_still and not self.ceremony and (clock is None or clock.paused)

    def _target_of(self, press: Action | Pointer) -> Button | Use | None:
        if isinstance(press, Action):
            return self.question.button_of(press, self.mode.cursor)
        right, down = case().shift
        return self.question.button_under(press.shifted(-right, -down))

    def on_action(self, action: Action) -> None:
        if self._panels_open or (action is Action.PAGE_UP and self._offers_panels):
            self._panels_open = not self._panels_open
            sound.play("page")
            return
        self._pointing = False
        if action in STEPS:
            self.skip_animation()
        if self.ceremony:
            if action not in STEPS:
                self.ceremony.wave_away()
        elif action in (Action.LEFT, Action.RIGHT) and action not in self.question.keys:
            self.mode.move_sideways(STEPS[action][0])
        else:
            self._press(self._target_of(action))

    def on_pointer(self, pointer: Pointer) -> None:
        self._pointing = True
        if pointer.pressed and self._panels_open:
            self._panels_open = False
        elif pointer.pressed and self.ceremony:
            self.ceremony.wave_away()
        elif pointer.pressed:
            self._press(self._target_of(pointer))

    def _press(self, target: Button | Use | None) -> None:
        use = self.question.use_of(target)
        if use is None or (self._skipped and use.move and not use.stepping):
            return
        if use.move and (reason := self.table.refusal(use.move)):
            self.complain(reason)
            if use.refused:
                use.refused()
            return
        if isinstance(target, Button):
            self.shown.buttons.push(target)
            if target in HOLDS and self.mode.cursor is not None:
                self.mode.cursor = HOLDS.index(target)
        if use.act:
            use.act()
        elif use.move:
            self.table.play(use.move)

    def perform(self, move: str) -> Animation:
        self.script.finish()
        if not self.mode.clock:
            # Time to read the table is not animation, so it is kept even at instant speed.
            yield from (None for _ in range(_READING_FRAMES))
        yield from self.mode.rehearse(read_move(move))
        if (button := self.mode.question().button_for(move)) is not None:
            self.shown.buttons.push(button)
        self.table.play(move)


SCREEN = ManiaScreen

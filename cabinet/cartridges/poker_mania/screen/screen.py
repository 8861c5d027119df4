"""Poker Mania's screen, which hands each press and each event to the mode in the window."""

from functools import cache

from cabinet.cartridges.poker_mania.rules import SUB_GAMES, Phase, Reason, View, read_move
from cabinet.cartridges.poker_mania.rules.money import Moved
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.poker import Dealt
from cabinet.cartridges.poker_mania.rules.step import Entered
from cabinet.cartridges.poker_mania.screen.ceremony import Ceremony
from cabinet.cartridges.poker_mania.screen.layout import OWN_RGB
from cabinet.cartridges.poker_mania.screen.modes.ladder import LadderMode
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode, sub_game
from cabinet.cartridges.poker_mania.screen.modes.nudge_count import NudgeCountMode
from cabinet.cartridges.poker_mania.screen.modes.nudges import NudgesMode
from cabinet.cartridges.poker_mania.screen.modes.offer import OfferMode
from cabinet.cartridges.poker_mania.screen.modes.poker import DrawMode, PokerMode, StakeMode
from cabinet.cartridges.poker_mania.screen.modes.pontoon import PontoonMode
from cabinet.cartridges.poker_mania.screen.modes.repeat import RepeatMode
from cabinet.cartridges.poker_mania.screen.parts import payments
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use, draw_cursor
from cabinet.cartridges.poker_mania.screen.renderer import Renderer
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.cartridges.poker_mania.screen.welcome import ManiaWelcome
from cabinet.core.coach import Advice
from cabinet.core.rules import Event, Events
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.motion import Animation, wait
from cabinet.ui.presses import Presses, Source
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_MODES: dict[Phase, type[Mode[object]]] = {
    Phase.DRAW: DrawMode,
    Phase.LADDER: LadderMode,
    Phase.NUDGES: NudgeCountMode,
    Phase.OFFER: OfferMode,
    Phase.REPEAT: RepeatMode,
    Phase.PONTOON: PontoonMode,
    **{game: sub_game(game).mode for game in SUB_GAMES},
}
_ENDINGS = (Phase.BEATEN, Phase.BROKE)
_WATCHED_PICTURE_FRAMES = 240
_READING_FRAMES = 20


def _mode_for(phase: Phase, feature: object) -> type[Mode[object]]:
    return (
        NudgesMode if isinstance(feature, Nudges) and feature.left else _MODES.get(phase, StakeMode)
    )


def _opens_a_hand(event: Event) -> bool:
    staked = isinstance(event, Moved) and event.reason is Reason.PONTOON_STAKE
    return staked or isinstance(event, Dealt)


class ManiaScreen(Screen[View]):
    welcome = ManiaWelcome

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        view = table.view
        self.shown = Shown(view, self.sparks)
        self._renderer = Renderer(table, self.shown)
        if view.cards and view.phase not in (Phase.DRAW, Phase.NUDGES):
            self.shown.pick_out(view.cards)
        self.mode = _mode_for(view.phase, view.feature)(table, self.shown, view.feature)
        self.mode.catch_up(view)
        self.ceremony: Ceremony | None = None
        self._presses = Presses()
        self._pointing = self._unattended = False
        # The rules are asked about each button only once between moves.
        self._allows = cache(table.can)
        self._ask()
        self.shown.say(self.question.headline)
        if view.phase in _ENDINGS:
            self.script.add(self._hold_ceremony(view.phase, view))

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

    def resume(self) -> None:
        if self.mode.clock:
            self.mode.clock.count_down()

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
        self.script.add(self._play_out(events, self.table.view))

    def _play_out(self, events: Events, view: View) -> Animation:
        if any(map(_opens_a_hand, events)):
            self.shown.turn_page()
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
        self.mode.catch_up(view)

    def _change_to(self, phase: Phase, feature: object, view: View) -> Animation:
        before = self.mode
        yield from before.end()
        self.mode = _mode_for(phase, feature)(self.table, self.shown, feature)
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
        self._presses.hasty = False
        if self.ceremony:
            self.ceremony.update(with_music=not self._unattended)
        if not self.script.busy:
            self.mode.update()
        super().update()
        if self.ceremony and self.ceremony.dismissed and not self.ceremony.last:
            self.ceremony = None
            if not self._unattended:
                sound.stop_tune()
        self.shown.update()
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
        mode, shown, busy = self.mode, self.shown, self.script.busy
        self._renderer.draw(mode, shown.news if busy else self.question.headline, self.frame)
        if not (busy or self._pointing or shown.mistake or mode.cursor is None):
            draw_cursor(mode.cursor)
        best = shown.advice.choices[0].move if shown.advice and shown.advice.choices else None
        for move, is_best in ((best, True), (shown.mistake, False)):
            if move and not busy:
                mode.mark(read_move(move), self.question.button_for(move), is_best)
        shown.effects.draw()

    def on_drawn(self) -> None:
        if self.mode.clock:
            self.mode.clock.note_drawn()

    def status(self) -> Status:
        if self.ceremony:
            return self.ceremony.status()
        if self.script.busy:
            return Status(self.shown.news, (Prompt(Action.NEXT, "Skip"),))
        return self.question.status

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.shown.meters.counting

    @property
    def open_to_advice(self) -> bool:
        return super().open_to_advice and not (self.ceremony or self.mode.clock)

    @property
    def finished(self) -> bool:
        return bool(self.ceremony and self.ceremony.last and self.ceremony.dismissed)

    # What the player does

    def skip_animation(self) -> None:
        self._presses.hasty |= self.script.busy
        super().skip_animation()
        self._ask()

    def interrupt(self) -> None:
        if self.mode.clock:
            self.mode.clock.interrupt()
            self._ask()

    @property
    def escape_cancels(self) -> bool:
        return not (self.script.busy or self.ceremony) and self.question.escape_cancels

    def on_action(self, action: Action) -> None:
        self._pointing = False
        if self._presses.is_echo(action, self.frame):
            return
        if action in STEPS:
            self.skip_animation()
        if self.ceremony:
            if action not in STEPS:
                self.ceremony.wave_away()
        elif action in (Action.LEFT, Action.RIGHT):
            self.mode.move_sideways(STEPS[action][0])
        else:
            self._answer(action, self.question.button_of(action, self.mode.cursor))

    def on_pointer(self, pointer: Pointer) -> None:
        self._pointing = True
        if pointer.pressed and self.ceremony:
            self.ceremony.wave_away()
        elif pointer.pressed:
            button = self.question.button_under(pointer)
            self._answer(button, button)

    def _answer(self, source: Source, button: Button | None) -> None:
        moves, phase = self.table.moves_made, self.table.view.phase
        self._presses.note_press(source, self.frame)
        if button is not None and button in self.question.uses:
            self._press(button, self.question.uses[button])
        # Only a nudge may be repeated by holding its key.
        nudged = phase is self.table.view.phase is Phase.NUDGES
        if self.table.moves_made > moves and not nudged:
            self._presses.note_move(source, self.frame)

    def _press(self, button: Button, use: Use) -> None:
        if use.wary and self._presses.hasty:
            return
        if use.move and (reason := self.table.refusal(use.move)):
            self.complain(reason)
            if use.refused:
                use.refused()
            return
        self.shown.buttons.push(button)
        if button in HOLDS and self.mode.cursor is not None:
            self.mode.cursor = HOLDS.index(button)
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

"""Poker Mania's screen, which hands each press and each event to the game in the window."""

from cabinet.cartridges.poker_mania.rules.bonuses import BonusWon
from cabinet.cartridges.poker_mania.rules.money import Moved, Reason
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.payout import Settled
from cabinet.cartridges.poker_mania.rules.poker import Dealt
from cabinet.cartridges.poker_mania.rules.repeat import Passed
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.step import Entered
from cabinet.cartridges.poker_mania.screen.layout import OWN_RGB
from cabinet.cartridges.poker_mania.screen.modes.accumulator import Accumulating
from cabinet.cartridges.poker_mania.screen.modes.ceremony import Ceremony
from cabinet.cartridges.poker_mania.screen.modes.chase_the_ace import Chasing
from cabinet.cartridges.poker_mania.screen.modes.counting import Counting
from cabinet.cartridges.poker_mania.screen.modes.find_the_ace import Finding
from cabinet.cartridges.poker_mania.screen.modes.higher_lower import Calling
from cabinet.cartridges.poker_mania.screen.modes.ladder import Gambling
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.modes.nudges import Nudging
from cabinet.cartridges.poker_mania.screen.modes.offer import Offering
from cabinet.cartridges.poker_mania.screen.modes.poker import Holding, Poker, Staking
from cabinet.cartridges.poker_mania.screen.modes.pontoon import Pontooning
from cabinet.cartridges.poker_mania.screen.modes.repeat import Repeating
from cabinet.cartridges.poker_mania.screen.modes.skill_cash import Aiming
from cabinet.cartridges.poker_mania.screen.parts import payments
from cabinet.cartridges.poker_mania.screen.parts.buttons import (
    HOLDS,
    Button,
    button_at,
    draw_cursor,
)
from cabinet.cartridges.poker_mania.screen.renderer import Machine
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.cartridges.poker_mania.screen.welcome import ManiaWelcome
from cabinet.core.rules import Event, Events
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.motion import Animation, wait
from cabinet.ui.presses import Presses, Source
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_MODES: dict[Phase, type[Mode]] = {
    Phase.DRAW: Holding,
    Phase.LADDER: Gambling,
    Phase.NUDGES: Counting,
    Phase.OFFER: Offering,
    Phase.HIGHER_LOWER: Calling,
    Phase.FIND_THE_ACE: Finding,
    Phase.CHASE_THE_ACE: Chasing,
    Phase.SKILL_CASH: Aiming,
    Phase.ACCUMULATOR: Accumulating,
    Phase.REPEAT: Repeating,
    Phase.PONTOON: Pontooning,
}
_ENDINGS = (Phase.BEATEN, Phase.BROKE)
_WATCHED_PICTURE_FRAMES = 240
_READING_FRAMES = 20


def _mode_for(phase: Phase, feature: object) -> type[Mode]:
    return Nudging if isinstance(feature, Nudges) and feature.left else _MODES.get(phase, Staking)


def _opens_a_hand(event: Event) -> bool:
    staked = isinstance(event, Moved) and event.reason is Reason.PONTOON_STAKE
    return staked or isinstance(event, Dealt)


class ManiaScreen(Screen[View]):
    welcome = ManiaWelcome

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        view = table.view
        self.console = Console(table, self.attempt, self._press)
        self._machine = Machine(self.console)
        if view.cards and view.phase not in (Phase.DRAW, Phase.NUDGES):
            self.console.pick_out(view.cards)
        self.mode = _mode_for(view.phase, view.feature)(self.console, view.feature)
        self.mode.catch_up(view)
        self.console.news = self.mode.headline()
        self.ceremony: Ceremony | None = None
        if view.phase in _ENDINGS:
            self.ceremony = Ceremony(view.phase, view)
            self.script.add(self._watch_picture())
        self._presses = Presses()
        self._pointing = False

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

    # What happened

    def show(self, events: Events) -> None:
        self.script.add(self._play_out(events, self.table.view))

    def _play_out(self, events: Events, view: View) -> Animation:
        console = self.console
        if any(map(_opens_a_hand, events)):
            console.turn_page()
        for event in events:
            yield from self.mode.animate(event)
            match event:
                case Moved():
                    yield from payments.show_payment(console, event)
                case Settled():
                    yield from payments.show_hand(console, event)
                case BonusWon():
                    yield from payments.show_bonus(console, event)
                case Passed():
                    console.news = "Passed"
                case Entered(phase, feature) if phase in _ENDINGS:
                    yield from wait(50)
                    self.ceremony = Ceremony(phase, view)
                    yield from self._watch_picture()
                    return
                case Entered(phase, feature):
                    yield from self._change_to(phase, feature, view)
        if type(self.mode) is not _mode_for(view.phase, view.feature):
            yield from self._change_to(view.phase, view.feature, view)
        self.mode.catch_up(view)

    def _change_to(self, phase: Phase, feature: object, view: View) -> Animation:
        before, console = self.mode, self.console
        yield from before.close()
        if phase is Phase.NUDGES:
            console.stake = view.stake
        if before.at_pontoon:
            console.ledger.clear()
        self.mode = _mode_for(phase, feature)(console, feature)
        if phase is Phase.PONTOON:
            self.ceremony = Ceremony(phase, view)
            yield from self._watch_picture()
        elif not isinstance(before, Poker) or not isinstance(self.mode, Poker | Offering):
            self._machine.open_blind()
        yield from self.mode.open()

    def _watch_picture(self) -> Animation:
        if self.ceremony and self.table.watching:
            yield from wait(_WATCHED_PICTURE_FRAMES)
            self.ceremony.dismissed = True

    def update(self) -> None:
        self._presses.hasty = False
        if self.ceremony:
            self.ceremony.update(with_music=not self.table.watching)
        if not self.script.busy:
            self.mode.update()
        super().update()
        if self.ceremony and self.ceremony.dismissed and not self.ceremony.last:
            self.ceremony = None
            if not self.table.watching:
                sound.stop_tune()
        self._machine.update()

    def draw(self) -> None:
        if self.ceremony:
            self.ceremony.draw()
            return
        mode, table, busy = self.mode, self.table, self.script.busy
        self._machine.draw(mode, self.frame, busy)
        if not (busy or self._pointing or table.mistake or mode.cursor is None):
            draw_cursor(mode.cursor)
        if not busy and (table.advice or table.mistake):
            choices = table.advice.choices if table.advice else ()
            mode.draw_advice(choices[0].move if choices else None, table.mistake)
        self.console.effects.draw()

    def status(self) -> Status:
        if self.ceremony:
            return self.ceremony.status()
        if self.script.busy:
            return Status(self.console.news, (Prompt(Action.NEXT, "Skip"),))
        return self.mode.status()

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.console.meters.counting

    @property
    def open_to_advice(self) -> bool:
        return super().open_to_advice and not (self.ceremony or self.mode.hurrying)

    @property
    def finished(self) -> bool:
        return bool(self.ceremony and self.ceremony.last and self.ceremony.dismissed)

    # What the player does

    def skip_animation(self) -> None:
        self._presses.hasty |= self.script.busy
        super().skip_animation()

    def interrupt(self) -> None:
        self.mode.interrupt()

    @property
    def escape_cancels(self) -> bool:
        return not (self.script.busy or self.ceremony) and self.mode.escape_cancels()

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
            self._answer(action, self.mode.button_of(action))

    def on_pointer(self, pointer: Pointer) -> None:
        self._pointing = True
        if not pointer.pressed:
            return
        if self.ceremony:
            self.ceremony.wave_away()
            return
        if (button := button_at(pointer)) is None:
            button = self.mode.button_under(pointer)
        self._answer(button, button)

    def _answer(self, source: Source, button: Button | None) -> None:
        moves, phase = self.table.moves_made, self.table.view.phase
        self._presses.note_press(source, self.frame)
        self._press(button)
        # Only a nudge may be repeated by holding its key.
        nudged = phase is self.table.view.phase is Phase.NUDGES
        if self.table.moves_made > moves and not nudged:
            self._presses.note_move(source, self.frame)

    def _press(self, button: Button | None) -> None:
        use = None if button is None else self.mode.uses().get(button)
        if button is None or use is None or (use.wary and self._presses.hasty):
            return
        if use.move and (reason := self.table.refusal(use.move)):
            self.complain(reason)
            if use.refused:
                use.refused()
            return
        self.console.buttons.push(button)
        if button in HOLDS and self.mode.cursor is not None:
            self.mode.cursor = HOLDS.index(button)
        if use.act:
            use.act()
        elif use.move:
            self.table.play(use.move)

    def perform(self, move: str) -> Animation:
        self.script.finish()
        if not self.mode.hurrying:
            # Time to read the table is not animation, so it is kept even at instant speed.
            yield from (None for _ in range(_READING_FRAMES))
        yield from self.mode.lead_up_to(move)
        if (button := self.mode.button_for(move)) is not None:
            self.console.buttons.push(button)
        self.table.play(move)

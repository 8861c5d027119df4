"""CPoker's screen: turns input into the steps of a round."""

from collections.abc import Hashable

from cabinet.cartridges.cpoker.coach.advice import discard_words
from cabinet.cartridges.cpoker.rules.game import FRIEND, Round, View, discards_of
from cabinet.cartridges.cpoker.screen import layout
from cabinet.cartridges.cpoker.screen.for_two import ShownForTwo
from cabinet.cartridges.cpoker.screen.layout import BUTTONS, LIFT_BUTTON, NOTICE, OWN_RGB
from cabinet.cartridges.cpoker.screen.museum.room import ROOM
from cabinet.cartridges.cpoker.screen.panel import panel_of
from cabinet.cartridges.cpoker.screen.parts.guide import status_of
from cabinet.cartridges.cpoker.screen.parts.handling import (
    FRIENDS_TITLES,
    STEP_TITLES,
    Refused,
    RoundStep,
)
from cabinet.cartridges.cpoker.screen.renderer import Renderer
from cabinet.cartridges.cpoker.screen.shown import Shown
from cabinet.cartridges.cpoker.screen.welcome import CPokerWelcome
from cabinet.core.driver import Memo
from cabinet.core.rules import Events, Seat
from cabinet.core.table import Table
from cabinet.hardware import sound, window
from cabinet.hardware.actions import SLOTS, STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.box import Box
from cabinet.ui.look import clothed
from cabinet.ui.motion import Animation, wait
from cabinet.ui.panel import Panel
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_PRESS_FRAMES = 6
# How long a watcher is given to take in the table before each step.
_WATCHING_FRAMES = {
    RoundStep.GIVE: 25,
    RoundStep.SHOW: 35,
    RoundStep.UPDATE: 50,
    RoundStep.NEW_ROUND: 110,
}


class CPokerScreen(Screen[View]):
    has_upright = True
    museum_room = ROOM
    welcome = CPokerWelcome

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        kind = ShownForTwo if table.view.opponent == FRIEND else Shown
        self.shown = kind(table, self.script, self.sparks)
        self._renderer = Renderer(table, self.shown)
        self._pressed: tuple[RoundStep | None, int] = (None, 0)
        # Whether this frame's press came before there was time to see the cards.
        self._hasty = False
        # Upright: whether the chart of hands is open, and whether a finger has taken over.
        self._chart_open, self._pointing = False, window.finger_in_use()

    def lay_out(self) -> None:
        self._chart_open = False

    @property
    def sign(self) -> Box:
        if not (header := layout.header()):
            return Box(6, 2, 146, 52)
        beside = Box(header.button.x, header.box.y + 1, 214, min(header.box.height - 2, 60))
        return (header.above if header.above.height >= 40 else beside).moved(*header.shift)

    @property
    def aside(self) -> Box:
        return NOTICE.moved(*layout.shift())

    def is_on_stage(self, action: Action) -> bool:
        handling = self.shown.in_hand and self.shown.pad.chosen is None
        return handling and action in (Action.CONFIRM, Action.UP)

    def is_risky(self, press: Action | Pointer) -> bool:
        """Playing a hand is, and so is leaving a showdown that the Quick table has just reached."""
        shown = self.shown
        playing = shown.step is RoundStep.COMPUTER_PLAY and shown.in_hand and not shown.blind
        if shown.step is None or not (
            playing or (shown.quick and shown.step is RoundStep.NEW_ROUND)
        ):
            return False
        if isinstance(press, Pointer):
            return not layout.header() and BUTTONS[shown.step.value].holds(press)
        return press is Action.NEXT or (press is Action.CONFIRM and not playing)

    @property
    def situation(self) -> Hashable:
        shown = self.shown
        dealt = shown.quick and all(piece.face for piece in shown.pieces.mine)
        return shown.step, shown.blind, dealt

    def own_colours(self) -> tuple[int, ...]:
        return clothed(OWN_RGB, self.table.preferences)

    def show_position(self) -> None:
        self.shown.catch_up()

    def memo(self) -> Memo:
        return self.shown.memo()

    def restore(self, memo: Memo) -> None:
        self.shown.restore(memo)

    def show(self, events: Events) -> None:
        for event in events:
            if isinstance(event, Round):
                self.shown.played_out(event)
            else:
                self.shown.discards_fixed()

    def update(self) -> None:
        super().update()
        shown, self._hasty = self.shown, False
        while shown.presses_itself and not self.script.busy:
            self.script.add(self._press_unasked())
            self.script.update()
        if (self.table.advice or shown.quick) and not self.script.busy:
            self._turn_the_hand_up()

    def skip_animation(self) -> None:
        news = self.shown.news
        super().skip_animation()
        while self.shown.presses_itself:
            self.shown.press()
            super().skip_animation()
        self._hasty |= self.shown.news != news

    def takes_repeat(self, press: Action | Pointer) -> bool:
        handles_a_card = self.shown.pad.chosen is None and press in (Action.UP, Action.DOWN)
        return super().takes_repeat(press) and not handles_a_card

    def cover(self) -> None:
        self.shown.cover()

    def carry_on(self) -> None:
        self.shown.unattended = True

    @property
    def escape_cancels(self) -> bool:
        return self.shown.pad.chosen is not None

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.shown.presses_itself

    @property
    def open_to_advice(self) -> bool:
        deciding = self.shown.step in (RoundStep.DISTRIBUTE, RoundStep.COMPUTER_PLAY)
        return deciding and self.shown.pad.chosen is None and not self.shown.curtained

    @property
    def has_room_for_aside(self) -> bool:
        return self.open_to_advice and self.shown.in_hand and not self._chart_open

    @property
    def finished(self) -> bool:
        return self.shown.step is None and self.at_rest

    def on_action(self, action: Action) -> None:
        shown, self._pointing = self.shown, self._pointing and action not in STEPS
        if self._chart_open:
            self._chart_open = False
        elif shown.curtained:
            # Not the press that ends a turn, so that one too many shows nobody's cards.
            if action is Action.CONFIRM:
                self._lift_curtain()
        elif shown.pad.chosen is not None:
            self._look_through(shown.pad.chosen, action)
        elif action in (Action.EXTRA, Action.PAGE_UP):
            self._look_at(len(shown.pad.played))
        elif self._only_skips:
            return
        elif action is Action.NEXT:
            self._go_on()
        elif shown.in_hand:
            try:
                self._handle(action)
            except Refused as reason:
                self.complain(str(reason))
        elif action is Action.CONFIRM:
            self._press()

    def _handle(self, action: Action) -> None:
        handling = self.shown.handling
        carrying = handling.carrying
        if not (carrying and action in STEPS):
            handling.let_go()
        if action in (Action.LEFT, Action.RIGHT):
            handling.step(STEPS[action][0])
        elif action is Action.UP:
            self.script.finish()
            handling.pick_up()
        elif action is Action.DOWN and carrying:
            handling.let_go()
        elif action is Action.DOWN and not self.table.original:
            handling.turn_all()
        elif action in SLOTS:
            handling.use(SLOTS.index(action))
        elif action is Action.CANCEL and not carrying:
            handling.take_back_last()
        elif action is Action.CONFIRM and not carrying:
            if handling.next_use:
                handling.use_and_move_on()
            else:
                self._press()

    def on_pointer(self, pointer: Pointer) -> None:
        right, down = layout.shift()
        pointer, self._pointing = pointer.shifted(-right, -down), window.finger_in_use()
        header = layout.header()
        if header and pointer.pressed and (self._chart_open or header.box.holds(pointer)):
            self._chart_open = not self._chart_open
            sound.play("page")
        elif not self._chart_open:
            self._point_at_table(pointer, wide=not header)

    def _point_at_table(self, pointer: Pointer, wide: bool) -> None:
        shown = self.shown
        line = shown.pad.line_at(pointer) if wide else None
        pressed = [step for step, box in zip(RoundStep, BUTTONS, strict=True) if box.holds(pointer)]
        if shown.curtained:
            if pointer.pressed and LIFT_BUTTON.inset(-6).holds(pointer):
                self._lift_curtain()
        elif line is not None and pointer.pressed:
            self._look_at(None if line == shown.pad.chosen else line)
        elif shown.pad.chosen is not None:
            if pointer.pressed or pointer.wheel:
                self._look_at(None if pointer.pressed else shown.pad.chosen - pointer.wheel)
        elif self._only_skips:
            return
        elif wide and pressed and pointer.pressed:
            if pressed[0] is shown.step:
                self._press()
            elif shown.step:
                titles = FRIENDS_TITLES if shown.sides.friends else STEP_TITLES
                self.complain(f"the next step is {titles[shown.step]}")
        elif shown.in_hand:
            try:
                shown.handling.on_pointer(pointer)
            except Refused as reason:
                self.complain(str(reason))

    def _lift_curtain(self) -> None:
        if not self._hasty:
            self.shown.lift_curtain()

    @property
    def _only_skips(self) -> bool:
        """At the Quick table a press could otherwise reach a hand or a round that nobody saw."""
        return self._hasty and self.shown.quick

    def _go_on(self) -> None:
        """The press that dealt the cards turns them up next, so that it never plays them blind."""
        if self.shown.blind and self.table.original:
            self.shown.handling.use_and_move_on()
        elif self.shown.blind:
            self.shown.handling.turn_all()
        else:
            self._press()

    def _press(self) -> None:
        unseen = self._hasty and self.shown.step is RoundStep.COMPUTER_PLAY
        if self.shown.step and not (self.shown.waiting or unseen):
            sound.play("button", 2 * self.shown.step.value)
            self._pressed = self.shown.step, self.frame + _PRESS_FRAMES
            self.shown.pad.choose(None)
            self.shown.press()

    def _press_unasked(self) -> Animation:
        if not self.shown.unattended:
            self.shown.press()
        elif self.shown.step:
            yield from wait(_WATCHING_FRAMES[self.shown.step])
            self._press()

    def _turn_the_hand_up(self) -> None:
        shown = self.shown
        if shown.step is RoundStep.DISTRIBUTE:
            self._press()
        elif (
            shown.in_hand
            and shown.step is RoundStep.COMPUTER_PLAY
            and not all(p.face for p in shown.pieces.mine)
        ):
            shown.handling.turn_all()

    def _look_at(self, index: int | None) -> None:
        pad = self.shown.pad
        if index is not None and not pad.played:
            self.complain("no round has been scored yet")
            return
        before = pad.chosen
        self.shown.handling.let_go()
        pad.choose(index)
        if pad.chosen != before:
            sound.play("page")

    def _look_through(self, chosen: int, action: Action) -> None:
        pages = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
        if action in STEPS or action in pages:
            self._look_at(chosen + (pages.get(action) or sum(STEPS[action])))
            return
        self._look_at(None)
        if action is Action.NEXT:
            self._go_on()

    def perform(self, move: str) -> Animation:
        shown = self.shown
        if self.table.turn is Seat.COMPUTER and not shown.sides.friends:
            self.table.play(move)
            return
        if shown.step is RoundStep.NEW_ROUND:
            yield from self._after(_WATCHING_FRAMES[RoundStep.NEW_ROUND])
            self._press()
        if shown.step is RoundStep.DISTRIBUTE:
            yield from self._after(45)
            if shown.step is RoundStep.DISTRIBUTE:
                self._press()
            yield from self._after(90)
        for place, piece in enumerate(shown.pieces.mine):
            if piece.face is None:
                shown.handling.use(place)
                yield from self._after(14)
        yield from self._after(35)
        to_change = set(discards_of(move)) ^ set(shown.pieces.discards)
        places = [place for place, p in enumerate(shown.pieces.mine) if p.card in to_change]
        for place in reversed(places):
            while shown.handling.cursor != place:
                shown.handling.step(1 if place > shown.handling.cursor else -1)
                yield from self._after(8)
            shown.handling.use(place)
            yield from self._after(18)
        yield from self._after(20)
        self._press()

    def _after(self, frames: int) -> Animation:
        yield from wait(frames)
        self.script.finish()

    def draw(self) -> None:
        step, until = self._pressed
        pressed = step if self.frame < until else None
        self._renderer.draw(self.frame, pressed, not self._pointing, self._chart_open)

    def advice_words(self) -> str:
        if self.shown.curtained:
            return self.status().message
        weighed = self._renderer.weighed()
        if weighed is None or self.table.mistake:
            return super().advice_words()
        if weighed.chance == weighed.best_chance:
            then = "play" if self.shown.sides.friends else "let the computer play"
            return f"That is best: {discard_words(weighed.considered)}, then {then}."
        return f"Best is to {discard_words(weighed.best)}. Try others to see their chances."

    def panel(self) -> Panel:
        return panel_of(self.shown, *self._renderer.table_on_show())

    def status(self) -> Status:
        if self._chart_open:
            return Status("The hands, from the best down.", (Prompt(Action.EXTRA, "Close"),))
        return status_of(self.shown, self.table.seat)


SCREEN = CPokerScreen

"""CPoker's screen: turns input into the steps of a round."""

from cabinet.cartridges.cpoker.coach import discard_words
from cabinet.cartridges.cpoker.guide import status_of
from cabinet.cartridges.cpoker.handling import Refused
from cabinet.cartridges.cpoker.layout import BUTTONS, OWN_RGB
from cabinet.cartridges.cpoker.opponents import CAST
from cabinet.cartridges.cpoker.picture import Picture
from cabinet.cartridges.cpoker.ritual import Ritual
from cabinet.cartridges.cpoker.rules import Round, View, discards_of
from cabinet.cartridges.cpoker.steps import STEPS_IN_ORDER, Step
from cabinet.cartridges.cpoker.welcome import CPokerWelcome
from cabinet.core.rules import Events, Seat
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import SLOTS, STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.motion import Animation, wait
from cabinet.ui.screen import Screen
from cabinet.ui.sparks import Sparks
from cabinet.ui.status import Status

_PRESS_FRAMES = 6
# How long a watcher is given to take in the table before each step.
_WATCHING_FRAMES = {Step.GIVE: 25, Step.SHOW: 35, Step.UPDATE: 50, Step.NEW_ROUND: 110}


class CPokerScreen(Screen[View]):
    welcome = CPokerWelcome

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self.ritual = Ritual(table, self.script)
        self._picture = Picture(table, self.ritual)
        self._pressed: tuple[Step | None, int] = (None, 0)
        self._interrupted = False

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

    def show(self, events: Events) -> None:
        for event in events:
            if isinstance(event, Round):
                self.ritual.played_out(event)
            else:
                self.ritual.discards_fixed()

    def update(self) -> None:
        super().update()
        self._interrupted = False
        ritual = self.ritual
        ritual.sparks.update()
        while ritual.presses_itself and not self.script.busy:
            self.script.add(self._press_unasked())
            self.script.update()
        if (self.table.advice or ritual.quick) and not (self.script.busy or self.table.watching):
            self._turn_the_hand_up()

    def skip_animation(self) -> None:
        if self.at_rest:
            return
        super().skip_animation()
        while self.ritual.presses_itself:
            self.ritual.press()
            super().skip_animation()
        # Or every burst that was skipped would go off at once.
        self.ritual.sparks = Sparks()

    def interrupt(self) -> None:
        self._interrupted = True

    @property
    def escape_cancels(self) -> bool:
        return self.ritual.pad.chosen is not None

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.ritual.presses_itself

    @property
    def open_to_advice(self) -> bool:
        deciding = self.ritual.step in (Step.DISTRIBUTE, Step.COMPUTER_PLAY)
        return deciding and self.ritual.pad.chosen is None

    @property
    def finished(self) -> bool:
        return self.ritual.step is None and self.at_rest

    def on_action(self, action: Action) -> None:
        ritual = self.ritual
        if ritual.pad.chosen is not None:
            self._look_through(ritual.pad.chosen, action)
        elif action in (Action.EXTRA, Action.PAGE_UP):
            self._look_at(len(ritual.pad.played))
        elif action is Action.NEXT:
            self._press()
        elif ritual.in_hand:
            try:
                self._handle(action)
            except Refused as reason:
                self.complain(str(reason))
        elif action is Action.CONFIRM:
            self._press()

    def _handle(self, action: Action) -> None:
        handling = self.ritual.handling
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
        elif action is Action.DOWN:
            handling.turn_all()
        elif action in SLOTS:
            handling.use(SLOTS.index(action))
        elif action is Action.CANCEL and not carrying:
            handling.take_back_last()
        elif action is Action.CONFIRM and not carrying:
            if handling.verb:
                handling.use_and_move_on()
            else:
                self._press()

    def on_pointer(self, pointer: Pointer) -> None:
        ritual = self.ritual
        line = ritual.pad.line_at(pointer)
        pressed = [step for step, box in zip(Step, BUTTONS, strict=True) if box.holds(pointer)]
        if line is not None and pointer.pressed:
            self._look_at(None if line == ritual.pad.chosen else line)
        elif ritual.pad.chosen is not None:
            if pointer.pressed or pointer.wheel:
                self._look_at(None if pointer.pressed else ritual.pad.chosen - pointer.wheel)
        elif pressed and pointer.pressed:
            if pressed[0] is ritual.step:
                self._press()
            elif ritual.step:
                self.complain(f"the next step is {ritual.step.value}")
        elif ritual.in_hand:
            try:
                ritual.handling.on_pointer(pointer)
            except Refused as reason:
                self.complain(str(reason))

    def _press(self) -> None:
        if self.ritual.step and not self.ritual.waiting:
            sound.play("button", 2 * STEPS_IN_ORDER.index(self.ritual.step))
            self._pressed = self.ritual.step, self.frame + _PRESS_FRAMES
            self.ritual.pad.choose(None)
            self.ritual.press()

    def _press_unasked(self) -> Animation:
        if not self.table.watching:
            self.ritual.press()
        elif self.ritual.step:
            yield from wait(_WATCHING_FRAMES[self.ritual.step])
            self._press()

    def _turn_the_hand_up(self) -> None:
        ritual = self.ritual
        if ritual.step is Step.DISTRIBUTE:
            self._press()
        elif ritual.step is Step.COMPUTER_PLAY and not all(p.face for p in ritual.pieces.mine):
            ritual.handling.turn_all()

    def _look_at(self, index: int | None) -> None:
        pad = self.ritual.pad
        if index is not None and not pad.played:
            self.complain("no round has been scored yet")
            return
        before = pad.chosen
        self.ritual.handling.let_go()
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
            self._press()

    def perform(self, move: str) -> Animation:
        if self.table.turn is Seat.COMPUTER:
            self.table.play(move)
            return
        ritual = self.ritual
        if ritual.step is Step.NEW_ROUND:
            yield from self._after(_WATCHING_FRAMES[Step.NEW_ROUND])
            self._press()
        if ritual.step is Step.DISTRIBUTE:
            yield from self._after(45)
            self._press()
            yield from self._after(90)
        for place, piece in enumerate(ritual.pieces.mine):
            if piece.face is None:
                ritual.handling.use(place)
                yield from self._after(14)
        yield from self._after(35)
        to_change = set(discards_of(move)) ^ set(ritual.pieces.discards)
        places = [place for place, p in enumerate(ritual.pieces.mine) if p.card in to_change]
        for place in reversed(places):
            while ritual.handling.cursor != place:
                ritual.handling.step(1 if place > ritual.handling.cursor else -1)
                yield from self._after(8)
            ritual.handling.use(place)
            yield from self._after(18)
        yield from self._after(20)
        self._press()

    def _after(self, frames: int) -> Animation:
        yield from wait(frames)
        self.script.finish()

    def draw(self) -> None:
        if self._interrupted:
            # No update followed, so a window is over the table. Lost frames alone drop no card.
            self.ritual.handling.let_go()
        if self.table.watching and self.table.advice and self.ritual.step is Step.DISTRIBUTE:
            # A review draws the first decision of a match without playing up to it.
            self.ritual.catch_up()
        step, until = self._pressed
        self._picture.draw(self.frame, step if self.frame < until else None)

    def advice_words(self) -> str:
        weighed = self._picture.weighed()
        if weighed is None or self.table.mistake:
            return super().advice_words()
        if weighed.chance == weighed.best_chance:
            return f"That is best: {discard_words(weighed.considered)}, then let the computer play."
        return f"Best is to {discard_words(weighed.best)}. Try others to see their chances."

    def status(self) -> Status:
        return status_of(self.ritual, CAST[self.table.view.opponent].title)


SCREEN = CPokerScreen

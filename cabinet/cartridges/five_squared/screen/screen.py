"""Five Squared's screen: it turns presses into moves, and says what to do next."""

from types import MappingProxyType

from cabinet.cards.grid import (
    CELL_NAMES,
    CELLS,
    DIAGONAL,
    LINE_NAMES,
    POINTS,
    score,
)
from cabinet.cartridges.five_squared.rules import Flipped, Placed, View, cell_of
from cabinet.cartridges.five_squared.screen import layout
from cabinet.cartridges.five_squared.screen.panel import in_company, panel_of
from cabinet.cartridges.five_squared.screen.parts.cursor import Cursor
from cabinet.cartridges.five_squared.screen.parts.gains import Gain, gains_of
from cabinet.cartridges.five_squared.screen.parts.marks import costs_of
from cabinet.cartridges.five_squared.screen.renderer import Renderer
from cabinet.cartridges.five_squared.screen.shown import Shown
from cabinet.core.driver import Memo
from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.core.wording import counted
from cabinet.hardware import sound
from cabinet.hardware.actions import SLOTS, STEPS, Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import TEXT
from cabinet.ui.box import Box
from cabinet.ui.cloths import clothed
from cabinet.ui.motion import Animation, wait
from cabinet.ui.panel import Panel
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_SKIP = Prompt(Action.CONFIRM, "Skip")
_FLIP, _PLACE = Prompt(Action.CONFIRM, "Flip"), Prompt(Action.CONFIRM, "Place")
_BEST, _NEXT = Prompt(Action.NEXT, "Best"), Prompt(Action.NEXT, "Next cell")
_SOUND = Prompt(Action.EXTRA, "Sound")
_KEY_TO_THE_MAP = "Other choices cost the points shown."
_LONGEST_MESSAGE, _WIDEST_NAME = 90, 150


class FiveSquaredScreen(Screen[View]):
    sign = Box(386, 2, 166, 78)
    aside = layout.UNSEEN
    spots = MappingProxyType({CELL_NAMES[cell]: layout.CELL_BOXES[cell] for cell in DIAGONAL})

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self._cursors = {each.seat: Cursor(each) for each in (table.view, *table.view.others)}
        # Whose move it was before the rules went on.
        self._mover = table.seat
        self.shown = Shown(table.view, self.sparks)
        self._renderer = Renderer(table, self.shown)
        # The cell of the last move, and what that made.
        self._last_played: int | None = None
        self._news = ""
        # Held if the pointer went down on the grid or the card, so that letting go is a move.
        self._grip: Grip[bool] = Grip()
        # Whether this frame's press came before the next card could be seen, and so only skips.
        self._hasty = False

    @property
    def cursor(self) -> Cursor:
        return self._cursors[self.table.seat]

    def own_colours(self) -> tuple[int, ...]:
        return clothed(layout.OWN_RGB, self.table.preferences)

    def begin(self) -> None:
        self.script.add(self.shown.deal(self.table.view))

    def resume(self) -> None:
        if self.table.turn is None and not self.table.view.others:
            self.script.add(self.shown.close(self.table.view, ()))

    def memo(self) -> Memo:
        cells = {
            "cursor": self.cursor.cell,
            "placed": self.cursor.last_placed,
            "played": self._last_played,
        }
        memo: Memo = {key: CELL_NAMES[cell] for key, cell in cells.items() if cell is not None}
        if self.table.turn is None:
            memo["face_down"] = [CELL_NAMES[cell] for cell in self.shown.view.face_down]
        return memo

    def restore(self, memo: Memo) -> None:
        if self.table.turn is None and self.table.view.others:
            return
        if self.table.turn is None:
            face_down = tuple(cell for cell in DIAGONAL if CELL_NAMES[cell] in memo["face_down"])
            self.script.add(self.shown.close(self.table.view, face_down))
            return
        self.cursor.point_at(CELLS[memo["cursor"]])
        self.cursor.last_placed = CELLS[memo["placed"]]
        if "played" in memo:
            gains = self._note_move(self.table.view, CELLS[memo["played"]])
            self.shown.light(*(gain.line for gain in gains))

    def skip_animation(self) -> None:
        self._hasty |= self.shown.view != self.table.view or self.shown.sunburst is not None
        super().skip_animation()

    def cover(self) -> None:
        self._grip.let_go()

    def on_action(self, action: Action) -> None:
        if action is Action.EXTRA:
            self._switch_sound()
        elif self.table.turn is None:
            return
        elif action is not Action.CONFIRM:
            self._steer(action)
        elif not self._hasty:
            self._choose(self.cursor.cell)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed:
            alone = not self.table.view.others
            if alone and layout.REGISTERED.holds(pointer) and not self.table.preferences.now.name:
                self.table.ask_name()
            aiming = layout.FELT.holds(pointer) or layout.STOCK.holds(pointer)
            self._grip.take((aiming and not self._hasty) or None, pointer, can_drag=False)
            already_down = layout.SOUND_BUTTONS[self.table.preferences.now.sound]
            if alone and layout.SOUND.holds(pointer) and not already_down.holds(pointer):
                self._switch_sound()
        gesture = self._grip.follow(pointer)
        # A tap that slides a little stays on the cell where it began.
        steady = self._grip.held and not self._grip.wandered
        cell = layout.cell_at(self._grip.start if steady else pointer)
        if cell is not None and self.table.turn is not None:
            self.cursor.point_at(cell)
            if gesture is Gesture.CLICK:
                self._choose(cell)
        if gesture:
            self._grip.let_go()

    def _choose(self, cell: int) -> None:
        if self.table.view.flips and cell not in self.cursor.choices:
            self.complain("you have earned a flip: choose a face-down card first")
        else:
            self.attempt(self.cursor.move_on(cell))

    def show(self, events: Events) -> None:
        move, view = events[0], self.table.view.from_seat(self._mover)
        assert isinstance(move, Placed | Flipped)
        self._note_move(view, move.cell)
        self._cursors[self._mover].follow(view, move.cell)
        self.script.add(self.shown.act_out(events, view))
        if self._mover is not self.table.seat:
            self._mover, self._last_played = self.table.seat, None
            self.script.add(self.shown.hand_over(self.table.view))

    def _note_move(self, view: View, cell: int) -> tuple[Gain, ...]:
        grid = view.grid
        card, before = grid[cell], (*grid[:cell], None, *grid[cell + 1 :])
        gains = gains_of(before, cell, card) if card else ()
        made = ", ".join(gain.words for gain in gains)
        points = sum(gain.points for gain in gains)
        self._last_played, self._news = cell, f"{_sentence(made)}: +{points}. " if gains else ""
        return gains

    def perform(self, move: str) -> Animation:
        target = cell_of(move)
        yield from wait(20)
        while self.cursor.cell != target:
            self.cursor.step_towards(target)
            sound.play("move")
            yield from wait(8)
        yield from wait(16)
        self.table.play(move)

    def update(self) -> None:
        self._hasty = False
        super().update()
        self.shown.note = self._renderer.outlook(self._shown_cursor()).note

    def draw(self) -> None:
        self._renderer.draw(self._shown_cursor(), self.frame)

    def advice_words(self) -> str:
        words = super().advice_words()
        explained = f"{words} {_KEY_TO_THE_MAP}"
        others = self.table.advice and self.table.advice.choices[1:]
        return explained if others and len(explained) <= _LONGEST_MESSAGE else words

    def panel(self) -> Panel:
        view = self.shown.view
        panel = panel_of(view, self._shown_cursor(), costs_of(self.table.advice))
        return in_company(panel, view, self.table.name_of) if view.others else panel

    def status(self) -> Status:
        view = self.table.view
        if self.table.turn is None or all(self.shown.view.grid):
            return Status(self._closing_words(), () if self.at_rest else (_SKIP,), GOLD)
        prompts = _FLIP if view.flips else _PLACE, _BEST if self.table.advice else _NEXT, _SOUND
        # The words follow the animation, so that they give no card away early.
        shown = self.shown.view
        news = self._news if shown.grid == view.grid and self._last_played is not None else ""
        if view.others:
            name = TEXT.shorten(self.table.name_of(view.seat), _WIDEST_NAME)
            if shown.seat is not view.seat:
                return Status(f"{name} is next.", prompts)
            news = news or f"{name}: "
        if shown.flips:
            return Status(
                f"{news}Choose a card: {counted(shown.flips, 'flip')} owed.", prompts, GOLD
            )
        card = f"the {shown.card.label}" if shown.card else "the card"
        return Status(f"{news}Place {card} on a free cell.", prompts)

    def _closing_words(self) -> str:
        shown = self.shown
        if not shown.counted:
            return "The grid is full. Anything still face down turns over."
        if shown.tallied:
            return f"The ten lines score {score(shown.view.grid)}."
        name, hand = LINE_NAMES[shown.counted - 1], shown.hands[shown.counted - 1]
        made = f"{hand.words}, {POINTS[hand]} points" if hand else "no hand"
        return f"{_sentence(name)}: {made}."

    def _shown_cursor(self) -> int | None:
        """The block is away while the animation has yet to reach a flip, or the end of one."""
        table, shown = self.table, self.shown
        if table.turn is None or bool(table.view.flips) != bool(shown.view.flips):
            return None
        if shown.view.seat is not table.seat or shown.calling:
            return None
        return cell_of(table.mistake) if table.mistake else self.cursor.cell

    def _steer(self, action: Action) -> None:
        cursor, advice = self.cursor, self.table.advice
        start = cursor.cell
        if action in STEPS:
            cursor.step(*STEPS[action])
        elif action in SLOTS:
            cursor.go_to_column(SLOTS.index(action))
        elif action is Action.NEXT and advice:
            cursor.point_at(cell_of(advice.choices[0].move))
        elif action is Action.NEXT:
            cursor.skip()
        if cursor.cell != start:
            sound.play("move")

    def _switch_sound(self) -> None:
        preferences = self.table.preferences
        preferences.change(sound=not preferences.now.sound)
        sound.play("button")


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


SCREEN = FiveSquaredScreen

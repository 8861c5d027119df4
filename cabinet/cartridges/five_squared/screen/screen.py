"""Five Squared's screen: it turns presses into moves, and says what to do next."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.cards.grid import (
    CELL_NAMES,
    CELLS,
    DIAGONAL,
    score,
)
from cabinet.cartridges.five_squared.rules.game import Flipped, Placed, View, cell_of
from cabinet.cartridges.five_squared.screen import layout
from cabinet.cartridges.five_squared.screen.museum.room import ROOM
from cabinet.cartridges.five_squared.screen.panel import panel_of, with_other_players
from cabinet.cartridges.five_squared.screen.parts.cursor import GridCursor
from cabinet.cartridges.five_squared.screen.parts.gains import Gain, gains_of
from cabinet.cartridges.five_squared.screen.parts.marks import costs_of
from cabinet.cartridges.five_squared.screen.renderer import Renderer
from cabinet.cartridges.five_squared.screen.shown import Shown
from cabinet.core.driver import Memo
from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.core.wording import capitalised, counted
from cabinet.hardware import sound, window
from cabinet.hardware.actions import SLOTS, STEPS, Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import TEXT
from cabinet.ui.box import Box
from cabinet.ui.look import clothed
from cabinet.ui.motion import Animation, wait
from cabinet.ui.panel import Panel
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_SKIP = Prompt(Action.CONFIRM, "Skip")
_FLIP, _PLACE = Prompt(Action.CONFIRM, "Flip"), Prompt(Action.CONFIRM, "Place")
_BEST, _NEXT = Prompt(Action.NEXT, "Best"), Prompt(Action.NEXT, "Next cell")
_SOUND = Prompt(Action.EXTRA, "Sound")
_KEY_TO_THE_MAP = "Other cells lose the points shown."
_LONGEST_MESSAGE, _WIDEST_NAME = 90, 150
# The status line asks in every frame.
_score = lru_cache(maxsize=1)(score)


class FiveSquaredScreen(Screen[View]):
    has_upright = True
    museum_room = ROOM

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self._cursors = {each.seat: GridCursor(each) for each in (table.view, *table.view.others)}
        # Whose move it was before the rules went on.
        self._mover = table.seat
        self.shown = Shown(table, self.sparks)
        self._renderer = Renderer(table, self.shown)
        # The cell of the last move, and what that made.
        self._last_played: int | None = None
        self._news = ""
        # Held if the pointer went down on the grid or the card, so that letting go is a move.
        self._grip: Grip[bool] = Grip()
        # Whether this frame's press came before the next card could be seen, and so only skips.
        self._hasty = False
        # Upright: whether the side windows are open, and whether a finger has taken over.
        self._drawer_open, self._pointing = False, window.finger_in_use()

    def lay_out(self) -> None:
        self._drawer_open = False
        self._grip.let_go()

    @property
    def sign(self) -> Box:
        if not (stack := layout.stack()):
            return Box(386, 2, 166, 78)
        note = Box(stack.stock.right + 2, stack.hand.y, 227, min(stack.hand.height, 60))
        return (stack.title if stack.title.height else note).moved(*stack.shift)

    @property
    def aside(self) -> Box:
        if not (stack := layout.stack()):
            return layout.UNSEEN
        box = stack.hand._replace(x=stack.hand.right - 312, width=312)
        return (stack.unseen if stack.unseen.height else box).moved(*stack.shift)

    @property
    def drawer_words(self) -> str:
        if not (layout.stack() and self.table.advice):
            return ""
        return "Close" if self._drawer_open else "Chances"

    def switch_drawer(self) -> None:
        self._drawer_open = not self._drawer_open
        sound.play("page")

    @property
    def spots(self) -> Mapping[str, Box]:
        cells = () if self._drawer_open else DIAGONAL
        return {CELL_NAMES[cell]: layout.CELL_BOXES[cell].moved(*layout.shift()) for cell in cells}

    def is_on_stage(self, action: Action) -> bool:
        return self.table.turn is not None and action in (Action.CONFIRM, Action.NEXT)

    @property
    def cursor(self) -> GridCursor:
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
        self._pointing &= action is Action.EXTRA
        if self._drawer_open or (action is Action.EXTRA and layout.stack()):
            self.switch_drawer()
        elif action is Action.EXTRA:
            self._switch_sound()
        elif self.table.turn is None:
            return
        elif action is not Action.CONFIRM:
            self._steer(action)
        elif not self._hasty:
            self._choose(self.cursor.cell)

    def on_pointer(self, pointer: Pointer) -> None:
        stack, self._pointing = layout.stack(), window.finger_in_use()
        right, down = layout.shift()
        pointer = pointer.shifted(-right, -down)
        if stack and self._drawer_open:
            right, down = stack.drawer_shift
            if pointer.pressed and not self._press_window(pointer.shifted(-right, -down)):
                self._drawer_open = False
            return
        if pointer.pressed:
            aiming = layout.FELT.holds(pointer) or layout.stock().holds(pointer)
            self._grip.take((aiming and not self._hasty) or None, pointer, can_drag=False)
            self._press_window(pointer)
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

    def _press_window(self, pointer: Pointer) -> bool:
        """Whether it was a press on the name or the sound switch."""
        settings = self.table.preferences.now
        if self.table.view.others or self.table.advice:
            return False
        if layout.REGISTERED.holds(pointer) and not self.table.player_name:
            self.table.ask_name()
            return True
        if layout.SOUND.holds(pointer) and not layout.SOUND_BUTTONS[settings.sound].holds(pointer):
            self._switch_sound()
        return layout.SOUND.holds(pointer)

    def _choose(self, cell: int) -> None:
        if self.table.view.flips and cell not in self.cursor.choices:
            self.complain("first choose a face-down card to turn over")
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
        self._last_played, self._news = cell, f"{capitalised(made)}: +{points}. " if gains else ""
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
        # A finger needs the block only while it is down.
        lifted = layout.stack() and self._pointing and not self._grip.held
        block = not lifted or bool(self.shown.view.flips)
        self._renderer.draw(self._shown_cursor(), self.frame, block, self._drawer_open)

    def advice_words(self) -> str:
        words = super().advice_words()
        explained = f"{words} {_KEY_TO_THE_MAP}"
        others = self.table.advice and self.table.advice.choices[1:]
        return explained if others and len(explained) <= _LONGEST_MESSAGE else words

    def panel(self) -> Panel:
        view = self.shown.view
        panel = panel_of(view, self._shown_cursor(), costs_of(self.table.advice), layout.shift())
        if comparison := self._renderer.outlook(self._shown_cursor()).comparison:
            panel = panel._replace(spoken=(*panel.spoken, *comparison.in_words()))
        return with_other_players(panel, view, self.table.name_of) if view.others else panel

    def status(self) -> Status:
        view = self.table.view
        if self.table.turn is None or all(self.shown.view.grid):
            return Status(self._closing_words(), () if self.at_rest else (_SKIP,), GOLD)
        if self._drawer_open:
            return Status("Tap the grid to go back to the game.", (Prompt(Action.EXTRA, "Close"),))
        shortcuts = () if self.table.original else (_BEST if self.table.advice else _NEXT,)
        in_drawer = "Chances" if self.table.advice else "Others" if view.others else "Values"
        more = Prompt(Action.EXTRA, in_drawer)
        prompts = _FLIP if view.flips else _PLACE, *shortcuts, more if layout.stack() else _SOUND
        # The words follow the animation, so that they give no card away early.
        shown = self.shown.view
        counted_up = shown.grid == view.grid and self.shown.total == _score(view.grid)
        news = self._news if counted_up and self._last_played is not None else ""
        if view.others:
            name = TEXT.shorten(self.table.name_of(view.seat), _WIDEST_NAME)
            if shown.seat is not view.seat:
                return Status(f"{name} is next.", prompts)
            news = news or f"{name}: "
        if shown.flips:
            return Status(f"{news}Turn {counted(shown.flips, 'card')} over.", prompts, GOLD)
        card = f"the {shown.card.label}" if shown.card else "the card"
        return Status(f"{news}Place {card} on a free cell.", prompts)

    def _closing_words(self) -> str:
        shown = self.shown
        if not shown.complete:
            return "The grid is full. Any card that is still face down turns over."
        verdict = shown.finish.words if shown.finish and shown.finish.reached == shown.total else ""
        return f"The ten lines score {shown.total}. {verdict}".strip()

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
        elif self.table.original:
            return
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


SCREEN = FiveSquaredScreen

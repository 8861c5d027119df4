"""The cartridge menu, which lies under every other page."""

from functools import cached_property, partial

from cabinet.cartridges import GAMES, load
from cabinet.core.record import Record
from cabinet.hardware import sound, video, window
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, SHIMMER
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD
from cabinet.shell import look
from cabinet.shell.attract import Attract
from cabinet.shell.credits import show_credits
from cabinet.shell.dialog import CHOOSE
from cabinet.shell.game_menu import GameMenu
from cabinet.shell.machine import BACK_ACTIONS, Machine, Page
from cabinet.shell.options import OptionsPage
from cabinet.shell.rows import CHOOSE_ACTIONS, ROW_HEIGHT, Item, draw_item, draw_pick
from cabinet.shell.showcase import LABEL_HEIGHT, LABEL_WIDTH, LEFT, TOP, Showcase, draw_label
from cabinet.ui.box import Box
from cabinet.ui.status import Status

_SHELF_ROOM, _SHELF_STEP = 3, 84
_PANEL = Box(LEFT, 330, LABEL_WIDTH + 4, 96)
_IDLE_FRAMES = 60 * video.FRAMES_PER_SECOND


class CartridgeMenu(Page):
    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        # The cartridges come first, and then the panel's items.
        self.row = self._first = 0
        self._idle_frames = 0

    @cached_property
    def _showcase(self) -> Showcase:
        return Showcase(self.machine)

    @cached_property
    def items(self) -> list[Item]:
        machine = self.machine
        items = [
            Item(load(game).title, partial(self._insert, game), "Choose a cartridge.")
            for game in GAMES
        ]
        items += [
            Item(
                "Options",
                lambda: machine.open(OptionsPage(machine)),
                "Sound, speed, comfort, your name and the controls.",
            ),
            Item("Credits", partial(show_credits, machine), "Who made the original games."),
        ]
        if not window.IN_BROWSER:
            items.append(Item("Quit", machine.quit, "Close the cabinet. Every game is saved."))
        return items

    def enter(self) -> None:
        sound.play_tune("title")
        self._idle_frames = 0
        self._go_to(self.row)

    def own_colours(self) -> tuple[int, ...]:
        return self._showcase.own_colours()

    def record(self) -> Record | None:
        return self._showcase.demo.game.record() if self._showcase.demo else None

    def on_action(self, action: Action) -> None:
        self._idle_frames = 0
        if action in (Action.UP, Action.DOWN):
            sound.play("move")
            self._go_to((self.row + (1 if action is Action.DOWN else -1)) % len(self.items))
        elif action in CHOOSE_ACTIONS:
            sound.play("select")
            self.items[self.row].choose()
        elif action in BACK_ACTIONS:
            self.machine.open(Attract(self.machine))

    def on_pointer(self, pointer: Pointer) -> None:
        self._idle_frames = 0
        if pointer.wheel:
            self._go_to(max(0, min(self.row - pointer.wheel, len(self.items) - 1)))
        for row, box in self.places().items():
            if box.holds(pointer) and (pointer.moved or pointer.pressed):
                self._go_to(row)
                if pointer.pressed:
                    self.on_action(Action.CONFIRM)

    def places(self) -> dict[int, Box]:
        shelf = range(self._first, min(self._first + _SHELF_ROOM, len(GAMES)))
        places = {
            row: Box(LEFT, TOP + 4 + (row - self._first) * _SHELF_STEP, LABEL_WIDTH, LABEL_HEIGHT)
            for row in shelf
        }
        top = _PANEL.centre[1] - (len(self.items) - len(GAMES)) * ROW_HEIGHT // 2
        for step, row in enumerate(range(len(GAMES), len(self.items))):
            places[row] = Box(_PANEL.x + 6, top + step * ROW_HEIGHT, _PANEL.width - 12, ROW_HEIGHT)
        return places

    def update(self) -> None:
        super().update()
        self._showcase.update()
        self._idle_frames += 1
        if self._idle_frames > _IDLE_FRAMES:
            self.machine.open(Attract(self.machine))

    def draw(self) -> None:
        self._showcase.draw()
        look.draw_panel(_PANEL)
        for row, box in self.places().items():
            picked = row == self.row
            if row >= len(GAMES):
                if picked:
                    draw_pick(box)
                draw_item(self.items[row], box, picked)
                continue
            # The picked cartridge is pushed towards the monitor, in a glinting frame.
            box = box.moved(8 * picked, 0)
            if picked:
                box.inset(-3).frame(SHIMMER[0], 2)
                BOLD.draw(box.x - 12, box.centre[1] - 7, "▶", GOLD)
            draw_label(load(GAMES[row]), box.x, box.y)

    def status(self) -> Status:
        return Status(self.items[self.row].about, (CHOOSE,))

    def _go_to(self, row: int) -> None:
        self.row = row
        game = min(row, len(GAMES) - 1)
        self._first = max(min(self._first, game), game - _SHELF_ROOM + 1)
        if row == game or self._showcase.demo is None:
            self._showcase.show(load(GAMES[game]))

    def _insert(self, game: str) -> None:
        self.machine.open(GameMenu(self.machine, load(game), self._showcase))

"""What the museum adds to the cabinet: the way from its hall into a room, and its slides."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought, at_once
from cabinet.features.museum.hall import CreditsPage, bays, paint_hall, rooms
from cabinet.features.museum.room import RoomPage, paint_leaf
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.feature import Feature, Slide
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout
from cabinet.ui.menu import CHOOSE_ACTIONS, Icon, Item
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.room import OWN_RGB, Room
from cabinet.ui.status import Prompt, Status

START_UP_FRAMES = 270
_HALL_SECONDS, _LEAF_SECONDS = 5, 18


class Hall(Page):
    own_rgb = OWN_RGB
    on_stage = (Action.RIGHT, Action.CONFIRM)
    tune = "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.picked = 0
        self.cache = PaintCache(every_look=True)

    def act(self, action: Action) -> None:
        if action in CHOOSE_ACTIONS:
            self.navigator.open(StartUp(self.services, *rooms()[self.picked]))
        elif action is Action.EXTRA:
            self.navigator.open(CreditsPage(self.services))
        elif action in STEPS:
            sound.play("move")
            self.picked = (self.picked + sum(STEPS[action])) % len(rooms())

    def on_pointer(self, pointer: Pointer) -> None:
        for place, bay in enumerate(bays()):
            if bay.holds(pointer):
                self.picked = place
                if pointer.pressed:
                    self.on_action(Action.CONFIRM)

    def draw(self) -> None:
        self.cache.draw(layout.now().stage, paint_hall, self.picked)

    def panel(self) -> Panel:
        machines = tuple(
            Offer(cartridge.title, bay, value=f"{room.author}, {room.year}")
            for (cartridge, room), bay in zip(rooms(), bays(), strict=True)
        )
        return Panel((Group("Machines", machines),))

    def status(self) -> Status:
        prompts = (
            Prompt(Action.EXTRA, "Credits"),
            Prompt(Action.RIGHT, "Next"),
            Prompt(Action.CONFIRM, "Switch on"),
            BACK,
        )
        return Status("Switch a machine on to visit its room.", prompts)


class StartUp(Page):
    own_rgb = OWN_RGB

    def __init__(self, services: Services, cartridge: Cartridge, room: Room) -> None:
        super().__init__(services)
        self._cartridge, self._room = cartridge, room

    def enter(self) -> None:
        sound.stop_tune()
        sound.play("button")

    def on_touch(self) -> bool:
        self.navigator.close(self)
        self.navigator.open(RoomPage(self.services, self._cartridge, self._room))
        return True

    def update(self) -> None:
        super().update()
        if self.frame == START_UP_FRAMES:
            self.on_touch()

    def draw(self) -> None:
        self._room.draw_start_up(self.frame)

    def status(self) -> Status:
        message = f"{self._room.machine}, starting up: our own impression of one."
        return Status(message, (Prompt(Action.CONFIRM, "Skip"),))


class Museum(Feature):
    def main_menu(self) -> Sequence[Item]:
        about = "Who made the three originals, and how."
        return [Item("Museum", self.services.opener(Hall), about, icon=Icon.MUSEUM)]

    def slides(self, cartridge: Cartridge | None, turn: int) -> Thought[Sequence[Slide]]:
        if cartridge:
            return at_once(())
        visit, place = divmod(turn, len(rooms()))
        shown, room = rooms()[place]
        leaf, caption = (
            room.leaves[visit % len(room.leaves)],
            f"MUSEUM: {shown.title}, {room.year}. ",
        )
        return at_once(
            [
                Slide(partial(paint_hall, place), _HALL_SECONDS, caption, OWN_RGB),
                Slide(partial(paint_leaf, shown, room, leaf), _LEAF_SECONDS, caption, OWN_RGB),
            ]
        )


FEATURE = Museum

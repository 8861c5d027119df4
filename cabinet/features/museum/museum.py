"""The way through the museum: from the hall, past a machine's start-up, into its room."""

from cabinet.core.cartridge import Cartridge
from cabinet.features.museum.credits import CreditsPage
from cabinet.features.museum.hall import bays, paint_hall, rooms
from cabinet.features.museum.room import RoomPage
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import layout
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.room import OWN_RGB, Room
from cabinet.ui.status import Prompt, Status

START_UP_FRAMES = 270


class Hall(Page):
    has_upright = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.picked = 0
        self._cache = PaintCache(every_look=True)

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

    def enter(self) -> None:
        sound.play_tune("title")

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        elif action in CHOOSE_ACTIONS:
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
        self._cache.draw(layout.now().stage, paint_hall, self.picked)

    def is_on_stage(self, action: Action) -> bool:
        return action in (Action.RIGHT, Action.CONFIRM)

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
    has_upright = True

    def __init__(self, services: Services, cartridge: Cartridge, room: Room) -> None:
        super().__init__(services)
        self._cartridge, self._room = cartridge, room

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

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

"""Giving keys and pad buttons to actions."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from cabinet.hardware import sound, video
from cabinet.hardware.actions import (
    DEFAULT_BUTTONS,
    DEFAULT_KEYS,
    SLOTS,
    Action,
    Bindings,
    caption,
    rebound,
)
from cabinet.hardware.colours import GOLD, SILVER
from cabinet.hardware.controls import Device
from cabinet.hardware.text import TEXT
from cabinet.shell.dialogs.dialog import MenuPage
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Item, Menu
from cabinet.ui.status import Status

_LIST = Box(look.BODY.x + 4, look.BODY.y + 4, look.BODY.width - 8, 312)
_PATIENCE_FRAMES = 5 * video.FRAMES_PER_SECOND
_NOTE = (
    "Esc and Start always pause, and can't be changed. F12, or holding Start for three"
    " seconds, brings back the default controls on any screen."
)
_NAMES = {
    Action.NEXT: "Next step",
    Action.COACH: "Ask the coach",
    **{slot: f"Card {number}" for number, slot in enumerate(SLOTS, 1)},
}
_USES = {
    Action.CONFIRM: "choose, place or hold",
    Action.CANCEL: "go back or pass",
    Action.NEXT: "deal, start or stop",
    Action.EXTRA: "collect, and what else is offered",
}


def _name(action: Action) -> str:
    return _NAMES.get(action) or action.value.replace("-", " ").capitalize()


def action_words(action: Action) -> str:
    return f"{_name(action)}: {_USES[action]}" if action in _USES else _name(action)


class Remap(MenuPage):
    title: str
    thing: str
    setting: str
    defaults: Bindings
    device: Device
    # Why some are refused.
    reserved: str

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._waiting: Action | None = None
        self._frames_left = 0
        self.menu = Menu(Cursor(_LIST), self._items)

    def lay_out(self) -> None:
        body = look.body()
        self.menu.cursor.place(layout.now().pick(_LIST, body._replace(height=body.height - 58)))

    def lines(self) -> Sequence[str]:
        return self.title, _NOTE

    @abstractmethod
    def _just_pressed(self) -> str | None: ...

    def _items(self) -> list[Item]:
        bindings = getattr(self.services.controls, self.setting)
        about = f"Choose an action, then press its new {self.thing}."
        return [
            Item(
                action_words(action),
                partial(self._wait_for, action),
                about,
                f"Press a {self.thing}… {self._frames_left // video.FRAMES_PER_SECOND + 1}"
                if action is self._waiting
                else ", ".join(map(caption, names)) or "(none)",
            )
            for action, names in bindings.items()
            if action is not Action.PAUSE
        ]

    def _wait_for(self, action: Action) -> None:
        self._waiting, self._frames_left = action, _PATIENCE_FRAMES

    def on_touch(self) -> bool:
        action, self._waiting = self._waiting, None
        if action is None:
            return False
        name = self._just_pressed()
        if name is None or name in self.defaults[Action.PAUSE]:
            sound.play("back")
            if self.services.controls.device is self.device:
                self.services.tell(
                    f"That {self.thing} can't be given to an action. {self.reserved}"
                )
            return True
        preferences = self.services.preferences
        changes = rebound(self.defaults, getattr(preferences.now, self.setting), action, name)
        preferences.change(**{self.setting: changes})
        sound.play("select")
        return True

    def update(self) -> None:
        self._frames_left -= 1
        if self._frames_left <= 0:
            self._waiting = None
        # The defaults can come back at any moment.
        self.menu.refresh()

    def draw(self) -> None:
        look.draw_page(self.title)
        self.menu.draw()
        box = self.menu.cursor.box
        TEXT.paragraph(box.x + 8, box.bottom + 8, _NOTE, SILVER, box.width - 16)

    def status(self) -> Status:
        if self._waiting is None:
            return super().status()
        words = _name(self._waiting)
        return Status(f"Press the new {self.thing} for {words}, or wait to leave it.", (), GOLD)


class RemapKeys(Remap):
    title, thing, setting, defaults = "Keys", "key", "keys", DEFAULT_KEYS
    device = Device.KEYBOARD
    reserved = "Esc, F12, Ctrl and Alt have their own jobs, and accents are not told apart."

    def _just_pressed(self) -> str | None:
        return self.services.controls.key_to_map()


class RemapPad(Remap):
    title, thing, setting, defaults = "Pad buttons", "button", "buttons", DEFAULT_BUTTONS
    device, reserved = Device.PAD, "Start always pauses, and the stick always steers."

    def _just_pressed(self) -> str | None:
        return next((name for name, _ in self.services.controls.pads.pressed), None)

"""Giving keys and pad buttons to actions, and a page that shows what is being pressed."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from cabinet.hardware import pads, sound, video
from cabinet.hardware.actions import (
    DEFAULT_BUTTONS,
    DEFAULT_KEYS,
    SLOTS,
    Action,
    Bindings,
    caption,
    rebound,
)
from cabinet.hardware.colours import BLACK, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Device, Pointer
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.shell.dialogs.dialog import MenuPage
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Item, Menu
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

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
_PAD = Box(150, 116, 340, 150)
_BUTTONS = {
    "LEFTSHOULDER": Box(176, 94, 64, 20),
    "RIGHTSHOULDER": Box(400, 94, 64, 20),
    "DPAD_UP": Box(196, 134, 26, 26),
    "DPAD_DOWN": Box(196, 186, 26, 26),
    "DPAD_LEFT": Box(170, 160, 26, 26),
    "DPAD_RIGHT": Box(222, 160, 26, 26),
    "BACK": Box(272, 144, 42, 18),
    "START": Box(326, 144, 42, 18),
    "Y": Box(416, 132, 28, 28),
    "A": Box(416, 188, 28, 28),
    "X": Box(388, 160, 28, 28),
    "B": Box(444, 160, 28, 28),
    "LEFTSTICK": Box(322, 236, 28, 18),
    "RIGHTSTICK": Box(356, 236, 28, 18),
}
_STICK, _STICK_REACH = (282, 222), 32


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


class InputTest(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.last_action: Action | None = None

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return True

    def on_action(self, action: Action) -> None:
        # Leaving takes Pause twice in a row, so that Pause can be tested too.
        if action is Action.PAUSE is self.last_action:
            self.back()
        self.last_action = action

    def draw(self) -> None:
        look.draw_page("Test the controls")
        with video.shifted(layout.now().pick(0, -140), 0):
            self._draw_pad()
        left = layout.now().pick(264, 104)
        for row, (label, words) in enumerate(self._readings()):
            BOLD.draw(left - 14, 334 + 24 * row, label, SILVER, "right")
            TEXT.draw(left, 334 + 24 * row, TEXT.shorten(words, look.body().right - left), GOLD)

    def _draw_pad(self) -> None:
        controls = self.services.controls
        for x in (_PAD.x - 14, _PAD.right - 86):
            video.elli(x, _PAD.y + 30, 100, 156, SLATE)
        _PAD.fill(SLATE, corner=16)
        for name, box in _BUTTONS.items():
            down = controls.pads.frames_held(name)
            corner = 8 if len(name) == 1 else 2
            box.fill(WHITE if down else SILVER, corner)
            box.inset(1).fill(GOLD if down else BLACK, corner - 1)
            x, y = box.centre
            SMALL.draw(x, y - 5, caption(name), BLACK if down else WHITE, "centre")
        self._draw_stick()

    def _readings(self) -> tuple[tuple[str, str], ...]:
        controls = self.services.controls
        keys = ", ".join(map(caption, controls.keys_down()))
        pointer = controls.pointer
        return (
            ("Keys", keys or "none"),
            ("Pointer", f"{pointer.x}, {pointer.y}{', pressed' * pointer.held}"),
            ("Last action", action_words(self.last_action) if self.last_action else "none yet"),
        )

    def panel(self) -> Panel:
        keys, _, last = self._readings()
        return Panel(lines=tuple(f"{label}: {words}" for label, words in (keys, last)))

    def _draw_stick(self) -> None:
        pad = self.services.controls.pads
        video.circ(*_STICK, _STICK_REACH, BLACK)
        video.circb(*_STICK, _STICK_REACH, SILVER)
        video.circb(*_STICK, _STICK_REACH * pads.PUSH // pads.STICK_LIMIT, SLATE)
        x, y = (
            middle + _STICK_REACH * lean // pads.STICK_LIMIT
            for middle, lean in zip(_STICK, pad.stick, strict=True)
        )
        video.circ(x, y, 7, GOLD if pad.leaning else SILVER)

    def status(self) -> Status:
        again = self.last_action is Action.PAUSE
        message = "Press anything. A stick counts once it leaves the inner ring."
        return Status(
            message, (Prompt(Action.PAUSE, "Again to leave" if again else "Twice to leave"),)
        )

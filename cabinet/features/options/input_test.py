"""Shows what is being pressed, and what the cabinet makes of it."""

from cabinet.features.options.remap import action_words
from cabinet.hardware import pads, video
from cabinet.hardware.actions import Action, caption
from cabinet.hardware.colours import BLACK, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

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

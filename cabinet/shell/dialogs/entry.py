"""Typing a name or a number, on real keys or on the screen's own."""

import re
from collections.abc import Callable

from cabinet.core.wording import LONGEST_NAME, printable, tidy_name
from cabinet.hardware import clipboard, sound, video, window
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Device, Pointer
from cabinet.hardware.text import BOLD, LARGE
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout, look, motion
from cabinet.ui.box import Box
from cabinet.ui.panel import Field, Panel
from cabinet.ui.status import Prompt, Status

Keys = tuple[tuple[str, ...], ...]

SHIFT, SPACE, DELETE, DONE = "Shift", "Space", "Delete", "Done"
NAME_KEYS: Keys = (
    *map(
        tuple, ("abcdefghijklm", "nopqrstuvwxyz", "0123456789'-.", "àáâäåæçèéêëíï", "îñòóôöøœšùúüß")
    ),
    (SHIFT, SPACE, DELETE, DONE),
)
ADDRESS_KEYS: Keys = (*NAME_KEYS[:2], tuple("0123456789-._"), tuple(":/~"), (SHIFT, DELETE, DONE))
INITIAL_KEYS: Keys = (*map(tuple, ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789")), (DELETE, DONE))
CODE_KEYS: Keys = (*INITIAL_KEYS[:2], *NAME_KEYS[:2], *INITIAL_KEYS[2:])
DEAL_KEYS: Keys = (tuple("123"), tuple("456"), tuple("789"), (DELETE, "0", DONE))
# A number by itself, or after the word that a message or a link puts before it.
_PASTED_DEAL = re.compile(r"^(\d+(?:[, ]\d{3})*)\.?$|deal[ =](\d+(?:,\d{3})*)", re.I | re.ASCII)
_KEY_HEIGHT, _FIELD_HEIGHT = 32, 36
_MOST_SHOWN = 80


class Entry(Page):
    """`accept` is given the text, and may send it back with a complaint."""

    overlay = True
    takes_text = True

    def __init__(
        self,
        services: Services,
        title: str,
        about: str,
        keys: Keys,
        longest: int,
        text: str,
        accept: Callable[[str], str | None],
    ) -> None:
        super().__init__(services)
        self.text = text
        self._title, self._message = title, about
        self._keys, self._longest, self._accept = keys, longest, accept
        self._shifted = keys is NAME_KEYS
        # The text on offer goes as soon as another is begun.
        self._on_offer = bool(text)
        # On Done, so that Enter after typing, or one press of a pad, accepts.
        self.key = DONE
        self.places: dict[str, Box] = {}
        self.lay_out()

    def lay_out(self) -> None:
        upright, rows = layout.now().upright, self._keys
        # A phone has its own keyboard, and letters of ours would be too small for a finger.
        if upright and window.finger_in_use() and rows is not DEAL_KEYS:
            rows = ((DONE,),)
        height = layout.FINGER if upright else _KEY_HEIGHT
        wanted = max(260, 36 * len(rows[0]) + 16)
        self._box = box = look.window_box(wanted, _FIELD_HEIGHT + height * len(rows) + 24)
        self._rows, self.places = rows, {}
        self.key = self.key if any(self.key in row for row in rows) else DONE
        top = box.bottom - 8 - height * len(rows)
        for row, keys in enumerate(rows):
            width = (box.width - 16) // len(keys)
            for column, key in enumerate(keys):
                self.places[key] = Box(
                    box.x + 8 + column * width, top + row * height, width, height
                )

    def takes_repeat(self, press: Action | Pointer) -> bool:
        if isinstance(press, Pointer):
            return any(box.holds(press) for key, box in self.places.items() if key != DONE)
        typing = press is Action.CANCEL or (press is Action.CONFIRM and self.key != DONE)
        return typing or press in STEPS

    def on_text(self, typed: str) -> None:
        typed = printable(typed)
        if self._keys in (DEAL_KEYS, INITIAL_KEYS):
            typed = "".join(
                each for each in typed.upper() if any(each in row for row in self._keys)
            )
        self._write(typed)
        self.key = DONE

    def on_paste(self, text: str) -> None:
        text = tidy_name(text[:1000])
        if self._keys is DEAL_KEYS:
            found = _PASTED_DEAL.search(text)
            text = re.sub(r"\D", "", found[1] or found[2]) if found else ""
        if not text or len(text) > self._longest:
            sound.play("refuse")
            self._message = "What is on the clipboard does not fit here."
        else:
            self.text, self._on_offer, self.key = text, False, DONE

    def on_action(self, action: Action) -> None:
        if action in STEPS:
            self._move(*STEPS[action])
        elif action is Action.CONFIRM:
            self._strike(self.key)
        elif action is Action.CANCEL:
            self._strike(DELETE)
        elif action is Action.NEXT:
            self._strike(DONE)
        elif action is Action.EXTRA:
            clipboard.ask_to_paste()
        elif action is Action.PAUSE:
            self.back()

    def on_pointer(self, pointer: Pointer) -> None:
        for key, box in self.places.items():
            if box.holds(pointer) and pointer.pressed:
                self.key = key
                self._strike(key)

    def _move(self, right: int, down: int) -> None:
        row = next(row for row, keys in enumerate(self._rows) if self.key in keys)
        keys = self._rows[row]
        self.key = keys[(keys.index(self.key) + right) % len(keys)]
        x = self.places[self.key].centre[0]
        keys = self._rows[(row + down) % len(self._rows)]
        self.key = min(keys, key=lambda key: abs(self.places[key].centre[0] - x))
        sound.play("move")

    def _strike(self, key: str) -> None:
        if key == DONE:
            self._finish()
        elif key == SHIFT:
            self._shifted = not self._shifted
            sound.play("type")
        elif key == DELETE:
            self.text, self._on_offer = self.text[:-1], False
            self._shifted = not self.text and self._keys is NAME_KEYS
            sound.play("back")
        else:
            self._write(" " if key == SPACE else self._legend(key))

    def _write(self, letters: str) -> None:
        text = ("" if self._on_offer else self.text) + letters
        sound.play("type" if letters and len(text) <= self._longest else "refuse")
        if letters:
            self.text, self._on_offer = text[: self._longest], False
            self._shifted = text.endswith(" ") and self._keys is NAME_KEYS
            if self._keys is INITIAL_KEYS and len(text) == self._longest:
                self.key = DONE

    def _finish(self) -> None:
        self.navigator.close(self)
        if complaint := self._accept(self.text):
            self.navigator.open(self)
            self._message = complaint
        sound.play("refuse" if complaint else "select")

    def _legend(self, key: str) -> str:
        capital = key.upper()
        return capital if self._shifted and len(capital) == 1 else key

    def draw(self) -> None:
        look.draw_window(self._box, self._title)
        field = Box(
            self._box.x + 10,
            self._box.y + look.TITLE_HEIGHT + 6,
            self._box.width - 20,
            _FIELD_HEIGHT,
        )
        field.fill(WHITE, corner=2)
        # The end of a long text is what is being typed.
        shown = LARGE.shorten(self.text[: -_MOST_SHOWN - 1 : -1], field.width - 20)[::-1]
        right = field.x + 8 + LARGE.width(shown)
        if self._on_offer:
            video.rect(field.x + 5, field.y + 4, right - field.x - 2, field.height - 8, GOLD)
        LARGE.draw(field.x + 8, field.y + 5, shown, BLACK)
        if motion.blink(self.frame):
            video.rect(right + 3, field.y + 6, 2, field.height - 12, BLUE)
        for key, box in self.places.items():
            picked = key == self.key
            box.inset(1).fill(GOLD if picked else SLATE)
            box.inset(1).bevel(WHITE if picked else SILVER, BLACK)
            BOLD.draw(
                box.centre[0],
                box.centre[1] - 8,
                self._legend(key),
                BLACK if picked else WHITE,
                "centre",
            )

    def panel(self) -> Panel:
        field = Field(self._title, self.text, self._longest, self._rewrite, self._keys is DEAL_KEYS)
        return Panel(lines=(), field=field)

    def _rewrite(self, text: str) -> None:
        self.text, self._on_offer = "", False
        if text:
            self.on_text(text)

    def status(self) -> Status:
        prompts = [Prompt(Action.CANCEL, "Delete"), Prompt(Action.PAUSE, "Cancel")]
        device = self.services.controls.device
        if device is not Device.KEYBOARD:
            prompts.insert(0, Prompt(Action.NEXT, "Done"))
        if device is Device.KEYBOARD or (device is Device.PAD and self.key != DONE):
            prompts.insert(0, Prompt(Action.CONFIRM, "Done" if self.key == DONE else "Type"))
        paste = (
            []
            if self._keys is NAME_KEYS or self.services.locked
            else [Prompt(Action.EXTRA, "Paste")]
        )
        return Status(self._message, (*paste, *prompts))


def ask_for_name(services: Services, title: str, name: str, then: Callable[[str], object]) -> None:
    def accept(typed: str) -> None:
        then(tidy_name(typed))

    about = "Type a name, or pick its letters."
    services.navigator.open(Entry(services, title, about, NAME_KEYS, LONGEST_NAME, name, accept))

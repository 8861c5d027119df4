"""A cabinet that runs elsewhere, in a window or a browser, worked by one device."""

import time
from abc import ABC, abstractmethod
from types import SimpleNamespace

from cabinet.cartridges import GAMES, load
from cabinet.hardware.actions import DEFAULT_BUTTONS, DEFAULT_KEYS, Action
from cabinet.hardware.controls import Device
from tools.rig import group_with

PATIENCE_SECONDS = 40


class Remote(ABC):
    """Only `ask` reaches inside. Every press comes from outside, as a player's would."""

    device = Device.KEYBOARD

    @abstractmethod
    def ask(self, expression):
        """The value of an expression in probe.py."""

    @abstractmethod
    def frames(self, count=2): ...

    @abstractmethod
    def key(self, name): ...

    @abstractmethod
    def tap(self, x, y): ...

    @abstractmethod
    def hold_button(self, name, down): ...

    def look(self):
        return SimpleNamespace(**self.ask("sight()"))

    def until(self, done):
        """Wait until `done` is true of what is on show, and return that."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done(sight := self.look()):
            assert time.monotonic() < deadline, f"stuck at {sight}"
            self.frames()
        return sight

    def until_page(self, name):
        return self.until(lambda sight: sight.page == name)

    def mean_it(self):
        """Save the quarter second that would tell the next press from half of a double one."""
        self.ask("cabinet().guard.forget()")

    def button(self, name):
        self.mean_it()
        for down in (True, False):
            self.hold_button(name, down)
            self.frames(1)

    def press(self, *actions):
        """A pointer presses an action's prompt on the status line."""
        for action in actions:
            if self.device is Device.KEYBOARD:
                self.key(DEFAULT_KEYS[action][0])
            elif self.device is Device.PAD:
                self.button(DEFAULT_BUTTONS[action][0])
            else:
                sight = self.until(lambda sight, name=action.value: name in sight.prompts)
                self.tap(*sight.prompts[action.value])

    def choose(self, *path):
        """Choose an item from the menu on show, then one from the next menu, and so on."""
        for words in path:
            title = load(words).title if words in GAMES else words
            if title not in (offered := self.look().items):
                self._pick(group_with(title, offered))
            self._pick(title)

    def _pick(self, words):
        sight = self.look()
        row = sight.items.index(words)
        if self.device is Device.POINTER:
            self.tap(*sight.rows[str(row)])
        else:
            way = Action.DOWN if row > sight.row else Action.UP
            self.press(*[way] * abs(row - sight.row), Action.CONFIRM)

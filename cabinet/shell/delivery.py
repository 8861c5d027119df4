"""Hands a frame's input to the front page, and acts on what belongs to no page."""

from collections import deque
from pathlib import Path

from cabinet.hardware import clipboard, display, window
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Input, Pointer, Press
from cabinet.shell.dialogs.dialog import quit_cabinet
from cabinet.shell.page import Page
from cabinet.shell.presses import PressGuard
from cabinet.shell.services import Services
from cabinet.ui import layout
from cabinet.ui.status import StatusLine


class Delivery:
    def __init__(self, services: Services, status_line: StatusLine, guard: PressGuard) -> None:
        self._services, self._navigator = services, services.navigator
        self._status_line, self._guard = status_line, guard
        # Whether the pointer's press was dropped, and with it all until it comes up.
        self._dropping = False
        self._waiting: deque[Action] = deque()

    def deliver(self, given: Input, front: Page) -> None:
        self._give_to_page(given, front)
        self._heed_the_machine(given, front)

    def _give_to_page(self, given: Input, front: Page) -> None:
        pointer = given.pointer
        if given.lost_pad:
            front.on_lost_pad()
        # One pad may be heard in two of Pyxel's slots.
        heard = {each.action: each for each in given.presses if front.hears(*each[:2])}
        actions = [action for action, press in heard.items() if self._admits(press, front)]
        clicked = self._status_line.action_at(pointer) if pointer.pressed else None
        if pointer.pressed:
            meaning = clicked or pointer
            repeats, risky = front.takes_repeat(meaning), front.is_risky(meaning)
            self._dropping = not self._guard.admits(pointer, repeats, risky)
        if self._dropping:
            self._dropping, pointer, clicked = pointer.held, Pointer(*pointer[:3]), None
        doubled = (heard and not actions) or given.pointer.pressed != pointer.pressed
        if given.touched and not doubled and front.on_touch():
            return
        self._waiting += filter(None, (*actions, clicked))
        if given.typed:
            front.on_text(given.typed)
        on_the_status_line = pointer.pressed and layout.now().status.holds(pointer)
        if pointer.active and not on_the_status_line and not self._navigator.turning:
            front.on_pointer(pointer)
        # Presses that come after a change of page wait for the new page.
        while self._waiting and not self._navigator.turning:
            front.on_action(self._waiting.popleft())

    def _admits(self, press: Press, front: Page) -> bool:
        admits = self._guard.admits_held if press.held else self._guard.admits
        action = press.action
        return admits(action, front.takes_repeat(action), front.is_risky(action))

    def _heed_the_machine(self, given: Input, front: Page) -> None:
        """What works on every page, unless the cabinet is locked."""
        services = self._services
        files, text = window.dropped_files(), clipboard.pasted()
        full_screen = display.full_screen_change()
        if services.locked:
            if full_screen is False:
                display.fill_screen(True)
            return
        if full_screen is not None:
            services.preferences.change(full_screen=full_screen)
        if given.wants_quit:
            quit_cabinet(services)
        if given.wants_paste:
            clipboard.ask_to_paste()
        if given.wants_defaults:
            services.reset_controls()
        for feature in services.features if files else ():
            feature.open_file(Path(files[0]))
        if text is not None:
            front.on_paste(text)

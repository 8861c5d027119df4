"""The frame: read the controls, update the front page, and draw it with the status line."""

from collections import deque
from collections.abc import Callable, Mapping
from time import perf_counter
from typing import Any

from cabinet.core.storage import Storage
from cabinet.hardware import palette, video, window
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device, Input
from cabinet.shell.machine import Machine, Page
from cabinet.shell.menu import CartridgeMenu
from cabinet.shell.notices import NoticeBoard
from cabinet.shell.replay import open_record_file
from cabinet.ui import motion
from cabinet.ui.status import AREA, STAGE, StatusLine

# A longer gap between frames is a stall, or a window that was hidden.
STALL_SECONDS = 0.1


class Cabinet:
    def __init__(
        self,
        storage: Storage,
        clock: Callable[[], float] = perf_counter,
        for_now: Mapping[str, Any] = {},
    ) -> None:
        self.machine = Machine(storage, clock, for_now)
        self.machine.apply(self.machine.preferences.now)
        self.menu = CartridgeMenu(self.machine)
        self.machine.open(self.menu)
        self.status_line = StatusLine(self.machine.controls)
        self.notices = NoticeBoard(self.machine.vault.notices)
        # The pages as they stood at the start of this tick.
        self.shown: list[Page] = []
        self._behind = video.Backdrop(self._paint_behind, STAGE)
        self._changes = 0
        self._waiting: deque[Action] = deque()
        self._frame = 0
        self._last_tick = clock()
        self._brightness = 1.0
        self._fade = motion.Script()

    @property
    def front(self) -> Page:
        return self.shown[-1]

    def update(self) -> None:
        machine = self.machine
        self._frame += 1
        self._turn_page()
        now = machine.clock()
        if now - self._last_tick > STALL_SECONDS:
            self.front.interrupt()
        self._last_tick = now
        self._deliver(machine.controls.poll(self.front.takes_text))
        for path in window.dropped_files()[:1]:
            open_record_file(machine, path)
        if machine.pages == self.shown:
            self.front.update()
        self._fade.update()
        self.notices.update()

    def draw(self) -> None:
        front = self.front
        palette.use(self._stage_page().own_colours())
        if front.overlay:
            self._behind.draw(self._changes)
        front.draw()
        self.status_line.draw(front.status())
        self.notices.draw()
        controls = self.machine.controls
        if controls.device is Device.POINTER and not window.finger_in_use():
            video.sprite("pointer", controls.pointer.x, controls.pointer.y)
        palette.show(self._frame, self._brightness)

    def _turn_page(self) -> None:
        # A page may open another as it comes to the front.
        while self.machine.pages != self.shown:
            before = self._stage_page() if self.shown else None
            if self.shown:
                self.front.cover()
            self.shown = self.machine.pages.copy()
            self._changes += 1
            self.front.enter()
            if self._stage_page() is not before and not motion.is_calm():
                self._fade = motion.Script()
                self._fade.add(self._fade_in())

    def _deliver(self, given: Input) -> None:
        machine, front, pointer = self.machine, self.front, given.pointer
        if given.wants_quit:
            machine.quit()
        if given.wants_defaults:
            machine.reset_controls()
        if given.lost_pad:
            front.on_lost_pad()
        if given.touched and front.on_touch():
            return
        self._waiting += given.actions
        if given.typed:
            front.on_text(given.typed)
        if pointer.pressed and AREA.holds(pointer):
            if action := self.status_line.action_at(pointer):
                self._waiting.append(action)
        elif pointer.active and machine.pages == self.shown:
            front.on_pointer(pointer)
        # Presses that come after a change of page wait for the new page.
        while self._waiting and machine.pages == self.shown:
            front.on_action(self._waiting.popleft())

    def _stage_page(self) -> Page:
        return next(page for page in reversed(self.shown) if not page.overlay)

    def _paint_behind(self) -> None:
        self._stage_page().draw()
        video.shade()

    def _fade_in(self) -> motion.Animation:
        for progress in motion.during(8):
            self._brightness = 0.5 + progress / 2
            yield

"""The frame: read the controls, update the front page, and draw it with the status line."""

from collections import deque
from collections.abc import Callable, Mapping
from time import perf_counter
from typing import Any

from cabinet.core.storage import Storage
from cabinet.hardware import palette, video, window
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device, Input
from cabinet.shell.dialogs.notices import NoticeBoard
from cabinet.shell.history.replay import open_record_file
from cabinet.shell.menus.main_menu import MainMenu
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import motion
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import AREA, STAGE, Status, StatusLine

# A longer gap between frames is a stall, or a window that was hidden.
STALL_SECONDS = 0.1


class Cabinet:
    def __init__(
        self,
        storage: Storage,
        clock: Callable[[], float] = perf_counter,
        for_now: Mapping[str, Any] = {},
    ) -> None:
        self.services = Services(storage, clock, for_now)
        self.navigator = self.services.navigator
        self.services.apply(self.services.preferences.now)
        self.menu = MainMenu(self.services)
        self.navigator.open(self.menu)
        self.status_line = StatusLine(self.services.controls)
        self.notices = NoticeBoard(self.services.vault.notices)
        self._cache = PaintCache()
        self._changes = self._changes_drawn = 0
        self._waiting: deque[Action] = deque()
        self._frame = 0
        self._last_tick = clock()
        self._brightness = 1.0
        self._fade = motion.Script()

    @property
    def front(self) -> Page:
        return self.navigator.shown[-1]

    def update(self) -> None:
        services = self.services
        self._frame += 1
        self._turn_page()
        now = services.clock()
        if now - self._last_tick > STALL_SECONDS:
            self.front.interrupt()
        self._last_tick = now
        self._deliver(services.controls.poll(self.front.takes_text))
        for path in window.dropped_files()[:1]:
            open_record_file(services, path)
        if not self.navigator.turning:
            self.front.update()
        self._fade.update()
        self.notices.update()

    def draw(self) -> None:
        status = self.front.status()
        self.paint(status)
        self.status_line.on_drawn(status)
        self.front.on_drawn()
        if self.front.overlay and self._changes_drawn != self._changes:
            self._stage_page().on_drawn()
        self._changes_drawn = self._changes

    def paint(self, status: Status) -> None:
        front = self.front
        palette.use(self._stage_page().own_colours())
        if front.overlay:
            self._cache.draw_as(self._changes, STAGE, self._paint_behind)
        front.draw()
        self.status_line.draw(status)
        self.notices.draw()
        controls = self.services.controls
        if controls.device is Device.POINTER and not window.finger_in_use():
            video.sprite("pointer", controls.pointer.x, controls.pointer.y)
        palette.show(self._frame, self._brightness)

    def _turn_page(self) -> None:
        # A page may open another as it comes to the front.
        while self.navigator.turning:
            before = self._stage_page() if self.navigator.shown else None
            if self.navigator.shown:
                self.front.cover()
            self.navigator.shown = self.navigator.pages.copy()
            self._changes += 1
            self.front.enter()
            if self._stage_page() is not before and not motion.is_calm():
                self._fade = motion.Script()
                self._fade.add(self._fade_in())

    def _deliver(self, given: Input) -> None:
        services, front, pointer = self.services, self.front, given.pointer
        if given.wants_quit:
            services.navigator.quit()
        if given.wants_defaults:
            services.reset_controls()
        if given.lost_pad:
            front.on_lost_pad()
        if given.touched and front.on_touch():
            return
        # One pad may be heard in two of Pyxel's slots.
        self._waiting += dict.fromkeys(each.action for each in given.presses if front.hears(*each))
        if given.typed:
            front.on_text(given.typed)
        if pointer.pressed and AREA.holds(pointer):
            if action := self.status_line.action_at(pointer):
                self._waiting.append(action)
        elif pointer.active and not self.navigator.turning:
            front.on_pointer(pointer)
        # Presses that come after a change of page wait for the new page.
        while self._waiting and not self.navigator.turning:
            front.on_action(self._waiting.popleft())

    def _stage_page(self) -> Page:
        return next(page for page in reversed(self.navigator.shown) if not page.overlay)

    def _paint_behind(self) -> None:
        self._stage_page().draw()
        video.shade()

    def _fade_in(self) -> motion.Animation:
        for progress in motion.during(8):
            self._brightness = 0.5 + progress / 2
            yield

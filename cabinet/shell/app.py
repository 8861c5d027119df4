"""The frame: read the controls, update the front page, and draw it with the status line."""

from collections import deque
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from time import perf_counter
from typing import TYPE_CHECKING, Any

from cabinet.core.storage import Storage
from cabinet.hardware import clipboard, display, palette, video, window
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device, Input, Pointer, Press
from cabinet.shell.dialogs.notices import NoticeBoard
from cabinet.shell.dialogs.quitting import quit_cabinet
from cabinet.shell.kiosk import Kiosk
from cabinet.shell.menus.main_menu import MainMenu
from cabinet.shell.page import Page
from cabinet.shell.presses import PressGuard
from cabinet.shell.services import Services
from cabinet.ui import motion
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import AREA, STAGE, Status, StatusLine

if TYPE_CHECKING:
    from cabinet.shell.panel import PanelLink

# A longer gap between frames is a stall, or a window that was hidden.
STALL_SECONDS = 0.1
# How often what could not be saved is tried again, and when chores begin.
_RETRY_FRAMES, _SETTLING_FRAMES = 120, 30


class Cabinet:
    def __init__(
        self,
        storage: Storage,
        clock: Callable[[], float] = perf_counter,
        for_now: Mapping[str, Any] = {},
        kiosk: bool = False,
    ) -> None:
        self.services = Services(storage, clock, for_now)
        self.navigator = self.services.navigator
        self.services.apply(self.services.preferences.now)
        self.menu = MainMenu(self.services)
        self.navigator.open(self.menu)
        self.status_line = StatusLine(self.services.controls)
        self.notices = NoticeBoard(self.services.vault)
        self.guard = PressGuard()
        self._kiosk = Kiosk(self.services) if kiosk else None
        # Whether the pointer's press was dropped, and with it all until it comes up.
        self._dropping = False
        self._cache = PaintCache()
        self._changes = self._changes_drawn = 0
        self._waiting: deque[Action] = deque()
        self._pacing = self.services.pacing
        self._stage_page: Page = self.menu
        self._brightness = 1.0
        self._fade = motion.Script()
        # Only a browser has one.
        self.panel: PanelLink | None = None

    @property
    def front(self) -> Page:
        return self.navigator.shown[-1]

    @property
    def frame(self) -> int:
        return self._pacing.frame

    def update(self) -> None:
        services, navigator = self.services, self.navigator
        gap = self._pacing.begin_frame()
        self._turn_page()
        front = self.front
        if gap > STALL_SECONDS:
            front.interrupt()
        given = services.controls.poll(front.takes_text)
        given = self.panel.join(given) if self.panel else given
        self._deliver(given)
        self._heed_the_machine(given)
        if self._kiosk:
            self._kiosk.update(used=given.touched or given.pointer.active)
        if not navigator.turning:
            front.update()
            if navigator.turning:
                self.guard.surprise()
            elif front.lapsed:
                self.guard.lapse(front.lapsed)
        if self.frame % _RETRY_FRAMES == 0:
            services.vault.catch_up()
        elif services.chores and self.frame > _SETTLING_FRAMES:
            services.do_chores()
        self.guard.update()
        self._fade.update()
        self.notices.update()

    def draw(self) -> None:
        front = self.front
        status = front.status()
        if self.panel:
            self.panel.refresh(status)
        self.paint(status)
        self.status_line.on_drawn(status)
        front.on_drawn()
        if front.overlay and self._changes_drawn != self._changes:
            self._stage_page.on_drawn()
        self._changes_drawn = self._changes

    def paint(self, status: Status) -> None:
        front = self.front
        palette.use(self._stage_page.own_colours())
        if front.overlay:
            self._cache.draw_as(self._changes, STAGE, self._paint_behind)
        front.draw()
        self.status_line.draw(status)
        self.notices.draw()
        controls = self.services.controls
        if controls.device is Device.POINTER and not window.finger_in_use():
            video.sprite("pointer", controls.pointer.x, controls.pointer.y)
        palette.show(self._pacing.frame, self._brightness)

    def _turn_page(self) -> None:
        # A page may open another as it comes to the front.
        while self.navigator.turning:
            before = self._stage_page if self.navigator.shown else None
            if self.navigator.shown:
                self.front.cover()
            self.navigator.shown = self.navigator.pages.copy()
            shown = reversed(self.navigator.shown)
            self._stage_page = next(page for page in shown if not page.overlay)
            self._changes += 1
            self.notices.turn_page()
            self.front.enter()
            if self._stage_page is not before and not motion.is_calm():
                self._fade = motion.Script()
                self._fade.add(self._fade_in())

    def _heed_the_machine(self, given: Input) -> None:
        """What works on every page, unless this is a locked kiosk."""
        services = self.services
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
        if files:
            resolve_name("cabinet.shell.opening:open_file")(services, files[0])
        if text is not None:
            self.front.on_paste(text)

    def _deliver(self, given: Input) -> None:
        front, pointer = self.front, given.pointer
        if given.lost_pad:
            front.on_lost_pad()
        # One pad may be heard in two of Pyxel's slots.
        heard = {each.action: each for each in given.presses if front.hears(*each[:2])}
        actions = [action for action, press in heard.items() if self._admits(press)]
        clicked = self.status_line.action_at(pointer) if pointer.pressed else None
        if pointer.pressed:
            self._dropping = not self.guard.admits(pointer, front.takes_repeat(clicked or pointer))
        if self._dropping:
            self._dropping, pointer, clicked = pointer.held, Pointer(*pointer[:3]), None
        doubled = (heard and not actions) or given.pointer.pressed != pointer.pressed
        if given.touched and not doubled and front.on_touch():
            return
        self._waiting += (
            each for each in (*actions, clicked) if each and not self.guard.is_late(each)
        )
        if given.typed:
            front.on_text(given.typed)
        on_the_status_line = pointer.pressed and AREA.holds(pointer)
        if pointer.active and not on_the_status_line and not self.navigator.turning:
            front.on_pointer(pointer)
        # Presses that come after a change of page wait for the new page.
        while self._waiting and not self.navigator.turning:
            front.on_action(self._waiting.popleft())

    def _admits(self, press: Press) -> bool:
        admits = self.guard.admits_held if press.held else self.guard.admits
        return admits(press.action, self.front.takes_repeat(press.action))

    def _paint_behind(self) -> None:
        self._stage_page.draw()
        video.shade()

    def _fade_in(self) -> motion.Animation:
        for progress in motion.during(8):
            self._brightness = 0.5 + progress / 2
            yield

"""The frame: read the controls, update the front page, and draw it with the status line."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Any

from cabinet.hardware import display, palette, video, window
from cabinet.hardware.controls import Device
from cabinet.shell.delivery import Delivery
from cabinet.shell.dialogs.notices import NoticeBoard
from cabinet.shell.feature import Feature
from cabinet.shell.menus.main_menu import MainMenu
from cabinet.shell.pacing import STALL_SECONDS
from cabinet.shell.page import Page
from cabinet.shell.play.modes import UsualModes
from cabinet.shell.play.play import Play
from cabinet.shell.presses import PressGuard
from cabinet.shell.services import Services
from cabinet.store.storage import Storage
from cabinet.ui import layout, look, motion, paint_cache
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import Status, StatusLine

if TYPE_CHECKING:
    from cabinet.shell.panel import PanelLink

# With no press for this long, a still page rests.
REST_AFTER_FRAMES = 9 * video.FRAMES_PER_SECOND
# How often what could not be saved is tried again, and when chores begin.
_RETRY_FRAMES, _SETTLING_FRAMES = 120, 30
# Pyxel's frame clock is single precision: it is uneven after a day, and stops after 149 hours. So
# an old cabinet starts again once it has been left alone, and a very old one does so in any case.
_OLD_SECONDS, _OLDEST_SECONDS = 24 * 3600, 140 * 3600
_ALONE_FRAMES = 10 * 60 * video.FRAMES_PER_SECOND


class Cabinet:
    def __init__(
        self,
        storage: Storage,
        features: Sequence[type[Feature]],
        clock: Callable[[], float] = perf_counter,
        for_now: Mapping[str, Any] = {},
    ) -> None:
        self.services = Services(storage, clock, for_now)
        self.services.features = [each(self.services) for each in (*features, UsualModes)]
        self.navigator = self.services.navigator
        self.services.apply(self.services.preferences.now)
        self.menu = MainMenu(self.services)
        self.navigator.open(self.menu)
        self.status_line = StatusLine(self.services.controls)
        self.notices = NoticeBoard(self.services.files)
        self.guard = PressGuard()
        self._delivery = Delivery(self.services, self.status_line, self.guard)
        self._cache = PaintCache()
        self._changes = self._changes_drawn = 0
        self._pacing = self.services.pacing
        self._stage_page: Page = self.menu
        self._brightness = 1.0
        self._fade = motion.Script()
        self._used_at, self._pressed, self._started = 0, False, clock()
        # The size of an upright screen. The rig has one of its own.
        self.room = display.room
        # Only a browser has one.
        self.panel: PanelLink | None = None
        self.preloading: Iterator[object] = iter(())

    @property
    def front(self) -> Page:
        return self.navigator.shown[-1]

    @property
    def frame(self) -> int:
        return self._pacing.frame

    @property
    def resting(self) -> bool:
        untouched = self.frame - self._used_at > REST_AFTER_FRAMES
        return untouched and self.front.is_still and not self.services.chores

    def update(self, steps: int | None = None) -> None:
        """Take the input, and then as many steps as the clock asks for."""
        services = self.services
        gap = self._pacing.begin_frame()
        self._turn_page()
        self._follow_layout()
        # The frame of a press may be long, since it saves the move.
        stalled = gap > STALL_SECONDS and not self._pressed
        if window.was_left() or stalled:
            self.front.interrupt()
        given = services.controls.poll(self.front.takes_text)
        given = self.panel.join(given) if self.panel else given
        self._delivery.deliver(given, self.front)
        self._pressed, used = given.touched, given.touched or given.pointer.active
        self._used_at = self.frame if used else self._used_at
        for feature in services.features:
            feature.each_frame(used)
        for _ in range(steps or self._pacing.steps_for(gap, given.touched)):
            self._step()
        if self.frame > _SETTLING_FRAMES:
            self._work_in_the_background()
        self._restart_if_old()

    def draw(self) -> None:
        front = self.front
        status = front.status()
        if self.panel:
            self.panel.refresh(status)
        status = self._for_a_finger(status)
        self.paint(status)
        self.status_line.on_drawn(status)
        front.on_drawn()
        if front.overlay and self._changes_drawn != self._changes:
            self._stage_page.on_drawn()
        self._changes_drawn = self._changes
        window.rest(self.resting)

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
            self.services.refresh()
            self._follow_layout()
            self.notices.turn_page()
            self.front.enter()
            if self._stage_page is not before and not motion.is_calm():
                self._fade = motion.Script()
                self._fade.add(self._fade_in())

    def _follow_layout(self) -> None:
        wanted = layout.fitting(*self.room()) if self.front.has_upright else layout.WIDE
        if wanted != layout.now():
            if wanted.upright != layout.now().upright:
                self.front.interrupt()
            display.set_picture_size(*wanted)
            paint_cache.clear()
        self.front.follow_layout()
        if self._stage_fits:
            self._stage_page.follow_layout()

    @property
    def _stage_fits(self) -> bool:
        return self._stage_page.has_upright or not layout.now().upright

    def _step(self) -> None:
        front = self.front
        self._pacing.frame += 1
        if not self.navigator.turning:
            front.update()
            if self.navigator.turning:
                self.guard.surprise()
        if self.frame % _RETRY_FRAMES == 0:
            is_idle = self.frame - self._used_at >= _RETRY_FRAMES
            self.services.store.flush() if is_idle else self.services.files.catch_up()
        self.guard.update(front.situation)
        self._fade.update()
        self.notices.update()

    def _work_in_the_background(self) -> None:
        if self.services.chores:
            self.services.do_chores()
        # Not in a game, where it would cost a slow phone half its frames.
        elif not isinstance(self._stage_page, Play):
            next(self.preloading, None)

    def _restart_if_old(self) -> None:
        age = self.services.clock() - self._started
        # A player's page is not reloaded unasked, but a kiosk's is.
        if age > _OLD_SECONDS and (self.services.locked or not window.IN_BROWSER):
            alone = self.frame - self._used_at > _ALONE_FRAMES and not self.services.files.unsaved
            if alone or age > _OLDEST_SECONDS:
                self._started += age
                self.front.cover()
                self.services.store.flush()
                window.restart()

    def _for_a_finger(self, status: Status) -> Status:
        if not (layout.now().upright and self.services.controls.device is Device.POINTER):
            return status
        prompts = (each for each in status.prompts if not self.front.is_on_stage(each.action))
        return status._replace(prompts=tuple(prompts))

    def paint(self, status: Status) -> None:
        front = self.front
        palette.use(self._stage_page.own_colours())
        if front.overlay:
            self._cache.draw_as(self._changes, layout.now().stage, self._paint_behind)
        front.draw()
        self.status_line.draw(status)
        self.notices.draw()
        controls = self.services.controls
        if controls.device is Device.POINTER and not window.finger_in_use():
            video.sprite("pointer", controls.pointer.x, controls.pointer.y)
        palette.show(self._pacing.frame, self._brightness)

    def _paint_behind(self) -> None:
        (self._stage_page.draw if self._stage_fits else look.draw_wall)()
        video.shade()

    def _fade_in(self) -> motion.Animation:
        for progress in motion.during(8):
            self._brightness = 0.5 + progress / 2
            yield

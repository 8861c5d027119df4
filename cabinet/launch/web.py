"""Switching the cabinet on in a browser, once its window is open. Only Pyodide imports this."""

from cabinet.hardware import browser, palette, video, window
from cabinet.hardware.browser_storage import BrowserStorage
from cabinet.hardware.controls import Device
from cabinet.launch.switching_on import Link, switch_on
from cabinet.shell.crash import guarded_frame
from cabinet.shell.panel import BACK, PanelLink
from cabinet.store.storage import PackedStorage


def start() -> None:
    query = browser.query()
    link = Link(query)
    storage = PackedStorage(BrowserStorage())
    cabinet = switch_on(storage, link.follow, kiosk=link.kiosk)
    if browser.finger_in_use():
        cabinet.services.controls.device = Device.POINTER
    panel = cabinet.panel = PanelLink(cabinet, browser.show_panel)
    browser.on_panel_press(panel.hear)
    play_frame, draw = guarded_frame(cabinet)
    unsaved, catching_back = False, True

    def update() -> None:
        nonlocal query, unsaved, catching_back
        if browser.went_back():
            panel.hear(BACK)
        play_frame()
        if catching_back == cabinet.front.is_title:
            catching_back = not catching_back
            browser.catch_back(catching_back)
        if unsaved != cabinet.services.files.unsaved:
            unsaved = not unsaved
            browser.warn_on_leaving(unsaved)
        if query and link.is_left(cabinet.services):
            query = ""
            browser.forget_query()

    def draw_and_show() -> None:
        draw()
        if browser.has_lost_its_context():
            browser.show_without_webgl(video.pixels(), video.size[0], palette.shown())

    browser.announce_start()
    window.run(update, draw_and_show)

"""Switching the cabinet on in a browser. Only Pyodide imports this."""

from cabinet.core.packing import PackedStorage
from cabinet.hardware import browser, window
from cabinet.hardware.browser_storage import BrowserStorage
from cabinet.hardware.controls import Device
from cabinet.shell.dialogs.crash import guarded_frame
from cabinet.shell.launch import switch_on
from cabinet.shell.link import Link
from cabinet.shell.panel import PanelLink


def start() -> None:
    query = browser.query()
    link = Link(query)
    storage = PackedStorage(BrowserStorage())
    window.open_window(browser.canvas_scale())
    cabinet = switch_on(storage, link.follow, kiosk=link.kiosk)
    if browser.finger_in_use():
        cabinet.services.controls.device = Device.POINTER
    cabinet.panel = PanelLink(cabinet, browser.show_panel)
    browser.on_panel_press(cabinet.panel.hear)
    play_frame, draw = guarded_frame(cabinet)
    unsaved = False

    def update() -> None:
        nonlocal query, unsaved
        play_frame()
        if unsaved != cabinet.services.vault.unsaved:
            unsaved = not unsaved
            browser.warn_on_leaving(unsaved)
        if query and link.is_left(cabinet.services):
            query = ""
            browser.forget_query()

    browser.announce_start()
    window.run(update, draw)

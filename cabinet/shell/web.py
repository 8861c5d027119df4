"""Switching the cabinet on in a browser. Only Pyodide imports this."""

from cabinet.hardware import browser, window
from cabinet.hardware.browser_storage import BrowserStorage
from cabinet.hardware.controls import Device
from cabinet.shell.dialogs.crash import guarded_frame
from cabinet.shell.launch import switch_on
from cabinet.shell.link import Link


def start() -> None:
    query = browser.query()
    link = Link(query)
    cabinet = switch_on(BrowserStorage(), link.follow, browser.canvas_scale())
    if browser.finger_in_use():
        cabinet.services.controls.device = Device.POINTER
    play_frame, draw = guarded_frame(cabinet)

    def update() -> None:
        nonlocal query
        play_frame()
        if query and link.is_left(cabinet.services):
            query = ""
            browser.forget_query()

    browser.announce_start()
    window.run(update, draw)

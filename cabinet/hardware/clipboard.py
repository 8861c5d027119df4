"""The system's clipboard, and a phone's share sheet."""

import os
import sys
from collections.abc import Callable

from cabinet.hardware import sdl, window

if window.IN_BROWSER:
    from cabinet.hardware import browser

if sys.platform == "darwin":
    # Finder gives no locale, and then pbcopy and pbpaste take their text for Mac Roman.
    os.environ["LANG"] = os.environ["LC_ALL"] = "en_US.UTF-8"

# A browser hands text over later, so all pasting goes through here.
_arrived: list[str] = []


def copy(text: str, then: Callable[[bool], object]) -> None:
    """`then` is told whether the clipboard took the text. A browser answers a little later."""
    if window.IN_BROWSER:
        browser.copy(text, then)
    elif sys.platform == "linux":
        then(sdl.set_clipboard(text))
    else:
        import pyperclip

        try:
            pyperclip.copy(text)
        except pyperclip.PyperclipException:
            then(False)
        else:
            then(True)


def ask_to_paste() -> None:
    if window.IN_BROWSER:
        browser.ask_to_paste()
    elif sys.platform == "linux":
        _arrived.append(sdl.clipboard())
    else:
        import pyperclip

        try:
            _arrived.append(pyperclip.paste())
        except (pyperclip.PyperclipException, UnicodeError):
            _arrived.append("")


def pasted() -> str | None:
    """Text that has just been pasted. It is empty if the clipboard is, or can't be read."""
    if window.IN_BROWSER:
        return browser.pasted()
    return _arrived.pop(0) if _arrived else None


def can_share() -> bool:
    return window.IN_BROWSER and browser.can_share()


def share(text: str, then: Callable[[bool], object]) -> None:
    """`then` is told whether the browser opened its share sheet."""
    browser.share(text, then)

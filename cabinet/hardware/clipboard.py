"""The system's clipboard, and a phone's share sheet."""

import sys
from contextlib import suppress

from cabinet.hardware import sdl, window

if window.IN_BROWSER:
    from cabinet.hardware import browser

# A browser hands text over later, so all pasting goes through here.
_arrived: list[str] = []


def copy(text: str) -> bool:
    """Whether there is a clipboard, and it took the text."""
    if window.IN_BROWSER:
        return browser.copy(text)
    if sys.platform == "linux":
        return sdl.set_clipboard(text)
    import pyperclip

    with suppress(pyperclip.PyperclipException):
        pyperclip.copy(text)
        return True
    return False


def ask_to_paste() -> None:
    if window.IN_BROWSER:
        browser.ask_to_paste()
    elif sys.platform == "linux":
        _arrived.append(sdl.clipboard())
    else:
        import pyperclip

        try:
            _arrived.append(pyperclip.paste())
        except pyperclip.PyperclipException:
            _arrived.append("")


def pasted() -> str | None:
    """Text that has just been pasted. It is empty if the clipboard is, or can't be read."""
    if window.IN_BROWSER:
        return browser.pasted()
    return _arrived.pop(0) if _arrived else None


def can_share() -> bool:
    return window.IN_BROWSER and browser.can_share()


def share(text: str) -> None:
    browser.share(text)

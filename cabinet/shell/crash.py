"""If the cabinet has a fault, the player gets a plain message and a record that reproduces it."""

import sys
import traceback
from collections.abc import Callable

from cabinet import __version__
from cabinet.hardware import window
from cabinet.shell.app import Cabinet
from cabinet.shell.dialogs.dialog import Dialog, quit_items
from cabinet.shell.services import Services
from cabinet.store.fields import as_line
from cabinet.ui import look
from cabinet.ui.menu import Icon, Item


class CrashNotice(Dialog):
    overlay = False

    def __init__(self, services: Services, report: str) -> None:
        items = [
            Item(
                "Go to the menu",
                services.navigator.to_menu,
                "Your game is under Continue.",
                icon=Icon.BACK,
            )
        ]
        items += quit_items(services)
        apology = "Sorry: the cabinet has a fault. Your saved games and scores are safe."
        super().__init__(services, "Something went wrong", lambda: items, [apology, report], 560)

    def draw(self) -> None:
        look.draw_wall()
        super().draw()


def guarded_frame(cabinet: Cabinet) -> tuple[Callable[[], None], Callable[[], None]]:
    """The update and the draw that the window runs."""
    services = cabinet.services

    def guarded(step: Callable[[], None]) -> None:
        try:
            step()
        except KeyboardInterrupt:
            services.store.flush()
            services.navigator.quit()
        except BaseException:  # a panic inside Pyxel is no Exception
            if any(isinstance(page, CrashNotice) for page in services.navigator.pages):
                raise
            notice = CrashNotice(services, _report(services))
            services.chores.clear()
            services.navigator.to_menu()
            services.navigator.open(notice)
        if services.navigator.wants_quit:
            window.close()

    def draw() -> None:
        # After a fault in the update, the page at fault must not be drawn.
        if (
            not isinstance(services.navigator.pages[-1], CrashNotice)
            or not services.navigator.turning
        ):
            guarded(cabinet.draw)

    return lambda: guarded(cabinet.update), draw


def _report(services: Services) -> str:
    """Write the game on show as a record, with the error beside it, and say where that is."""
    error = traceback.format_exc()
    print(error, file=sys.stderr)
    record = next(
        filter(None, (page.record() for page in reversed(services.navigator.pages))), None
    )
    fields = {**(record.fields() if record else {}), "version": __version__, "error": error}
    try:
        place = services.files.storage.export("crash.json", as_line(fields))
    except OSError as failure:
        return f"A report could not be written: {failure.strerror or failure}."
    return f"A report{', which replays the game to this point,' if record else ''} is in {place}"

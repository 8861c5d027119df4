"""Closing the cabinet, which asks first if that would lose something."""

from cabinet.hardware import window
from cabinet.shell.dialogs.dialog import Dialog, ask, nothing
from cabinet.shell.services import Services
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item

_TITLE = "Not everything is saved"


def quit_items(services: Services) -> tuple[Item, ...]:
    """A page can't quit, and a kiosk's visitors may not."""
    about = "Some play is not saved." if services.vault.unsaved else "Every game is saved."
    item = Item(
        "Quit", lambda: quit_cabinet(services), f"Close the cabinet. {about}", icon=Icon.DOOR
    )
    return () if window.IN_BROWSER else services.unless_locked(item)


def quit_cabinet(services: Services) -> None:
    front = services.navigator.pages[-1]
    services.vault.catch_up()
    if not services.vault.unsaved:
        services.navigator.quit()
    elif not (isinstance(front, Dialog) and front.title == _TITLE):
        ask(
            services,
            _TITLE,
            ["The cabinet can't save just now. Make some room, and it will catch up by itself."],
            Item("Stay", nothing, "Keep the cabinet open."),
            Item("Quit, and lose it", lambda: _quit_anyway(services), "What is not saved is gone."),
        )


def _quit_anyway(services: Services) -> None:
    services.vault.catch_up()
    services.navigator.quit()

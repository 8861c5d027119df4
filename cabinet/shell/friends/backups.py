"""Back up and Restore."""

from functools import partial

from cabinet.cartridges import GAMES
from cabinet.core.backup import BadBackup, backing_up, restoring
from cabinet.core.names import printable
from cabinet.core.thought import Thought
from cabinet.hardware import window
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.services import Services
from cabinet.ui.menu import Item

_MOST_OFFERED = 5


def back_up(services: Services) -> None:
    name = f"poker-cabinet-{services.saves.now()[:10]}.zip"
    when_ready(services, backing_up(services.vault), partial(services.export, "backup", name))


def restore(services: Services, file_name: str, data: bytes) -> None:
    def merging() -> Thought[str]:
        try:
            return (yield from restoring(services.vault, data, GAMES))
        except BadBackup as error:
            return printable(f"{file_name} can't be restored: {error}.")

    def done(words: str) -> None:
        services.reload_settings()
        services.tell(words)

    when_ready(services, merging(), done)


def choose_backup(services: Services) -> None:
    if window.IN_BROWSER:
        services.pick_file()
        return
    folder = services.vault.storage.place_of("exports")
    files = [name for name in services.vault.names("exports") if name.endswith(".zip")]

    def take(file: str) -> None:
        restore(services, file, services.vault.load(file, bytes) or b"")

    offers = [
        Item(
            printable(file.removeprefix("exports/")[:40]), partial(take, file), "Merge this one in."
        )
        for file in files[::-1][:_MOST_OFFERED]
    ]
    ask(
        services,
        "Restore a backup",
        [
            "Drop its file on this window. Its games are added to these, and nothing is removed.",
            f"Or choose one of these, from {folder}" if offers else f"There is none in {folder}",
        ],
        Item("Close", nothing, "Restore nothing."),
        *offers,
        width=480,
    )

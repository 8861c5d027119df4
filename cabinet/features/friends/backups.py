"""Back up and Restore."""

from functools import partial
from io import BytesIO
from pathlib import Path

from cabinet.core.thought import Thought
from cabinet.core.wording import counted, printable
from cabinet.hardware import window
from cabinet.shell.dialogs.dialog import ask, nothing, when_read, when_ready
from cabinet.shell.dialogs.naming import shown_name
from cabinet.shell.services import Services
from cabinet.store.backup import BadBackup, Restored, backing_up, restoring
from cabinet.store.collections import EXPORTS, Collection
from cabinet.ui.menu import Item

# Safari unpacks a downloaded .zip, and throws the zip away.
BACKUP_ENDINGS = (".zip", ".cabinet")
_MOST_OFFERED = 5


def back_up(services: Services) -> None:
    name, packed = f"poker-cabinet-{services.today}{BACKUP_ENDINGS[window.IN_BROWSER]}", BytesIO()

    def hand_over(unread: int) -> None:
        services.export("backup", name, packed.getvalue())
        if unread:
            services.tell(f"Left out of the backup, as unreadable: {counted(unread, 'file')}.")

    when_read(services, backing_up(services.store, packed), "The backup can't be made", hand_over)


def restore(services: Services, file_name: str, source: Path | BytesIO) -> None:
    def merging() -> Thought[Restored | None]:
        try:
            return (yield from restoring(services.store, source))
        except BadBackup as error:
            services.tell(printable(f"{file_name} can't be restored: {error}."))
            return None

    def done(restored: Restored | None) -> None:
        services.reload_settings()
        if restored:
            _offer_players(services, restored)

    when_ready(services, merging(), done, can_stop=False)


def _offer_players(services: Services, restored: Restored) -> None:
    players = services.players
    people = list(dict.fromkeys(map(players.main_id, restored.people)))
    if not people or services.player in people:
        services.tell(restored.words)
        return
    name = shown_name(services, people[0], 220)
    items = [
        Item(
            f"Play as {shown_name(services, each, 300)}",
            partial(services.preferences.change, player=each),
            "Your other games stay with their own player.",
        )
        for each in people[:_MOST_OFFERED]
    ]
    if services.player in players.listed():
        kept_name = players.name_of(people[0]) or services.player_name
        join = partial(players.rename, services.player, kept_name, people[0])
        items.insert(
            1,
            Item(
                f"I am {name}: join our games", join, "You become one player. That can't be undone."
            ),
        )
    stay = Item("Not now", nothing, "You can change player under Friends.")
    ask(services, "Who is playing?", [restored.words], *items, stay, width=420)


def choose_backup(services: Services) -> None:
    if window.IN_BROWSER:
        services.pick_file()
        return
    folder = services.files.storage.place_of(EXPORTS)
    files = [
        name
        for name in services.files.names(Collection(EXPORTS, ""))
        if name.endswith(BACKUP_ENDINGS)
    ]

    def take(file: str) -> None:
        restore(services, file, BytesIO(services.files.load(file, bytes) or b""))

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

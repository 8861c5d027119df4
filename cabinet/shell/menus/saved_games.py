"""The games that wait for the player, any of which can be continued or deleted."""

from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import tidy_options
from cabinet.core.thought import Thought
from cabinet.core.wording import counted, printable
from cabinet.hardware.actions import Action
from cabinet.hardware.text import BOLD
from cabinet.shell.dialogs.dialog import DeleteKey, ask, nothing
from cabinet.shell.menus.monitor import LIST, TablesPage
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.store.saves import Save
from cabinet.store.standing import Kind
from cabinet.ui.menu import Icon, Item
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.status import Status


def name_of(services: Services, cartridge: Cartridge, save: Save) -> str:
    options, kind = save.record.options, save.standing.kind
    if title := services.mode_of(cartridge, save.standing).title:
        return title
    if kind is Kind.PRACTICE:
        titles = (
            each.title for each in cartridge.practice if tidy_options(each.options) == options
        )
        return f"Practice: {next(titles, f'deal {save.record.deal:,}')}"
    origin = (
        f"Deal {save.record.deal:,}" if kind is Kind.CHOSEN else "Original" * save.standing.original
    )
    return ", ".join(filter(None, (origin, cartridge.variant(options)))) or "New game"


def progress_of(save: Save) -> str:
    if save.finished:
        return "Finished"
    return printable(save.bookmark.moment[:16]) or counted(len(save.record.moves), "move")


def started_words(save: Save) -> str:
    return f"Started on {printable(save.started[:10])} at {printable(save.started[11:16])}."


class SavedGames(TablesPage):
    title = "Saved games"

    def __init__(self, services: Services, cartridge: Cartridge, waiting: list[Save]) -> None:
        self._waiting = list(waiting)
        super().__init__(services, cartridge)
        self._delete_key = DeleteKey(self.services, self._ask_to_delete)

    def items(self) -> list[Item]:
        return [
            Item(
                BOLD.shorten(name_of(self.services, self.cartridge, each), LIST.width - 40),
                partial(self.starter.resume, each),
                f"{progress_of(each)}. {started_words(each)}",
                icon=Icon.CUP if each.finished else Icon.DISK,
            )
            for each in self._waiting
        ]

    def caption(self, row: int) -> tuple[str, str]:
        return name_of(self.services, self.cartridge, self._waiting[row]), self.menu.items[
            row
        ].about

    def table(self, row: int) -> Thought[Game | None]:
        journal = yield from Journal.opening(
            self.services.store, self.cartridge, self._waiting[row].stem
        )
        # With several people at it, the table may show what one of them should not see.
        return (
            journal.game
            if journal and not (journal.standing.party or journal.game.is_shared)
            else None
        )

    def on_action(self, action: Action) -> None:
        if not self._delete_key.takes(action):
            super().on_action(action)

    def _ask_to_delete(self) -> None:
        waiting = self._waiting[self.menu.cursor.row]
        fate = "Its result stays under Past games." if waiting.finished else "It won't be scored."
        ask(
            self.services,
            "Delete this saved game?",
            [f"{self.menu.picked.words}: {progress_of(waiting)}. {started_words(waiting)} {fate}"],
            Item("Keep it", nothing, "Go back to the list."),
            Item("Delete it", partial(self._delete, waiting), "It will be gone for good."),
        )

    def _delete(self, waiting: Save) -> None:
        self.services.saves.discard(waiting)
        if self._waiting == [waiting]:
            self.navigator.close(self)
        else:
            self._waiting.remove(waiting)
            self.menu.refresh()

    def panel(self) -> Panel:
        """A game's own button continues it, so these pick one to look at or delete."""
        panel = super().panel()
        steps = (Offer("Pick the one above", Action.UP), Offer("Pick the one below", Action.DOWN))
        more = (Group("Picking", steps),) if self.menu.items[1:] else ()
        return panel._replace(groups=(*panel.groups, *more))

    def status(self) -> Status:
        status = super().status()._replace(message="Continue a game, or delete it.")
        return self._delete_key.added_to(status)

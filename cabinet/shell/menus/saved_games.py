"""The games that wait for the player, any of which can be continued or deleted."""

from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.names import printable
from cabinet.core.record import tidy_options
from cabinet.core.saves import Waiting
from cabinet.core.standing import Kind
from cabinet.core.wording import counted
from cabinet.hardware.actions import Action
from cabinet.hardware.text import BOLD
from cabinet.shell.dialogs.dialog import Dialog, ask, nothing
from cabinet.shell.play.starting import Starter
from cabinet.ui.menu import Item
from cabinet.ui.status import Prompt, Status

_DELETE = Prompt(Action.EXTRA, "Delete")


def name_of(cartridge: Cartridge, waiting: Waiting) -> str:
    save = waiting.save
    options, kind = save.record.options, save.standing.kind
    if save.standing.title:
        return save.standing.title
    if kind is Kind.PRACTICE:
        titles = (
            each.title for each in cartridge.practice if tidy_options(each.options) == options
        )
        return f"Practice: {next(titles, f'deal {save.record.deal:,}')}"
    if kind is Kind.DAILY:
        return f"Daily deal of {printable(save.started[:10])}"
    origin = f"Deal {save.record.deal:,}" if kind is Kind.CHOSEN else ""
    return ", ".join(filter(None, (origin, cartridge.variant(options)))) or "New game"


def progress_of(waiting: Waiting) -> str:
    if waiting.finished:
        return "Finished"
    return printable(waiting.moment[:16]) or counted(waiting.moves, "move")


def started_words(waiting: Waiting) -> str:
    return f"Started on {printable(waiting.save.started[:16]).replace('T', ' at ')}."


class SavedGames(Dialog):
    def __init__(self, starter: Starter, waiting: list[Waiting]) -> None:
        self._starter, self._waiting = starter, list(waiting)
        super().__init__(starter.services, "Saved games", self._items, width=580)

    def _items(self) -> list[Item]:
        return [
            Item(
                BOLD.shorten(name_of(self._starter.cartridge, each), 310),
                partial(self._starter.resume, each),
                started_words(each),
                f"{progress_of(each)}  ·  {printable(each.save.started[5:16]).replace('T', ' ')}",
            )
            for each in self._waiting
        ]

    def on_action(self, action: Action) -> None:
        if action is not _DELETE.action:
            super().on_action(action)
            return
        waiting = self._waiting[self.menu.cursor.row]
        fate = "Its result stays under Past games." if waiting.finished else "It won't be scored."
        ask(
            self.services,
            "Delete this saved game?",
            [f"{self.menu.picked.words}: {progress_of(waiting).lower()}. {fate}"],
            Item("Keep it", nothing, "Go back to the list."),
            Item("Delete it", partial(self._delete, waiting), "It will be gone for good."),
        )

    def _delete(self, waiting: Waiting) -> None:
        self.services.saves.discard(waiting.save)
        self._waiting.remove(waiting)
        if not self._waiting:
            self.navigator.close(self)

    def status(self) -> Status:
        status = super().status()
        return status._replace(prompts=(_DELETE, *status.prompts))

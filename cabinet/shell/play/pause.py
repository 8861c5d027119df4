"""The pause menu."""

from collections.abc import Callable
from functools import partial

from cabinet.core.saves import Journal
from cabinet.core.standing import Kind
from cabinet.shell.dialogs.dialog import Dialog, ask, nothing
from cabinet.shell.dialogs.quitting import quit_items
from cabinet.shell.history.words import off_the_table
from cabinet.shell.menus.manual_reader import ManualReader
from cabinet.shell.services import Services
from cabinet.shell.settings.options import OptionsPage, on_or_off, tutor_item
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item

Choice = Callable[[], None]


class PauseMenu(Dialog):
    def __init__(
        self, services: Services, journal: Journal, undo: Choice | None, again: Choice | None
    ) -> None:
        self.services, self.navigator = services, services.navigator
        self._journal, self._undo, self._again = journal, undo, again
        note = self._note()
        super().__init__(services, "Paused", self._items, [note] if note else [], 320)

    def _note(self) -> str:
        game, standing = self._journal.game, self._journal.standing
        notes = [f"Deal {game.deal:,}."] if standing.is_rehearsal else []
        if standing.title:
            notes.append(f"{standing.title}.")
        notes += filter(None, [off_the_table(self._journal.reasons)])
        return " ".join(notes)

    def _items(self) -> list[Item]:
        services, navigator, game = self.services, self.navigator, self._journal.game
        preferences = services.preferences
        items = [
            Item("Resume", partial(navigator.close, self), "Go back to the game.", icon=Icon.PLAY)
        ]
        if self._undo:
            items.append(Item("Undo", self._take_back, "Take back your last move.", icon=Icon.BACK))
        if self._again:
            items.append(Item("Again", self._again, "Start this practice afresh.", icon=Icon.AGAIN))
        items.append(
            Item(
                "Manual",
                lambda: navigator.open(ManualReader(services, game.cartridge, game.rules)),
                f"Read the rules of {game.cartridge.title}.",
                icon=Icon.BOOK,
            )
        )
        for name, title, about, usual in () if game.is_shared else game.cartridge.switches:
            toggle = partial(preferences.toggle, name, usual)
            items.append(
                Item(
                    title, toggle, about, on_or_off(preferences.switch(name, usual)), icon=Icon.GEAR
                )
            )
        leaving = "Every move is saved. Continue it from the menu."
        if services.vault.unsaved:
            leaving = "It can't be saved just now, but waits on the menu while the cabinet is open."
        items += [
            *(() if self._journal.party else (tutor_item(preferences)._replace(icon=Icon.OWL),)),
            *services.unless_locked(
                Item(
                    "Options",
                    lambda: navigator.open(OptionsPage(services)),
                    "Sound, speed, comfort and controls.",
                    icon=Icon.GEAR,
                )
            ),
            Item(
                "Leave" if services.vault.unsaved else "Save and leave",
                self._leave,
                leaving,
                icon=Icon.DISK,
            ),
        ]
        if not game.over:
            items.append(
                Item(
                    "Give up",
                    self._ask_to_give_up,
                    "End this game without a score.",
                    icon=Icon.FLAG,
                )
            )
        return [*items, *quit_items(services)]

    def _take_back(self) -> None:
        self.navigator.close(self)
        if self._undo:
            self._undo()

    def _leave(self) -> None:
        self.services.vault.catch_up()
        self.navigator.to_menu()

    def _ask_to_give_up(self) -> None:
        words = "It will be gone for good, and will not be scored."
        if self._journal.standing.kind is Kind.DAILY:
            words += " It was your one counted try at this daily deal."
        ask(
            self.services,
            "Give up this game?",
            [words],
            Item("Keep it", nothing, "Go back to the pause menu."),
            Item("Give it up", self._give_up, "Throw the game away and go to the menu."),
        )

    def _give_up(self) -> None:
        self._journal.discard()
        self.navigator.to_menu()

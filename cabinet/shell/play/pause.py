"""The pause menu."""

from collections.abc import Callable
from functools import partial

from cabinet.core.saves import Journal
from cabinet.hardware import window
from cabinet.shell.dialogs.dialog import Dialog, ask, nothing
from cabinet.shell.history.past_games import off_the_table
from cabinet.shell.menus.manual_reader import ManualReader
from cabinet.shell.services import Services
from cabinet.shell.settings.options import OptionsPage, on_or_off
from cabinet.ui.menu import Item


class PauseMenu(Dialog):
    def __init__(
        self, services: Services, journal: Journal, undo: Callable[[], None] | None
    ) -> None:
        self.services, self.navigator = services, services.navigator
        self._journal = journal
        self._undo = undo
        game, standing = journal.game, journal.standing
        notes = [f"Deal {game.deal:,}."] if standing.is_rehearsal else []
        if standing.reasons:
            notes.append(off_the_table(standing.reasons))
        super().__init__(services, "Paused", self._items, [" ".join(notes)] if notes else [], 320)

    def _items(self) -> list[Item]:
        services, game = self.services, self._journal.game
        preferences = services.preferences
        items = [Item("Resume", partial(services.navigator.close, self), "Go back to the game.")]
        if self._undo:
            items.append(Item("Undo", self._take_back, "Take back your last move."))
        items.append(
            Item(
                "Manual",
                lambda: services.navigator.open(ManualReader(services, game.cartridge, game.rules)),
                f"Read the rules of {game.cartridge.title}.",
            )
        )
        for name, title, about in game.cartridge.switches:
            toggle = partial(preferences.toggle, name)
            items.append(Item(title, toggle, about, on_or_off(preferences.switch(name))))
        items += [
            Item(
                "Options",
                lambda: services.navigator.open(OptionsPage(services)),
                "Sound, speed, comfort and controls.",
            ),
            Item(
                "Save and leave",
                services.navigator.to_menu,
                "Every move is saved. Continue it from the menu.",
            ),
        ]
        if not game.over:
            items.append(Item("Give up", self._ask_to_give_up, "End this game without a score."))
        if not window.IN_BROWSER:
            items.append(
                Item("Quit", services.navigator.quit, "Close the cabinet. Your game is saved.")
            )
        return items

    def _take_back(self) -> None:
        self.navigator.close(self)
        if self._undo:
            self._undo()

    def _ask_to_give_up(self) -> None:
        ask(
            self.services,
            "Give up this game?",
            ["It will be gone for good, and will not be scored."],
            Item("Keep it", nothing, "Go back to the pause menu."),
            Item("Give it up", self._give_up, "Throw the game away and go to the menu."),
        )

    def _give_up(self) -> None:
        self._journal.discard()
        self.navigator.to_menu()

"""The pause menu."""

from collections.abc import Callable
from functools import partial

from cabinet.core.saves import Journal
from cabinet.hardware import window
from cabinet.shell.dialog import Dialog, ask, nothing
from cabinet.shell.machine import Machine
from cabinet.shell.manual_reader import ManualReader
from cabinet.shell.options import OptionsPage, on_or_off
from cabinet.shell.past_games import off_the_table
from cabinet.shell.rows import Item


class PauseMenu(Dialog):
    def __init__(self, machine: Machine, journal: Journal, undo: Callable[[], None] | None) -> None:
        self.machine = machine
        self._journal = journal
        self._undo = undo
        game, standing = journal.game, journal.standing
        notes = [f"Deal {game.deal:,}."] if standing.is_rehearsal else []
        if standing.reasons:
            notes.append(off_the_table(standing.reasons))
        super().__init__(machine, "Paused", self._items, [" ".join(notes)] if notes else [], 320)

    def _items(self) -> list[Item]:
        machine, game = self.machine, self._journal.game
        preferences = machine.preferences
        items = [Item("Resume", partial(machine.close, self), "Go back to the game.")]
        if self._undo:
            items.append(Item("Undo", self._take_back, "Take back your last move."))
        items.append(
            Item(
                "Manual",
                lambda: machine.open(ManualReader(machine, game.cartridge)),
                f"Read the rules of {game.cartridge.title}.",
            )
        )
        for name, title, about in game.cartridge.switches:
            toggle = partial(preferences.toggle, name)
            items.append(Item(title, toggle, about, on_or_off(preferences.switch(name))))
        items += [
            Item(
                "Options",
                lambda: machine.open(OptionsPage(machine)),
                "Sound, speed, comfort and controls.",
            ),
            Item(
                "Save and leave", machine.to_menu, "Every move is saved. Continue it from the menu."
            ),
        ]
        if not game.over:
            items.append(Item("Give up", self._ask_to_give_up, "End this game without a score."))
        if not window.IN_BROWSER:
            items.append(Item("Quit", machine.quit, "Close the cabinet. Your game is saved."))
        return items

    def _take_back(self) -> None:
        self.machine.close(self)
        if self._undo:
            self._undo()

    def _ask_to_give_up(self) -> None:
        ask(
            self.machine,
            "Give up this game?",
            ["It will be gone for good, and will not be scored."],
            Item("Keep it", nothing, "Go back to the pause menu."),
            Item("Give it up", self._give_up, "Throw the game away and go to the menu."),
        )

    def _give_up(self) -> None:
        self._journal.discard()
        self.machine.to_menu()

"""The pause menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cabinet.shell.dialogs.dialog import Dialog, ask, nothing, quit_items
from cabinet.shell.dialogs.manual_reader import ManualReader
from cabinet.shell.play.mode import Mode, off_the_table
from cabinet.store.journal import Journal
from cabinet.store.standing import Kind
from cabinet.ui.menu import Icon, Item

ABOUT_WARNINGS = "After a costly move, see the better one and take yours back."


def on_or_off(on: bool) -> str:
    return "On" if on else "Off"


class PauseMenu(Dialog):
    def __init__(
        self, journal: Journal, mode: Mode, extra: Sequence[Item], undo: Callable[[], None] | None
    ) -> None:
        self.services, self.navigator = mode.services, mode.services.navigator
        self._journal, self._mode, self._extra, self._undo = journal, mode, extra, undo
        note = self._note()
        super().__init__(mode.services, "Paused", self._items, [note] if note else [], 320)

    def _note(self) -> str:
        game, standing, mode = self._journal.game, self._journal.standing_now, self._mode
        notes = [f"Deal {game.deal:,}." * (standing.is_rehearsal and mode.has_score)]
        notes.append(mode.title and f"{mode.title}.")
        if mode.has_score:
            notes.append(
                off_the_table(game.cartridge, standing, game.cartridge.unrankable(game.options))
            )
        return " ".join(filter(None, notes))

    def _items(self) -> list[Item]:
        services, game, mode = self.services, self._journal.game, self._mode
        items = [Item("Resume", nothing, "Go back to the game.", icon=Icon.PLAY), *self._extra]
        if self._undo:
            items.append(Item("Undo", self._undo, "Take back your last move.", icon=Icon.BACK))
        if mode.offers_again:
            items.append(
                Item("Again", partial(mode.again, self._journal), "Start afresh.", icon=Icon.AGAIN)
            )
        items = [each._replace(choose=partial(self._close_and, each.choose)) for each in items]
        items.append(
            Item(
                "Manual",
                services.opener(ManualReader, game.cartridge, game.rules),
                f"Read the rules of {game.cartridge.title}.",
                icon=Icon.BOOK,
            )
        )
        items += [*self._switches(), *services.items(lambda each: each.pause_menu())]
        if services.files.unsaved:
            about = "It can't be saved just now, but waits on the menu while the cabinet is open."
            items.append(Item("Leave", self.navigator.to_menu, about, icon=Icon.DISK))
        else:
            about = "Every move is saved. Continue it from the menu."
            items.append(Item("Save and leave", self.navigator.to_menu, about, icon=Icon.DISK))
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

    def _switches(self) -> Iterator[Item]:
        preferences, game = self.services.preferences, self._journal.game
        for switch in (
            () if game.is_shared or self._mode.standing.original else game.cartridge.switches
        ):
            on = preferences.switch(switch.name, switch.usual)
            toggle = partial(preferences.note, "switches", switch.name, not on)
            yield Item(switch.title, toggle, switch.about, on_or_off(on), icon=Icon.GEAR)
        if self._mode.has_warnings:
            on, cost = preferences.now.tutor, self._mode.help_cost(self._journal)
            about = f"They cost you {cost}." if cost else ABOUT_WARNINGS
            toggle = partial(preferences.change, tutor=not on)
            yield Item("Coach's warnings", toggle, about, on_or_off(on), icon=Icon.OWL)

    def _close_and(self, then: Callable[[], object]) -> None:
        self.navigator.close(self)
        then()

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

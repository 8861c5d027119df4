"""One cartridge's menu."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.deals import BadDeal, read_deal
from cabinet.core.names import printable
from cabinet.core.saves import Save
from cabinet.core.standing import Kind
from cabinet.core.wording import counted
from cabinet.hardware import sound
from cabinet.shell.dialogs.dialog import Dialog, MenuPage, ask
from cabinet.shell.dialogs.entry import DEAL_KEYS, Entry
from cabinet.shell.history.past_games import PastGames
from cabinet.shell.history.scores import ScoresPage
from cabinet.shell.history.statistics import StatisticsPage
from cabinet.shell.menus.manual_reader import ManualReader
from cabinet.shell.menus.showcase import LABEL_HEIGHT, LABEL_WIDTH, LEFT, TOP, Showcase, draw_label
from cabinet.shell.page import Page
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Item, Menu

_PANEL = Box(LEFT, TOP + LABEL_HEIGHT + 6, LABEL_WIDTH + 4, 278)
_KIND_WORDS = {
    Kind.FRESH: "Game",
    Kind.DAILY: "Daily deal",
    Kind.CHOSEN: "Chosen deal",
    Kind.PRACTICE: "Practice",
}


class GameMenu(MenuPage):
    def __init__(self, services: Services, showcase: Showcase) -> None:
        super().__init__(services)
        self._cartridge = showcase.cartridge
        self._showcase = showcase
        self._starter = Starter(services, showcase.cartridge)
        self._saves: list[Save] = []
        self.menu = Menu(Cursor(_PANEL.inset(6)), self._items)

    def enter(self) -> None:
        sound.play_tune("title")
        self._saves = self._starter.saves()
        super().enter()

    def own_colours(self) -> tuple[int, ...]:
        return self._showcase.own_colours()

    def update(self) -> None:
        self._showcase.update()

    def on_drawn(self) -> None:
        self._showcase.on_drawn()

    def draw(self) -> None:
        self._showcase.draw()
        draw_label(self._cartridge, LEFT + 2, TOP)
        look.draw_panel(_PANEL)
        self.menu.draw()

    def _items(self) -> list[Item]:
        cartridge, starter = self._cartridge, self._starter
        items = []
        if self._saves:
            first = self._saves[0]
            about = f"Go on where you stopped. {_describe(first)}."
            items.append(Item("Continue", partial(starter.resume, first), about, _moves(first)))
        daily = "You have had today's try, so another is practice."
        if not starter.daily_tried:
            daily = "The same cards for everyone today. Your first try counts."
        items += [
            Item("New game", self._new_game, "A fresh deal, for the top twenty."),
            Item("Daily deal", starter.daily, daily, "✓" * starter.daily_tried),
            Item("Choose a deal", self._choose_deal, "Type a deal number, or retry the last one."),
        ]
        if cartridge.practice:
            items.append(Item("Practice", self._practice, "Try one part of the game, with undo."))
        if self._saves[1:]:
            about = "Continue one of your other unfinished games."
            items.append(Item("Saved games", self._saved_games, about, str(len(self._saves))))
        for words, page, about in (
            ("Top twenty", ScoresPage, "The best games. Every one can be watched."),
            ("Past games", PastGames, "Watch, review or export any finished game."),
            ("Statistics", StatisticsPage, "Your recent results and the hands you have made."),
            ("Manual", ManualReader, "The rules, and which of them are ours."),
        ):
            items.append(Item(words, partial(self._open, page), about))
        return items

    def _open(self, page: Callable[[Services, Cartridge], Page]) -> None:
        self.navigator.open(page(self.services, self._cartridge))

    def _new_game(self) -> None:
        unfinished = next((save for save in self._saves if save.standing.kind is Kind.FRESH), None)
        if unfinished is None:
            self._starter.new()
            return

        def give_up_and_start() -> None:
            self.services.saves.discard(unfinished)
            self._starter.new()

        ask(
            self.services,
            "You have an unfinished game",
            [f"{_describe(unfinished)}, {_moves(unfinished)}."],
            Item(
                "Continue it", partial(self._starter.resume, unfinished), "Go on where you stopped."
            ),
            Item("Keep it, and start another", self._starter.new, "It waits under Saved games."),
            Item("Give it up, and start another", give_up_and_start, "It will be gone for good."),
        )

    def _choose_deal(self) -> None:
        def play(typed: str) -> str | None:
            try:
                self._starter.chosen(read_deal(typed))
            except BadDeal:
                return "A deal is a number from 1 to 999,999,999."
            return None

        def type_one() -> None:
            about = "Type a deal number. Chosen deals allow undo, and stay off the top twenty."
            self.navigator.open(Entry(self.services, "Deal number", about, DEAL_KEYS, 9, "", play))

        past = self.services.results.of(self._cartridge.game)
        record = self.services.results.record_of(past[-1]) if past else None
        if record is None:
            type_one()
            return
        retry = partial(self._starter.retry, record)
        ask(
            self.services,
            "Choose a deal",
            [],
            Item("Type a number", type_one, "Play a deal that someone has given you."),
            Item("Retry the last", retry, "The cards of your last game.", f"{record.deal:,}"),
        )

    def _practice(self) -> None:
        items = [
            Item(title, partial(self._starter.practise, options), about)
            for title, about, options in self._cartridge.practice
        ]
        self.navigator.open(Dialog(self.services, "Practice", lambda: items))

    def _saved_games(self) -> None:
        items = [
            Item(
                _describe(save),
                partial(self._starter.resume, save),
                "Continue this game. To be rid of it, give it up from the pause menu.",
                _moves(save),
            )
            for save in self._saves
        ]
        self.navigator.open(Dialog(self.services, "Saved games", lambda: items, width=440))


def _describe(save: Save) -> str:
    started = printable(save.started[:16]).replace("T", " at ")
    return f"{_KIND_WORDS[save.standing.kind]} of {started}"


def _moves(save: Save) -> str:
    return counted(len(save.record.moves), "move")

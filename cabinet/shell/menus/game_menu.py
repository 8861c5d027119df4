"""One cartridge's menu."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.deals import BadDeal, read_deal
from cabinet.core.results import Result
from cabinet.core.saves import Waiting
from cabinet.core.standing import Kind
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import MenuPage, ask
from cabinet.shell.dialogs.entry import DEAL_KEYS, Entry
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.history.past_games import PastGames
from cabinet.shell.history.scores import ScoresPage
from cabinet.shell.history.statistics import StatisticsPage
from cabinet.shell.learning.drills import start_drills
from cabinet.shell.menus.manual_reader import ManualReader
from cabinet.shell.menus.practice import PracticePage
from cabinet.shell.menus.saved_games import SavedGames, name_of, progress_of, started_words
from cabinet.shell.menus.showcase import LABEL_HEIGHT, LABEL_WIDTH, LEFT, TOP, Showcase, draw_label
from cabinet.shell.page import Page
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Cursor, Item, Menu
from cabinet.ui.motion import Animation
from cabinet.ui.panel import Panel

_PANEL = Box(LEFT, TOP + LABEL_HEIGHT + 6, LABEL_WIDTH + 4, 278)
# How often the rows are asked again, since the date may change or another window play.
_REFRESH_FRAMES = 30


class GameMenu(MenuPage):
    def __init__(self, services: Services, showcase: Showcase) -> None:
        super().__init__(services)
        self._cartridge = showcase.cartridge
        self._showcase = showcase
        self._starter = Starter(services, showcase.cartridge)
        self._saves: list[Waiting] = []
        self._listing: Animation | None = None
        self.menu = Menu(Cursor(_PANEL.inset(6), row_height=24), self._items)

    def enter(self) -> None:
        sound.play_tune("title")
        self.services.read_ahead(self._cartridge.game)
        self._listing = self._list_saves()
        next(self._listing, None)

    def _list_saves(self) -> Animation:
        self._saves = yield from self.services.think(self._starter.waiting())
        self._listing = None
        self.menu.refresh()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self._listing:
            super().on_pointer(pointer)

    def on_action(self, action: Action) -> None:
        if not self._listing:
            super().on_action(action)

    def own_colours(self) -> tuple[int, ...]:
        return self._showcase.own_colours()

    def update(self) -> None:
        super().update()
        if self._listing:
            # That takes all the time that a frame can spare.
            next(self._listing, None)
            return
        self._showcase.update()
        if self.frame % _REFRESH_FRAMES == 0:
            self.menu.refresh()

    def panel(self) -> Panel:
        return super().panel()._replace(lines=(self._cartridge.blurb,))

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
            resume, name = partial(starter.resume, first), name_of(cartridge, first)
            if first.finished:
                items.append(
                    Item(
                        "See your result",
                        resume,
                        f"{name}: you left before the end.",
                        icon=Icon.PLAY,
                    )
                )
            else:
                about = f"{name}. {started_words(first)}"
                items.append(Item("Continue", resume, about, progress_of(first), icon=Icon.PLAY))
        tried = starter.daily_tried()
        daily = "You have had today's try, so another is practice."
        if not tried:
            daily = "The same cards for everyone today. Your first try counts."
        items += [
            Item("New game", self._new_game, "A fresh deal, for the top twenty.", icon=Icon.CARDS),
            Item("Daily deal", starter.daily, daily, "✓" * tried, icon=Icon.CALENDAR),
            Item(
                "Choose a deal",
                self._choose_deal,
                "Type a deal number, or retry the last one.",
                icon=Icon.DIE,
            ),
        ]
        if cartridge.practice:
            items.append(
                Item(
                    "Practice",
                    self._practice,
                    "Try one part of the game, with undo.",
                    icon=Icon.TARGET,
                )
            )
        drills = partial(start_drills, self.services, cartridge)
        items.append(
            Item("Drills", drills, "Ten quick positions, from your own mistakes.", icon=Icon.BOLT)
        )
        if self._saves:
            about = "Continue or delete any of your unfinished games."
            items.append(
                Item("Saved games", self._saved_games, about, str(len(self._saves)), icon=Icon.DISK)
            )
        for words, page, icon, about in (
            ("Top twenty", ScoresPage, Icon.CUP, "The best games. Every one can be watched."),
            ("Past games", PastGames, Icon.CLOCK, "Review, watch or export any finished game."),
            ("Statistics", StatisticsPage, Icon.CHART, "Your rating, scores and costliest habit."),
            ("Manual", ManualReader, Icon.BOOK, "The rules, and which of them are ours."),
        ):
            items.append(Item(words, partial(self._open, page), about, icon=icon))
        return items

    def _open(self, page: Callable[[Services, Cartridge], Page]) -> None:
        self.navigator.open(page(self.services, self._cartridge))

    def _new_game(self) -> None:
        fresh = (each for each in self._saves if each.save.standing.kind is Kind.FRESH)
        unfinished = next((each for each in fresh if not each.finished), None)
        if unfinished is None:
            self._starter.new()
            return

        def give_up_and_start() -> None:
            self.services.saves.discard(unfinished.save)
            self._starter.new()

        name = name_of(self._cartridge, unfinished)
        ask(
            self.services,
            "You have an unfinished game",
            [f"{name}: {progress_of(unfinished).lower()}. {started_words(unfinished)}"],
            Item(
                "Continue it", partial(self._starter.resume, unfinished), "Go on where you stopped."
            ),
            Item("Keep it, and start another", self._starter.new, "It waits under Saved games."),
            Item("Give it up, and start another", give_up_and_start, "It will be gone for good."),
        )

    def _choose_deal(self) -> None:
        reading = self.services.own_results(self._cartridge.game)
        when_ready(self.services, reading, self._offer_deals)

    def _offer_deals(self, past: list[Result]) -> None:
        def play(typed: str) -> str | None:
            try:
                self._starter.chosen(read_deal(typed))
            except BadDeal:
                return "A deal is a number from 1 to 999,999,999."
            return None

        def type_one() -> None:
            about = "Type a deal number. Chosen deals allow undo, and stay off the top twenty."
            self.navigator.open(Entry(self.services, "Deal number", about, DEAL_KEYS, 9, "", play))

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
        self.navigator.open(PracticePage(self._starter))

    def _saved_games(self) -> None:
        self.navigator.open(SavedGames(self._starter, self._saves))

"""One cartridge's menu."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.core.record import BadDeal, read_deal
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import TEXT
from cabinet.shell.dialogs.dialog import MenuPage, ask, when_ready
from cabinet.shell.dialogs.entry import DEAL_KEYS, Entry
from cabinet.shell.dialogs.manual_reader import ManualReader
from cabinet.shell.menus.monitor import PracticePage
from cabinet.shell.menus.saved_games import SavedGames, name_of, progress_of, started_words
from cabinet.shell.menus.showcase import LABEL_HEIGHT, LABEL_WIDTH, LEFT, TOP, Showcase, draw_label
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.store.saves import Save
from cabinet.store.standing import Kind
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item, Menu
from cabinet.ui.motion import Animation
from cabinet.ui.screen import screen_of

_PANEL = Box(LEFT, TOP + LABEL_HEIGHT + 6, LABEL_WIDTH + 4, 278)
# How often the rows are asked again, since the date may change or another window play.
_REFRESH_FRAMES = 30


class GameMenu(MenuPage):
    def __init__(self, services: Services, showcase: Showcase) -> None:
        super().__init__(services)
        self._cartridge = showcase.cartridge
        self._showcase = showcase
        self._starter = Starter(services, showcase.cartridge)
        self._saves: list[Save] = []
        self._listing: Animation | None = None
        # The list on show: the menu itself, or one of its two groups.
        self._row_left = 0
        self._listed: Callable[[], list[Item]] = self._top_items
        self.menu = Menu(Cursor(_PANEL.inset(6), row_height=44), lambda: self._listed())

    def lay_out(self) -> None:
        stage = layout.now().stage
        upright = Box(6, stage.bottom - _PANEL.height - 4, stage.width - 12, _PANEL.height)
        self._panel = layout.now().pick(_PANEL, upright)
        self.menu.cursor.place(self._panel.inset(6), layout.FINGER)

    @property
    def is_still(self) -> bool:
        return layout.now().upright

    def enter(self) -> None:
        sound.play_tune("title")
        self.services.read_ahead(self._cartridge)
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

    def lines(self) -> Sequence[str]:
        return self._cartridge.title, self._cartridge.blurb

    def on_drawn(self) -> None:
        self._showcase.on_drawn()

    def draw(self) -> None:
        self._showcase.draw()
        cartridge, panel = self._cartridge, self._panel
        if layout.now().upright:
            lines = TEXT.wrap(cartridge.blurb, panel.width - 16)
            words = Box(panel.x, 0, panel.width, TEXT.height * len(lines) + 10)
            top = 40 + (panel.y - 40 - LABEL_HEIGHT - words.height) // 3
            draw_label(cartridge, panel.centre[0] - LABEL_WIDTH // 2, top)
            words = words._replace(y=(top + LABEL_HEIGHT + panel.y - words.height) // 2)
            look.draw_panel(words)
            TEXT.paragraph(
                words.centre[0], words.y + 5, cartridge.blurb, WHITE, panel.width - 16, "centre"
            )
        else:
            draw_label(cartridge, LEFT + 2, TOP)
        look.draw_panel(panel)
        self.menu.draw()

    def back(self) -> None:
        if self._listed == self._top_items:
            super().back()
        else:
            sound.play("back")
            self._list(self._top_items, self._row_left)

    def _list(self, items: Callable[[], list[Item]], row: int = 0) -> None:
        self._listed, self._row_left = items, self.menu.cursor.row
        self.menu.refresh()
        self.menu.cursor.go_to(row)

    def _top_items(self) -> list[Item]:
        services, cartridge = self.services, self._cartridge
        ways = ", ".join(each.words for each in self._ways_to_play())
        return [
            *map(self._continue_item, self._saves[:1]),
            Item("New game", self._new_game, "A fresh deal.", icon=Icon.CARDS),
            *services.items(lambda each: each.game_menu(cartridge)),
            Item(
                "More ways to play",
                partial(self._list, self._ways_to_play),
                f"{ways}.",
                icon=Icon.TARGET,
            ),
            *self._scores_items(),
            Item(
                "Manual",
                services.opener(ManualReader, cartridge),
                "How to play, and all the rules.",
                icon=Icon.BOOK,
            ),
        ]

    def _scores_items(self) -> list[Item]:
        """A list of one is not worth a press."""
        if len(records := self._records()) < 2:
            return records
        about = ", ".join(each.words for each in records)
        return [Item("Scores", partial(self._list, self._records), f"{about}.", icon=Icon.CUP)]

    def _continue_item(self, save: Save) -> Item:
        resume = partial(self._starter.resume, save)
        name = name_of(self.services, self._cartridge, save)
        if save.finished:
            return Item(
                "See your result", resume, f"{name}: you left before the end.", icon=Icon.PLAY
            )
        return Item(
            "Continue", resume, f"{name}. {started_words(save)}", progress_of(save), icon=Icon.PLAY
        )

    def _ways_to_play(self) -> list[Item]:
        cartridge, opener, items = self._cartridge, self.services.opener, []
        if screen_of(cartridge).museum_room:
            about = "Only what its manual describes: no previews, counts, coach or shortcuts."
            items.append(Item("Original", self._starter.original, about, icon=Icon.MUSEUM))
        if cartridge.practice:
            about = "Try one part of the game."
            items.append(Item("Practice", opener(PracticePage, cartridge), about, icon=Icon.TARGET))
        items += self.services.items(lambda each: each.ways_to_play(cartridge))
        about = "Type a deal number, or retry the last one."
        items.append(Item("Choose a deal", self._choose_deal, about, icon=Icon.DIE))
        if saves := self._saves:
            page = opener(SavedGames, cartridge, saves)
            about = "Continue or delete any of your unfinished games."
            items.append(Item("Saved games", page, about, str(len(saves)), icon=Icon.DISK))
        return items

    def _records(self) -> list[Item]:
        return self.services.items(lambda each: each.records(self._cartridge))

    def _new_game(self) -> None:
        fresh = (each for each in self._saves if each.standing.kind is Kind.FRESH)
        unfinished = next((each for each in fresh if not each.finished), None)
        if unfinished is None:
            self._starter.new()
            return

        def give_up_and_start() -> None:
            self.services.saves.discard(unfinished)
            self._starter.new()

        name = name_of(self.services, self._cartridge, unfinished)
        ask(
            self.services,
            "You have an unfinished game",
            [f"{name}: {progress_of(unfinished)}. {started_words(unfinished)}"],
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

        loaded = self.services.results.load(past[-1].file) if past else None
        if loaded is None:
            type_one()
            return
        record = loaded[1]
        retry = partial(self._starter.retry, record)
        ask(
            self.services,
            "Choose a deal",
            [],
            Item("Type a number", type_one, "Play a deal that someone has given you."),
            Item("Retry the last", retry, "The cards of your last game.", f"{record.deal:,}"),
        )

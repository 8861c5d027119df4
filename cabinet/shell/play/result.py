"""The window at the end of a game."""

from collections.abc import Callable
from typing import Any

from cabinet.core.game import Game
from cabinet.core.results import Result
from cabinet.core.simulate import play_out
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage
from cabinet.shell.dialogs.entry import ask_name
from cabinet.shell.history.past_games import finished_game_items, off_the_table
from cabinet.shell.history.replay import ReplayViewer
from cabinet.shell.history.scores import ScoresPage
from cabinet.shell.page import BACK_ACTIONS, ScenePage
from cabinet.shell.services import Services
from cabinet.ui import look, motion
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, ROW_HEIGHT, Cursor, Item, Menu
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_WIDTH, _HEAD_HEIGHT = 400, 132
_LOOK = Prompt(Action.EXTRA, "See table")


class ResultWindow(MenuPage):
    overlay = True

    def __init__(
        self,
        services: Services,
        screen: Screen[Any],
        game: Game,
        result: Result,
        play_again: Callable[[], None],
        retry: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self._screen, self._game, self._cartridge = screen, game, game.cartridge
        self.result = result
        self._play_again, self._retry = play_again, retry
        top = [
            each.file
            for each in services.results.top(game.cartridge.game, result.table, result.rules)
        ]
        self.place = top.index(result.file) + 1 if result.file in top else None
        self.house: Game | None = None
        self._house_playing = self._play_house()
        self._greeted = False
        self._shown_score = 0
        self._counting = motion.Script()
        self._counting.add(self._count_up())
        menu_height = len(self._items()) * ROW_HEIGHT
        self._box = box = look.window_box(_WIDTH, _HEAD_HEIGHT + menu_height + 8)
        self.menu = Menu(
            Cursor(Box(box.x + 8, box.bottom - 8 - menu_height, box.width - 16, menu_height)),
            self._items,
        )

    def _items(self) -> list[Item]:
        services = self.services
        items = [
            Item("Play again", self._play_again, "Start a new deal."),
            Item(
                "Retry this deal", self._retry, "The same cards, with undo, and off the top twenty."
            ),
            *finished_game_items(services, self._game),
        ]
        if self._cartridge.house_plays:
            about = "The coach plays the same cards, seeing no more than you did."
            items.append(Item("Watch the house's game", self._watch_house, about))
        if self.place:
            name = BOLD.shorten(self.result.shown_name, 160)
            items.append(
                Item("Change the name", self._ask_name, "Sign this score with another name.", name)
            )
        return [
            *items,
            Item(
                "Top twenty",
                lambda: services.navigator.open(ScoresPage(services, self._cartridge, self.result)),
                "See the best games.",
            ),
            Item(
                "Back to the cartridges",
                services.navigator.to_menu,
                "This game is kept under Past games.",
            ),
        ]

    def enter(self) -> None:
        super().enter()
        if self.place and not self._greeted:
            self._greeted = True
            sound.play_tune("high-score", loop=False)
            # A player who has a name already is one press from the next game.
            if not self.result.name:
                self._counting.finish()
                self._ask_name()

    def _ask_name(self) -> None:
        def sign(name: str) -> None:
            self.result = self.services.results.sign(self.result, name)

        score = self._cartridge.score_words(self.result.score)
        ask_name(self.services, f"{score} is number {self.place} on the top twenty", sign)

    def _count_up(self) -> motion.Animation:
        for progress in motion.during(60):
            self._shown_score = round(self.result.score * motion.ease(progress))
            yield

    def _play_house(self) -> motion.Animation:
        if self._cartridge.house_plays:
            game = Game.opening(self._cartridge, self._game.record())
            self.house = yield from self.services.think(play_out(game), awaited=True)

    def _watch_house(self) -> None:
        for _ in self._house_playing:
            pass
        if self.house:
            self.navigator.open(ReplayViewer(self.services, self.house))

    def on_action(self, action: Action) -> None:
        # A press meant to skip the game's last animation must not sweep its result away.
        skipping = self._counting.busy and action in CHOOSE_ACTIONS
        self._counting.finish()
        if skipping:
            return
        if action is _LOOK.action:
            self.navigator.open(LastLook(self.services, self._screen))
        elif action in BACK_ACTIONS:
            self.navigator.to_menu()
        else:
            super().on_action(action)

    def update(self) -> None:
        self._counting.update()
        next(self._house_playing, None)

    def draw(self) -> None:
        box, result = self._box, self.result
        look.draw_window(box, self._cartridge.title)
        middle, y = box.centre[0], box.y + look.TITLE_HEIGHT + 8
        score = self._cartridge.score_words(self._shown_score)
        LARGE.draw(middle, y, score, GOLD, "centre", shadow=BROWN)
        BOLD.draw(middle, y + 30, result.headline, WHITE, "centre")
        facts = f"Deal {result.deal:,}"
        if self.house:
            facts += (
                f"  ·  The house scored {self._cartridge.score_words(self.house.outcome().score)}"
            )
        TEXT.draw(middle, y + 48, facts, SILVER, "centre")
        if self.place:
            for x in (box.x + 8, box.right - 64):
                video.sprite("trophy", x, y + 4)
            words = (
                "A new best score!"
                if self.place == 1
                else f"Number {self.place} on the top twenty!"
            )
            LARGE.draw(middle, y + 78, words, WHITE, "centre", shadow=BROWN)
        else:
            words = off_the_table(result.reasons) or "Not quite enough for the top twenty."
            TEXT.paragraph(middle, y + 76, words, GOLD, _WIDTH - 30, "centre")
        video.rect(box.x + 8, y + 116, box.width - 16, 1, BROWN)
        self.menu.draw()

    def status(self) -> Status:
        return Status(self.menu.picked.about, (CHOOSE, _LOOK))


class LastLook(ScenePage[Screen[Any]]):
    """The table as the game left it."""

    def __init__(self, services: Services, screen: Screen[Any]) -> None:
        super().__init__(services)
        self.screen = screen

    def on_touch(self) -> bool:
        self.back()
        return True

    def status(self) -> Status:
        return Status(
            "The game is over. Press any button for the result.",
            (Prompt(Action.CONFIRM, "Result"),),
        )

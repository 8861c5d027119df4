"""The window at the end of a game."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from cabinet.core.game import Game
from cabinet.core.house import house_top
from cabinet.core.leaderboards import figure_words
from cabinet.core.results import finding_top
from cabinet.core.review import Review
from cabinet.core.saves import Journal
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage
from cabinet.shell.dialogs.naming import ask_initials, ask_name, ask_whose
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.history.game_items import finished_game_items
from cabinet.shell.history.replay import ReplayViewer
from cabinet.shell.history.scores import ScoresPage
from cabinet.shell.history.words import off_the_table, origin_words
from cabinet.shell.page import BACK_ACTIONS, ScenePage
from cabinet.shell.play.result_card import CARD, MENU, WINDOW, ResultCard, paint_card
from cabinet.shell.services import Services
from cabinet.ui import look, motion
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Cursor, Item, Menu
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_LOOK = Prompt(Action.EXTRA, "See table")


class ResultWindow(MenuPage):
    overlay = True

    def __init__(
        self,
        services: Services,
        screen: Screen[Any],
        journal: Journal,
        review: Review,
        play_again: Callable[[], None],
        retry: Callable[[], None],
    ) -> None:
        super().__init__(services)
        assert journal.result
        self.result, self.review = journal.result, review
        self._screen, self._journal, self._game = screen, journal, journal.game
        self._cartridge = journal.game.cartridge
        self._play_again, self._retry = play_again, retry
        # Its place on the top twenty, and whether it beat the score that led. None until known.
        self.place: int | None = None
        self._table = self.result.table
        self._new_best: bool | None = None
        # Whether it is the only score there, and so has taken the table from the house.
        self._opens_table = False
        self.house: Game | None = None
        self._greeted = self._seen = False
        self._counted = 0.0
        self._counting = motion.Script()
        self._counting.add(self._count_up())
        self._cache = PaintCache()
        self._placing = services.think(self._find_place())
        next(self._placing, None)
        # It is a chore, so that the rating is kept even if the player leaves at once.
        self._rating = self._rate()
        services.chores[self.result.file] = self._rating
        self._house_playing = self._play_house()
        self._thinking = services.think(self._think())
        self.menu = Menu(Cursor(MENU, row_height=28), self._items)

    @property
    def house_plays(self) -> bool:
        return self._cartridge.house_plays

    def first_item(self) -> Item:
        if self.result.standing.kind is Kind.PRACTICE:
            return Item("Again", self._play_again, "Start this practice afresh.", icon=Icon.AGAIN)
        return Item("Play again", self._play_again, "Start a new deal.", icon=Icon.PLAY)

    def _items(self) -> list[Item]:
        services, navigator = self.services, self.navigator
        review, *others = finished_game_items(services, self._game, self.result, self.review)
        items = [
            self.first_item(),
            review,
            Item(
                "Retry this deal",
                self._retry,
                "The same cards, with undo, and off the top twenty.",
                icon=Icon.AGAIN,
            ),
            *others,
        ]
        if self.house_plays:
            about = "The coach plays the same cards, seeing no more than you did."
            items.append(
                Item("Watch the house's game", self._watch_house, about, icon=Icon.MONITOR)
            )
        return [
            *items,
            Item(
                "Change the name",
                self._ask_name,
                f"It is signed {self.result.shown_name}.",
                icon=Icon.PENCIL,
            ),
            Item("Top twenty", self._show_scores, "See the best games.", icon=Icon.CUP),
            Item(
                "Back to the cartridges",
                navigator.to_menu,
                "This game is under Past games.",
                icon=Icon.BACK,
            ),
        ]

    def _find_place(self) -> Thought[None]:
        results = yield from self.services.results.reading(self._cartridge.game)
        self.result = next((each for each in results if each.file == self.result.file), self.result)
        for table in (self.result.table, *self.result.measures):
            top = yield from finding_top(results, table, self.result.rules)
            if self.result in top:
                self.place, self._table = top.index(self.result) + 1, table
                break
        leads = self.place == 1 and self._table == self.result.table
        self._new_best, self._opens_table = leads and len(top) > 1, leads and len(top) == 1

    def _rate(self) -> Thought[None]:
        yield from self.review.think()
        self.result = self.services.results.rate(self.result, self.review)

    def _play_house(self) -> Thought[None]:
        if self.house_plays:
            self.house = yield from play_out(Game.opening(self._cartridge, self._game.record()))

    def _think(self) -> Thought[None]:
        for thought in (self._rating, self._house_playing):
            # Not `yield from`, which would close them with this window.
            for _ in thought:
                yield

    def _count_up(self) -> motion.Animation:
        for progress in motion.during(45):
            self._counted = motion.ease(progress)
            yield

    def _greet(self) -> None:
        self._greeted = True
        if self._new_best:
            sound.play_tune("high-score", loop=False)
        if self.services.vault.storage.nearly_full():
            self.services.tell(
                "There is little room left for games. Export or delete some under Past games."
            )
        # A player who has a name already is one press from the next game.
        if self.place and (self.services.locked or not (self.result.name or self.services.player)):
            self._ask_name()

    def _ask_name(self) -> None:
        def sign(name: str) -> None:
            self.result = self.result._replace(name=name)

        placed = self.place and self.services.results.is_saved(self.result)
        title = self._place_words() if placed else "Your name"
        if self.services.locked:
            ask_initials(self.services, title, self.result, lambda result: sign(result.name))
        elif self.services.player:
            ask_whose(self.services, self.result, lambda result: sign(result.name))
        else:
            ask_name(self.services, title, sign)

    def _place_words(self) -> str:
        stands = "opens" if self._opens_table else f"is number {self.place} on"
        return f"{figure_words(self._cartridge, self._table, self.result)} {stands} the top twenty"

    def _show_scores(self) -> None:
        at = self.result._replace(table=self._table)
        self.navigator.open(ScoresPage(self.services, self._cartridge, at))

    def _watch_house(self) -> None:
        def watch(_: None) -> None:
            if self.house:
                self.navigator.open(ReplayViewer(self.services, self.house, "The house"))

        when_ready(self.services, (None for _ in self._house_playing), watch)

    def enter(self) -> None:
        if not self.result.name:
            # It may have been given one meanwhile, to send a duel.
            self.result = self.result._replace(name=self.services.player)
        super().enter()
        next(self._thinking, None)
        if self._new_best is not None and not self._greeted:
            self._greet()

    def on_action(self, action: Action) -> None:
        self._counting.finish()
        if action is _LOOK.action:
            self.navigator.open(LastLook(self.services, self._screen))
        elif action in BACK_ACTIONS:
            self.navigator.to_menu()
        else:
            super().on_action(action)

    def update(self) -> None:
        self._counting.update()
        if self._greeted:
            next(self._thinking, None)
        elif next(self._placing, True):
            self._greet()

    def on_drawn(self) -> None:
        if self._greeted and not self._seen:
            self._seen = True
            self._journal.discard()

    def card(self) -> ResultCard:
        result, review, words = self.result, self.review, self._cartridge.score_words
        facts = origin_words(result)
        if self.house:
            facts += f"  ·  The house scored {words(self.house.outcome().score)}"
        return ResultCard(
            score=words(round(result.score * self._counted)),
            headline=result.headline,
            review=review if review.done else None,
            progress=review.moves_seen * 20 // max(1, len(self._game.moves)) / 20,
            facts=facts,
            standing=self._standing_words(),
            new_best=bool(self._new_best),
        )

    def _standing_words(self) -> str:
        if not self.services.results.is_saved(self.result):
            return "This result is not saved yet."
        if self._new_best:
            return "A new best score!"
        if self._opens_table:
            return self._opening_words
        if self._table != self.result.table:
            return f"{self._place_words()}."
        if self.place:
            return f"Number {self.place} on the top twenty."
        if self._new_best is None:
            return ""
        return off_the_table(self.result.reasons) or "Not quite enough for the top twenty."

    @cached_property
    def _opening_words(self) -> str:
        words, house = (
            "This score opens the top twenty.",
            house_top(self._cartridge, self.result.table),
        )
        if not house or self.result.rules != house[0].rules:
            return words
        best = self._cartridge.score_words(house[0].score)
        if self.result.score > house[0].score:
            return f"{words} It beats the house's best, {best}!"
        return f"{words} The house's best is {best}."

    def draw(self) -> None:
        look.draw_window(WINDOW, self._cartridge.title)
        self._cache.draw(CARD, paint_card, self.card())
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

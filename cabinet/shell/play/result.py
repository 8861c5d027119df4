"""The window at the end of a game."""

from collections.abc import Sequence
from typing import Any

from cabinet.core.thought import Thought
from cabinet.core.wording import clock_words
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage, ask
from cabinet.shell.dialogs.naming import ask_name, give_item
from cabinet.shell.feature import FinishedGame
from cabinet.shell.page import BACK_ACTIONS, ScenePage
from cabinet.shell.play.finished import main_items, more_items
from cabinet.shell.play.mode import off_the_table, origin_words
from cabinet.shell.play.play import Play
from cabinet.shell.play.result_card import ResultCard, paint_card, result_boxes
from cabinet.shell.services import Services
from cabinet.store.ranking import coach_top, figure_words, top_of
from cabinet.ui import look, motion
from cabinet.ui.menu import Icon, Item, Menu, Ring, draw_items
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_LOOK, _SIGN = Prompt(Action.EXTRA, "See table"), Prompt(Action.COACH, "Sign it")


class ResultWindow(MenuPage):
    overlay = True

    def __init__(self, play: Play) -> None:
        super().__init__(play.services)
        assert play.journal.result
        self.result, self.review = play.journal.result, play.coaching.review
        self._play, self._game, self._mode = play, play.game, play.mode
        self._cartridge, self._outcome = play.game.cartridge, play.game.outcome()
        # Its place on the top twenty, and the table that it is in.
        self.place: int | None = None
        self._table = self.result.table
        # How many scores that table has. None until it has been read.
        self._scores_there: int | None = None
        self._greeted = self._seen = False
        self._counted = 0.0
        self._counting = motion.Script()
        self._counting.add(self._count_up())
        self._placing = self.services.think(self._find_place())
        next(self._placing, None)
        # It is a chore, so that the rating is kept even if the player leaves at once.
        self.services.chores[self.result.file] = self._rate()
        self._spots = Ring(())
        self.menu = Menu(self._spots, self._items)
        self.lay_out()

    def lay_out(self) -> None:
        self._window, self._card, places = result_boxes()
        self._spots.boxes = places[: len(self.menu.items)]

    @property
    def _finished(self) -> FinishedGame:
        return FinishedGame(self._game, self.result, self.review, is_new=True)

    def _items(self) -> list[Item]:
        return [
            self._mode.next_item(self._play.journal),
            *main_items(self.services, self._finished),
            Item(
                "More",
                self._show_more,
                "The replay, a retry, the top twenty and more.",
                icon=Icon.FOLDER,
            ),
        ]

    def _show_more(self) -> None:
        services = self.services
        sign = Item("Sign it", self._ask_name, "Put your name to your games.", icon=Icon.PENCIL)
        ask(
            services,
            "This game",
            [],
            *more_items(
                services, self._finished._replace(result=self.result._replace(table=self._table))
            ),
            *[sign] * (not self.result.name),
            *services.unless_locked(give_item(services, self.result, self.enter)),
            Item(
                "Back to the cartridges",
                self.navigator.to_menu,
                "This game is under Past games.",
                icon=Icon.BACK,
            ),
        )

    def _find_place(self) -> Thought[None]:
        results = yield from self.services.results.reading(self._cartridge.game)
        self.result, top = self.services.results.latest(self.result), []
        for table in filter(
            self._cartridge.tables.__contains__, (self.result.table, *self.result.measures)
        ):
            top = top_of(results, table, self.result.rules)
            if self.result in top:
                self.place, self._table = top.index(self.result) + 1, table
                break
        self._scores_there = len(top)

    @property
    def _leads(self) -> bool:
        return self.place == 1 and self._table == self.result.table

    @property
    def _is_new_best(self) -> bool:
        return self._leads and self._scores_there != 1

    def _rate(self) -> Thought[None]:
        if self._cartridge.rated:
            yield from self.review.think()
            self.result = self.services.results.rate(self.result, self.review)
        for feature in self.services.features:
            feature.on_judged(self.result)

    def _count_up(self) -> motion.Animation:
        for progress in motion.during(45):
            self._counted = motion.ease(progress)
            yield

    def _greet(self) -> None:
        self._greeted = True
        self.menu.refresh()
        if self._is_new_best:
            sound.play_tune("high-score", loop=False)
        if self.services.files.storage.nearly_full():
            self.services.tell(
                "There is little room left for games. Export or delete some under Past games."
            )
        if self._is_worth_signing:
            self._sign_by_feature()

    @property
    def _is_worth_signing(self) -> bool:
        return bool(self.place) and not self.result.name

    def _sign_by_feature(self) -> bool:
        return any(each.sign(self._signing_title, self.result) for each in self.services.features)

    @property
    def _signing_title(self) -> str:
        is_placed = self.place and self.services.results.is_saved(self.result)
        return self._place_words() if is_placed else "Your name"

    def _ask_name(self) -> None:
        if not self._sign_by_feature():
            ask_name(self.services, self._signing_title)

    def _place_words(self) -> str:
        stands = "opens" if self._scores_there == 1 else f"is number {self.place} on"
        return f"{figure_words(self._cartridge, self._table, self.result)} {stands} the top twenty"

    def enter(self) -> None:
        self.result = self.services.results.latest(self.result)
        super().enter()

    def on_action(self, action: Action) -> None:
        self._counting.finish()
        if action is _LOOK.action:
            self.navigator.open(LastLook(self.services, self._play.screen))
        elif action is _SIGN.action and self._is_worth_signing:
            self._ask_name()
        elif action in BACK_ACTIONS:
            self.navigator.to_menu()
        else:
            super().on_action(action)

    def update(self) -> None:
        self._counting.update()
        if self._greeted:
            next(self._play.coaching.measuring, None)
        elif next(self._placing, True):
            self._greet()

    def on_drawn(self) -> None:
        if self._greeted and not self._seen:
            self._seen = True
            self._play.journal.discard()

    def card(self) -> ResultCard:
        result, review, cartridge = self.result, self.review, self._cartridge
        facts = [origin_words(self.services, cartridge, result)]
        if coach_game := self._play.coaching.own_game:
            facts.append(f"The coach scored {cartridge.score_words(coach_game.outcome().score)}")
        share = self._counted if cartridge.rated else 1
        return ResultCard(
            score=cartridge.score_words(round(result.score * share)),
            headline=self._outcome.headline,
            review=review if review.done else None,
            progress=review.moves_seen * 20 // max(1, len(self._game.moves)) / 20
            if cartridge.rated
            else None,
            time=f"Time {clock_words(result.seconds)}" * cartridge.timed,
            facts=tuple(facts),
            standing=f"{self._mode.prize(result).words} {self._standing_words()}".strip(),
            new_best=self._is_new_best,
        )

    def _standing_words(self) -> str:
        if not self.services.results.is_saved(self.result):
            return "This result is not saved yet."
        if self._scores_there is None or not self._cartridge.tables:
            return ""
        if self._leads:
            return "A new best score!" if self._is_new_best else self._opening_words()
        if self._table != self.result.table:
            return f"{self._place_words()}."
        if self.place:
            return f"Number {self.place} on the top twenty."
        off = off_the_table(self._cartridge, self.result.standing, self._outcome.unranked)
        return off or "Not quite enough for the top twenty."

    def _opening_words(self) -> str:
        words, top = (
            "This score opens the top twenty.",
            coach_top(self._cartridge, self.result.table),
        )
        if not top or self.result.rules != top[0].rules:
            return words
        best = self._cartridge.score_words(top[0].score)
        if self.result.score > top[0].score:
            return f"{words} It beats the coach's best, {best}!"
        return f"{words} The coach's best is {best}."

    def draw(self) -> None:
        look.draw_window(self._window, self._cartridge.title)
        self.cache.draw(self._card, paint_card, self._card, self.card())
        if paint := self._mode.prize(self.result).paint:
            paint(self._card.right, self._card.y)
        draw_items(self.menu)

    def lines(self) -> Sequence[str]:
        return self._cartridge.score_words(self.result.score), *self.card().lines

    def status(self) -> Status:
        sign = [_SIGN] * self._is_worth_signing
        return Status(self.menu.picked.about, (*sign, CHOOSE, _LOOK, Prompt(Action.CANCEL, "Menu")))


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

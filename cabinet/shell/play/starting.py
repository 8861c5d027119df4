"""The ways into a game: new, daily, chosen, practice and continued."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.deals import daily_deal
from cabinet.core.game import Game
from cabinet.core.options import BadOption
from cabinet.core.record import Record
from cabinet.core.rules import Options
from cabinet.core.saves import Journal, Save
from cabinet.core.standing import Kind, Standing
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK, ask, nothing
from cabinet.shell.menus.manual_reader import ManualReader
from cabinet.shell.page import BACK_ACTIONS, ScenePage
from cabinet.shell.play.play import Play
from cabinet.shell.services import Services
from cabinet.ui.menu import Item
from cabinet.ui.screen import Welcome, screen_of
from cabinet.ui.status import Status


class WelcomePage(ScenePage[Welcome]):
    """A cartridge's title picture, with the way back."""

    def __init__(self, services: Services, welcome: Welcome) -> None:
        super().__init__(services)
        self.screen = welcome

    def enter(self) -> None:
        self.screen.enter()

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        else:
            self.screen.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        self.screen.on_pointer(pointer)

    def status(self) -> Status:
        status = self.screen.status()
        return status._replace(prompts=(*status.prompts, BACK))


class Starter:
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        self.services, self.navigator = services, services.navigator
        self.cartridge = cartridge

    def saves(self) -> list[Save]:
        """The unfinished games, with the one that Continue means first."""
        saves = self.services.saves.of(self.cartridge.game)
        return sorted(saves, key=lambda save: save.standing.is_rehearsal)

    def straight_in(self, deal: int | None) -> None:
        """That deal, else the saved game, else a new one."""
        if deal is not None:
            self.chosen(deal)
        elif not any(self.resume(save) for save in self.saves() if not save.standing.is_rehearsal):
            self.new()

    def new(self) -> None:
        self._welcome(lambda options: self.begin(self.services.fresh_deal(), options, Kind.FRESH))

    def chosen(self, deal: int) -> None:
        self._welcome(lambda options: self.begin(deal, options, Kind.CHOSEN))

    def retry(self, record: Record) -> None:
        kind = Kind.PRACTICE if self.cartridge.is_practice(record.options) else Kind.CHOSEN
        self.begin(record.deal, record.options, kind, record.rules)

    def practise(self, options: Options) -> None:
        self.begin(self.services.fresh_deal(), options, Kind.PRACTICE)

    @property
    def daily_tried(self) -> bool:
        last = self.services.preferences.now.last_daily.get(self.cartridge.game)
        return last == self._today()

    def daily(self) -> None:
        game = self.cartridge.game
        waiting = [save for save in self.saves() if save.standing.kind is Kind.DAILY]
        deal = daily_deal(game, self._today())
        # Trying it again while the first try is unfinished would be a rehearsal.
        if any(self.resume(save) for save in waiting if save.record.deal == deal):
            return
        if self.daily_tried:
            self.begin(deal, {}, Kind.CHOSEN)
        else:
            self.begin(deal, {}, Kind.DAILY).journal.write()
            self.services.preferences.note("last_daily", game, self._today())

    def resume(self, save: Save) -> bool:
        journal = self.services.saves.resume(self.cartridge, save)
        if journal:
            self.sit_down(journal)
        return journal is not None

    def begin(self, deal: int, options: Options, kind: Kind, rules: int | None = None) -> Play:
        game = Game(self.cartridge, deal, options, rules)
        play = self.sit_down(Journal(self.services.saves, game, Standing(kind)))
        if self.cartridge.jingle:
            sound.play_tune(self.cartridge.jingle, loop=False)
        if not self.services.preferences.now.taught.get(self.cartridge.game):
            self._teach()
        return play

    def sit_down(self, journal: Journal) -> Play:
        record = journal.game.record()
        kind = Kind.PRACTICE if journal.standing.kind is Kind.PRACTICE else Kind.FRESH

        def play_again() -> None:
            self.begin(self.services.fresh_deal(), record.options, kind, record.rules)

        sound.stop_tune()
        play = Play(self.services, journal, play_again, partial(self.retry, record))
        self.services.last_played = self.cartridge.game
        self.navigator.to_menu()
        self.navigator.open(play)
        return play

    def _today(self) -> str:
        return self.services.saves.now()[:10]

    def _welcome(self, start: Callable[[Options], object]) -> None:
        welcome = screen_of(self.cartridge).welcome
        if welcome is None:
            start({})
            return

        def remember_and_start(options: Options) -> None:
            self.services.preferences.note("last_options", self.cartridge.game, dict(options))
            start(options)

        scene = welcome(self.services.preferences, self._last_options(), remember_and_start)
        self.navigator.open(WelcomePage(self.services, scene))

    def _last_options(self) -> Options:
        options = self.services.preferences.now.last_options.get(self.cartridge.game, {})
        try:
            self.cartridge.rules.start(1, options)
        except BadOption:
            return {}
        return {} if self.cartridge.is_practice(options) else options

    def _teach(self) -> None:
        services = self.services
        services.preferences.note("taught", self.cartridge.game, True)
        manual = partial(services.navigator.open, ManualReader(services, self.cartridge))
        ask(
            services,
            f"How to play {self.cartridge.title}",
            self.cartridge.lesson,
            Item("Play", nothing, "The line down here always says what to do next."),
            Item("Read the whole manual", manual, "It is also in the pause menu."),
            width=500,
        )

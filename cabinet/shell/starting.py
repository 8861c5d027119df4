"""The ways into a game: new, daily, chosen, practice and continued."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.deals import daily_deal
from cabinet.core.game import Game
from cabinet.core.options import BadOption
from cabinet.core.rules import Options
from cabinet.core.saves import Journal, Save
from cabinet.core.standing import Kind, Standing
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialog import BACK, ask, nothing
from cabinet.shell.machine import BACK_ACTIONS, Machine, Page
from cabinet.shell.manual_reader import ManualReader
from cabinet.shell.play import Play
from cabinet.shell.rows import Item
from cabinet.ui.screen import Welcome, screen_of
from cabinet.ui.status import Status


class WelcomePage(Page):
    """A cartridge's title picture, with the way back."""

    def __init__(self, machine: Machine, welcome: Welcome) -> None:
        super().__init__(machine)
        self.welcome = welcome

    def own_colours(self) -> tuple[int, ...]:
        return self.welcome.own_colours()

    def enter(self) -> None:
        self.welcome.enter()

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        else:
            self.welcome.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        self.welcome.on_pointer(pointer)

    def update(self) -> None:
        self.welcome.update()

    def draw(self) -> None:
        self.welcome.draw()

    def status(self) -> Status:
        status = self.welcome.status()
        return status._replace(prompts=(*status.prompts, BACK))


class Starter:
    def __init__(self, machine: Machine, cartridge: Cartridge) -> None:
        self.machine = machine
        self.cartridge = cartridge

    def saves(self) -> list[Save]:
        """The unfinished games, with the one that Continue means first."""
        saves = self.machine.saves.of(self.cartridge.game)
        return sorted(saves, key=lambda save: save.standing.is_rehearsal)

    def straight_in(self, deal: int | None) -> None:
        """That deal, else the saved game, else a new one."""
        if deal is not None:
            self.chosen(deal)
        elif not any(self.resume(save) for save in self.saves() if not save.standing.is_rehearsal):
            self.new()

    def new(self) -> None:
        self._welcome(lambda options: self.begin(self.machine.fresh_deal(), options, Kind.FRESH))

    def chosen(self, deal: int) -> None:
        self._welcome(lambda options: self.begin(deal, options, Kind.CHOSEN))

    def retry(self, deal: int, options: Options) -> None:
        practice = self.cartridge.is_practice(options)
        self.begin(deal, options, Kind.PRACTICE if practice else Kind.CHOSEN)

    def practise(self, options: Options) -> None:
        self.begin(self.machine.fresh_deal(), options, Kind.PRACTICE)

    @property
    def daily_tried(self) -> bool:
        last = self.machine.preferences.now.last_daily.get(self.cartridge.game)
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
            self.machine.preferences.note("last_daily", game, self._today())

    def resume(self, save: Save) -> bool:
        journal = self.machine.saves.resume(self.cartridge, save)
        if journal:
            self.sit_down(journal)
        return journal is not None

    def begin(self, deal: int, options: Options, kind: Kind) -> Play:
        game = Game(self.cartridge, deal, options)
        play = self.sit_down(Journal(self.machine.saves, game, Standing(kind)))
        if self.cartridge.jingle:
            sound.play_tune(self.cartridge.jingle, loop=False)
        if not self.machine.preferences.now.taught.get(self.cartridge.game):
            self._teach()
        return play

    def sit_down(self, journal: Journal) -> Play:
        deal, options = journal.game.deal, journal.game.options
        practice = journal.standing.kind is Kind.PRACTICE

        def play_again() -> None:
            self.begin(
                self.machine.fresh_deal(), options, Kind.PRACTICE if practice else Kind.FRESH
            )

        sound.stop_tune()
        play = Play(self.machine, journal, play_again, partial(self.retry, deal, options))
        self.machine.last_played = self.cartridge.game
        self.machine.to_menu()
        self.machine.open(play)
        return play

    def _today(self) -> str:
        return self.machine.saves.now()[:10]

    def _welcome(self, start: Callable[[Options], object]) -> None:
        welcome = screen_of(self.cartridge).welcome
        if welcome is None:
            start({})
            return

        def remember_and_start(options: Options) -> None:
            self.machine.preferences.note("last_options", self.cartridge.game, dict(options))
            start(options)

        scene = welcome(self.machine.preferences, self._last_options(), remember_and_start)
        self.machine.open(WelcomePage(self.machine, scene))

    def _last_options(self) -> Options:
        options = self.machine.preferences.now.last_options.get(self.cartridge.game, {})
        try:
            self.cartridge.rules.start(1, options)
        except BadOption:
            return {}
        return {} if self.cartridge.is_practice(options) else options

    def _teach(self) -> None:
        machine = self.machine
        machine.preferences.note("taught", self.cartridge.game, True)
        manual = partial(machine.open, ManualReader(machine, self.cartridge))
        ask(
            machine,
            f"How to play {self.cartridge.title}",
            self.cartridge.lesson,
            Item("Play", nothing, "The line down here always says what to do next."),
            Item("Read the whole manual", manual, "It is also in the pause menu."),
            width=500,
        )

"""The ways into a game: new, daily, chosen, practice and continued."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pkgutil import resolve_name

from cabinet.core.cartridge import Cartridge, Introduction
from cabinet.core.deal_marks import SEEN, TRIED
from cabinet.core.deals import daily_deal
from cabinet.core.game import Game
from cabinet.core.options import BadOption
from cabinet.core.record import Record, tidy_options
from cabinet.core.rules import Options
from cabinet.core.saves import Journal, Waiting
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import Thought, conclude
from cabinet.core.today import daily_occasion
from cabinet.hardware import sound
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.menus.manual_reader import ManualReader
from cabinet.shell.play.occasions import page_for
from cabinet.shell.play.play import Play
from cabinet.shell.play.welcome import WelcomePage
from cabinet.shell.services import Services
from cabinet.ui.menu import Item
from cabinet.ui.screen import screen_of


class Starter:
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        self.services, self.navigator = services, services.navigator
        self.cartridge = cartridge

    def waiting(self) -> Thought[list[Waiting]]:
        return self.services.saves.waiting(self.cartridge.game)

    def straight_in(self, deal: int | None) -> None:
        """That deal, else the saved game, else a new one."""
        if deal is not None:
            self.chosen(deal)
            return
        saved = (each for each in conclude(self.waiting()) if not each.save.standing.is_rehearsal)
        self.resume_or(list(saved), self.new)

    def new(self) -> None:
        self._welcome(lambda options: self.begin(self.services.fresh_deal(), options, Kind.FRESH))

    def chosen(self, deal: int) -> None:
        self._welcome(lambda options: self.begin(deal, options, Kind.CHOSEN))

    def retry(self, record: Record) -> None:
        kind = Kind.PRACTICE if self.cartridge.is_practice(record.options) else Kind.CHOSEN
        self.begin(record.deal, record.options, kind, record.rules)

    def practise(self, options: Options) -> None:
        """Each entry of the Practice menu keeps one try, its latest."""
        stored = tidy_options(options)

        def replace(waiting: list[Waiting]) -> None:
            for save, *_ in waiting:
                if save.standing[::2] == (Kind.PRACTICE, {}) and save.record.options == stored:
                    self.services.saves.discard(save)
            self.begin(self.services.fresh_deal(), options, Kind.PRACTICE)

        when_ready(self.services, self.waiting(), replace)

    def play_from(self, record: Record) -> None:
        """A practice game that begins where a record ends."""

        def sit_down(game: Game) -> None:
            self.start(game, Standing(Kind.PRACTICE), partial(self.play_from, record))

        when_ready(self.services, Game.rebuilt(self.cartridge, record), sit_down)

    def has_met(self, deal: int) -> bool:
        """Judged from what is stored, so that every window and every date agree."""
        services, game = self.services, self.cartridge.game
        marks = services.marks(game, deal)
        return (
            marks.has(TRIED)
            or marks.has(SEEN)
            or bool(services.results.tries(game, deal, services.player))
        )

    def daily_tried(self, day: date | None = None) -> bool:
        game, day = self.cartridge.game, day or self._today()
        # This setting is all that the first release kept of a daily deal that was given up.
        given_up = self.services.preferences.now.last_daily.get(game) == day.isoformat()
        return given_up or self.has_met(daily_deal(game, day.isoformat()))

    def daily(self, day: date | None = None) -> None:
        game, options = self.cartridge.game, dict(self.cartridge.daily)

        def stored() -> Thought[list[Waiting]]:
            yield from self.services.results.reading(game)
            return (yield from self.waiting())

        def start(waiting: list[Waiting]) -> None:
            when = day or self._today()
            deal = daily_deal(game, when.isoformat())
            begun = [each for each in waiting if each.save.record.deal == deal]
            occasion = daily_occasion(when, self.services.saves.zone())
            begin = partial(self.begin, deal, options, Kind.DAILY, None, occasion)
            if begun or self.daily_tried(when):
                begin = partial(self.begin, deal, options, Kind.CHOSEN)
            # Trying it again while the first try is unfinished would be a rehearsal.
            self.resume_or([each for each in begun if each.save.standing.kind is Kind.DAILY], begin)

        when_ready(self.services, stored(), start)

    def resume(self, waiting: Waiting) -> None:
        self.resume_or([waiting], nothing)

    def resume_or(self, choices: Sequence[Waiting], otherwise: Callable[[], object]) -> None:
        """Go on with the first of these that opens."""

        def opening() -> Thought[Journal | None]:
            for waiting in choices:
                if journal := (yield from self.services.saves.opening(self.cartridge, waiting)):
                    return journal
            return None

        def go_on(journal: Journal | None) -> None:
            self.sit_down(journal) if journal else otherwise()

        when_ready(self.services, opening(), go_on)

    def begin(
        self,
        deal: int,
        options: Options,
        kind: Kind,
        rules: int | None = None,
        occasion: Options | None = None,
    ) -> Play:
        play = self.start(
            Game(self.cartridge, deal, options, rules), Standing(kind, occasion=occasion or {})
        )
        if self.cartridge.jingle:
            sound.play_tune(self.cartridge.jingle, loop=False)
        settings = self.services.preferences.now
        if not settings.taught.get(self.cartridge.game):
            self.services.preferences.note("taught", self.cartridge.game, True)
            self._offer_lessons(play) if self.cartridge.has_challenges else self._teach(play)
        if settings.tutor and not play.journal.reasons:
            self.services.tell(
                "The tutor is on, which keeps a game off the top twenty."
                " Its switch is in the pause menu."
            )
        return play

    def sit_down(self, journal: Journal, again: Callable[[], None] | None = None) -> Play:
        record = journal.game.record()
        kind = Kind.PRACTICE if self.cartridge.is_practice(record.options) else Kind.FRESH

        def play_again() -> None:
            self.begin(self.services.fresh_deal(), record.options, kind, record.rules)

        sound.stop_tune()
        play = page_for(journal)(
            self.services, journal, again or play_again, partial(self.retry, record)
        )
        self.services.last_played = self.cartridge.game
        self.services.read_ahead(self.cartridge.game)
        self.navigator.to_menu()
        self.navigator.open(play)
        return play

    def start(
        self, game: Game, standing: Standing, again: Callable[[], None] | None = None
    ) -> Play:
        """It is saved before a card is shown, so that a bad opening can't be dealt again."""
        journal = Journal(self.services.saves, game, standing)
        if standing.kind is not Kind.FRESH and not self.cartridge.is_practice(game.options):
            journal.marks.add(SEEN if standing.is_rehearsal else TRIED)
        journal.write()
        return self.sit_down(journal, again)

    def _today(self) -> date:
        return date.fromisoformat(self.services.saves.now()[:10])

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

    def _introduction(self, play: Play) -> Introduction:
        cartridge = self.cartridge
        usual = Introduction(cartridge.blurb, cartridge.lesson)
        return cartridge.introduction(play.game.options) or usual

    def _offer_lessons(self, play: Play) -> None:
        services, cartridge = self.services, self.cartridge
        teach = resolve_name("cabinet.shell.challenges.starting:teach")
        learn = partial(teach, services, cartridge, partial(self.sit_down, play.journal))
        ask(
            services,
            f"New to {cartridge.title}?",
            [self._introduction(play).blurb],
            Item("Play", nothing, "The line down here always says what to do next."),
            Item("Learn by playing", learn, "Three short lessons. This game waits for you."),
            Item("Read how to play", partial(self._teach, play), "The rules on one page."),
        )

    def _teach(self, play: Play) -> None:
        services = self.services
        manual = partial(services.navigator.open, ManualReader(services, self.cartridge))
        ask(
            services,
            f"How to play {self.cartridge.title}",
            self._introduction(play).lesson,
            Item("Play", nothing, "The line down here always says what to do next."),
            Item("Read the whole manual", manual, "It is also in the pause menu."),
            width=500,
        )

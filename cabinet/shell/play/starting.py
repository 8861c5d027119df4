"""The ways into a game, and what a player is told as a new one begins."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge, Introduction, PastGame
from cabinet.core.driver import Help
from cabinet.core.game import Game
from cabinet.core.options import BadOption
from cabinet.core.record import Record, tidy_options
from cabinet.core.rules import Options
from cabinet.core.thought import Thought
from cabinet.hardware import sound
from cabinet.shell.dialogs.dialog import ask, nothing, when_ready
from cabinet.shell.dialogs.manual_reader import ManualReader
from cabinet.shell.play.mode import helps_in_words
from cabinet.shell.play.play import Play
from cabinet.shell.play.table_page import WelcomePage
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.store.result import Result
from cabinet.store.saves import Save
from cabinet.store.standing import Kind, Party, Standing
from cabinet.ui.menu import Item
from cabinet.ui.screen import screen_of

_PLAY = Item("Play", nothing, "The line down here always says what to do next.")


class Starter:
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        self.services, self.navigator = services, services.navigator
        self.cartridge = cartridge

    def waiting(self) -> Thought[list[Save]]:
        return self.services.waiting(self.cartridge.game)

    def straight_in(self, deal: int | None, options: Options | None = None) -> None:
        """That deal, else the saved game, else a new one."""
        if deal is not None:
            self.chosen(deal, options)
        elif options:
            self.begin(self.services.fresh_deal(), options, Standing(Kind.FRESH))
        else:
            self.resume_or(lambda save: not save.standing.is_rehearsal, self.new)

    def new(self) -> None:
        self._welcome(self.services.fresh_deal, Standing(Kind.FRESH))

    def original(self) -> None:
        self._welcome(self.services.fresh_deal, Standing(Kind.FRESH, original=True))

    def chosen(self, deal: int, options: Options | None = None) -> None:
        if options:
            self.begin(deal, options, Standing(Kind.CHOSEN))
        else:
            self._welcome(lambda: deal, Standing(Kind.CHOSEN))

    def retry(self, record: Record) -> None:
        self.begin(record.deal, record.options, Standing(Kind.CHOSEN), record.rules)

    def practise(self, options: Options) -> None:
        """Each entry of the Practice menu keeps one try, its latest."""
        stored = tidy_options(options)

        def replace(waiting: list[Save]) -> None:
            for save in waiting:
                plain = save.standing._replace(helps=frozenset())
                if plain == Standing(Kind.PRACTICE) and save.record.options == stored:
                    self.services.saves.discard(save)
            self.begin(self.services.fresh_deal(), options, Standing(Kind.PRACTICE))

        when_ready(self.services, self.waiting(), replace)

    def play_from(self, record: Record) -> None:
        """A practice game that begins where a record ends."""
        standing = Standing(Kind.PRACTICE, from_move=len(record.moves))
        when_ready(
            self.services,
            Game.rebuilt(self.cartridge, record),
            lambda game: self.start(game, standing),
        )

    def resume(self, save: Save) -> None:
        opening = Journal.opening(self.services.store, self.cartridge, save.stem)
        when_ready(self.services, opening, lambda journal: journal and self.sit_down(journal))

    def resume_or(
        self,
        fits: Callable[[Save], bool],
        otherwise: Callable[[], object],
        first: Callable[[Journal], object] = lambda journal: None,
    ) -> None:
        """Go on with the player's latest saved game that fits, after doing `first` to it."""
        store, cartridge = self.services.store, self.cartridge

        def opening() -> Thought[Callable[[], object]]:
            for save in filter(fits, (yield from self.waiting())):
                if journal := (yield from Journal.opening(store, cartridge, save.stem)):
                    first(journal)
                    return partial(self.sit_down, journal)
            return otherwise

        when_ready(self.services, opening(), lambda go_on: go_on())

    def begin(
        self,
        deal: int,
        options: Options,
        standing: Standing,
        rules: int | None = None,
        then: Callable[[Play], object] = lambda play: None,
    ) -> None:
        cartridge, services = self.cartridge, self.services
        if cartridge.is_practice(options):
            standing = standing._replace(kind=Kind.PRACTICE)

        def preparing() -> Thought[None]:
            yield from cartridge.preparing(deal, options)
            if standing.kind is not Kind.FRESH:
                # They say whether the player has met this deal.
                yield from services.results.reading(cartridge.game)

        def start(_: None) -> None:
            play = self.start(Game(cartridge, deal, options, rules), standing)
            then(play)
            if cartridge.jingle:
                sound.play_tune(cartridge.jingle, loop=False)
            warn_of_helps(play)
            if not (services.preferences.now.taught.get(cartridge.game) or standing.original):
                greet_newcomer(play)

        when_ready(services, preparing(), start)

    def start(self, game: Game, standing: Standing) -> Play:
        services, player = self.services, self.services.lasting_player()
        if game.is_shared and not standing.party:
            standing = standing._replace(party=Party(tuple(standing.seated(game, player).values())))
        return self.sit_down(Journal.begin(services.store, game, standing, player))

    def sit_down(self, journal: Journal) -> Play:
        services = self.services
        sound.stop_tune()
        journal.take_up(journal.player or services.lasting_player())
        play = Play(services, journal, lambda: self.resume(journal.save))
        services.last_played = self.cartridge.game
        self.navigator.to_menu()
        self.navigator.open(play)
        return play

    def _welcome(self, deal: Callable[[], int], standing: Standing) -> None:
        services, game = self.services, self.cartridge.game
        welcome = screen_of(self.cartridge).welcome

        def start(options: Options) -> None:
            if not (standing.original or self.cartridge.is_practice(options)):
                services.preferences.note("last_options", game, dict(options))
            self.begin(deal(), options, standing)

        def show(results: list[Result]) -> None:
            assert welcome
            scene = welcome(
                services.preferences, {} if standing.original else self._last_options(), start
            )
            played = (each for each in results if each.standing.kind is not Kind.PRACTICE)
            scene.past = [PastGame(each.options, each.score, each.notes) for each in played]
            scene.original = standing.original
            self.navigator.open(WelcomePage(services, scene))

        if welcome:
            when_ready(services, services.own_results(game), show)
        else:
            self.begin(deal(), {}, standing)

    def _last_options(self) -> Options:
        options = self.services.preferences.now.last_options.get(self.cartridge.game, {})
        try:
            self.cartridge.check(options)
        except BadOption:
            return {}
        return {} if self.cartridge.is_practice(options) else options


def warn_of_helps(play: Play) -> None:
    """An option that is left on would spend the game's chances with no question asked."""
    services, mode, settings = play.services, play.mode, play.services.preferences.now
    on = {
        Help.WARNINGS: settings.tutor and mode.has_warnings,
        Help.RELAXED_TIMING: settings.relaxed_timing and mode.cartridge.has_timing,
    }
    names = " and ".join(helps_in_words([each for each in on if on[each]]))
    if not (names and (cost := mode.help_cost(play.journal))):
        return
    words = f"You have switched on {names}. That costs you {cost}."
    if not mode.help_costs_a_medal:
        services.tell(words)
        return
    off = {"tutor": on[Help.WARNINGS], "relaxed_timing": on[Help.RELAXED_TIMING]}
    switch_off = partial(services.preferences.change, **{name: False for name in off if off[name]})
    ask(
        services,
        "Play for a medal?",
        [words],
        Item("Switch off, and play", switch_off, "You can switch back on under Options."),
        Item("Play with help", nothing, "This game will win no medal."),
    )


def greet_newcomer(play: Play) -> None:
    services, cartridge = play.services, play.game.cartridge
    services.preferences.note("taught", cartridge.game, True)
    usual = Introduction(cartridge.blurb, cartridge.lesson)
    blurb, lesson = cartridge.introduction(play.game.options) or usual
    lessons = next(filter(None, (each.lessons(cartridge) for each in services.features)), None)
    if lessons:
        ask(
            services,
            f"New to {cartridge.title}?",
            [blurb],
            _PLAY,
            Item("Learn by playing", lessons, "Three short lessons. This game waits for you."),
            Item(
                "Read how to play",
                partial(_teach, services, cartridge, lesson),
                "The rules on one page.",
            ),
        )
    elif lesson:
        _teach(services, cartridge, lesson)


def _teach(services: Services, cartridge: Cartridge, lesson: Sequence[str]) -> None:
    manual = services.opener(ManualReader, cartridge)
    read = Item("Read the whole manual", manual, "It is also in the pause menu.")
    ask(services, f"How to play {cartridge.title}", lesson, _PLAY, read, width=500)

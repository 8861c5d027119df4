"""A duel that has come from a friend: who set what score."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from cabinet.core.game import Game
from cabinet.core.record import BadRecord, day_of_deal
from cabinet.core.thought import Thought, conclude
from cabinet.features.duels.code import encoding
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.rivals import DuelTally, Received, Rivals, tally_of
from cabinet.features.duels.sending import TextShare
from cabinet.features.duels.side_by_side import show_side_by_side, tally_words
from cabinet.features.today.days import options_on
from cabinet.features.today.today import daily_standing, play_daily
from cabinet.hardware import video, window
from cabinet.hardware.colours import BLUE, BROWN, GOLD, RED, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import MenuPage, ask, when_ready
from cabinet.shell.dialogs.naming import player_items, shown_name
from cabinet.shell.play.finished import open_finished_game
from cabinet.shell.play.mode import help_words
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.store.saves import Save
from cabinet.store.standing import Kind, Standing
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Item, Menu, Spots, draw_key, side_by_side
from cabinet.ui.ornaments import draw_badge, draw_sunburst
from cabinet.ui.status import STAGE

_KEYS = Box(0, 374, STAGE.width, 38)


def receive(services: Services, duel: Duel, game: Game) -> None:
    if not game.cartridge.rated:
        _open_puzzle(services, duel, game)
        return
    if not game.over:
        services.tell("That game is unfinished, so there is no score to beat.")
        return
    rivals, cartridge = Rivals(services.store, services.player), game.cartridge

    def reading() -> Thought[tuple[list[Received], list[Save]]]:
        yield from services.results.reading(cartridge.game)
        return (yield from rivals.reading()), (yield from services.waiting(cartridge.game))

    def show(found: tuple[list[Received], list[Save]]) -> None:
        if own := rivals.is_own(duel):
            services.tell("That duel is your own game. Send it to a friend.")
            open_finished_game(services, cartridge, own)
        elif rivals.my_game(cartridge, duel):
            show_side_by_side(services, rivals.receive(duel, game), game)
        else:
            services.navigator.open(
                DuelPage(services, duel, game, tally_of(duel.friend, found[0]), found[1])
            )

    when_ready(services, reading(), show)


def _open_puzzle(services: Services, duel: Duel, game: Game) -> None:
    """A puzzle has no decisions to compare, so its code only opens the same puzzle."""
    if day := _day_of(services, game):
        play_daily(services, game.cartridge, day)
    else:
        Starter(services, game.cartridge).retry(game.record())
    services.tell(f"This puzzle is from {duel.shown_name}.")


def _day_of(services: Services, game: Game) -> date | None:
    """The day whose daily game this is, if any."""
    cartridge = game.cartridge
    day = day_of_deal(cartridge.game, game.deal, services.today)
    is_daily = day and cartridge.is_same_game(game.options, options_on(cartridge, day))
    return day if is_daily and game.rules is cartridge.rules else None


class DuelPage(MenuPage):
    def __init__(
        self, services: Services, duel: Duel, game: Game, tally: DuelTally, waiting: list[Save]
    ) -> None:
        super().__init__(services)
        self.duel, self._game, self._tally = duel, game, tally
        rivals = Rivals(services.store, services.lasting_player())
        # It is kept at once, so that it waits under Friends however this page is left.
        self._is_new = not any(each.duel.record == duel.record for each in rivals.on_deal(game))
        self._received = rivals.receive(duel, game)
        self._begun = any(map(self._is_on_this_deal, waiting))
        self._others = [each for each in services.players.listed() if each != services.player]
        items = [
            Item("Continue" if self._begun else "Play the same cards", self._play, self._terms())
        ]
        if self._others:
            items.append(Item("Another player", self._ask_who, "Choose who plays this duel."))
        if window.keeping().app_is_apart and not window.keeping().installed:
            items.append(
                Item(
                    "Code for the app",
                    self._copy_code,
                    "If you have the cabinet on your home screen, paste it there.",
                )
            )
        items.append(Item("Not now", self.back, "It waits under Friends."))
        self._spots = Spots(())
        self.menu = Menu(self._spots, lambda: items)

    def _is_on_this_deal(self, save: Save) -> bool:
        game, record = self._game, save.record
        return record.deal == game.deal and game.cartridge.is_same_game(
            game.options, record.options
        )

    def lay_out(self) -> None:
        count, body = len(self.menu.items), look.body()
        play = Box(body.x + 4, body.bottom - 2 * layout.FINGER - 8, body.width - 8, layout.FINGER)
        others = side_by_side(
            play.moved(0, layout.FINGER + 4), count - 1, play.width // max(2, count - 1) - 4, gap=4
        )
        self._spots.boxes = layout.now().pick(
            side_by_side(_KEYS, count, min(186, 576 // count - 8)), [play, *others]
        )

    def lines(self) -> Sequence[str]:
        duel, score = self.duel, self._game.cartridge.score_words(self._game.outcome().score)
        who = shown_name(self.services, self.services.player, 280)
        question = f"{who}, can you" if self._others else "Can you"
        return (
            f"{duel.shown_name} scored {score} at {self._game.cartridge.title}.",
            f"{question} beat it, with the same cards?",
            help_words(duel.helps, duel.first_try),
            tally_words(self._tally),
        )

    def _standing(self) -> Standing:
        """A duel on any day's deal is that day's daily game."""
        services, cartridge, game = self.services, self._game.cartridge, self._game
        if cartridge.is_practice(game.options):
            return Standing(Kind.PRACTICE)
        if day := _day_of(services, game):
            return daily_standing(services, cartridge, day)
        has_met = services.store.has_met(cartridge.game, game.deal, services.player)
        return Standing(Kind.CHOSEN if has_met else Kind.FRIENDLY)

    def _terms(self) -> str:
        standing = self._standing()
        if self._begun:
            return "You have begun this deal. Go on where you stopped."
        daily = f" It is also your daily game of {standing.daily.day}." if standing.daily else ""
        if standing.is_rehearsal or not self.duel.first_try:
            return f"Only two first tries count in the tally, so this won't.{daily}"
        return f"Your first try counts in the tally.{daily}"

    def _play(self) -> None:
        starter, record = Starter(self.services, self._game.cartridge), self.duel.record
        standing = self._standing()._replace(duel=self._received.key)

        def against_this_one(journal: Journal) -> None:
            journal.restate(journal.standing._replace(duel=standing.duel))

        begin = partial(starter.begin, record.deal, record.options, standing, record.rules)
        starter.resume_or(self._is_on_this_deal, begin, against_this_one)

    def _copy_code(self) -> None:
        """Links open outside an iPhone's installed app, which has games of its own."""
        try:
            code = conclude(encoding(self.duel, self._game))
        except BadRecord as error:
            self.services.tell(f"There is no code, as {error}.")
        else:
            self.navigator.open(TextShare(self.services, code))

    def _ask_who(self) -> None:
        services = self.services

        def switch(player: str) -> None:
            if self._is_new:
                services.files.remove(self._received.file)
            services.preferences.change(player=player)
            self.navigator.close(self)
            receive(services, self.duel, self._game)

        others = player_items(services, self._others, switch, "The duel will be theirs.")
        ask(services, "Who is playing?", [], *others)

    def draw(self) -> None:
        self.cache.draw(layout.now().stage, self._paint)
        for row, box in self.menu.cursor.visible():
            draw_key(box, self.menu.items[row].words, row == self.menu.cursor.row)

    def _paint(self) -> None:
        cartridge, duel, body = self._game.cartridge, self.duel, look.body()
        hall, middle = (
            body._replace(height=layout.now().pick(150, body.height - 310)),
            body.centre[0],
        )
        radius, gap = layout.now().pick((52, 40), (40, 8))
        look.draw_page("A duel", cartridge.variant(self._game.options))
        with video.dithered(0.5):
            draw_sunburst(hall, hall.centre, (BLUE, None), count=28)
        video.rect(hall.x, hall.bottom, hall.width, 4, RED)
        (width, height), y = video.sprite_size(cartridge.label), hall.centre[1]
        left = middle - (2 * radius + gap + width) // 2
        draw_badge(duel.name, left + radius, y - 3, radius)
        video.sprite(cartridge.label, left + 2 * radius + gap, y - height // 2)
        name, y, width = (
            LARGE.shorten(duel.shown_name, body.width - 110),
            hall.bottom + 16,
            body.width - 12,
        )
        LARGE.draw(middle, y, f"{name} scored", WHITE, "centre")
        LARGE.draw(
            middle,
            y + 30,
            cartridge.score_words(self._game.outcome().score),
            GOLD,
            "centre",
            shadow=BROWN,
        )
        _, question, helps, tally = self.lines()
        y = BOLD.paragraph(middle, y + 70, question, WHITE, width, "centre")
        y = TEXT.paragraph(middle, y + 6, helps, SILVER, width, "centre")
        TEXT.paragraph(middle, y + 4, tally, GOLD, width, "centre")

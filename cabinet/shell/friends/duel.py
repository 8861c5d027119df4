"""A duel that has come from a friend: who set what score, and the game against their ghost."""

from collections.abc import Callable
from datetime import date
from functools import partial

from cabinet.cartridges import GAMES, load
from cabinet.core.deals import daily_deal
from cabinet.core.duel import Duel
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.rivals import Bout, Rivals, Tally, ghost_of, point_of, tally_of
from cabinet.core.saves import Journal, Waiting
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought
from cabinet.core.today import daily_occasion
from cabinet.hardware import video
from cabinet.hardware.colours import BLUE, BROWN, GOLD, RED, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import MenuPage
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.friends.side_by_side import help_words, show_side_by_side, tally_words
from cabinet.shell.page import Page
from cabinet.shell.play.play import Play
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.shell.today.result import DailyResult
from cabinet.ui import look
from cabinet.ui.badge import draw_badge
from cabinet.ui.box import Box
from cabinet.ui.menu import Item, Menu
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.sign import paint_sign
from cabinet.ui.spots import Spots, draw_key, side_by_side
from cabinet.ui.status import STAGE
from cabinet.ui.sunburst import draw_sunburst

_HALL, _KEYS = look.BODY._replace(height=150), Box(0, 374, STAGE.width, 38)
_BADGE, _GAP = 52, 40


def rivals_of(services: Services) -> Rivals:
    return Rivals(services.vault, services.results, services.player)


def all_bouts(services: Services) -> Thought[list[Bout]]:
    """The latest first."""
    bouts = []
    for game in GAMES:
        bouts += yield from rivals_of(services).bouts(load(game))
    return sorted(bouts, key=lambda bout: bout.received, reverse=True)


def receive(services: Services, duel: Duel, game: Game) -> None:
    if not game.over:
        services.tell("That game is unfinished, so there is no score to beat.")
        return
    rivals, starter = rivals_of(services), Starter(services, game.cartridge)
    rivals.receive(duel, game, services.saves.now())

    def reading() -> Thought[tuple[list[Bout], list[Waiting]]]:
        return (yield from all_bouts(services)), (yield from starter.waiting())

    def show(found: tuple[list[Bout], list[Waiting]]) -> None:
        if mine := rivals.my_game(game.cartridge, duel):
            show_side_by_side(services, duel, game, mine, all_bouts)
        else:
            begun = [each for each in found[1] if each.save.record.deal == game.deal]
            services.navigator.open(
                DuelPage(starter, duel, game, tally_of(duel.name, found[0]), begun)
            )

    when_ready(services, reading(), show)


class DuelPage(MenuPage):
    def __init__(
        self, starter: Starter, duel: Duel, game: Game, tally: Tally, begun: list[Waiting]
    ) -> None:
        super().__init__(starter.services)
        self._starter, self.duel, self._game, self._tally = starter, duel, game, tally
        same = partial(game.cartridge.is_same_game, game.options)
        self._begun = [each for each in begun if same(each.save.record.options)]
        self._kind = self._kind_of_game()
        play = Item("Continue" if self._begun else "Play the same cards", self._play, self._terms())
        later = Item("Not now", self.back, "It waits under Friends.")
        self.menu = Menu(Spots(side_by_side(_KEYS, 2, 220)), lambda: [play, later])
        self._cache = PaintCache()

    @property
    def _today(self) -> date:
        return date.fromisoformat(self.services.saves.now()[:10])

    def _kind_of_game(self) -> Kind:
        cartridge, game = self._game.cartridge, self._game
        if cartridge.is_practice(game.options):
            return Kind.PRACTICE
        if self._starter.has_met(game.deal):
            return Kind.CHOSEN
        is_daily = game.deal == daily_deal(cartridge.game, self._today.isoformat())
        is_daily &= game.rules is cartridge.rules
        return (
            Kind.DAILY
            if is_daily and cartridge.is_same_game(game.options, cartridge.daily)
            else Kind.FRIENDLY
        )

    def _terms(self) -> str:
        if self._begun:
            return "You have begun this deal. Go on where you stopped."
        if self._kind in (Kind.CHOSEN, Kind.PRACTICE) or not self.duel.first_try:
            return "It won't count in your tally, since it is not a first try for both of you."
        daily = " It is also your daily game." * (self._kind is Kind.DAILY)
        return f"Your first try counts in the tally.{daily}"

    def _play(self) -> None:
        record, kind = self.duel.record, self._kind_of_game()
        occasion = {"title": f"Duel with {self.duel.shown_name}"}
        if kind is Kind.DAILY:
            occasion = daily_occasion(self._today, self.services.saves.zone())
        occasion["duel"] = self.duel.name
        begin = partial(
            self._starter.begin, record.deal, record.options, kind, record.rules, occasion
        )
        self._starter.resume_or(self._begun, begin)

    def draw(self) -> None:
        self._cache.draw(STAGE, self._paint)
        for row, box in self.menu.cursor.visible():
            draw_key(box, self.menu.items[row].words, row == self.menu.cursor.row)

    def _paint(self) -> None:
        cartridge, duel, middle = self._game.cartridge, self.duel, look.BODY.centre[0]
        look.draw_page("A duel", cartridge.variant(self._game.options))
        with video.dithered(0.5):
            draw_sunburst(_HALL, _HALL.centre, (BLUE, None), count=28)
        video.rect(_HALL.x, _HALL.bottom, _HALL.width, 4, RED)
        (width, height), y = video.sprite_size(cartridge.label), _HALL.centre[1]
        left = middle - (2 * _BADGE + _GAP + width) // 2
        draw_badge(duel.name, left + _BADGE, y - 3, _BADGE)
        video.sprite(cartridge.label, left + 2 * _BADGE + _GAP, y - height // 2)
        LARGE.draw(middle, 228, f"{LARGE.shorten(duel.shown_name, 440)} scored", WHITE, "centre")
        score = cartridge.score_words(self._game.outcome().score)
        LARGE.draw(middle, 258, score, GOLD, "centre", shadow=BROWN)
        BOLD.draw(middle, 298, "Can you beat it, with the same cards?", WHITE, "centre")
        TEXT.draw(middle, 320, help_words(duel.helps, duel.first_try), SILVER, "centre")
        TEXT.draw(middle, 340, tally_words(self._tally), GOLD, "centre")


class DuelPlay(Play):
    """The friend's ghost is their score at the same point of the game."""

    def __init__(
        self,
        services: Services,
        journal: Journal,
        again: Callable[[], None],
        retry: Callable[[], None],
    ) -> None:
        super().__init__(services, journal, again, retry)
        self.duel = rivals_of(services).duel_from(str(journal.standing.occasion["duel"]), self.game)
        self._theirs: Game | None = None
        self._ghost: dict[str, int] = {}
        self._raising = services.think(self._raise_ghost())
        self._point = ""
        next(self._raising, None)

    def _raise_ghost(self) -> Thought[None]:
        try:
            theirs = self.duel and (yield from Game.rebuilt(self.game.cartridge, self.duel.record))
        except BadRecord:
            return
        if theirs:
            self._ghost = yield from ghost_of(theirs)
            self._theirs = theirs

    @property
    def ghost_words(self) -> str:
        if self._theirs is None:
            return ""
        words, final = self.game.cartridge.score_words, self._theirs.outcome().score
        if self._point not in self._ghost:
            return f"Ended on {words(final)}"
        return f"{words(self._ghost[self._point])} now, {words(final)} in the end"

    def update(self) -> None:
        next(self._raising, None)
        super().update()
        # The rules run ahead of the table, and the ghost must not.
        if self.screen.open_to_advice or not self._point or self.screen.finished:
            self._point = "over" if self.game.over else point_of(self.game)

    def draw(self) -> None:
        super().draw()
        if self.duel and self._theirs and self.screen.has_room_for_sign:
            paint_sign(self.screen.sign, self.duel.shown_name, self.ghost_words)

    def ending(self) -> Page:
        daily = self.journal.standing.kind is Kind.DAILY
        return self.result_window(DailyResult) if daily else super().ending()

    def finish(self) -> None:
        super().finish()
        if self.duel and self._theirs and self.journal.result:
            self.journal.discard()
            mine, review = self.journal.result, self.coaching.review
            show_side_by_side(self.services, self.duel, self._theirs, mine, all_bouts, review)

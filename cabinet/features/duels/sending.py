"""Sending a game as a duel: a link or a code, and a QR picture of it."""

from functools import partial
from urllib.parse import urlencode

from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.thought import Thought
from cabinet.features.duels.code import encoding
from cabinet.features.duels.duel import Duel
from cabinet.features.today.days import result_words
from cabinet.hardware import video, window
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import ask, nothing, when_ready
from cabinet.shell.dialogs.naming import ask_name
from cabinet.shell.dialogs.sharing import SharingWindow
from cabinet.shell.services import Services
from cabinet.store.fields import as_line
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Item

# The blank squares that a QR reader needs on each side.
_QUIET = 4

Squares = list[tuple[int, ...]]


def send_duel(
    services: Services, game: Game, result: Result, answering: Duel | None = None
) -> None:
    def send() -> None:
        duel = Duel.of(game.record(), services.results.latest(result))
        # An answer to a second try is no fair match either.
        is_fair = duel.first_try and (answering is None or answering.first_try)
        duel = duel._replace(answer=answering is not None, first_try=is_fair)
        when_ready(services, _preparing(services, duel, game, result), lambda show: show())

    if services.results.latest(result).name or result.player != services.player or services.locked:
        send()
    else:
        ask_name(services, "Who is sending it?", send)


def export_game(services: Services, duel: Duel, result: Result) -> None:
    fields = duel.fields(date=result.date, score=result.score)
    services.export("record", duel.record.file_name, as_line(fields))


def share_deal(services: Services, game: Game, result: Result) -> None:
    """For a puzzle, whose moves would give the answer away."""
    cartridge, daily = game.cartridge, result.standing.daily
    site = window.page_address() or services.preferences.now.site
    query = urlencode({"game": cartridge.game, "deal": game.deal, **game.options})
    where = f"{site}?{query}" if site else f"Deal {game.deal}"
    if daily:
        # To play it by its number would cost the friend that day's try.
        where = f"Under Today, at {site}" if site else "Under Today, in Poker Cabinet"
    title = f"{cartridge.title}, {daily.day}" if daily else cartridge.title
    lines = title, result_words(cartridge, result), where
    services.navigator.open(TextShare(services, "\n".join(lines)))


class TextShare(SharingWindow):
    def draw(self) -> None:
        width = look.window_width(460) - 28
        lines = [TEXT.shorten(line, width) for line in self.text.splitlines()]
        box = look.window_box(460, 20 * len(lines) + 16)
        look.draw_window(box, "Share")
        for row, line in enumerate(lines):
            TEXT.draw(box.x + 14, box.y + look.TITLE_HEIGHT + 8 + 20 * row, line, WHITE)


def _preparing(
    services: Services, duel: Duel, game: Game, result: Result
) -> Thought[partial[None]]:
    try:
        code = yield from encoding(duel, game)
    except BadRecord as error:
        return partial(_offer_file, services, duel, result, str(error))
    site = window.page_address() or services.preferences.now.site
    text = f"{site}?duel={code}" if site else code
    import segno  # Only this window needs it.

    yield
    # Trying all eight masks would take most of a second in a browser.
    squares = list(map(tuple, segno.make_qr(text, error="L", mask=2).matrix))
    yield
    return partial(services.navigator.open, DuelCodeWindow(services, text, squares, duel, game))


def _offer_file(services: Services, duel: Duel, result: Result, why: str) -> None:
    if services.locked:
        services.tell(f"{why.capitalize()}.")
        return
    ask(
        services,
        "Send it as a file?",
        [f"{why.capitalize()}. Your friend can drop the file on their cabinet."],
        Item(
            "Write the file",
            partial(export_game, services, duel, result),
            "It has your name and score.",
        ),
        Item("Not now", nothing, "Write nothing."),
    )


class DuelCodeWindow(SharingWindow):
    def __init__(
        self, services: Services, text: str, squares: Squares, duel: Duel, game: Game
    ) -> None:
        super().__init__(services, text)
        self._squares, self._duel, self._game = squares, duel, game

    def draw(self) -> None:
        box = look.window_box(620, layout.now().pick(392, 444))
        self.cache.draw(box.inset(-5), self._paint, box)

    def _paint(self, box: Box) -> None:
        side = layout.now().pick(378, 300)
        qr = Box(box.x + layout.now().pick(8, 24), box.y + look.TITLE_HEIGHT + 6, side, side)
        beside = Box(qr.right + 12, qr.y, box.right - qr.right - 22, side)
        words = layout.now().pick(
            beside, Box(box.x + 10, qr.bottom + 6, box.width - 20, box.bottom - qr.bottom - 8)
        )
        cartridge, is_link = self._game.cartridge, "?" in self.text
        look.draw_window(box, "Send your answer" if self._duel.answer else "Send a duel")
        _paint_qr(qr, self._squares)
        x, width = words.x, words.width
        BOLD.draw(x, words.y, BOLD.shorten(self._duel.shown_name, width), WHITE)
        LARGE.draw(x, words.y + 18, cartridge.score_words(self._game.outcome().score), GOLD)
        TEXT.draw(x, words.y + 46, f"at {cartridge.title}", WHITE)
        how = "Your friend scans this, or opens the link."
        how = how if is_link else "Your friend pastes this code under Friends."
        y = TEXT.paragraph(x, words.y + 72, how, SILVER, width) + 8
        # A long one is cut short on the screen, and whole in the picture and the clipboard.
        rest = self.text
        while rest and y + TEXT.height <= words.bottom:
            line = TEXT.shorten(rest, width)
            is_last = y + 2 * TEXT.height > words.bottom
            line = line if is_last else line.removesuffix("…")
            TEXT.draw(x, y, line, WHITE)
            rest, y = rest[len(line) :], y + TEXT.height


def _paint_qr(box: Box, squares: Squares) -> None:
    box.fill(WHITE, corner=3)
    size = box.width // (len(squares) + 2 * _QUIET)
    left, top = (middle - size * len(squares) // 2 for middle in box.centre)
    for row, line in enumerate(squares):
        for column, dark in enumerate(line):
            if dark:
                video.rect(left + column * size, top + row * size, size, size, BLACK)

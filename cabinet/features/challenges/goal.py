"""A challenge's goal, marks and hint, as every window gives them."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.challenges import Challenge
from cabinet.core.wording import counted
from cabinet.features.challenges.progress import FAILURES_FOR_A_HINT, Progress
from cabinet.hardware import sound, video
from cabinet.hardware.colours import GOLD, SILVER, WHITE
from cabinet.hardware.text import TEXT
from cabinet.shell.dialogs.dialog import MenuPage, ask, nothing
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item, Menu, row_height

_WIDTH, _STAR_STEP = 400, 124


def _words_width() -> int:
    return look.window_width(_WIDTH) - 32


def mark_words(challenge: Challenge) -> list[str]:
    return [challenge.words(mark) for mark in challenge.marks]


def hint_item(services: Services, challenge: Challenge) -> Item:
    def show() -> None:
        sound.play("coach")
        thanks = Item("Thank you", nothing, "A hint costs no stars.")
        ask(services, "The coach's hint", [challenge.hint], thanks)

    return Item("The coach has a hint", show, "A hint costs no stars.", icon=Icon.OWL)


class StarWindow(MenuPage):
    """A challenge's title and some words, then its three stars with their marks, and a menu."""

    overlay = True

    def __init__(self, services: Services, challenge: Challenge, items: list[Item]) -> None:
        super().__init__(services)
        self.challenge, self.lit = challenge, 0
        self.menu = Menu(Cursor(look.body()), lambda: items)
        self.lay_out()

    def lay_out(self) -> None:
        words_height, height = self.words_height(), len(self.menu.items) * row_height()
        self.box = box = look.window_box(_WIDTH, words_height + 96 + height)
        self._stars_y = box.y + look.TITLE_HEIGHT + words_height + 30
        self.menu.cursor.place(Box(box.x + 8, box.bottom - 8 - height, box.width - 16, height))

    def words_height(self) -> int:
        return len(TEXT.wrap(self.challenge.goal, _words_width())) * TEXT.height + 16

    def lines(self) -> Sequence[str]:
        return self.challenge.title, self.challenge.goal, *self._mark_lines()

    def _mark_lines(self) -> list[str]:
        marks = enumerate(mark_words(self.challenge), 1)
        return [f"{counted(stars, 'star')}: {words}" for stars, words in marks]

    def star_centre(self, star: int) -> tuple[int, int]:
        step = layout.now().pick(_STAR_STEP, self.box.width // 3 - 2)
        return self.box.centre[0] + (star - 1) * step, self._stars_y

    def draw(self) -> None:
        look.draw_window(self.box, self.challenge.title)
        self.draw_words(self.box.centre[0], self.box.y + look.TITLE_HEIGHT)
        for star, words in enumerate(mark_words(self.challenge)):
            (x, y), lit = self.star_centre(star), star < self.lit
            video.sprite("star.large" if lit else "star.large.empty", x - 28, y - 28)
            TEXT.draw(x, y + 30, words, GOLD if lit else SILVER, "centre")
        self.menu.draw()

    def draw_words(self, middle: int, top: int) -> None:
        TEXT.paragraph(middle, top + 8, self.challenge.goal, WHITE, _words_width(), "centre")


class GoalWindow(StarWindow):
    """The stars that are lit are those of the best try so far."""

    def __init__(self, services: Services, challenge: Challenge, progress: Progress) -> None:
        about = f"After {FAILURES_FOR_A_HINT} tries short of three stars, the coach offers a hint."
        hints = [hint_item(services, challenge)] * progress.has_hint(challenge)
        close = partial(services.navigator.close, self)
        play = Item("Play", close, "Go to the table." if hints else about, icon=Icon.PLAY)
        super().__init__(services, challenge, [*hints, play])
        self.lit = progress.stars(challenge)

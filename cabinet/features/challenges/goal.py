"""A challenge's goal, marks and hint, as every window gives them."""

from functools import partial

from cabinet.core.challenges import Challenge
from cabinet.features.challenges.progress import FAILURES_FOR_A_HINT, Progress
from cabinet.hardware import sound, video
from cabinet.hardware.colours import GOLD, SILVER, WHITE
from cabinet.hardware.text import TEXT
from cabinet.shell.dialogs.dialog import MenuPage, ask, nothing
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.icons import Icon
from cabinet.ui.menu import ROW_HEIGHT, Cursor, Item, Menu

_WIDTH, _STAR_STEP = 400, 124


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

    def __init__(
        self, services: Services, challenge: Challenge, words_height: int, items: list[Item]
    ) -> None:
        super().__init__(services)
        self.challenge, self.lit = challenge, 0
        height = len(items) * ROW_HEIGHT
        self.box = look.window_box(_WIDTH, words_height + 96 + height)
        self._stars_y = self.box.y + look.TITLE_HEIGHT + words_height + 30
        rows = Box(self.box.x + 8, self.box.bottom - 8 - height, _WIDTH - 16, height)
        self.menu = Menu(Cursor(rows), lambda: items)

    def star_centre(self, star: int) -> tuple[int, int]:
        return self.box.centre[0] + (star - 1) * _STAR_STEP, self._stars_y

    def draw(self) -> None:
        look.draw_window(self.box, self.challenge.title)
        self.draw_words(self.box.centre[0], self.box.y + look.TITLE_HEIGHT)
        for star, words in enumerate(mark_words(self.challenge)):
            (x, y), lit = self.star_centre(star), star < self.lit
            video.sprite("star.large" if lit else "star.large.empty", x - 28, y - 28)
            TEXT.draw(x, y + 30, words, GOLD if lit else SILVER, "centre")
        self.menu.draw()

    def draw_words(self, middle: int, top: int) -> None:
        TEXT.paragraph(middle, top + 8, self.challenge.goal, WHITE, _WIDTH - 32, "centre")


class GoalWindow(StarWindow):
    """The stars that are lit are those of the best try so far."""

    def __init__(self, services: Services, challenge: Challenge, progress: Progress) -> None:
        about = f"After {FAILURES_FOR_A_HINT} tries short of three stars, the coach offers a hint."
        hints = [hint_item(services, challenge)] * progress.has_hint(challenge)
        close = partial(services.navigator.close, self)
        play = Item("Play", close, "Go to the table." if hints else about, icon=Icon.PLAY)
        height = len(TEXT.wrap(challenge.goal, _WIDTH - 32)) * TEXT.height + 16
        super().__init__(services, challenge, height, [*hints, play])
        self.lit = progress.stars(challenge)

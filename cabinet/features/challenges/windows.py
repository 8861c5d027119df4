"""A challenge's windows: its goal and hint before a try, and its stars and the way on after one."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.core.wording import counted
from cabinet.features.challenges.earned import Earned, tidy_away
from cabinet.features.challenges.progress import FAILURES_FOR_A_HINT, Progress
from cabinet.features.challenges.shelf import ShelfPage
from cabinet.features.challenges.starting import begin, full_game_item, take_up
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage, ask, nothing
from cabinet.shell.play.play import AGAIN
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item, Menu, row_height
from cabinet.ui.motion import Animation, Script, Sparks, wait
from cabinet.ui.status import Prompt, Status

_WIDTH, _STAR_STEP = 400, 124
_HEADLINES = ("Not this time", "One star", "Two stars", "Three stars!")
_MAP = Prompt(Action.CANCEL, "Map")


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


class VerdictWindow(StarWindow):
    def __init__(
        self,
        services: Services,
        challenge: Challenge,
        journal: Journal,
        earned: Earned,
        open_map: Callable[[Challenge], None],
    ) -> None:
        self.services, self.challenge, self._open_map = services, challenge, open_map
        self._earned, self._newcomer = earned, journal.standing.newcomer
        game, progress = journal.game, earned.progress
        self.stars = challenge.stars(game)
        self._result = f"Your result: {challenge.words(challenge.figure(game))}"
        if not challenge.keeps_terms(game):
            self._result = f"The goal: {challenge.sign}"
        file = journal.result and journal.result.file
        others = [each for each in progress.tries.get(challenge.id, ()) if each.result.file != file]
        before = earned._replace(progress=Progress({**progress.tries, challenge.id: others}))
        self.unlocked = [each for each in earned.rewards if not before.has(each)]
        journal.discard()
        tidy_away(services, earned, challenge)
        if self.stars and challenge.teaches:
            services.preferences.note("taught", challenge.cartridge.game, True)
        super().__init__(services, challenge, self._items())
        self._sparks, self._script = Sparks(), Script()
        self._script.add(self._light_stars())

    def _items(self) -> list[Item]:
        services, challenge, earned = self.services, self.challenge, self._earned
        items = [Item("Try again", self._again, "The same cards, from the start.", icon=Icon.AGAIN)]
        if following := earned.after(challenge):
            go_on = partial(take_up, services, following, partial(self._begin, following))
            onward = Item(f"Next: {following.title}", go_on, f"{following.sign}.", icon=Icon.PLAY)
            items.insert(not self.stars, onward)
        if self.stars < MOST_STARS and earned.progress.has_hint(challenge):
            items.insert(1, hint_item(services, challenge))
        for reward in self.unlocked:
            shelf = services.opener(ShelfPage, earned, reward)
            about = f"Your stars have unlocked a {reward.kind}. See it on the shelf."
            items.append(Item(f"New {reward.kind}: {reward.title}", shelf, about, icon=Icon.STAR))
        if self._newcomer:
            full_game = full_game_item(services, challenge.cartridge)
            items.append(full_game._replace(choose=partial(self._leave_for, full_game.choose)))
        return [*items, Item("The map", self.back, "See all the challenges.", icon=Icon.TARGET)]

    def _again(self) -> None:
        begin(self.services, self.challenge, self._newcomer)

    def _begin(self, following: Challenge) -> None:
        """The map has not shown its goal, and only a lesson explains itself."""
        same_game = following.cartridge.game == self.challenge.cartridge.game
        begin(self.services, following, self._newcomer and same_game)
        if not following.tips:
            self.navigator.open(GoalWindow(self.services, following, self._earned.progress))

    def _leave_for(self, elsewhere: Callable[[], object]) -> None:
        self.navigator.to_menu()
        elsewhere()

    def back(self) -> None:
        following = self._earned.after(self.challenge) if self.stars else None
        self._open_map(following or self.challenge)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return press is not AGAIN.action and super().takes_repeat(press)

    def on_action(self, action: Action) -> None:
        if action is AGAIN.action:
            self._again()
        else:
            super().on_action(action)

    def _light_stars(self) -> Animation:
        if not self.stars:
            sound.play("lose")
        for star in range(self.stars):
            yield from wait(16)
            self.lit = star + 1
            sound.play(f"win.{2 * star + 1}")
            self._sparks.burst(*self.star_centre(star), (GOLD, WHITE), 12 + 10 * star, 120)

    def update(self) -> None:
        super().update()
        self._script.update()
        self._sparks.update()

    def draw(self) -> None:
        super().draw()
        with video.clipped(*self.box):
            self._sparks.draw()

    def draw_words(self, middle: int, top: int) -> None:
        ink = GOLD if self.stars else SILVER
        LARGE.draw(middle, top + 8, _HEADLINES[self.stars], ink, "centre", shadow=BROWN)
        font = BOLD if BOLD.width(self._result) < self.box.width - 8 else TEXT
        font.draw(middle, top + 38, self._result, WHITE, "centre")

    def words_height(self) -> int:
        return 62

    def lines(self) -> Sequence[str]:
        return _HEADLINES[self.stars], self._result, *self._mark_lines()

    def status(self) -> Status:
        return Status(self.menu.picked.about, (AGAIN, CHOOSE, _MAP))

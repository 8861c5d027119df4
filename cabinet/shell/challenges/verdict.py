"""The window that ends a try: its stars, what they unlock, and the way on."""

from collections.abc import Callable
from functools import partial

from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.core.progress import Progress
from cabinet.core.saves import Journal
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.challenges.earned import Earned, tidy_away
from cabinet.shell.challenges.goal import hint_item, mark_words
from cabinet.shell.challenges.map import open_map
from cabinet.shell.challenges.shelf import ShelfPage
from cabinet.shell.challenges.starting import begin, take_up
from cabinet.shell.dialogs.dialog import CHOOSE, MenuPage
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import ROW_HEIGHT, Cursor, Item, Menu
from cabinet.ui.motion import Animation, Script, wait
from cabinet.ui.sparks import Sparks
from cabinet.ui.status import Prompt, Status

_WIDTH, _PICTURE_HEIGHT, _STAR_STEP = 400, 176, 124
_HEADLINES = ("Not this time", "One star", "Two stars", "Three stars!")
_AGAIN, _MAP = Prompt(Action.PAGE_DOWN, "Again"), Prompt(Action.CANCEL, "Map")


class VerdictWindow(MenuPage):
    overlay = True

    def __init__(
        self,
        services: Services,
        challenge: Challenge,
        journal: Journal,
        earned: Earned,
        to_game_menu: Callable[[], None] | None,
    ) -> None:
        super().__init__(services)
        self.challenge, self._earned, self._to_game_menu = challenge, earned, to_game_menu
        game, progress = journal.game, earned.progress
        self.stars = challenge.stars(game)
        self._result = challenge.words(challenge.figure(game))
        self._kept_terms = challenge.keeps_terms(game)
        file = journal.result and journal.result.file
        others = [each for each in progress.tries.get(challenge.id, ()) if each.result.file != file]
        before = earned._replace(progress=Progress({**progress.tries, challenge.id: others}))
        self.unlocked = [each for each in earned.rewards if not before.has(each)]
        journal.discard()
        tidy_away(services, earned, challenge)
        if self.stars and challenge.teaches:
            services.preferences.note("taught", challenge.cartridge.game, True)
        height = len(self._items()) * ROW_HEIGHT
        self.box = look.window_box(_WIDTH, _PICTURE_HEIGHT + height + 8)
        rows = Box(self.box.x + 8, self.box.bottom - 8 - height, _WIDTH - 16, height)
        self.menu = Menu(Cursor(rows), self._items)
        self._lit, self._sparks, self._script = 0, Sparks(), Script()
        self._script.add(self._light_stars())

    def _items(self) -> list[Item]:
        services, challenge, earned = self.services, self.challenge, self._earned
        items = [Item("Try again", self._again, "The same cards, from the start.")]
        if following := earned.after(challenge):
            go_on = partial(take_up, services, following)
            items.insert(not self.stars, Item(f"Next: {following.title}", go_on, following.goal))
        if self.stars < MOST_STARS and earned.progress.has_hint(challenge):
            items.insert(1, hint_item(services, challenge))
        for reward in self.unlocked:
            shelf = ShelfPage(services, earned, reward)
            about = f"Your stars have unlocked a {reward.kind}. See it on the shelf."
            words = f"New {reward.kind}: {reward.title}"
            items.append(Item(words, partial(self.navigator.open, shelf), about, "★"))
        items.append(Item("The map", self.back, "See all the challenges."))
        if self._to_game_menu:
            about = "Play a whole game, or read the manual."
            items.append(Item(f"{challenge.cartridge.title}'s menu", self._leave, about))
        return items

    def _again(self) -> None:
        begin(self.services, self.challenge)

    def _leave(self) -> None:
        self.navigator.to_menu()
        if self._to_game_menu:
            self._to_game_menu()

    def back(self) -> None:
        following = self._earned.after(self.challenge) if self.stars else None
        open_map(self.services, following or self.challenge)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return press is not _AGAIN.action and super().takes_repeat(press)

    def on_action(self, action: Action) -> None:
        if action is _AGAIN.action:
            self._again()
        else:
            super().on_action(action)

    def _star_centre(self, star: int) -> tuple[int, int]:
        return self.box.centre[0] + (star - 1) * _STAR_STEP, self.box.y + 118

    def _light_stars(self) -> Animation:
        if not self.stars:
            sound.play("lose")
        for star in range(self.stars):
            yield from wait(16)
            self._lit = star + 1
            sound.play(f"win.{2 * star + 1}")
            self._sparks.burst(*self._star_centre(star), (GOLD, WHITE), 12 + 10 * star, 120)

    def update(self) -> None:
        super().update()
        self._script.update()
        self._sparks.update()

    def draw(self) -> None:
        box, middle = self.box, self.box.centre[0]
        look.draw_window(box, self.challenge.title)
        ink = GOLD if self.stars else SILVER
        LARGE.draw(middle, box.y + 32, _HEADLINES[self.stars], ink, "centre", shadow=BROWN)
        result = f"Your result: {self._result}" if self._kept_terms else "You missed the goal"
        BOLD.draw(middle, box.y + 62, result, WHITE, "centre")
        for star, words in enumerate(mark_words(self.challenge)):
            (x, y), lit = self._star_centre(star), star < self._lit
            video.sprite("star.large" if lit else "star.large.empty", x - 28, y - 28)
            TEXT.draw(x, y + 30, words, GOLD if lit else SILVER, "centre")
        TEXT.draw(middle, box.y + 174, f"Goal: {self.challenge.sign}.", SILVER, "centre")
        self.menu.draw()
        with video.clipped(*box):
            self._sparks.draw()

    def status(self) -> Status:
        return Status(self.menu.picked.about, (_AGAIN, CHOOSE, _MAP))

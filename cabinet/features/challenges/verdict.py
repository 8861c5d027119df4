"""The window that ends a try: its stars, what they unlock, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.features.challenges.earned import Earned, tidy_away
from cabinet.features.challenges.goal import GoalWindow, StarWindow, hint_item
from cabinet.features.challenges.map import open_map
from cabinet.features.challenges.progress import Progress
from cabinet.features.challenges.shelf import ShelfPage
from cabinet.features.challenges.starting import begin, full_game_item, take_up
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import CHOOSE
from cabinet.shell.play.play import AGAIN
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.ui.menu import Icon, Item
from cabinet.ui.motion import Animation, Script, wait
from cabinet.ui.sparks import Sparks
from cabinet.ui.status import Prompt, Status

_HEADLINES = ("Not this time", "One star", "Two stars", "Three stars!")
_MAP = Prompt(Action.CANCEL, "Map")


class VerdictWindow(StarWindow):
    def __init__(
        self,
        services: Services,
        challenge: Challenge,
        journal: Journal,
        earned: Earned,
    ) -> None:
        self.services, self.challenge = services, challenge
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
        open_map(self.services, following or self.challenge)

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

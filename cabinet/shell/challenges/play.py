"""A challenge being played. It has no undo, advice or tutor, so that its stars are earned."""

from collections.abc import Callable, Sequence

from cabinet.core.challenges import Challenge, Peek, challenges_of
from cabinet.core.saves import Journal
from cabinet.core.standing import Help
from cabinet.core.thought import Thought
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.challenges.aside import draw_tag, paint_peeks, paint_tip
from cabinet.shell.challenges.earned import Earned, reading_earned, tidy_away
from cabinet.shell.challenges.goal import show_goal
from cabinet.shell.challenges.map import open_map
from cabinet.shell.challenges.starting import begin
from cabinet.shell.challenges.verdict import VerdictWindow
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.play import Play
from cabinet.shell.play.table_page import TablePage
from cabinet.shell.services import Services
from cabinet.ui.menu import Item
from cabinet.ui.motion import Script, wait
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.sign import paint_sign
from cabinet.ui.status import Prompt, Status

_AGAIN, _GOAL = Prompt(Action.PAGE_DOWN, "Again"), Prompt(Action.COACH, "Goal")
_MOST_PROMPTS = 5
# How long the table stays in view after a try that ends before its game does.
_LINGERING_FRAMES = 50


def page(
    services: Services, journal: Journal, again: Callable[[], None], retry: Callable[[], None]
) -> Play:
    """A game stored as a challenge that this version lacks goes on as plain practice."""
    named, record = journal.standing.occasion["challenge"], journal.game.record()
    for challenge in challenges_of(journal.game.cartridge):
        if challenge.id == named and challenge.fits(record):
            return ChallengePlay(services, journal, challenge)
    return Play(services, journal, again, retry)


class ChallengePlay(Play):
    def __init__(self, services: Services, journal: Journal, challenge: Challenge) -> None:
        super().__init__(services, journal, self.start_again, self.start_again)
        self.challenge = challenge
        # For a newcomer, who came here in place of the game's menu.
        self.to_game_menu: Callable[[], None] | None = None
        self.driver.observers = [journal, self]
        self._cache = PaintCache()
        self._lingering = Script()
        self._lingering.add(wait(_LINGERING_FRAMES))
        self.heading = self.tip = ""
        self.peeks: Sequence[Peek] = ()
        self._read_at = self._counted_at = -1
        self._follow_the_table(at_once=True)
        self.moved(services.player)
        self.has_hint = False
        self._reading = services.think(self._look_for_a_hint())

    def _look_for_a_hint(self) -> Thought[None]:
        earned = yield from reading_earned(self.services)
        self.has_hint = earned.progress.has_hint(self.challenge)

    def moved(self, player_name: str) -> None:
        if not self.journal.result and self.challenge.is_over(self.game):
            self.journal.finish(player_name)

    def undone(self) -> None:
        pass

    def helped(self, by: Help) -> None:
        pass

    @property
    def _ended_early(self) -> bool:
        return self.journal.result is not None and not self.game.over

    def on_pause(self) -> None:
        if self.to_game_menu:
            self.journal.discard()
            self.navigator.to_menu()
            self.to_game_menu()
        else:
            self.on_lost_pad()

    def on_lost_pad(self) -> None:
        sound.play("pause")
        self.navigator.open(ChallengePause(self))

    def act(self, action: Action) -> None:
        if action is Action.COACH:
            show_goal(self.services, self.challenge)
        elif self._asks_again(action):
            self.start_again()
        elif self._ended_early:
            self._lingering.finish()
        elif action is Action.UNDO:
            self.screen.complain("a challenge has no undo, but you can start it again")
        else:
            self.screen.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self._ended_early:
            super().on_pointer(pointer)
        elif pointer.pressed:
            self.on_action(Action.NEXT)

    def update(self) -> None:
        TablePage.update(self)
        self.journal.note(self.screen.memo())
        self._follow_the_table()
        next(self._reading, None)
        if self._ended_early and self.screen.at_rest:
            self._lingering.update()
        if self.screen.finished or (self._ended_early and not self._lingering.busy):
            self.finish()

    def _follow_the_table(self, at_once: bool = False) -> None:
        """The rules run ahead of the table, and the sign must not."""
        challenge, game, screen = self.challenge, self.game, self.screen
        made = len(game.moves)
        if at_once or (made != self._read_at and screen.has_room_for_aside):
            self._read_at, self.peeks = made, challenge.peeks(game)
            self.tip = "" if challenge.is_over(game) else challenge.tip(game)
        settled = screen.at_rest and (screen.open_to_advice or screen.finished)
        if at_once or (made != self._counted_at and settled):
            words = challenge.words(challenge.figure(game))
            begun = made > len(challenge.opening) or challenge.target is not None
            self._counted_at = made
            self.heading = words[0].upper() + words[1:] if begun else challenge.title

    def finish(self) -> None:
        when_ready(self.services, reading_earned(self.services), self._give_verdict)

    def _give_verdict(self, earned: Earned) -> None:
        self.navigator.open(
            VerdictWindow(self.services, self.challenge, self.journal, earned, self.to_game_menu)
        )

    def _asks_again(self, press: Action | Pointer) -> bool:
        return press is _AGAIN.action

    def start_again(self) -> None:
        """A try that is given up after a move counts towards the hint."""
        if not self.journal.result and len(self.game.moves) > len(self.challenge.opening):
            self.journal.finish(self.services.player)
        self.journal.discard()

        def afresh(earned: Earned) -> None:
            tidy_away(self.services, earned, self.challenge)
            begin(self.services, self.challenge)

        when_ready(self.services, reading_earned(self.services), afresh)

    @property
    def _can_undo(self) -> bool:
        return False

    def draw(self) -> None:
        super().draw()
        screen = self.screen
        if screen.has_room_for_sign:
            self._cache.draw(
                screen.sign, paint_sign, screen.sign, self.heading, self.challenge.sign
            )
        if not screen.has_room_for_aside:
            return
        rows = [each for each in self.peeks if each.label not in screen.spots]
        if self.tip:
            self._cache.draw(screen.aside, paint_tip, screen.aside, self.tip)
        elif rows:
            self._cache.draw(screen.aside, paint_peeks, screen.aside, rows)
        for label, cards, _ in self.peeks:
            if label in screen.spots and (self.game.moves or screen.at_rest):
                draw_tag(screen.spots[label], cards[0])

    def status(self) -> Status:
        message, prompts, colour = TablePage.status(self)
        if self._ended_early:
            return Status("That is the end of this try.", (_AGAIN, Prompt(Action.NEXT, "Result")))
        goal = _GOAL._replace(words="Hint") if self.has_hint else _GOAL
        ours: tuple[Prompt, ...] = (goal, _AGAIN)
        # The sign has the gist of the goal, so its button may give way.
        ours = ours if len(prompts) + 2 <= _MOST_PROMPTS or self.has_hint else ours[1:]
        return Status(message, (*ours, *prompts), colour)


class ChallengePause(PauseMenu):
    def __init__(self, play: ChallengePlay) -> None:
        self._play = play
        super().__init__(play.services, play.journal, None, None)

    def _items(self) -> list[Item]:
        play = self._play
        resume, *others = [item for item in super()._items() if "tutor" not in item.words.lower()]
        return [
            resume,
            Item("The goal", lambda: play.act(Action.COACH), "See what each star takes."),
            Item("Again", play.start_again, "Start this challenge afresh."),
            Item("The map", self._to_the_map, "This try waits for you there."),
            *others,
        ]

    def _to_the_map(self) -> None:
        open_map(self.services, self._play.challenge)

"""A challenge being played. It has no undo, advice or tutor, so that its stars are earned."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.core.challenges import Challenge, Peek, challenges_of
from cabinet.core.saves import Journal
from cabinet.core.standing import Help
from cabinet.core.thought import Thought
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD
from cabinet.shell.challenges.aside import draw_tag, paint_peeks, paint_tip
from cabinet.shell.challenges.earned import Earned, reading_earned, tidy_away
from cabinet.shell.challenges.goal import GoalWindow
from cabinet.shell.challenges.map import open_map
from cabinet.shell.challenges.starting import FullGame, begin
from cabinet.shell.challenges.verdict import AGAIN, VerdictWindow
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.play import Play
from cabinet.shell.play.table_page import TablePage
from cabinet.shell.services import Services
from cabinet.shell.settings.options import tutor_item
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item
from cabinet.ui.motion import Script, wait
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.sign import paint_sign, sign_width
from cabinet.ui.status import Prompt, Status

_GOAL, _FULL_GAME = Prompt(Action.COACH, "Goal"), Prompt(Action.PAGE_UP, "Full game")
_MOST_PROMPTS = 5
# How long the table stays in view after a try that ends before its game does.
_LINGERING_FRAMES = 50


def page(
    services: Services, journal: Journal, again: Callable[[], None], retry: Callable[[], None]
) -> Play:
    """A game stored as a challenge that this version lacks goes on as plain practice."""
    named, record = journal.standing.occasion["challenge"], journal.game.record()
    for challenge in challenges_of(journal.game.cartridge):
        if challenge.id == named and (edition := challenge.edition_for(record)):
            return ChallengePlay(services, journal, edition)
    return Play(services, journal, again, retry)


class ChallengePlay(Play):
    def __init__(self, services: Services, journal: Journal, challenge: Challenge) -> None:
        super().__init__(services, journal, self.start_again, self.start_again)
        self.challenge = challenge
        self.full_game: FullGame = None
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
    def _begun(self) -> bool:
        return len(self.game.moves) > len(self.challenge.opening)

    @property
    def _ended_early(self) -> bool:
        return self.journal.result is not None and not self.game.over

    def on_pause(self) -> None:
        sound.play("pause")
        self.navigator.open(ChallengePause(self))

    def act(self, action: Action) -> None:
        if action is Action.COACH:
            when_ready(self.services, reading_earned(self.services), self._show_goal)
        elif action is _FULL_GAME.action and self.full_game:
            self.leave_for(self.full_game)
        elif self._asks_again(action):
            self.start_again()
        elif self._ended_early:
            self._lingering.finish()
        elif action is Action.UNDO:
            self.screen.complain("a challenge has no undo, but you can start it again")
        else:
            self.screen.on_action(action)

    def _show_goal(self, earned: Earned) -> None:
        self.navigator.open(GoalWindow(self.services, self.challenge, earned.progress))

    def leave_for(self, elsewhere: Callable[[], object]) -> None:
        """A try that has begun waits on the map. A lesson that is skipped does not."""
        if not self._begun or (elsewhere is self.full_game and not self.journal.result):
            self.journal.discard()
        self.navigator.to_menu()
        elsewhere()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed and self.screen.has_room_for_sign and self.screen.sign.holds(pointer):
            self.on_action(Action.COACH)
        elif not self._ended_early:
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
            self._counted_at, self.heading = made, self._figure_or_title()

    def _figure_or_title(self) -> str:
        challenge = self.challenge
        figure = challenge.figure(self.game)
        words = challenge.words(figure)
        if challenge.target is None:
            if not (self._begun and figure):
                return challenge.title
            if BOLD.width(so_far := f"So far: {words}") <= sign_width(self.screen.sign):
                return so_far
        return words[0].upper() + words[1:]

    def finish(self) -> None:
        when_ready(self.services, reading_earned(self.services), self._give_verdict)

    def _give_verdict(self, earned: Earned) -> None:
        self.navigator.open(
            VerdictWindow(self.services, self.challenge, self.journal, earned, self.full_game)
        )

    def _asks_again(self, press: Action | Pointer) -> bool:
        return press is AGAIN.action

    def start_again(self) -> None:
        """A try that is given up after a move counts towards the hint."""
        if not self.journal.result and self._begun:
            self.journal.finish(self.services.player)
        self.journal.discard()

        def afresh(earned: Earned) -> None:
            tidy_away(self.services, earned, self.challenge)
            begin(self.services, self.challenge, self.full_game)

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

    def panel(self) -> Panel:
        panel = super().panel()
        if panel.lines is None:
            return panel
        peeks = (_peek_words(each) for each in self.peeks if each.cards)
        ours = (f"{self.heading} · {self.challenge.sign}", self.tip, *peeks)
        return panel._replace(lines=(*filter(None, ours), *panel.lines), and_written=False)

    def status(self) -> Status:
        message, prompts, colour = TablePage.status(self)
        if self._ended_early:
            return Status("That is the end of this try.", (AGAIN, Prompt(Action.NEXT, "Result")))
        ours = [_GOAL._replace(words="Hint") if self.has_hint else _GOAL, AGAIN]
        if self.full_game:
            ours = [_FULL_GAME]
        elif len(prompts) + len(ours) > _MOST_PROMPTS and not self.has_hint:
            # The sign has the gist of the goal, so its button may give way.
            ours = [AGAIN]
        return Status(message, (*ours, *prompts), colour)


def _peek_words(peek: Peek) -> str:
    cards = (f"({card.label})" if card in peek.struck_out else card.label for card in peek.cards)
    return f"{peek.label}: {' '.join(cards)}"


class ChallengePause(PauseMenu):
    def __init__(self, play: ChallengePlay) -> None:
        self._play = play
        super().__init__(play.services, play.journal, None, None)

    def _note(self) -> str:
        return f"{self._play.challenge.title}. {self._play.challenge.sign}."

    def _to_the_goal(self) -> None:
        """Its Play leads to the table, and not back here."""
        self.navigator.close(self)
        self._play.act(Action.COACH)

    def _items(self) -> list[Item]:
        play, tutor = self._play, tutor_item(self.services.preferences)
        resume, *others = [item for item in super()._items() if item.words != tutor.words]
        to_map = partial(open_map, self.services, play.challenge)
        ours = [
            Item("The goal", self._to_the_goal, "See what each star takes.", icon=Icon.STAR),
            Item("Again", play.start_again, "Start this challenge afresh.", icon=Icon.AGAIN),
            Item(
                "The map",
                partial(play.leave_for, to_map),
                "This try waits for you there.",
                icon=Icon.TARGET,
            ),
        ]
        if play.full_game:
            about = "The lessons wait for you under Challenges."
            leave = partial(play.leave_for, play.full_game)
            ours.insert(0, Item("A full game", leave, about, icon=Icon.CARDS))
        return [resume, *ours, *others]

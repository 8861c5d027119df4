"""A game at its real screen with no person seated: a demo, a replay or a decision to look at."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Computer, Controller, GameDriver
from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.review import Decision, Mark
from cabinet.core.rules import SEATS, Seat
from cabinet.core.settings import Preferences
from cabinet.core.verdict import mark_words
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, GREEN, RED
from cabinet.shell.page import ScenePage
from cabinet.shell.services import Services
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.ornaments import paint_sign
from cabinet.ui.panel import Panel
from cabinet.ui.screen import Screen, screen_of
from cabinet.ui.status import Prompt, Status

_LAST_LOOK_FRAMES = 150
_COLOURS = {Mark.BEST: GREEN, Mark.FINE: GREEN, Mark.SLIP: BROWN, Mark.MISTAKE: RED}


class Playback(GameDriver[Screen[Any]]):
    def __init__(
        self,
        services: Services,
        game: Game,
        controller: Controller | None,
        names: Mapping[Seat, str] = {},
    ) -> None:
        # The player's own ways of playing do not apply.
        settings = services.preferences.now._replace(switches={}, relaxed_timing=False)
        seating = dict.fromkeys(SEATS, controller) if controller else {}
        screen = screen_of(game.cartridge)
        super().__init__(game, seating, screen, Preferences(settings), services.think, names=names)


class Demo(Playback):
    """The coach playing a fresh deal. It has no journal, so it cannot touch the player's data."""

    def __init__(self, services: Services, cartridge: Cartridge, turn: int) -> None:
        options = cartridge.demos[turn % len(cartridge.demos)]
        super().__init__(
            services,
            Game(cartridge, services.fresh_deal(), options),
            Computer(),
            {Seat.PLAYER: "The coach"},
        )
        self._frames_finished = 0

    @property
    def done(self) -> bool:
        return self._frames_finished > _LAST_LOOK_FRAMES

    def play_on(self) -> None:
        self.update()
        self._frames_finished += self.screen.finished


def still_table(services: Services, game: Game, names: Mapping[Seat, str] = {}) -> Screen[Any]:
    """The game as it stands, with nothing left to animate."""
    with sound.hushed():
        screen = Playback(services, game, None, names).screen
        screen.skip_animation()
    return screen


class PositionPage(ScenePage[Screen[Any]]):
    """A sign gives the verdict, and the status line says why."""

    decision: Decision | None

    def lay_table(
        self, game: Game, position: int, decision: Decision | None, names: Mapping[Seat, str] = {}
    ) -> None:
        self._game, self.decision = game.after(position), decision
        with sound.hushed():
            self.screen = Playback(self.services, self._game, None, names).screen
            if decision and decision.is_good:
                self.screen.show_advice(decision.advice)
            elif decision:
                self.screen.show_advice(decision.advice, decision.made.move)
            self.screen.skip_animation()

    def record(self) -> Record:
        return self._game.record()

    def on_action(self, action: Action) -> None:
        if action is Action.COACH and self.screen.drawer_words:
            self.screen.switch_drawer()
        else:
            super().on_action(action)

    def update(self) -> None:
        with sound.hushed():
            self.screen.update()

    def draw(self) -> None:
        super().draw()
        if self.decision:
            paint_sign(self.screen.sign, *mark_words(self.decision), _COLOURS[self.decision.mark])

    def panel(self) -> Panel:
        panel, verdict = self.screen.panel(), mark_words(self.decision) if self.decision else ()
        return panel._replace(groups=(), lines=(*filter(None, verdict), *panel.lines))

    def explained(self, prompts: Sequence[Prompt]) -> Status:
        decision = self.decision
        if words := self.screen.drawer_words:
            prompts = Prompt(Action.COACH, words), *prompts
        if decision is None:
            return Status("The coach does not judge this move.", tuple(prompts))
        why = decision.explanation.why or decision.advice.says
        if decision.mark is Mark.FINE:
            why = f"To {decision.made.words} is fine. The coach would {decision.better.words}."
        return Status(why, tuple(prompts), GOLD)


class WarningPage(PositionPage):
    """The coach stops the game after a costly move."""

    def __init__(
        self,
        services: Services,
        game: Game,
        mistake: Decision,
        take_back: Callable[[], None] | None,
    ) -> None:
        """A game's last move has been counted already, and can't be taken back."""
        super().__init__(services)
        self._take_back = take_back
        self.lay_table(game, mistake.position, mistake, {Seat.PLAYER: services.player_name})

    def enter(self) -> None:
        sound.play("coach")

    def act(self, action: Action) -> None:
        if action in CHOOSE_ACTIONS:
            self.navigator.close(self)
            if self._take_back:
                self._take_back()

    def status(self) -> Status:
        if self._take_back is None:
            return self.explained([Prompt(Action.CONFIRM, "Go on")])
        return self.explained(
            [Prompt(Action.CONFIRM, "Take back"), Prompt(Action.CANCEL, "Keep it")]
        )

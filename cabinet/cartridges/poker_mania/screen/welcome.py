"""The title picture, with the choice of the full game or a Sprint."""

from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules import money_words
from cabinet.cartridges.poker_mania.rules.tuning import TUNING
from cabinet.cartridges.poker_mania.screen.layout import OWN_RGB
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.pictures import TitlePicture, choices_box, shift
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import BLACK, SILVER
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import SCENERY
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.screen import Welcome
from cabinet.ui.status import Prompt, Status

_CREDIT = "After the Amiga game by Andy Green, 1995"
_GOAL, _CASH, _HANDS = (
    money_words(TUNING.goal),
    money_words(TUNING.sprint_cash),
    TUNING.sprint_hands,
)


class _Game(NamedTuple):
    title: str
    gist: str
    about: str


# By whether it is a Sprint.
_GAMES = {
    False: _Game(
        "Full game",
        f"Bank {_GOAL}, twice. An hour.",
        f"Bank {_GOAL} at poker, then {_GOAL} more at Pontoon. The money is play money.",
    ),
    True: _Game(
        "Sprint",
        f"{_HANDS} hands. Five minutes.",
        f"Make the most of {_CASH} in {_HANDS} hands, with no Pontoon. The money is play money.",
    ),
}


def box_of(sprint: bool) -> Box:
    """Side by side, or upright one over the other."""
    area = choices_box().moved(*shift())
    if layout.now().upright:
        return Box(area.x + 7, area.y + 7 + 60 * sprint, area.width - 14, 58)
    return Box(area.right - 222 if sprint else area.x + 7, area.y + 7, 215, 58)


class ManiaWelcome(Welcome):
    has_upright = True
    own_rgb = OWN_RGB
    on_stage = STEPS

    def set_up(self) -> None:
        self._picture = TitlePicture((_CREDIT,))
        self._sprint = self.options.get("sprint") is True

    def enter(self) -> None:
        sound.play_tune(self._picture.tune)

    def on_action(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.NEXT):
            self._insert_coin()
        elif action in STEPS:
            across = STEPS[action][0]
            self._choose(across > 0 if across else not self._sprint)

    def on_pointer(self, pointer: Pointer) -> None:
        for sprint in _GAMES:
            if box_of(sprint).holds(pointer):
                self._choose(sprint)
        if pointer.pressed:
            self._insert_coin()

    def _choose(self, sprint: bool) -> None:
        if sprint != self._sprint:
            self._sprint = sprint
            sound.play("move")

    def _insert_coin(self) -> None:
        sound.play("coin")
        others = {name: value for name, value in self.options.items() if name != "sprint"}
        self.start({**others, "sprint": True} if self._sprint else others)

    def draw(self) -> None:
        self._picture.draw(self.frame)
        lamps.power(self.frame)
        for sprint, game in _GAMES.items():
            SCENERY.draw(
                box_of(sprint), _paint_choice, box_of(sprint), game, sprint == self._sprint
            )

    def panel(self) -> Panel:
        games = tuple(
            Offer(game.title, box_of(sprint), value=game.gist, picked=sprint == self._sprint)
            for sprint, game in _GAMES.items()
        )
        return Panel((Group("Games", games),))

    def status(self) -> Status:
        other = Prompt(Action.LEFT, "Full game") if self._sprint else Prompt(Action.RIGHT, "Sprint")
        return Status(_GAMES[self._sprint].about, (other, Prompt(Action.CONFIRM, "Play")))


def _paint_choice(box: Box, game: _Game, chosen: bool) -> None:
    glow = Glow.FLASHING if chosen else Glow.OFF
    lamps.mounted_lamp(box, Hue.YELLOW, glow)
    LARGE.draw(box.centre[0], box.y + 7, game.title, lamps.ink(Hue.YELLOW, glow), "centre")
    BOLD.draw(box.centre[0], box.y + 35, game.gist, BLACK if chosen else SILVER, "centre")

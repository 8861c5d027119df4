"""Stopping a light to count the nudges that a losing hand has won."""

from cabinet.cartridges.poker_mania.rules.bonuses import Bonus
from cabinet.cartridges.poker_mania.rules.nudges import (
    NudgesCounted,
)
from cabinet.cartridges.poker_mania.screen.layout import (
    BAIZE,
    GLASS,
    MIDDLE,
    NIGHT,
    PLACES,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.timed import (
    START,
    START_PROMPT,
    STOP_PROMPT,
    LightGame,
)
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import rays, symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.core.rules import Event
from cabinet.core.wording import counted
from cabinet.hardware import sound
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Status


def count_box(cell: int) -> Box:
    return Box(column(cell) - 24, GLASS.y + 82, 48, 46)


class Counting(LightGame):
    title = "Nudges! How many?"
    opening_sound = "nudges-won"

    def open(self) -> Animation:
        if self.feature.kept:
            self.console.bonuses -= {Bonus.NUDGES}
        yield from super().open()

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        if isinstance(event, NudgesCounted):
            self.console.news = f"{counted(event.nudges, 'nudge')}!"
            sound.play(f"win.{min(4, event.nudges)}")
            yield from wait(30)

    def paint(self) -> None:
        rays(glass.FIELD, MIDDLE, GLASS.y + 50, (NIGHT, BAIZE))
        glass.how_to_play("Stop the light to win that many nudges.")
        symbol("title.nudges", MIDDLE, GLASS.y + 50)
        for side in (-1, 1):
            symbol("nudges.large", MIDDLE + side * 138, GLASS.y + 50)
        for cell in PLACES:
            self._plate(cell, Glow.OFF)

    def _plate(self, cell: int, glow: Glow) -> None:
        glass.plate(count_box(cell), str(self.tuning.nudge_counts[cell]), Hue.YELLOW, glow)

    def draw_play(self, frame: int) -> None:
        self.console.draw_cards()
        if (cell := self.cell) is not None:
            self._plate(cell, Glow.ON)

    def question(self) -> str:
        return "Your bonus nudges! How many?" if self.feature.kept else self.title

    def offered(self) -> dict[Button, Use]:
        return {Button.START: START}

    def briefing(self) -> Status:
        return Status("No win, but you may nudge the cards. Start the light.", (START_PROMPT,))

    def urging(self) -> Status:
        return Status("Stop the light on as many nudges as you can.", (STOP_PROMPT,))

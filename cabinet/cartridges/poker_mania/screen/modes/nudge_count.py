"""Stopping a light to count the nudges that a losing hand has won."""

from cabinet.cartridges.poker_mania.rules import Verb, money_words
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus
from cabinet.cartridges.poker_mania.rules.nudges import Nudges, NudgesCounted
from cabinet.cartridges.poker_mania.screen.layout import BAIZE, GLASS, MIDDLE, NIGHT, column
from cabinet.cartridges.poker_mania.screen.modes.mode import START, START_PROMPT, STOP_PROMPT
from cabinet.cartridges.poker_mania.screen.modes.timed import LightMode
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.core.wording import counted
from cabinet.hardware import sound
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import PICTURES
from cabinet.ui.status import Status


def count_box(cell: int) -> Box:
    return Box(column(cell) - 24, GLASS.y + 82, 48, 46)


def _paint(counts: tuple[int, ...]) -> None:
    draw_sunburst(glass.FIELD, (MIDDLE, GLASS.y + 50), (NIGHT, BAIZE))
    glass.how_to_play("Stop the light to win that many nudges.")
    symbol("title.nudges", MIDDLE, GLASS.y + 50)
    for side in (-1, 1):
        symbol("nudges.large", MIDDLE + side * 138, GLASS.y + 50)
    for cell, count in enumerate(counts):
        glass.plate(count_box(cell), str(count), Hue.YELLOW, Glow.OFF)


class NudgeCountMode(LightMode[Nudges]):
    title = "Nudges! How many?"
    opening_sound = "nudges-won"

    def begin(self) -> Animation:
        self.shown.set_stake(self.table.view.stake)
        if self.feature.kept:
            self.shown.use_up(Bonus.NUDGES)
            self.title = self._headline()
        yield from super().begin()

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        if isinstance(event, NudgesCounted):
            self.shown.say(f"{counted(event.nudges, 'nudge')}!")
            sound.play(f"win.{min(4, event.nudges)}")
            yield from wait(30)

    def draw_game(self, frame: int) -> None:
        PICTURES.draw(GLASS, _paint, self.tuning.nudge_counts)
        self.shown.draw_cards()
        if (cell := self.cell) is not None:
            glass.plate(count_box(cell), str(self.tuning.nudge_counts[cell]), Hue.YELLOW, Glow.ON)

    def _headline(self) -> str:
        stake = money_words(self.shown.stake)
        return f"Bonus nudges, at a stake of {stake}" if self.feature.kept else self.title

    def before_start(self) -> Question:
        status = Status("No win, but you may nudge the cards. Start the light.", (START_PROMPT,))
        return Question(self._headline(), status, {Button.START: START})

    def in_play(self) -> Question:
        status = Status("Stop the light on as many nudges as you can.", (STOP_PROMPT,))
        return Question(self._headline(), status, {Button.STOP: self.timed(Verb.STOP)})

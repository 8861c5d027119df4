"""Skill Cash: a fairground stall, with a light that runs along five prizes."""

from collections.abc import Hashable

from cabinet.cartridges.poker_mania.rules.money import money_words
from cabinet.cartridges.poker_mania.rules.sub_game import Finished
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, MIDDLE, NIGHT, WINDOW, column
from cabinet.cartridges.poker_mania.screen.modes.timed import (
    PASS_PROMPT,
    START_PROMPT,
    STOP_PROMPT,
    LightGame,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rays, symbol
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.parts.runner import draw_runner, paint_runway
from cabinet.core.rules import Event
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, RED, SLATE, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui.motion import Animation
from cabinet.ui.status import Status


class Aiming(LightGame):
    area = WINDOW
    title = "Skill Cash"
    opening_sound = "skill-cash.start"
    step_sound = "skill-cash.step"

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        if isinstance(event, Finished):
            amount = money_words(event.stakes * self.console.stake)
            news = f"Skill Cash pays {amount}" if event.stakes else "A blank: no prize"
            yield from show_finish(self.console, news, event.stakes)

    def painted(self) -> Hashable:
        return tuple(self.feature.prizes)

    def paint(self) -> None:
        field = glass.FIELD
        rays(field, MIDDLE, field.y + 62, (NIGHT, BLUE))
        with video.clipped(*field):
            for stripe, x in enumerate(range(field.x - 3, field.right, 24)):
                colour = WHITE if stripe % 2 else RED
                video.elli(x, field.y + 10, 24, 22, BLACK)
                video.elli(x, field.y + 8, 24, 22, colour)
                video.rect(x, field.y, 24, 19, colour)
                lamps.bulb(x + 12, field.y + 31, stripe)
        glass.how_to_play("Stop the running light on a prize.")
        symbol("title.skill-cash", MIDDLE, field.y + 64)
        paint_runway()
        for place, stakes in enumerate(self.feature.prizes):
            glass.blank_card(place)
            if not stakes:
                symbol("lemon", column(place), CARD_TOP + 30, unlit=True)
                BOLD.draw(column(place), CARD_TOP + 54, "BLANK", SLATE, "centre")
                continue
            for coin in range(stakes):
                symbol("coin.0", column(place) + 7 * coin - 7 * (stakes - 1) // 2, CARD_TOP + 26)
            glass.print_on_card(place, 56, money_words(stakes * self.console.stake), RED)

    def draw_play(self, frame: int) -> None:
        draw_runner(self.cell)

    def briefing(self) -> Status:
        message = "Start the light, then stop it over the prize you want. Blanks pay nothing."
        return Status(message, (PASS_PROMPT, START_PROMPT))

    def urging(self) -> Status:
        return Status("Stop the light over a prize.", (STOP_PROMPT,))

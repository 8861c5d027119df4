"""Skill Cash: a fairground stall, with a light that runs along five prizes."""

from cabinet.cartridges.poker_mania.rules import Verb, money_words
from cabinet.cartridges.poker_mania.rules.skill_cash import SkillCash
from cabinet.cartridges.poker_mania.rules.sub_game import SubGameOver
from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    MIDDLE,
    NIGHT,
    ORANGE,
    WINDOW,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import STOP_PROMPT, SubGameLook
from cabinet.cartridges.poker_mania.screen.modes.timed import LightMode, ask_to_start
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.cartridges.poker_mania.screen.parts.lamps import Hue, draw_runner, paint_runway
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GREEN, RED, SLATE, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui.cards import card_box
from cabinet.ui.motion import Animation
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import PICTURES
from cabinet.ui.status import Status


def _paint(prizes: tuple[int, ...], stake: int) -> None:
    field = glass.FIELD
    draw_sunburst(field, (MIDDLE, field.y + 62), (NIGHT, BLUE))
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
    for place, stakes in enumerate(prizes):
        glass.blank_card(place)
        if not stakes:
            symbol("lemon", column(place), CARD_TOP + 30, unlit=True)
            BOLD.draw(column(place), CARD_TOP + 54, "BLANK", SLATE, "centre")
            continue
        if stakes < 0:
            card_box(card_left(place), CARD_TOP).inset(3).fill(BLACK, 3)
            symbol("flame", column(place), CARD_TOP + 18)
            BOLD.draw(column(place), CARD_TOP + 32, "FINE", ORANGE, "centre")
            glass.print_on_card(place, 60, money_words(-stakes * stake), WHITE)
            continue
        for coin in range(stakes):
            symbol(
                "coin.0",
                column(place) + (2 * coin - stakes + 1) * min(7, 30 // stakes) // 2,
                CARD_TOP + 26,
            )
        glass.print_on_card(place, 56, money_words(stakes * stake), GREEN)


class SkillCashMode(LightMode[SkillCash]):
    area = WINDOW
    title = "Skill Cash"
    opening_sound = "skill-cash.start"
    step_sound = "skill-cash.step"

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        if isinstance(event, SubGameOver):
            amount = self.money(event.stakes)
            news = f"Skill Cash pays {amount}" if event.stakes > 0 else f"Missed: fined {amount}"
            yield from show_finish(
                self.shown, news if event.stakes else "A blank: no prize", event.stakes
            )

    def draw_game(self, frame: int) -> None:
        PICTURES.draw(WINDOW, _paint, self.feature.prizes, self.shown.stake)
        draw_runner(self.cell)

    def before_start(self) -> Question:
        message = "Start the light, then stop it over the prize you want. Blanks pay nothing."
        return ask_to_start(self.title, message)

    def in_play(self) -> Question:
        status = Status("Stop the light over a prize.", (STOP_PROMPT,))
        return Question(self.title, status, {Button.STOP: self.timed(Verb.STOP)})


SUB_GAME = SubGameLook(
    SkillCashMode,
    "skill-cash",
    Hue.VIOLET,
    "A light runs along five cards. Stop it over the prize that you want.",
)

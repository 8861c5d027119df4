"""Repeat: the Joker runs over YES, NO and ZAP, and the Bank Zapper waits for him."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise
from typing import Any

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus
from cabinet.cartridges.poker_mania.rules.money import Moved, Reason, money_words
from cabinet.cartridges.poker_mania.rules.repeat import NO, YES, ZAP, Repeated, zap_cost
from cabinet.cartridges.poker_mania.rules.state import View
from cabinet.cartridges.poker_mania.screen.layout import (
    BANK,
    CARD_TOP,
    GLASS,
    GLOSS,
    ICE,
    MIDDLE,
    NIGHT,
    WINDOW,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.timed import (
    PASS,
    PASS_PROMPT,
    START_PROMPT,
    STOP_PROMPT,
    LightGame,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rays, symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Use
from cabinet.cartridges.poker_mania.screen.parts.effects import Point
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.runner import frame_card
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, BLUE, GREEN, RED, SLATE, WHITE
from cabinet.hardware.text import LARGE, TEXT
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, is_calm, wait
from cabinet.ui.status import Status

_LOOKS = {YES: (Hue.GREEN, GREEN, "repeat"), NO: (Hue.BLUE, SLATE, ""), ZAP: (Hue.RED, RED, "bolt")}
_ZAP_FRAMES = 50
_KINKS = 9


def joker_spot(cell: int) -> tuple[int, int]:
    return column(cell), GLASS.bottom - 20


def _draw_lightning(start: Point, end: Point, age: float) -> None:
    luck = Luck("lightning", 0 if is_calm() else int(age * 10))
    kinks = [
        (
            start[0] + (end[0] - start[0]) * step / _KINKS + luck.between(-6, 6),
            start[1] + (end[1] - start[1]) * step / _KINKS + luck.between(4, 18) * (-1) ** step,
        )
        for step in range(1, _KINKS)
    ]
    for colour, half in ((BLUE, 7), (ICE, 4), (WHITE, 2)):
        for (x, y), (to_x, to_y) in pairwise((start, *kinks, end)):
            video.tri(x, y - half, x, y + half, to_x, to_y + half, colour)
            video.tri(x, y - half, to_x, to_y - half, to_x, to_y + half, colour)


def _draw_shield(age: float) -> None:
    symbol("shield.large", BANK.x + 4, BANK.y - 4)


class Repeating(LightGame):
    area = WINDOW
    title = "Repeat"
    opening_sound = "repeat.start"

    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self._shielded = Bonus.SHIELD in console.bonuses
        view = self.table.view
        self._zap = zap_cost(view._replace(purse=console.meters.purse))

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self._zap, self.stopped_on = zap_cost(view), None

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        console = self.console
        match event:
            case Repeated(answer) if answer == YES:
                console.news = f"YES! {money_words(self.feature.prize)} is paid again"
                sound.play("repeat.yes")
                console.effects.firework(*joker_spot(self.stopped_on or 0))
                yield from wait(20)
            case Repeated(answer) if answer == NO:
                console.news = "NO: you keep what you won"
                sound.play("tie")
                yield from wait(40)
            case Repeated(shielded=shielded):
                yield from self._strike(shielded)
            case Moved(reason=Reason.ZAP):
                console.news = f"ZAP! The Bank Zapper takes {money_words(event.amount)}"

    def _strike(self, shielded: bool) -> Animation:
        console, effects = self.console, self.console.effects
        end = (BANK.x + 4, BANK.y - 4) if shielded else BANK.centre
        console.news = "ZAP! But your shield saves the bank" if shielded else "ZAP!"
        sound.play("zap")
        effects.add(
            partial(_draw_lightning, (column(self.stopped_on or 0), CARD_TOP + 26), end),
            _ZAP_FRAMES,
        )
        effects.sparks.burst(*end, (WHITE, ICE, BLUE), count=40)
        if shielded:
            sound.play("shield")
            effects.add(_draw_shield, _ZAP_FRAMES + 10)
            console.bonuses -= {Bonus.SHIELD}
        yield from wait(_ZAP_FRAMES + 10 if shielded else _ZAP_FRAMES // 2)

    def painted(self) -> Hashable:
        return self._zap, self._shielded, self.feature._replace(light=None)

    def paint(self) -> None:
        field, tries = glass.FIELD, self.feature.tries_left
        rays(field, MIDDLE, field.bottom + 20, (NIGHT, GLOSS, NIGHT, BLUE), 48)
        glass.how_to_play("Stop the Joker over YES, and beware of ZAP.")
        zap = (f"takes {self.tuning.zap_percent}% of the", f"bank: {money_words(self._zap)}")
        meanings = {
            YES: (
                f"pays {money_words(self.feature.prize)} again",
                f"{tries} {'try' if tries == 1 else 'tries'} left",
            ),
            NO: ("ends it, and you", "keep your win"),
            ZAP: ("your shield will", "stop it, once") if self._shielded else zap,
        }
        for number, (answer, lines) in enumerate(meanings.items()):
            box = Box(field.x + 5 + 116 * number, field.y + 8, 112, 64)
            lamps.mounted_lamp(box, _LOOKS[answer][0], Glow.ON)
            LARGE.draw(box.centre[0], box.y + 4, answer.upper(), BLACK, "centre")
            for row, line in enumerate(lines):
                TEXT.draw(box.centre[0], box.y + 30 + 15 * row, line, BLACK, "centre")
        for place, answer in enumerate(self.feature.row):
            _, ink, sign = _LOOKS[answer]
            x, y = joker_spot(place)
            video.elli(x - 20, y + 11, 40, 8, BLACK)
            video.ellib(x - 20, y + 11, 40, 8, SLATE)
            glass.blank_card(place)
            if sign:
                symbol(sign, x, CARD_TOP + 26)
            glass.print_on_card(place, 54 if sign else 41, answer.upper(), ink)

    def draw_play(self, frame: int) -> None:
        if (cell := self.cell) is not None:
            symbol("joker", *joker_spot(cell))
            frame_card(cell)
        elif not self.clock:
            symbol("title.repeat", MIDDLE, GLASS.bottom - 26)

    def question(self) -> str:
        return f"Repeat: win {money_words(self.feature.prize)} again?"

    def in_play(self) -> dict[Button, Use]:
        return {Button.STOP: self.stop(), Button.CANCEL: PASS}

    def briefing(self) -> Status:
        message = "Start the Joker to try for your prize again, or pass and risk nothing."
        return Status(message, (PASS_PROMPT, START_PROMPT))

    def urging(self) -> Status:
        return Status("Stop the Joker over YES.", (PASS_PROMPT, STOP_PROMPT))

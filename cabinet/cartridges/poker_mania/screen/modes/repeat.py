"""Repeat: the Joker runs over YES, NO and ZAP, and the Bank Zapper waits for him."""

from functools import partial
from itertools import pairwise

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules import Verb, View
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus
from cabinet.cartridges.poker_mania.rules.money import Moved, Reason, money_words
from cabinet.cartridges.poker_mania.rules.repeat import NO, YES, ZAP, Repeat, Repeated, zap_cost
from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    GLASS,
    GLOSS,
    ICE,
    MIDDLE,
    NIGHT,
    WINDOW,
    case,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import PASS, PASS_PROMPT, STOP_PROMPT
from cabinet.cartridges.poker_mania.screen.modes.timed import LightMode, ask_to_start
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.cartridges.poker_mania.screen.parts.effects import Point
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue, frame_card
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, BLUE, GREEN, RED, SLATE, WHITE
from cabinet.hardware.text import LARGE, TEXT
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, is_calm, wait
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import PICTURES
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
    symbol("shield.large", case().bank.x + 4, case().bank.y - 4)


def _paint(repeat: Repeat, percent: int, cost: int, shielded: bool) -> None:
    field, tries = glass.FIELD, repeat.tries_left
    draw_sunburst(field, (MIDDLE, field.bottom + 20), (NIGHT, GLOSS, NIGHT, BLUE), 48)
    glass.how_to_play("Stop the Joker over YES, and beware of ZAP.")
    zap = (f"takes {percent}% of the", f"bank: {money_words(cost)}")
    meanings = {
        YES: (
            f"pays {money_words(repeat.prize)} again",
            f"{tries} {'try' if tries == 1 else 'tries'} left",
        ),
        NO: ("ends it, and you", "keep your win"),
        ZAP: ("your shield will", "stop it, once") if shielded else zap,
    }
    for number, (answer, lines) in enumerate(meanings.items()):
        box = Box(field.x + 5 + 116 * number, field.y + 8, 112, 64)
        lamps.mounted_lamp(box, _LOOKS[answer][0], Glow.ON)
        LARGE.draw(box.centre[0], box.y + 4, answer.upper(), BLACK, "centre")
        for row, line in enumerate(lines):
            TEXT.draw(box.centre[0], box.y + 30 + 15 * row, line, BLACK, "centre")
    for place, answer in enumerate(repeat.row):
        _, ink, sign = _LOOKS[answer]
        x, y = joker_spot(place)
        video.elli(x - 20, y + 11, 40, 8, BLACK)
        video.ellib(x - 20, y + 11, 40, 8, SLATE)
        glass.blank_card(place)
        if sign:
            symbol(sign, x, CARD_TOP + 26)
        glass.print_on_card(place, 54 if sign else 41, answer.upper(), ink)


class RepeatMode(LightMode[Repeat]):
    area = WINDOW
    title = "Repeat"
    opening_sound = "repeat.start"

    def set_up(self) -> None:
        self._shielded = Bonus.SHIELD in self.shown.bonuses
        self._zap = zap_cost(self.table.view._replace(purse=self.shown.meters.purse))

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self._zap = zap_cost(view)

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Repeated(answer) if answer == YES:
                self.shown.say(f"YES! {money_words(self.feature.prize)} is paid again")
                sound.play("repeat.yes")
                self.shown.effects.firework(*joker_spot(self.stopped_on or 0))
                yield from wait(20)
            case Repeated(answer) if answer == NO:
                self.shown.say("NO: you keep what you won")
                sound.play("tie")
                yield from wait(40)
            case Repeated(shielded=shielded):
                yield from self._strike(shielded)
            case Moved(reason=Reason.ZAP):
                self.shown.say(f"ZAP! The Bank Zapper takes {money_words(event.amount)}")

    def _strike(self, shielded: bool) -> Animation:
        effects = self.shown.effects
        end = (case().bank.x + 4, case().bank.y - 4) if shielded else case().bank.centre
        self.shown.say("ZAP! But your shield saves the bank" if shielded else "ZAP!")
        sound.play("zap")
        effects.add(
            partial(_draw_lightning, (column(self.stopped_on or 0), CARD_TOP + 26), end),
            _ZAP_FRAMES,
        )
        effects.sparks.burst(*end, (WHITE, ICE, BLUE), count=40)
        if shielded:
            sound.play("shield")
            effects.add(_draw_shield, _ZAP_FRAMES + 10)
            self.shown.use_up(Bonus.SHIELD)
        yield from wait(_ZAP_FRAMES + 10 if shielded else _ZAP_FRAMES // 2)

    def draw_game(self, frame: int) -> None:
        repeat = self.feature._replace(light=None)
        PICTURES.draw(WINDOW, _paint, repeat, self.tuning.zap_percent, self._zap, self._shielded)
        if (cell := self.cell) is not None:
            symbol("joker", *joker_spot(cell))
            frame_card(cell)
        elif not self.clock:
            symbol("title.repeat", MIDDLE, GLASS.bottom - 26)

    def before_start(self) -> Question:
        message = "Start the Joker to try for your prize again, or pass and risk nothing."
        return ask_to_start(f"Repeat: win {money_words(self.feature.prize)} again?", message)

    def in_play(self) -> Question:
        status = Status("Stop the Joker over YES.", (PASS_PROMPT, STOP_PROMPT))
        uses = {Button.STOP: self.timed(Verb.STOP), Button.CANCEL: PASS}
        return self.before_start()._replace(status=status, uses=uses)

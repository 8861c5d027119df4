"""The counting meters: CASH, STAKES and BANK, and the two beside the marquee."""

from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules.money import COIN, Moved, Place, Purse, pounds, signed
from cabinet.cartridges.poker_mania.screen.layout import (
    GLOSS,
    case,
)
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.hardware import sound
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, DIGITS
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, Script, during
from cabinet.ui.paint_cache import PICTURES

_LONGEST_COUNT = 45
_TITLE = BOLD.height


def box_of(place: Place) -> Box | None:
    boxes = {Place.CASH: case().cash, Place.BANK: case().bank, Place.HOUSE: None}
    return boxes.get(place, case().left_pot)


class Meter(NamedTuple):
    box: Box
    ink: int
    sign: str
    title: str
    pence: int
    # By how much the last move changed it.
    change: int = 0

    @property
    def window(self) -> Box:
        return Box(self.box.x + 6, self.box.bottom - 25, self.box.width - 12, 20)


def draw_meter(meter: Meter) -> None:
    box, window = meter.box, meter.window
    PICTURES.draw(box.inset(-1), _paint_case, box, window, meter.sign, meter.title)
    if meter.change:
        ink = GOLD if meter.change > 0 else WHITE
        BOLD.draw(box.right - 7, window.y - _TITLE, signed(meter.change), ink, "right")
    digits = pounds(meter.pence).replace(",", "")
    DIGITS.draw(window.right - 3, window.y + 2, digits, meter.ink, "right")


def _paint_case(box: Box, window: Box, sign: str, title: str) -> None:
    lamps.chrome(box, GLOSS)
    window.fill(BLACK, 1)
    BOLD.draw(box.x + 7, window.y - _TITLE, title, SILVER)
    if sign:
        symbol(sign, box.x + 18, window.centre[1])


class Meters:
    def __init__(self, purse: Purse) -> None:
        # What they read, on their way to the sums of the last payment shown.
        self.reading = self.purse = purse
        self._counting = Script()

    @property
    def counting(self) -> bool:
        return self._counting.busy

    def count(self, moved: Moved) -> None:
        self.purse = moved.purse
        self._counting = Script()
        self._counting.add(self._count(self.reading, moved))

    def _count(self, start: Purse, moved: Moved) -> Animation:
        frames = min(_LONGEST_COUNT, 6 + moved.amount // COIN)
        for step, progress in enumerate(during(frames)):
            sums = zip(start, moved.purse, strict=True)
            reading = Purse(*(a + round((b - a) * progress / COIN) * COIN for a, b in sums))
            if reading.funds > self.reading.funds and step % 3 == 0:
                sound.play("count", round(progress * 7))
            self.reading = reading
            yield

    def update(self) -> None:
        self._counting.update()

"""The counting meters: CASH, STAKES and BANK, and the two beside the marquee."""

from cabinet.cartridges.poker_mania.money import COIN, GOAL, Moved, Place, Purse, pounds
from cabinet.cartridges.poker_mania.screens import lamps
from cabinet.cartridges.poker_mania.screens.artwork import symbol
from cabinet.cartridges.poker_mania.screens.layout import (
    BANK,
    CASH,
    GLOSS,
    ICE,
    LEFT_POT,
    ORANGE,
    RIGHT_POT,
    STAKES,
)
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.text import DIGITS, SMALL
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, Script, during

BOXES = {Place.CASH: CASH, Place.BANK: BANK, Place.METER: LEFT_POT, Place.CASHPOT: LEFT_POT}
_LONGEST_COUNT = 45


def signed(pence: int) -> str:
    return ("+" if pence > 0 else "-") + pounds(abs(pence))


class Meter:
    def __init__(self, box: Box, ink: int, sign: str = "") -> None:
        self._box, self._ink, self._sign = box, ink, sign
        self._case = video.Backdrop(self._paint, box)
        self._title, self._change = "", 0
        self._window = Box(box.x + 6, box.bottom - 26, box.width - 12, 20)

    def draw(self, title: str, pence: int, change: int = 0) -> None:
        self._title, self._change = title, change
        self._case.draw((title, change))
        window = self._window
        DIGITS.draw(
            window.right - 3, window.y + 2, pounds(pence).replace(",", ""), self._ink, "right"
        )

    def _paint(self) -> None:
        box = self._box
        lamps.chrome(box, GLOSS)
        self._window.fill(BLACK, 1)
        top = self._window.y - SMALL.height - 1
        SMALL.draw(box.x + 8, top, self._title, WHITE)
        if self._change:
            ink = GOLD if self._change > 0 else SILVER
            SMALL.draw(box.right - 8, top, signed(self._change), ink, "right")
        if self._sign:
            symbol(self._sign, box.x + 18, self._window.centre[1])


class Meters:
    def __init__(self, purse: Purse) -> None:
        # What they read, on their way to the sums of the last payment shown.
        self.reading = self.purse = purse
        self._changes: dict[Place, int] = {}
        self._counting = Script()
        self._cash = Meter(CASH, lamps.shades(lamps.Hue.GREEN, lamps.Glow.ON)[1], "coin.0")
        self._bank = Meter(BANK, GOLD, "bell")
        self._stakes = Meter(STAKES, ICE)
        self._cashpot = Meter(LEFT_POT, ORANGE, "cherries")
        self._jackpot = Meter(RIGHT_POT, ORANGE, "star")

    @property
    def counting(self) -> bool:
        return self._counting.busy

    def count(self, moved: Moved) -> None:
        self._changes |= {moved.source: -moved.amount, moved.destination: moved.amount}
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

    def draw(self, stake_title: str, stake: int, at_pontoon: bool, jackpot: int) -> None:
        """With no Jackpot to show, its meter says how far there is to go."""
        reading, change = self.reading, self._changes.get
        self._cash.draw("CASH", reading.cash, change(Place.CASH, 0))
        self._bank.draw("BANK", reading.bank, change(Place.BANK, 0))
        self._stakes.draw(stake_title, stake)
        self._cashpot.draw("CASHPOT", reading.cashpot if at_pontoon else reading.meter)
        if jackpot:
            self._jackpot.draw("JACKPOT", jackpot)
        else:
            self._jackpot.draw("STILL TO BANK", max(0, GOAL - reading.bank))

"""What flies over the machine: coins, sparks, and the banner for a great win."""

from collections.abc import Callable
from functools import partial
from math import pi, sin

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.screen.layout import GLASS, MIDDLE, NIGHT, case
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import spinning_coin, symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, DUSK, RAINBOW, WHITE
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, Script, Sparks, during, ease
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import SCENERY

Point = tuple[float, float]
# Draws something that is this far, from 0 to 1, through its life.
Sketch = Callable[[float], None]
_SLAT = 12
_PLATE = Box(MIDDLE - 92, GLASS.y + 80, 184, 42)


class _Passing:
    def __init__(self, sketch: Sketch, frames: int) -> None:
        self.sketch, self.age = sketch, 0.0
        self.script = Script()
        self.script.add(self._grow(frames))

    def _grow(self, frames: int) -> Animation:
        for age in during(frames):
            self.age = age
            yield


class Effects:
    def __init__(self, sparks: Sparks) -> None:
        self.sparks = sparks
        self._luck = Luck("effects")
        self._passing: list[_Passing] = []
        self._banner: tuple[str, str, str] | None = None
        self._drop = 0.0

    def add(self, sketch: Sketch, frames: int) -> None:
        """Show something for a while, without holding up the game."""
        self._passing.append(_Passing(sketch, frames))

    def clear(self) -> None:
        self._passing = []
        self.sparks.clear()

    def open_blind(self, area: Box) -> None:
        """Hide a change of game."""
        self._passing.insert(0, _Passing(partial(_draw_blind, area), 8))

    def send_coins(self, start: Point, end: Point, count: int) -> None:
        coins = [(self._luck.fraction() - 0.5, self._luck.fraction()) for _ in range(count)]

        def sketch(age: float) -> None:
            for number, (sway, height) in enumerate(coins):
                share = age * (1 + count / 12) - number / 12
                if 0 < share < 1:
                    arc = sin(share * pi)
                    x = start[0] + (end[0] - start[0]) * share + sway * 70 * arc
                    y = start[1] + (end[1] - start[1]) * share - (20 + 50 * height) * arc
                    spinning_coin(x, y, share * 8 + number)

        self.add(sketch, 20 + 2 * count)

    def rain_coins(self, count: int, frames: int) -> None:
        stage = case().stage
        coins = [
            (stage.x + self._luck.below(stage.width), self._luck.fraction()) for _ in range(count)
        ]

        def sketch(age: float) -> None:
            for x, delay in coins:
                fall = (age - delay * 0.65) / 0.35
                if 0 < fall < 1:
                    spinning_coin(
                        x, stage.y + stage.height * fall * (0.4 + 0.6 * fall) - 8, fall * 12 + x
                    )

        self.add(sketch, frames)

    def firework(self, x: float, y: float, count: int = 24) -> None:
        hues = RAINBOW[self._luck.below(len(RAINBOW) - 4) :][:4]
        self.sparks.burst(x, y, (WHITE, *hues), count)

    def announce(self, banner: str, words: str, frames: int, sign: str = "coin") -> Animation:
        """Fill the glass with a banner. The longer it stays, the more fireworks it has."""
        self._banner = (banner, words, sign)
        fired, stage = 0, case().stage
        for progress in during(frames):
            self._drop = 1 - ease(min(1, progress * frames / 14))
            if fired < int(progress * frames / 30):
                fired += 1
                self.firework(
                    self._luck.between(stage.x + 60, stage.right - 60), self._luck.between(90, 240)
                )
            yield
        self._banner = None

    def update(self) -> None:
        if not self._passing:
            return
        for each in self._passing:
            each.script.update()
        self._passing = [each for each in self._passing if each.script.busy]

    def draw(self) -> None:
        if self._banner:
            banner, words, sign = self._banner
            SCENERY.draw(GLASS, _paint_sunburst)
            with video.clipped(*GLASS):
                symbol(f"banner.{banner}", MIDDLE, GLASS.y + 44 - 80 * self._drop)
            for side in (-1, 1):
                symbol(f"{sign}.large", MIDDLE + side * 128, GLASS.y + 100)
            SCENERY.draw(_PLATE, glass.plate, _PLATE, words, Hue.YELLOW, Glow.FLASHING)
        if self._passing or self.sparks.flying:
            with video.clipped(*case().stage):
                for each in self._passing:
                    each.sketch(each.age)
                self.sparks.draw()


def _draw_blind(area: Box, age: float) -> None:
    for y in range(area.y, area.bottom, _SLAT):
        video.rect(area.x, y, area.width, min(area.bottom - y, round(_SLAT * (1 - age))), BLACK)


def _paint_sunburst() -> None:
    draw_sunburst(GLASS, GLASS.centre, [colour for hue in DUSK[::2] for colour in (hue, NIGHT)])
    lamps.bulbs_around(GLASS.inset(5))

"""The title picture, the picture between the parts, and the two endings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from math import sin

from cabinet.cards.card import parse
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.screen.layout import GLOSS, ICE, NIGHT, ORANGE, STEEL
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import spinning_coin, symbol
from cabinet.hardware import palette, video
from cabinet.hardware.colours import (
    BLACK,
    BROWN,
    CHASE,
    DUSK,
    GOLD,
    LAMPS,
    RAINBOW,
    SHIMMER,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.motion import Sparks
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import STAGE

_MIDDLE = STAGE.centre[0]
_SKY, _GROUND = LAMPS[:44], LAMPS[44:]


def shift() -> tuple[int, int]:
    """Upright, the middle of a picture is shown, with more sky over it."""
    stage = layout.now().stage
    return (stage.width - STAGE.width) // 2, stage.height - STAGE.height


def choices_box() -> Box:
    """Where the title picture leaves room for the choice of game."""
    return layout.now().pick(Box(_MIDDLE - 224, 318, 448, 88), Box(_MIDDLE - 156, 280, 312, 148))


def _in_sight() -> Box:
    right, down = shift()
    return layout.now().stage.moved(-right, -down)


def _banner(name: str, x: int, y: int) -> None:
    """As large as fits. Upright it goes in the middle, and higher up."""
    sight, (width, height) = _in_sight(), video.sprite_size(name)
    x, y = layout.now().pick((x, y), (_MIDDLE, y + sight.y // 2))
    scale = min(1, (sight.width - 24) / width)
    if scale < 1:
        video.sprite_turned(name, x - width // 2, y - height // 2, scale=scale)
    else:
        video.sprite(name, x - width // 2, y - height // 2)


@cache
def _gradient(colours: range, stops: tuple[int, ...]) -> tuple[int, ...]:
    places = (divmod(step * (len(stops) - 1) / len(colours), 1) for step in range(len(colours)))
    return tuple(palette.mix(stops[int(at)], stops[int(at) + 1], share) for at, share in places)


@cache
def _scatter(count: int) -> tuple[tuple[float, float], ...]:
    luck = Luck("scenery", count)
    return tuple((luck.fraction(), luck.fraction()) for _ in range(count))


class Picture(ABC):
    """Fills the stage. Its sky and ground are bars of colour, as on the original's Amiga."""

    tune: str
    loops = True
    sky: tuple[int, ...] = (0, 0)
    ground: tuple[int, ...] = (0, 0)

    def __init__(self, lines: Sequence[str] = ()) -> None:
        self.lines = lines
        self._still = PaintCache()

    def update(self, frame: int) -> None:  # noqa: B027
        pass

    def draw(self, frame: int) -> None:
        for colours, stops in ((_SKY, self.sky), (_GROUND, self.ground)):
            palette.light(colours.start, *_gradient(colours, stops))
        with video.shifted(*shift()):
            self._still.draw_as(None, _in_sight(), self.paint)
            with video.clipped(*_in_sight()):
                self.animate(frame)

    @abstractmethod
    def paint(self) -> None: ...

    @abstractmethod
    def animate(self, frame: int) -> None: ...

    def paint_landscape(self, horizon: int, stars: int) -> None:
        sky = _in_sight().y
        for colours, top, foot in ((_SKY, sky, horizon), (_GROUND, horizon, STAGE.bottom)):
            for band, colour in enumerate(colours):
                y = top + (foot - top) * band // len(colours)
                video.rect(0, y, STAGE.width, (foot - top) // len(colours) + 1, colour)
        for number, (across, down) in enumerate(_scatter(stars)):
            twinkle = CHASE[number % len(CHASE)] if number % 3 == 0 else SILVER
            video.pset(across * STAGE.width, sky + down * down * (horizon - sky) * 0.7, twinkle)

    def paint_plaque(self, top: int, width: int) -> None:
        """The first line large, and the others under it."""
        width = min(width, _in_sight().width - 8)
        first, *others = self.lines
        others = [line for each in others for line in TEXT.wrap(each, width - 16)]
        top -= TEXT.height * (len(others) - 1)
        box = Box(_MIDDLE - width // 2, top, width, 42 + TEXT.height * len(others))
        lamps.chrome(box)
        lamps.gleam(box.inset(3))
        glass.largest(first, width - 12).draw(_MIDDLE, top + 7, first, GOLD, "centre", shadow=BROWN)
        for row, line in enumerate(others):
            TEXT.draw(_MIDDLE, top + 34 + row * TEXT.height, line, WHITE, "centre")


def _reflection(x: int, top: int, foot: int, width: int, colour: Callable[[int], int]) -> None:
    for number, (shift, length) in enumerate(_scatter((foot - top) // 3)):
        wide = width * (0.3 + length) * (1 + number / 40)
        video.rect(
            x - wide / 2 + (shift - 0.5) * width / 2, top + 3 * number, wide, 1, colour(number)
        )


def _skyline(horizon: int, tallest: int, wall: int, window: int, blocks: int) -> None:
    width = STAGE.width // blocks + 1
    for number, (height, lights) in enumerate(_scatter(blocks)):
        x, top = number * width, horizon - round(tallest * (0.3 + 0.7 * height))
        video.rect(x, top, width, horizon - top, wall)
        video.rect(x + width // 3, top - 4, width // 3, 4, wall)
        for spot, y in enumerate(range(top + 4, horizon - 4, 7)):
            for pane, left in enumerate(range(x + 3, x + width - 3, 6)):
                if int(lights * 2**40) >> (spot * 5 + pane) % 37 & 3 == 0:
                    video.rect(left, y, 2, 3, window)


class TitlePicture(Picture):
    tune = "poker-mania.title"

    def paint(self) -> None:
        draw_sunburst(
            _in_sight(), (_MIDDLE, 300), [colour for hue in DUSK for colour in (hue, NIGHT)], 64
        )
        for radius, share in ((190, 0.25), (160, 0.5), (130, 1)):
            with video.dithered(share):
                video.elli(_MIDDLE - radius * 1.4, 300 - radius, radius * 2.8, radius * 2, BLACK)
        _banner("logo.poker-mania", _MIDDLE, 91)
        for place, card in enumerate(parse("Ts Js Qs Ks As"), -2):
            x, y = _MIDDLE - 28 + 56 * place, layout.now().pick(204, 180) + 7 * place * place
            video.sprite_turned(str(card), x, y, 13 * place, 1.5)
        for side in (-1, 1):
            for name, x, y in (("seven", 262, 70), ("bell", 268, 146), ("cherries", 258, 352)):
                symbol(f"{name}.large", _MIDDLE + side * x, y)
        for number, (across, up) in enumerate(_scatter(260)):
            heap = 14 + 46 * abs(2 * across - 1) ** 2
            spinning_coin(across * STAGE.width, STAGE.bottom - 8 - up * heap, number % 7 == 0)
        sight, choices = _in_sight(), choices_box()
        lamps.chrome(choices)
        TEXT.draw(_MIDDLE, choices.bottom - 20, self.lines[0], SILVER, "centre")
        for step, colour in enumerate((SLATE, WHITE, SILVER, *[BLACK] * 9, SILVER, SLATE)):
            sight.inset(step).frame(colour)
        lamps.bulbs_around(Box(sight.x + 7, sight.y + 7, sight.width - 15, sight.height - 15), 13)

    def animate(self, frame: int) -> None:
        for side in (-1, 1):
            bob = round(6 * sin(frame / 14) * side)
            symbol("joker.large", _MIDDLE + side * 238, 250 + bob, side > 0)


class Riverboat(Picture):
    tune = "pontoon"
    sky = (0x080820, 0x141858, 0x3C2880, 0xA04880, 0xF89058)
    ground = (0x503070, 0x182060, 0x080C28)

    def paint(self) -> None:
        self.paint_landscape(272, stars=150)
        video.circ(548, 132, 34, WHITE)
        for x, y, radius in ((538, 120, 7), (560, 142, 9), (534, 146, 4), (562, 114, 3)):
            with video.dithered(0.5):
                video.circ(x, y, radius, SILVER)
        _skyline(272, 52, NIGHT, GOLD, 29)
        _reflection(548, 275, 440, 44, lambda row: (WHITE, SILVER, STEEL)[row % 3])
        _reflection(320, 312, 400, 210, lambda row: SHIMMER[row % len(SHIMMER)])
        _banner("poker-mania.banner.pontoon", _MIDDLE, 62)
        for card, x, y, degrees in (("Kh", 76, 150, 12), ("As", 36, 146, -12)):
            video.sprite_turned(card, x, y, degrees)
        self.paint_plaque(352, 470)

    def animate(self, frame: int) -> None:
        for puff in range(10):
            age = (frame / 150 + puff / 10) % 1
            with video.dithered(1 - age):
                x = 354 + puff % 2 * 30 - 130 * age
                video.circ(x, 142 - 26 * age**0.5, 3 + 9 * age, STEEL)
        symbol("riverboat", _MIDDLE, 228 + round(1.5 * sin(frame / 25)))
        for x in range(146, 480, 12):
            video.elli(x, 309 + 2 * sin(x + frame / 12), 14, 4, ICE if x % 24 < 12 else WHITE)


class Island(Picture):
    tune = "ending"
    sky = (0x180C48, 0x602080, 0xD84068, 0xFF9040, 0xFFE070)
    ground = (0xE07860, 0x684090, 0x183070)

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__(lines)
        self._fireworks = Sparks()

    def paint(self) -> None:
        self.paint_landscape(262, stars=70)
        with video.clipped(0, 0, STAGE.width, 262):
            for radius, share, colour in ((122, 0.25, GOLD), (104, 1, GOLD), (92, 0.5, WHITE)):
                with video.dithered(share):
                    video.circ(_MIDDLE, 252, radius, colour)
        for x, y, width in ((90, 150, 150), (130, 160, 130), (420, 186, 170), (400, 130, 110)):
            video.elli(x, y, width, 9, _SKY[20])
            video.elli(x + 12, y + 6, width - 24, 4, SKIN)
        _reflection(_MIDDLE, 264, 330, 230, lambda row: SHIMMER[row % len(SHIMMER)])
        for spread, colour in ((14, WHITE), (8, BROWN), (2, ORANGE), (-6, SKIN)):
            video.elli(-40 - spread, 322 - spread // 2, 720 + 2 * spread, 240, colour)
        for across, down in _scatter(240):
            video.pset(across * STAGE.width, 362 + down * 86, BROWN)
        symbol("palm", 96, 262)
        symbol("palm", 548, 268, mirrored=True)
        symbol("chest", _MIDDLE, 284)
        _banner("poker-mania.banner.beaten", _MIDDLE, 46)
        self.paint_plaque(374, 400)

    def update(self, frame: int) -> None:
        if frame % 35 == 0:
            x, y = _scatter(23)[frame // 35 % 23]
            hues = RAINBOW[frame % 28 :][:4]
            self._fireworks.burst(40 + x * 560, 110 + y * 60, (WHITE, *hues), count=30, reach=110)
        self._fireworks.update()

    def animate(self, frame: int) -> None:
        self._fireworks.draw()
        for number, (across, height) in enumerate(_scatter(12)):
            age = (frame / 80 + number / 12) % 1
            y = 262 - (320 + 260 * height) * age * (1 - age) + 90 * age * age
            spinning_coin(_MIDDLE + (across - 0.5) * 330 * age, y, frame / 5 + number)


class Podium(Picture):
    tune = "poker-mania.title"
    sky = (0x080820, 0x182068, 0x4838A0, 0xD060A0)
    ground = (0x484868, 0x14121E)

    def paint(self) -> None:
        self.paint_landscape(300, stars=90)
        with video.dithered(0.25):
            sky = _in_sight()._replace(height=300 - _in_sight().y)
            draw_sunburst(sky, (_MIDDLE, 230), (None, GOLD), 28)
        _skyline(300, 60, NIGHT, GOLD, 23)
        for row, (top, tall) in enumerate(pairwise((300, 308, 320, 338, 364, 400, 448))):
            for square in range(-30 + row % 2, 30, 2):
                near, far = (tall - 230) * 0.45, (top - 230) * 0.45
                a, b = _MIDDLE + square * far, _MIDDLE + square * near
                video.tri(a, top, a + far, top, b, tall, STEEL)
                video.tri(a + far, top, b + near, tall, b, tall, STEEL)
        video.elli(_MIDDLE - 130, 338, 260, 24, BLACK)
        stand = Box(_MIDDLE - 100, 298, 200, 52)
        lamps.chrome(stand, GLOSS)
        lamps.bulbs_around(stand.inset(7), 12)
        symbol("title.sprint", *stand.centre)
        symbol("trophy", _MIDDLE, 213)
        _banner("poker-mania.banner.finish", _MIDDLE, 60)
        self.paint_plaque(374, 420)

    def animate(self, frame: int) -> None:
        for side in (-1, 1):
            bob = round(6 * sin(frame / 14 + side))
            symbol("flag.large", _MIDDLE + side * 196, 214 + bob, side < 0)
        for number, (across, down) in enumerate(_scatter(46)):
            x = across * STAGE.width + 9 * sin(frame / 17 + number)
            y = (down * 370 + frame * (1 + number % 3 / 3)) % 370
            video.rect(x, y, 4, 2 + (frame // 6 + number) % 3, RAINBOW[number * 5 % len(RAINBOW)])


class RainyStreet(Picture):
    tune = "broke"
    loops = False
    sky = (0x080810, 0x181C34, 0x384060)
    ground = (0x30344C, 0x10101C)

    def paint(self) -> None:
        self.paint_landscape(300, stars=0)
        _skyline(300, 190, GLOSS, SLATE, 15)
        _skyline(300, 110, NIGHT, BROWN, 11)
        sign = Box(layout.now().pick(474, 370), 196, 124, 50)
        lamps.chrome(sign)
        lamps.bulbs_around(sign.inset(7), 12)
        BOLD.draw(sign.centre[0], sign.y + 17, "AMUSEMENTS", ORANGE, "centre")
        for y in (300, 312, 330, 356):
            video.rect(0, y, STAGE.width, 1, NIGHT)
        for x in range(-400, 1040, 80):
            video.line(_MIDDLE + (x - _MIDDLE) * 0.6, 300, x, 356, NIGHT)
        video.rect(0, 357, STAGE.width, 5, SLATE)
        _reflection(sign.centre[0], 304, 440, 60, lambda row: CHASE[2 + row % 2])
        with video.dithered(0.125):
            video.tri(170, 84, 20, 330, 400, 330, GOLD)
        with video.dithered(0.25):
            video.elli(16, 310, 390, 42, GOLD)
        symbol("lamp-post", 170, 190)
        video.elli(236, 324, 140, 16, BLACK)
        symbol("purse", 304, 286)
        _banner("poker-mania.banner.broke", 420, 70)
        self.paint_plaque(374, 440)

    def animate(self, frame: int) -> None:
        x, y = 300 + 34 * sin(frame / 31), 206 + 22 * sin(frame / 19)
        symbol(f"moth.{frame // 6 % 2}", x, y)
        for across, down in _scatter(70):
            y = (down * 360 + frame * 6) % 360
            x = across * (STAGE.width + 90) - y / 4
            video.line(x, y, x - 2, y + 9, STEEL)

"""The title picture: the marquee, and a royal flush dealt into a fan in each suit by turns."""

from math import cos, radians, sin

from cabinet.cards.card import ACE, TEN, Card
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, DUSK, GOLD, GREEN, SHADOW, SHIMMER, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui import layout, look, motion
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_WIDTH, CardSprite
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.sparks import Sparks
from cabinet.ui.status import STAGE

_MIDDLE = STAGE.width // 2
_SUN = (_MIDDLE, 300)
_RAYS = 48
_SUITS = (0, 3, 1, 2)
_PLACES = tuple(
    (_MIDDLE - CARD_WIDTH // 2 + 66 * step, 224 + 5 * step * step) for step in range(-2, 3)
)
_PLATE = Box(90, 346, 460, 74)


class Title:
    def __init__(self) -> None:
        self._cache = PaintCache()
        self._cards = [CardSprite(_PLACES[2][0], _PLACES[2][1]) for _ in _PLACES]
        self._sparks = Sparks()
        self._script = motion.Script()
        self._frame = 0

    def update(self) -> None:
        # The first deal comes at once, and a new suit every three seconds.
        rounds, moment = divmod(self._frame, 180)
        if moment == 0:
            self._script.add(self._show(_SUITS[rounds % len(_SUITS)]))
        self._frame += 1
        self._script.update()
        self._sparks.update()

    def _show(self, suit: int) -> motion.Animation:
        slides = (card.slide(*place, 24) for card, place in zip(self._cards, _PLACES, strict=True))
        yield from motion.together(slides)
        faces = (Card.of(rank, suit) for rank in range(TEN, ACE + 1))
        turns = (card.turn(face, 16) for card, face in zip(self._cards, faces, strict=True))
        yield from motion.together(turns, gap=6)
        for card in self._cards[::2]:
            self._sparks.burst(*card.box.centre, SHIMMER, count=16)

    def draw(self) -> None:
        """Upright, the middle of the wide picture is shown, with more sky around it."""
        stage = layout.now().stage
        right, down = (stage.width - STAGE.width) // 2, (stage.height - STAGE.height) // 2
        with video.shifted(right, down):
            in_sight = stage.moved(-right, -down)
            self._cache.draw(in_sight, _paint, in_sight)
            with video.clipped(*in_sight._replace(height=_PLATE.y - in_sight.y)):
                self._sparks.draw()
            for card in self._cards:
                card.draw()
            if motion.blink(self._frame):
                words = layout.now().pick("Press any button", "Tap to play")
                LARGE.draw(_MIDDLE, _PLATE.y + 6, words, WHITE, "centre", shadow=BROWN)


def _paint(stage: Box) -> None:
    stage.fill(BLACK)
    with video.clipped(*stage):
        for ray in range(0, _RAYS, 2):
            edges = (radians(360 * (ray + side) / _RAYS) for side in (-0.5, 0.5))
            (x1, y1), (x2, y2) = ((_SUN[0] + 480 * sin(a), _SUN[1] + 480 * cos(a)) for a in edges)
            video.tri(*_SUN, x1, y1, x2, y2, DUSK[ray * len(DUSK) // _RAYS])
    _paint_table()
    width = video.sprite_size("logo.cabinet")[0]
    scale = min(1, (stage.width - 36) / width)
    video.sprite_turned("logo.cabinet", _MIDDLE - width // 2, 34 + stage.y // 3, scale=scale)
    plate = layout.now().pick(_PLATE, Box(stage.x + 24, _PLATE.y, stage.width - 48, _PLATE.height))
    plate.inset(-3).fill(BROWN, corner=6)
    plate.inset(-2).fill(GOLD, corner=5)
    plate.fill(BLACK, corner=4)
    BOLD.draw(_MIDDLE, _PLATE.y + 37, "Lost poker games, brought back", GOLD, "centre")
    TEXT.draw(
        _MIDDLE, _PLATE.y + 53, "Free play  ·  keys, mouse, touch or gamepad", SILVER, "centre"
    )
    look.paint_marquee(stage)


def _paint_table() -> None:
    table = Box(_MIDDLE - 232, 194, 464, 200)
    video.elli(*table.inset(-2), BLACK)
    for inset, colour in ((0, GOLD), (2, BROWN), (12, GOLD), (13, SHADOW)):
        video.elli(*table.inset(inset), colour)
    for inset, share in ((16, 0.5), (22, 1)):
        with video.dithered(share):
            video.elli(*table.inset(inset), GREEN)

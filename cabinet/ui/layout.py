"""The shape of the picture: wide, or upright for a phone."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from cabinet.hardware import video
from cabinet.ui.box import Box

T = TypeVar("T")

# An upright picture is never shrunk on a screen of 360x560 or more, so a box that is FINGER
# pixels each way is a large enough target.
FINGER = 44
_WIDE_STATUS, _UPRIGHT_STATUS = 32, 78


class Layout(NamedTuple):
    width: int
    height: int

    @property
    def upright(self) -> bool:
        return self.height > self.width

    @property
    @cache  # noqa: B019 (there are few layouts)
    def stage(self) -> Box:
        """What the status line leaves for a scene. Upright, it is 360 by 482 to 682."""
        return Box(0, 0, self.width, self.height - self.pick(_WIDE_STATUS, _UPRIGHT_STATUS))

    @property
    @cache  # noqa: B019
    def status(self) -> Box:
        return Box(0, self.stage.bottom, self.width, self.height - self.stage.bottom)

    def pick(self, wide: T, upright: T) -> T:
        return upright if self.upright else wide


WIDE = Layout(video.WIDTH, video.HEIGHT)
SHORTEST = Layout(video.UPRIGHT_WIDTH, video.SHORTEST)
TALLEST = Layout(video.UPRIGHT_WIDTH, video.TALLEST)


@lru_cache(maxsize=1)
def fitting(width: float, height: float) -> Layout:
    """The layout that best fills a screen.

    >>> [tuple(fitting(*size)) for size in ((844, 390), (375, 553), (393, 659), (412, 915))]
    [(640, 480), (360, 560), (360, 603), (360, 760)]
    """
    if not 0 < width < height:
        return WIDE
    wanted = int(SHORTEST.width * height / width)
    return Layout(SHORTEST.width, min(max(wanted, SHORTEST.height), TALLEST.height))


def now() -> Layout:
    """The layout of the page on show."""
    return _of_size(video.size)


# Screens ask dozens of times a frame.
_of_size = cache(Layout._make)

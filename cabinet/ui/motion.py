"""Animations: generators that take one step a frame, at the speed that the player chose."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from math import cos, sin, tau

from cabinet.cards.luck import Luck
from cabinet.hardware import sound, video

Animation = Iterator[None]

_DONE = object()
_speed = 1.0
_calm = False
_GRAVITY = 260
_FLIGHT_FRAMES = 70


def set_comfort(speed: float, calm: bool) -> None:
    """`speed` is a multiple of the normal one, or nought for instant."""
    global _speed, _calm
    _speed, _calm = speed, calm


def is_calm() -> bool:
    """Whether the player asked for reduced flashing, which also rules out shaking."""
    return _calm


def blink(frame: int) -> bool:
    """On and off one and a half times a second; steadily on, with reduced flashing."""
    return _calm or frame % 40 < 24


def during(frames: int) -> Iterator[float]:
    """The progress, ending on 1, at each frame of something that normally takes `frames`."""
    steps = max(1, round(frames / _speed)) if _speed else 1
    return (step / steps for step in range(1, steps + 1))


def wait(frames: int) -> Animation:
    for _ in during(frames):
        yield


def ease(progress: float) -> float:
    """Start quickly and come gently to rest."""
    return 1 - (1 - progress) ** 3


def together(animations: Iterable[Animation], gap: int = 0) -> Animation:
    """Run animations side by side, each starting `gap` frames after the one before."""
    running = [_after(place * gap, each) for place, each in enumerate(animations)]
    while running := [each for each in running if next(each, _DONE) is not _DONE]:
        yield


def _after(frames: int, animation: Animation) -> Animation:
    if frames:
        yield from wait(frames)
    yield from animation


class Script:
    """Animations that play one after another. Each must come to an end by itself."""

    def __init__(self) -> None:
        self._queue: deque[Animation] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def add(self, animation: Animation) -> None:
        self._queue.append(animation)

    def update(self) -> None:
        while self._queue:
            self._step()
            if _speed:
                break

    def finish(self) -> None:
        """Jump silently to the end of everything."""
        global _speed
        # What has yet to begin then takes a single step.
        speed, _speed = _speed, 0
        try:
            with sound.hushed():
                while self._queue:
                    self._step()
        finally:
            _speed = speed

    def _step(self) -> None:
        while self._queue and next(self._queue[0], _DONE) is _DONE:
            self._queue.popleft()


class Sparks:
    """Confetti for a win. It is decoration, with a stream of chance of its own."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._luck: Luck | None = None
        self._bursts: list[_Burst] = []

    @property
    def flying(self) -> bool:
        return bool(self._bursts)

    def burst(
        self, x: float, y: float, colours: Sequence[int], count: int = 24, reach: int = 200
    ) -> None:
        luck = self._luck = self._luck or Luck("sparks")
        sparks = []
        for _ in range(count):
            angle, force = luck.fraction() * tau, reach * (0.3 + 0.7 * luck.fraction())
            sparks.append((cos(angle) * force, sin(angle) * force - reach / 2, luck.pick(colours)))
        self._bursts.append(_Burst(x, y, sparks))

    def update(self) -> None:
        if not self._bursts:
            return
        for burst in self._bursts:
            burst.script.update()
        self._bursts = [burst for burst in self._bursts if burst.script.busy]

    def draw(self) -> None:
        for burst in self._bursts:
            burst.draw()


class _Burst:
    def __init__(self, x: float, y: float, sparks: list[tuple[float, float, int]]) -> None:
        self._x, self._y, self._sparks = x, y, sparks
        self._age = 0.0
        self.script = Script()
        self.script.add(self._fly())

    def _fly(self) -> Animation:
        for age in during(_FLIGHT_FRAMES):
            self._age = age
            yield

    def draw(self) -> None:
        age = self._age
        size = 4 - int(age * 3)
        y = self._y + _GRAVITY * age * age
        for across, down, colour in self._sparks:
            video.rect(self._x + across * age, y + down * age, size, size, colour)

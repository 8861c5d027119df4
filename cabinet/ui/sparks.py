"""Sparks and confetti for a win. They are decoration, with a stream of chance of their own."""

from collections.abc import Sequence
from math import cos, sin, tau

from cabinet.cards.luck import Luck
from cabinet.hardware import video
from cabinet.ui.motion import Animation, Script, during

_GRAVITY = 260
_FLIGHT_FRAMES = 70


class Sparks:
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

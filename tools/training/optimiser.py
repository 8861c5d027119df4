"""SOAP: Adam, run along the axes on which a table's slopes vary independently."""

import numpy as np

from tools.training.network import Floats

_MOMENTUM, _MEMORY = 0.9, 0.99
_NEW_AXES_EVERY = 40
# No axis is taken to vary by less than this share of the mean.
_DAMPING = 0.001
# The rows of a longer table are features, most of them rare, and keep their own axes.
_LONGEST_TURNED = 256


class Optimiser:
    def __init__(self, table: Floats) -> None:
        self._table, self._steps = table, 0
        self._momentum, self._spread = np.zeros_like(table), np.zeros_like(table)
        sides = [side for side, size in enumerate(table.shape) if size <= _LONGEST_TURNED]
        self._squares = {side: np.zeros((table.shape[side],) * 2, np.float32) for side in sides}
        self._axes: dict[int, Floats] = {}

    def step(self, slopes: Floats, rate: float, decay: float) -> None:
        for side, square in self._squares.items():
            square *= _MEMORY
            square += slopes.T @ slopes if side else slopes @ slopes.T
        if self._steps % _NEW_AXES_EVERY == 0:
            self._axes = {
                side: np.linalg.eigh(square + 1e-9)[1] for side, square in self._squares.items()
            }
        self._steps += 1
        # The tiny terms keep both averages clear of subnormal numbers, which are slow.
        self._momentum += (1 - _MOMENTUM) * (slopes - self._momentum) + 1e-15
        self._spread += (1 - _MEMORY) * (self._turned(slopes) ** 2 - self._spread) + 1e-15
        spread = self._spread + _DAMPING * self._spread.mean()
        deviation = np.sqrt(spread / (1 - _MEMORY**self._steps))
        step = self._turned(self._turned(self._momentum) / deviation, back=True)
        self._table -= rate * (step + decay * self._table)

    def _turned(self, table: Floats, back: bool = False) -> Floats:
        for side, axes in self._axes.items():
            turn = axes.T if back else axes
            table = table @ turn if side else turn.T @ table
        return table

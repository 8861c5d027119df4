"""One channel of a tune or effect, in the form that Pyxel stores."""

from typing import NamedTuple


class Voice(NamedTuple):
    notes: list[int]
    tones: list[int]
    volumes: list[int]
    effects: list[int]
    speed: int

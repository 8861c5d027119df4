"""One channel of a tune or effect, in the form that Pyxel stores."""

import re
from collections.abc import Sequence
from typing import NamedTuple

TRIANGLE, SQUARE, PULSE, NOISE = range(4)
PLAIN, SLIDE, VIBRATO, FADE, LATE_FADE = range(5)
# The length of a step in 120ths of a second: for drums and effects, and for a tune's notes.
FINE_SPEED, NOTE_SPEED = 2, 4
NOTE_COUNT = 60
_NOTE_NAMES = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")


class Voice(NamedTuple):
    notes: list[int]
    tones: list[int]
    volumes: list[int]
    effects: list[int]
    speed: int

    def spelt(self) -> tuple[str, str, str, str, int]:
        """The arguments of Pyxel's `Sound.set`.

        >>> Voice([13, -1], [PULSE, NOISE], [7, 0], [FADE, PLAIN], 4).spelt()
        ('c#1r', 'pn', '70', 'fn', 4)
        """
        notes = (
            f"{_NOTE_NAMES[note % 12]}{note // 12}" if note >= 0 else "r" for note in self.notes
        )
        return (
            "".join(notes),
            "".join("tspn"[tone] for tone in self.tones),
            "".join(map(str, self.volumes)),
            "".join("nsvfh"[effect] for effect in self.effects),
            self.speed,
        )


class Step(NamedTuple):
    note: int
    tone: int
    volume: int
    effect: int


REST = Step(-1, TRIANGLE, 0, PLAIN)


def pitch_class(name: str) -> int:
    """Semitones above C.

    >>> pitch_class("F#"), pitch_class("Bb")
    (6, 10)
    """
    return "C D EF G A B".index(name[0]) + name[1:].count("#") - name[1:].count("b")


def note_number(name: str) -> int:
    """Pyxel's number for a note from C2 to B6, where C4 is middle C.

    >>> note_number("C2"), note_number("A4"), note_number("B6")
    (0, 33, 59)
    """
    if not re.fullmatch("[A-G][#b]?[2-6]", name):
        raise ValueError(f"{name!r} is not a note from C2 to B6")
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) - 2)


def fitted(steps: Sequence[Step], length: int) -> list[Step]:
    """The steps cut to a length, or filled out with silence."""
    return [*steps[:length], *[REST] * (length - len(steps))]


def voice(steps: Sequence[Step], speed: int) -> Voice:
    if strays := {step.note for step in steps if step != REST} - set(range(NOTE_COUNT)):
        raise ValueError(f"notes {sorted(strays)} are outside Pyxel's range")
    notes, tones, volumes, effects = map(list, zip(*steps, strict=True))
    return Voice(notes, tones, volumes, effects, speed)

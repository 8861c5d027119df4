"""Chord symbols, such as C, F#dim7 and G/B, and the notes that the band takes from them."""

import re
from typing import NamedTuple

from tools.audio.voice import note_number, pitch_class

_INTERVALS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
}
# Each part keeps to the octave above its floor, so chords change by the smallest of moves.
_BASS_FLOOR = note_number("F2")
_HARMONY_FLOOR = note_number("A3")


def _above(floor: int, pitch: int) -> int:
    return floor + (pitch - floor) % 12


class Chord(NamedTuple):
    """Pitch classes: the root, third, fifth and any other, and the one for the bass."""

    tones: tuple[int, ...]
    lowest: int

    def bass(self, degree: int = 0) -> int:
        """The bass note, or with a `degree` of 1 or 2 the third or fifth."""
        return _above(_BASS_FLOOR, self.tones[degree] if degree else self.lowest)

    def voicing(self) -> list[int]:
        """Three close notes. A chord of four leaves its root to the bass."""
        return sorted(_above(_HARMONY_FLOOR, tone) for tone in self.tones[-3:])


def chord(symbol: str, transpose: int = 0) -> Chord:
    """Read a chord symbol.

    >>> chord("G7/B")
    Chord(tones=(7, 11, 2, 5), lowest=11)
    """
    parts = re.fullmatch("([A-G][#b]?)([^/]*)(?:/([A-G][#b]?))?", symbol)
    if not parts or parts[2] not in _INTERVALS:
        raise ValueError(f"{symbol!r} is not a known chord")
    root, lowest = (pitch_class(name) + transpose for name in (parts[1], parts[3] or parts[1]))
    return Chord(tuple((root + interval) % 12 for interval in _INTERVALS[parts[2]]), lowest % 12)

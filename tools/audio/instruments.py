"""How a note or a drum becomes steps, and the band that plays the tunes."""

from collections.abc import Sequence
from typing import NamedTuple

from tools.audio.voice import (
    FADE,
    LATE_FADE,
    NOISE,
    PLAIN,
    PULSE,
    REST,
    SLIDE,
    SQUARE,
    TRIANGLE,
    VIBRATO,
    Step,
    fitted,
    note_number,
)

_STEPS_BEFORE_VIBRATO = 9


class Instrument(NamedTuple):
    """`envelope` has a volume, 0 to 7, for each step. The last holds until the note ends."""

    tone: int
    envelope: str
    vibrato: bool = False

    def play(self, notes: Sequence[int], length: int) -> list[Step]:
        """One note, or a chord, whose notes take turns too quickly to be told apart."""
        volumes = self.envelope.ljust(length, self.envelope[-1])[:length].rstrip("0")
        steps = [
            Step(
                notes[age % len(notes)],
                self.tone,
                int(volume),
                VIBRATO if self.vibrato and age >= _STEPS_BEFORE_VIBRATO else PLAIN,
            )
            for age, volume in enumerate(volumes)
        ]
        steps[-1] = steps[-1]._replace(effect=LATE_FADE)
        return fitted(steps, length)


def sweep(tone: int, start: str, end: str, envelope: str) -> list[Step]:
    """A glide between two notes, a step for each volume. Higher noise is brighter."""
    first, span = note_number(start), note_number(end) - note_number(start)
    last_age = len(envelope) - 1
    return [
        Step(
            first + round(span * age / max(last_age, 1)),
            tone,
            int(volume),
            FADE if age == last_age else SLIDE if age else PLAIN,
        )
        if volume != "0"
        else REST
        for age, volume in enumerate(envelope)
    ]


# At one volume the triangle and the noise are twice as strong as the square and the pulse.
CLARINET = Instrument(SQUARE, "6776666655555555554", vibrato=True)
PIANO = Instrument(PULSE, "777666655555444444443")
BRASS = Instrument(PULSE, "577777777777666666666666666666666666666655555555444433332", vibrato=True)
SYNTH = Instrument(PULSE, "7777666", vibrato=True)
FLUTE = Instrument(TRIANGLE, "2444444444443", vibrato=True)
PLUCK = Instrument(SQUARE, "7654332210")

BANJO = Instrument(PULSE, "655432")
GUITAR = Instrument(SQUARE, "44443333222210")
HARP = Instrument(PULSE, "5544332")
HORN = Instrument(SQUARE, "3444444443", vibrato=True)
ORGAN = Instrument(PULSE, "54443")

UPRIGHT = Instrument(TRIANGLE, "55444443333333333332")
TUBA = Instrument(TRIANGLE, "554444433333333333333333333333333333333333333333333322222")
SLAP = Instrument(TRIANGLE, "54433")

DRUMS = {
    "K": sweep(TRIANGLE, "G3", "C2", "5543"),  # kick
    "S": sweep(TRIANGLE, "A3", "A3", "4") + sweep(NOISE, "E6", "A6", "332211"),  # snare
    "s": sweep(NOISE, "G6", "B6", "2211"),  # brushed snare
    "h": sweep(NOISE, "B6", "B6", "11"),  # closed hi-hat
    "o": sweep(NOISE, "B6", "B6", "21111111"),  # open hi-hat
    "r": sweep(TRIANGLE, "E5", "D5", "32"),  # rim
    "T": sweep(TRIANGLE, "E4", "A3", "655432"),  # high tom
    "t": sweep(TRIANGLE, "A3", "D3", "4443321"),  # low tom
    "C": sweep(TRIANGLE, "G3", "G2", "55")
    + sweep(NOISE, "A6", "B6", "3322222" + "1" * 14),  # crash
}

"""The notation of the tunes, and how it becomes four voices: melody, harmony, bass and drums.

A part is written in bars, divided by `|` or a new line. A bar has one mark for each of its rows:

    C5 F#4 Bb3   a note (C4 is middle C)      -   hold it      .   silence
    R T O        the chord's root, its third, and its root an octave up
    F            its fifth, or its root if the chord has only just begun
    L            the semitone below the next chord's root, to lead into it
    1 2 3 4      the chord's close notes from the lowest; 4 is 1 an octave up
    *            the whole chord

The drums have their own marks, listed in `instruments.DRUMS`. A part that is shorter than its
section repeats, and chords that share a bar share it equally.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tools.audio.chords import Chord, chord
from tools.audio.instruments import DRUMS, Instrument
from tools.audio.voice import FINE_SPEED, NOTE_SPEED, Step, Voice, fitted, note_number, voice

HOLD, SILENCE = "-", "."


class Section(NamedTuple):
    chords: str
    melody: tuple[Instrument, str]
    harmony: tuple[Instrument, str]
    bass: tuple[Instrument, str]
    drums: str
    transpose: int = 0


class Tune(NamedTuple):
    """`groove` gives the length of each row of a bar, in thirtieths of a second."""

    groove: tuple[int, ...]
    sections: tuple[Section, ...]


class Row(NamedTuple):
    length: int
    chord: Chord
    section: Section
    marks: tuple[str, ...]


def _bars(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split("[|\n]", text) if bar.strip()]


def _marks(part: str, bar_count: int, rows_in_bar: int) -> list[str]:
    bars = _bars(part)
    for bar in bars:
        if len(bar) != rows_in_bar:
            raise ValueError(f"the bar {' '.join(bar)!r} should have {rows_in_bar} rows")
    if bar_count % len(bars):
        raise ValueError(f"{len(bars)} bars do not fill a section of {bar_count}: {part}")
    return [mark for bar in bars for mark in bar] * (bar_count // len(bars))


def rows(tune: Tune) -> Iterator[Row]:
    size = len(tune.groove)
    for section in tune.sections:
        bars = _bars(section.chords)
        symbols = [bar[row * len(bar) // size] for bar in bars for row in range(size)]
        texts = section.melody[1], section.harmony[1], section.bass[1], section.drums
        parts = [_marks(text, len(bars), size) for text in texts]
        for index, (symbol, *marks) in enumerate(zip(symbols, *parts, strict=True)):
            length = tune.groove[index % size]
            yield Row(length, chord(symbol, section.transpose), section, tuple(marks))


def held(marks: Sequence[str], lengths: Sequence[int]) -> list[tuple[int, int]]:
    """Where each note or silence starts, and how long it lasts with its holds.

    >>> held(["C4", "-", ".", "E4"], [7, 4, 7, 4])
    [(0, 11), (2, 7), (3, 4)]
    """
    if marks[0] == HOLD:
        raise ValueError("a part cannot begin with a hold")
    starts = [index for index, mark in enumerate(marks) if mark != HOLD]
    ends = [*starts[1:], len(marks)]
    return [(start, sum(lengths[start:end])) for start, end in zip(starts, ends, strict=True)]


def _notes(mark: str, score: list[Row], index: int) -> list[int]:
    now = score[index].chord
    match mark:
        case "R":
            return [now.bass()]
        case "T":
            return [now.bass(1)]
        case "F":
            return [now.bass(2 if now == score[index - 1].chord else 0)]
        case "O":
            return [now.bass() + 12]
        case "L":
            coming = (row.chord for row in score[index:] + score if row.chord != now)
            return [next(coming).bass() - 1]
        case "1" | "2" | "3" | "4":
            octave, place = divmod(int(mark) - 1, 3)
            return [now.voicing()[place] + 12 * octave]
        case "*":
            return now.voicing()
        case _:
            return [note_number(mark) + score[index].section.transpose]


def _pitched_voice(score: list[Row], part: int) -> Voice:
    steps: list[Step] = []
    marks = [row.marks[part] for row in score]
    for index, length in held(marks, [row.length for row in score]):
        section = score[index].section
        instrument, _ = (section.melody, section.harmony, section.bass)[part]
        if marks[index] == SILENCE:
            steps += fitted([], length)
        else:
            steps += instrument.play(_notes(marks[index], score, index), length)
    return voice(steps, NOTE_SPEED)


def _drum_voice(score: list[Row]) -> Voice:
    steps: list[Step] = []
    # A drum rings on until the next is struck.
    marks = [row.marks[-1] for row in score]
    marks[1:] = [HOLD if mark == SILENCE else mark for mark in marks[1:]]
    for index, length in held(marks, [row.length * NOTE_SPEED // FINE_SPEED for row in score]):
        steps += fitted([] if marks[index] == SILENCE else DRUMS[marks[index]], length)
    return voice(steps, FINE_SPEED)


def arranged(tune: Tune) -> list[Voice]:
    score = list(rows(tune))
    return [*(_pitched_voice(score, part) for part in range(3)), _drum_voice(score)]

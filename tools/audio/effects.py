"""The sound effects. A step here is one video frame, and most are in C, like the title tune.

An effect's voices are also its rank, as it can cut only another with as many: one voice for the
small and frequent, two for an event, three for a fanfare.
"""

from tools.audio.instruments import DRUMS, Instrument, sweep
from tools.audio.notation import SILENCE, held
from tools.audio.voice import (
    FINE_SPEED,
    NOISE,
    PULSE,
    REST,
    SQUARE,
    TRIANGLE,
    Step,
    Voice,
    fitted,
    note_number,
    voice,
)

_DROP = Instrument(TRIANGLE, "43210")
_MARIMBA = Instrument(TRIANGLE, "5443322211110")
_CHIME = Instrument(TRIANGLE, "44433333222222221111111111110")
_HUM = Instrument(TRIANGLE, "2222222222221")
_BELL = Instrument(SQUARE, "77665555444433332222221111111110")
_BEEPER = Instrument(SQUARE, "6")
_ARCADE = Instrument(PULSE, "76655544443333222211110")
_TRUMPET = Instrument(PULSE, "6" + "7" * 17 + "666666555555444444333333222222111111", vibrato=True)
_SECOND = Instrument(SQUARE, "4" * 18 + "3" * 12 + "2" * 12 + "1", vibrato=True)
_BASS = Instrument(TRIANGLE, "5555" + "4" * 14 + "3" * 12 + "2" * 12 + "1")
_BUZZER = Instrument(PULSE, "777766665555444433221")


def _line(instrument: Instrument, row: int, text: str) -> list[Step]:
    """Notes, holds and silences as in a tune, each `row` steps long. `C5+E5` is a chord."""
    marks = text.replace("|", " ").split()
    steps: list[Step] = []
    for index, length in held(marks, [row] * len(marks)):
        if marks[index] == SILENCE:
            steps += _wait(length)
        else:
            steps += instrument.play(
                [note_number(name) for name in marks[index].split("+")], length
            )
    return steps


def _wait(length: int) -> list[Step]:
    return [REST] * length


def _echoed(steps: list[Step], delay: int) -> tuple[list[Step], list[Step]]:
    echo = [step._replace(volume=(step.volume + 1) // 3) for step in steps]
    return steps, _wait(delay) + echo


def _fanfare(row: int, lead: str, second: str, bass: str) -> tuple[list[Step], ...]:
    return _line(_TRUMPET, row, lead), _line(_SECOND, row, second), _line(_BASS, row, bass)


def _chimes(row: int, lead: str, bass: str, low: Instrument = _CHIME) -> tuple[list[Step], ...]:
    return *_echoed(_line(_BELL, row, lead), row + 1), _line(low, row, bass)


def _riffle(cards: int) -> list[Step]:
    brightness = ("A6", "E6", "B6", "G6")
    flicks = (sweep(NOISE, brightness[card % 4], "B6", "21") for card in range(cards))
    return [step for flick in flicks for step in flick]


_THUD = sweep(TRIANGLE, "E3", "G2", "5432")
_CLUNK = sweep(NOISE, "C6", "C5", "21") + _THUD
_CHINK = _line(_BELL, 2, "G6 C6+G6 - E6 - - - - -")

_CABINET = {
    "move": (_line(_DROP, 4, "G5"),),
    "select": (_line(_MARIMBA, 3, "E5 G5 C6 - -"),),
    "back": (_line(_MARIMBA, 3, "G5 C5 - -"),),
    "refuse": (_line(_BUZZER, 2, "Eb3 - . C3 - - - -"),),
    "type": (sweep(NOISE, "B6", "B6", "2") + _line(_DROP, 3, "C5"),),
    "pause": _echoed(_line(_MARIMBA, 5, "C6 G5 E5 - -"), 7),
    "page": (sweep(NOISE, "C6", "B6", "1112211"),),
    "coach": _echoed(_line(_CHIME, 5, "A5 D6 - - -"), 7),
    "undo": (sweep(TRIANGLE, "A5", "A4", "12334442"),),
    "notice": _echoed(_line(_CHIME, 7, "E6 C6 - - -"), 9),
    "button": (sweep(NOISE, "A5", "A5", "2") + _line(_ARCADE, 6, "C4"),),
    "tick": (sweep(TRIANGLE, "C6", "C6", "31"),),
    "count": (sweep(SQUARE, "G5", "G5", "6531"),),
    "countdown": (_line(_BELL, 10, "G4"),),
    "go": (_line(_BELL, 22, "G5"), _line(_CHIME, 22, "C5")),
}

_CARDS = {
    "shuffle": (
        _riffle(9) + _wait(4) + _riffle(9) + sweep(NOISE, "B6", "C6", "1111"),
        _wait(45) + _THUD + _wait(3) + _THUD,
    ),
    "deal": (sweep(NOISE, "B6", "D6", "12211"),),
    "flip": (sweep(NOISE, "E6", "B6", "112") + sweep(TRIANGLE, "G4", "C5", "32"),),
    "place": (sweep(NOISE, "G6", "G6", "2") + sweep(TRIANGLE, "C4", "E3", "5421"),),
    "lift": (sweep(NOISE, "A6", "A6", "1") + sweep(TRIANGLE, "E4", "C5", "2332"),),
    "discard": (sweep(NOISE, "A6", "C5", "1222111") + sweep(TRIANGLE, "G3", "C3", "321"),),
    "gather": (sweep(NOISE, "G5", "B6", "1101111021122221"), _wait(16) + _THUD),
}

_RESULTS = {
    "win.1": _chimes(5, "G5 C6 - -", "E5 - - -", _HUM),
    "win.2": _chimes(5, "E5 G5 E5 C6 - -", "C5 - - E5 - -", _HUM),
    "win.3": _chimes(5, "C5 E5 G5 C6 G5 C6 - - -", "C4 - - E4 - G4 - - -"),
    "win.4": _chimes(4, "C5 D5 E5 F5 G5 A5 B5 C6 - E6 - - - -", "C4 - - - G4 - - E4 - C5 - - - -"),
    "win.5": _fanfare(
        5,
        "E5 G5 C6 - F5 A5 C6 - E6 - - - - - -",
        "C5 E5 G5 - C5 F5 A5 - G5 - - - - - -",
        "C3 -  -  - F3 -  -  - C3 - - - - - -",
    ),
    "win.6": _fanfare(
        5,
        "G5 G5 G5 E5 - G5 | A5 - A5 B5 - D6 | C6 - - - - - - -",
        "E5 E5 E5 C5 - E5 | F5 - F5 D5 - F5 | E5 - - - - - - -",
        "C3 -  -  G3 - -  | F3 - -  G3 - -  | C3 - - - - - - -",
    ),
    "win.7": _fanfare(
        5,
        "C5 E5 G5 C6 - . | C5  F5 A5 C6 - . | D5 G5 B5 D6 - B5 | C6 - - - - - - - -",
        "G4 C5 E5 G5 - . | A4  C5 F5 A5 - . | B4 D5 G5 B5 - F5 | E5 - - - - - - - -",
        "C3 -  -  E3 - . | F3  -  -  A3 - . | G3 -  -  G2 - -  | C3 - - - - - - - -",
    ),
    "win.8": _fanfare(
        5,
        """G4 A4 B4 C5 D5 E5 | G5 - E5 G5 - C6 | C6  - Ab5 Eb5 Ab5 C6
           D6 - Bb5 F5 Bb5 D6 | E6 - - - - - - - - -""",
        """E4 F4 G4 A4 B4 C5 | E5 - C5 E5 - G5 | Eb5 - C5  C5  Eb5 Ab5
           F5 - D5  D5 F5  Bb5 | G5+C6 - - - - - - - - -""",
        """G2 -  -  G3 -  -  | C3 - -  G3 - -  | Ab2 - -   Ab3 -   -
           Bb2 - -  Bb3 -  -  | C3 - - - - - - - - -""",
    ),
    "win.9": _fanfare(
        6,
        """G4 C5 E5 G5 - G5 | C6 - - G5 - E5 | A5 - F5 A5 - C6 | B5 - G5 B5 - D6
           Eb6 - C6 Ab5 C6 Eb6 | F6 - D6 Bb5 D6 F6 | E6 - C6 G5 C6 E6 | G6 - - - - - - - - -""",
        """E4 G4 C5 E5 - E5 | E5 - - E5 - C5 | F5 - C5 F5 - A5 | G5 - D5 G5 - B5
           C6 - Ab5 Eb5 Ab5 C6 | D6 - Bb5 F5 Bb5 D6 | C6 - G5 E5 G5 C6
           E5+G5+C6 - - - - - - - - -""",
        """C3 -  -  G2 - G2 | C3 - C3 E3 - - | F3 - F3 F2 - -  | G3 - G3 G2 - -
           Ab2 - Ab3 Ab2 - - | Bb2 - Bb3 Bb2 - - | C3 - G3 E3 - G2 | C3 - - - - - - - - -""",
    ),
    "lose": (_line(_MARIMBA, 8, "G4 Eb4 C4 -"), _line(_CHIME, 8, ". . C3 - -")),
    "tie": (_line(_MARIMBA, 8, "D5 . D5 -"), _line(_HUM, 8, "G4 . G4 -")),
}

# Bare square waves, as from the speaker of a PC.
_FIVE_SQUARED = {
    "flip-earned": _echoed(_line(_BEEPER, 3, "C5 G5 C6 . G5 C6 -"), 4),
    "tally": (_line(_BEEPER, 2, "G4 C5 - -"),),
}

_FRUIT_MACHINE = {
    "coin": (_CHINK,),
    "coins": (
        _line(_BELL, 3, "G6 E6 . A6 E6 G6 . C6 G6 E6 . A6 G6 - - - -"),
        _line(_DROP, 3, ". C6 G5 . C6 . E6 . G5 . C6 . C6 -"),
    ),
    "hold": (sweep(NOISE, "E6", "E6", "2") + _line(_ARCADE, 3, "C4 G4 -"),),
    "nudge": (_CLUNK + _line(_DROP, 4, "G4"),),
    "nudges-won": (
        _line(_ARCADE, 4, "C5 G4 E5 C5 G5 E5 C6 - - -"),
        fitted(_CLUNK, 8) * 4,
    ),
    "ladder.up": _echoed(_line(_ARCADE, 3, "C4 E4 G4 C5 - -"), 4),
    "ladder.fall": (
        sweep(PULSE, "C6", "C3", "666655555555444444443333"),
        _wait(24) + _CLUNK + _wait(3) + _THUD,
    ),
    "collect": (_wait(6) + _line(_BELL, 4, "C6 E6 G6 - - - - -"), _riffle(3) + _CLUNK),
    "fine": (_line(_BUZZER, 5, "F#3 - . C3 - - -"), _line(_BASS, 5, "A2 - . Eb2 - - -")),
    "bonus": _chimes(4, "G5 B5 D6 G6 . E6 G6 - - - -", "G4 - - D5 . C5 E5 - - - -"),
    "milestone": _chimes(
        4, "C5 G5 C6 . D5 A5 D6 . E5 B5 E6 - - - -", "C4 - - . D4 - - . E4 - G#4 - - - -"
    ),
    "cashpot": (
        *_echoed(
            _line(_BELL, 3, "C6 G5 E6 C6 G6 E6 " * 2 + "D6 B5 G6 D6 B6 G6 C6+G6 " + "- " * 9), 5
        ),
        _line(_BASS, 9, "C3 G3 E3 C4 G3 G2 C3 - - -"),
    ),
    "jackpot": (
        _line(
            _TRUMPET,
            4,
            "C5 E5 G5 C6 " * 2
            + "D5 F#5 A5 D6 " * 2
            + "F5 A5 C6 F6 " * 2
            + "G5 B5 D6 G6 " * 2
            + "E6 - . C6 E6 "
            + "- " * 13,
        ),
        _line(_BELL, 8, "G6+C6 - " * 2 + "A6+D6 - " * 2 + "A6+C6 - " * 2 + "B6+D6 - " * 2)
        + _line(_SECOND, 4, "G5 - . E5 G5+C6 " + "- " * 13),
        _line(_BASS, 8, "C3 C4 C3 C4 D3 D4 D3 D4 F3 F4 F3 F4 G3 G4 G3 G2 C3 G2 C3 - - - - - -"),
    ),
    "twist": (sweep(NOISE, "B6", "E6", "121") + sweep(TRIANGLE, "C5", "G5", "33321"),),
    "bust": (
        _line(_BUZZER, 7, "G4 Eb4") + sweep(PULSE, "C4", "F3", "666555444333222111"),
        _wait(14) + sweep(NOISE, "C6", "C4", "33222111111"),
    ),
}

_SUB_GAMES = {
    # A see-saw of wide leaps.
    "higher-lower.start": (
        _line(_MARIMBA, 6, "C5 C6 B4 D6 G4 G5 C6 - -"),
        _line(_HUM, 6, "C3 . G3 . G2 . C3 - ."),
    ),
    "higher-lower.right": _echoed(_line(_MARIMBA, 4, "C5 G5 C6 - -"), 6),
    # On tiptoe, then a snap.
    "find-the-ace.start": (
        _line(_DROP, 7, "A4 . C5 . D#5 E5 . G#5 A5"),
        _line(_MARIMBA, 7, "A2 . E3 . A2 . E3 . A3 -"),
    ),
    "find-the-ace.reveal": (_line(_ARCADE, 12, "A5+E6"), DRUMS["S"]),
    # A conjuror's patter, and gunpowder.
    "chase-the-ace.start": (
        _line(_ARCADE, 4, "D5 C#5 D5 F5 E5 D#5 E5 G5 G#5 - A5 - - -"),
        _line(_MARIMBA, 8, "D3 A3 E3 A3 Bb2 A2 -"),
    ),
    "chase-the-ace.swap": (sweep(TRIANGLE, "D4", "D5", "233") + sweep(NOISE, "B6", "G6", "111"),),
    "fuse": (sweep(NOISE, "G6", "B6", "1211021101211201121021120121211221"),),
    "explosion": (
        sweep(NOISE, "C6", "C3", "666555554444443333333333222222222222111111111111111"),
        sweep(TRIANGLE, "C4", "C2", "6655443322"),
        _wait(10) + sweep(NOISE, "C4", "C2", "2" * 20 + "1" * 30),
    ),
    # Fairground bells.
    "skill-cash.start": _echoed(_line(_BELL, 4, "C5 D5 E5 G5 A5 G5 E5 D5 C5 E5 G5 C6 - - -"), 6),
    "skill-cash.step": (sweep(SQUARE, "E5", "E5", "7642"),),
    # A dynamo winding up.
    "accumulator.start": (
        [
            step
            for start, end in (("C3", "C4"), ("G3", "G4"), ("C4", "C5"), ("G4", "G5"))
            for step in sweep(PULSE, start, end, "34556664")
        ]
        + _line(_ARCADE, 20, "C5+G5+C6"),
        sweep(TRIANGLE, "C2", "C3", "3" * 32) + _line(_CHIME, 20, "C3"),
    ),
    "accumulator.double": (
        sweep(PULSE, "C4", "C5", "45665") + _line(_ARCADE, 4, "C5 G5+C5 - - -"),
        _wait(5) + _line(_MARIMBA, 4, "C3 C4 - -"),
    ),
    # Everything is said twice.
    "repeat.start": _echoed(_line(_ARCADE, 4, "E5 G5 A5 . . E5 G5 A5 - -"), 10),
    "repeat.yes": _echoed(_line(_BELL, 4, "G5 C6 E6 . G5 C6 E6 - - -"), 8),
    "zap": (
        sweep(PULSE, "B6", "B3", "77665") * 3 + sweep(PULSE, "B6", "C2", "77766655544433322211"),
        sweep(NOISE, "B6", "C4", "3020302030203322222211111111111"),
    ),
    "shield": (
        sweep(NOISE, "B6", "B6", "32") + _line(_BELL, 30, "D6+A6"),
        sweep(TRIANGLE, "D4", "D5", "3444") + _line(_CHIME, 28, "D5"),
    ),
}

_CROSSHAND = {
    "line-right": _echoed(_line(_MARIMBA, 4, "G4 C5 E5 - -"), 6),
    "line-broken": (_line(_MARIMBA, 5, "E4 C#4 - -"),),
    "stamp": (_CLUNK + _wait(2) + _THUD, sweep(NOISE, "C5", "C3", "43322111")),
}

# One for each family of chips. The screen plays them higher for each chip and line.
_AFTER_HOURS = {
    "chip.add": (_line(_ARCADE, 3, "C4 G4 - -"),),
    "chip.multiply": (sweep(PULSE, "C4", "C5", "5667") + _line(_ARCADE, 9, "C5+E5+G5"),),
    "chip.bend": (sweep(TRIANGLE, "G4", "C4", "3444") + sweep(TRIANGLE, "C4", "E5", "444332"),),
    "chip.cross": (_line(_BELL, 3, "G4 D4 D5 - -"),),
    "chip.grow": (_line(_MARIMBA, 2, "C4 D4 E4 G4 C5 - - -"),),
    "chip.secret": (_line(_CHIME, 4, "Eb4 F#4 C5 - -"),),
    "chip.earn": (_line(_BELL, 3, "E5 A5 E5 A5 - -"),),
}


def _released(steps: list[Step]) -> list[Step]:
    """The steps with their last few turned down, so that a ringing note is not chopped off."""
    return [
        step._replace(volume=min(step.volume, 2 * (len(steps) - age) - 1))
        for age, step in enumerate(steps)
    ]


def effects() -> dict[str, list[Voice]]:
    written = _CABINET | _CARDS | _RESULTS | _FIVE_SQUARED | _FRUIT_MACHINE | _SUB_GAMES
    written |= _CROSSHAND | _AFTER_HOURS
    return {
        name: [voice(fitted(_released(part), max(map(len, parts))), FINE_SPEED) for part in parts]
        for name, parts in written.items()
    }

"""Crosshand: a stroll in F major, for a morning with the paper."""

from tools.audio.instruments import CLARINET, HARP, HORN, PIANO, UPRIGHT
from tools.audio.notation import Section, Tune

_WALK = "R - - . F - - . |"
_OPENING = """
    A4 - C5 - F5 - E5 F5 | A5 - - G5 F5 - D5 -
    D5 - F5 - Bb5 - A5 G5 | G5 - - . E5 - C5 -
"""

_ACROSS = Section(
    "F | Dm | Gm | C7 | F | D7 | G7 | C7",
    melody=(
        PIANO,
        _OPENING
        + """A4 - C5 - F5 - G5 A5 | F#5 - - A5 D5 - C5 -
             B4 - D5 - G5 - F5 D5 | E5 - - - C5 - . .""",
    ),
    harmony=(HORN, ". * * - . * * - |"),
    bass=(UPRIGHT, _WALK * 7 + "R - - . F - L -"),
    drums="K . s . h . s h |",
)
_CLOSE = _ACROSS._replace(
    chords="F | Dm | Gm | C7 | F7 | Bb | Gm C7 | F",
    melody=(
        PIANO,
        _OPENING
        + """C5 - F5 - A5 - G5 F5 | D5 - - F5 Bb5 - A5 G5
             G5 - F5 D5 E5 - G5 E5 | F5 - - - - - . .""",
    ),
)
_DOWN = Section(
    "Bb | F | Gm7 | F | Bb | Am | G7 | C7",
    melody=(
        CLARINET,
        """
        F5 - - - D5 - Bb4 - | C5 - - - A4 - - . | Bb4 - C5 - D5 - F5 - | C5 - - - - - . .
        F5 - - - D5 - F5 G5 | A5 - - - E5 - C5 - | D5 - E5 - F5 - B4 - | C5 - - - G4 - . .
        """,
    ),
    harmony=(HARP, "1 - 2 - 3 - 2 - |"),
    bass=(UPRIGHT, "R - - - F - - . |"),
    drums="K . h . r . h . |",
)

TUNE = Tune((7, 5) * 4, (_ACROSS, _CLOSE, _DOWN, _CLOSE))
# A question, and its answer.
JINGLE = Tune(
    (5,) * 8,
    (
        Section(
            "F G7 | C7 F",
            melody=(CLARINET, "A4 C5 F5 A5 B5 - - . | G5 E5 C5 E5 F5 - - ."),
            harmony=(HORN, "* - . * * - . . | * - . * * - - ."),
            bass=(UPRIGHT, "R - - . R - - ."),
            drums="K . h . s . . . | K . h s K . . .",
        ),
    ),
)

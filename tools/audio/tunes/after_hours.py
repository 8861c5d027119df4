"""After Hours: a slow drive through D minor."""

from tools.audio.instruments import FLUTE, HARP, ORGAN, SLAP, SYNTH
from tools.audio.notation import Section, Tune

_PULSE = "R . R O . R O R |"
_BEAT = "K . h K S . h h | K . h . S . K o |"
_OPENING = """
    A4 - - D5 F5 - E5 D5 | A5 - - - F5 - - .
    F5 - - D5 Bb4 - D5 F5 | E5 - - - G5 - - .
"""

_STREET = Section(
    "Dm | Dm7 | Bbmaj7 | C | Dm | F | Gm7 | A7",
    melody=(
        SYNTH,
        _OPENING
        + """A4 - - D5 F5 - G5 A5 | C6 - - - A5 - G5 F5
             G5 - - F5 D5 - F5 G5 | E5 - - - C#5 - - .""",
    ),
    harmony=(HARP, "1 2 3 4 3 2 3 2 |"),
    bass=(SLAP, _PULSE),
    drums=_BEAT,
)
_HOME = _STREET._replace(
    chords="Dm | Dm7 | Bbmaj7 | C | Gm7 | Bb | A7 | Dm",
    melody=(
        SYNTH,
        _OPENING
        + """Bb5 - - A5 G5 - F5 G5 | F5 - - D5 Bb4 - D5 F5
             E5 - - G5 C#5 - E5 - | D5 - - - - - . .""",
    ),
)
_ROOFTOP = Section(
    "Bbmaj7 | Am7 | Gm7 | Fmaj7 | Bbmaj7 | Am7 | Em7b5 | A7",
    melody=(
        FLUTE,
        """
        D5 - F5 - A5 - - - | G5 - E5 - C5 - - . | Bb4 - D5 - F5 - - - | E5 - C5 - A4 - - .
        D5 - F5 - A5 - C6 A5 | G5 - - - E5 - G5 - | Bb5 - - - G5 - D5 - | C#5 - - - E5 - - .
        """,
    ),
    harmony=(ORGAN, "* - - . * - . * |"),
    bass=(SLAP, "R - - R F - R . |"),
    drums="K . h . s . h . | K . h K s . h o |",
)

TUNE = Tune((8,) * 8, (_STREET, _HOME, _ROOFTOP, _HOME))
# A sign that flickers, and then lights.
JINGLE = Tune(
    (5,) * 8,
    (
        Section(
            "Dm Bb | C Dm",
            melody=(SYNTH, "D5 . D5 . F5 . F5 A5 | G5 - E5 G5 A5 - - ."),
            harmony=(ORGAN, "* . * . * . * - | * - - . * - - ."),
            bass=(SLAP, "R . R . R . R O | R - R O R - - ."),
            drums="K . h . K . S S | K . S h C . . .",
        ),
    ),
)

"""CPoker's welcome: a bossa nova in A minor."""

from tools.audio.instruments import CLARINET, FLUTE, GUITAR, HARP, UPRIGHT
from tools.audio.notation import Section, Tune

_STRUM = "* - . * - . * - | . . * - . * - . |"
_SWAY = "R - - R F - - F |"
_CLAVE = "r h h r h h r h | K h r h K r h h |"

_OPENING = """
    E5 - - G5 - - B5 A5  | - - - F#5 - - .  .
    D5 - - F5 - - A5 G#5 | - - - E5  - - .  .
    E5 - - G5 - - B5 C6  | - - - Bb5 - - G5 A5
"""

_VERSE = Section(
    "Am7 | D7 | Dm7 | E7 | Am7 | C7 | Fmaj7 | E7",
    melody=(FLUTE, _OPENING + "- - - E5 - - C5 D5 | - - - B4 - - . ."),
    harmony=(GUITAR, _STRUM),
    bass=(UPRIGHT, _SWAY * 7 + "R - - R F - L -"),
    drums=_CLAVE,
)

_CLOSE = _VERSE._replace(
    chords="Am7 | D7 | Dm7 | E7 | Am7 | C7 | Bm7b5 E7 | Am7",
    melody=(FLUTE, _OPENING + "- - F5 D5 - - B4 G#4 | A4 - - - - - . ."),
    harmony=(GUITAR, _STRUM * 3 + "* - . * - . * - | . . C4 E4 G4 - E4 -"),
    drums=_CLAVE * 3 + "r h h r h h r h | K h r h T . t t",
)

_MIDDLE = Section(
    "Dm7 | G7 | Cmaj7 | A7 | Dm7 | Fm6 | Bm7b5 | E7",
    melody=(
        CLARINET,
        """
        . A4 C5 D5 F5 - E5 F5  | - - - D5  - - .  .
        . G4 B4 C5 E5 - D5 E5  | - - - C#5 - - .  .
        . D5 F5 G5 A5 - G5 Ab5 | - - - F5  - - D5 F5
        - -  -  D5 -  - B4 E5  | - - - -   . . .  .
        """,
    ),
    harmony=(HARP, "1 - 2 3 - 2 3 - | 1 - 2 3 - 2 4 3"),
    bass=(UPRIGHT, _SWAY + "R - - R F - - L"),
    drums="K h h s K h s h | K h s h K s h o |" * 3 + "K h h s K h s h | K . s s T . t .",
)

TUNE = Tune((7,) * 8, (_VERSE, _CLOSE, _MIDDLE, _CLOSE))

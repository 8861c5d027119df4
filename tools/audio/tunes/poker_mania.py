"""Poker Mania's title: tracker pop in A minor, with rippling chords over an octave bass."""

from tools.audio.instruments import CLARINET, HARP, ORGAN, PLUCK, SLAP, SYNTH
from tools.audio.notation import Section, Tune

_PUMP = "R - O . R - O . R - O . R R O . |"
_GALLOP = "R - R R O - R - R - R R O - F - |"
_BEAT = "K . h . S . h . K . K h S . h h |"
_DRIVE = "K . o . S . h h K . o . S . h K |"
_CRASH = "C . . . S . h . K . K h S . h h |"
_FILL = "K . h . S . h K S . T T t t S S |"

_RIFF = Section(
    "Am | G | F | E",
    melody=(
        PLUCK,
        """
        A4  - E5 A4  - C5 E5 - A5 - E5 - C5  - E5 -
        G4  - D5 G4  - B4 D5 - G5 - D5 - B4  - D5 -
        F4  - C5 F4  - A4 C5 - F5 - C5 - A4  - C5 -
        G#4 - B4 G#4 - B4 E5 - B4 - E5 - G#5 - B5 -
        """,
    ),
    harmony=(ORGAN, "* - - - - - * - - - - - * - - ."),
    bass=(SLAP, "R - - - - . R - - - - . R - O ."),
    drums="K . . . h . K . . . h . K . h h |" * 3 + "K . s . s . s s S . S . S S S S",
)

_THEME = Section(
    "Am7 | Am | F | G | Am7 | Am | Dm | E",
    melody=(
        SYNTH,
        """
        A4 - - E5 -  - A5 - G5  - E5 - D5 - E5 -
        -  - - -  C5 - D5 - E5  - -  - .  . .  .
        F4 - - C5 -  - F5 - A5  - G5 - F5 - C5 -
        D5 - - -  -  - B4 - G4  - B4 - D5 - G5 -
        A4 - - E5 -  - A5 - G5  - E5 - D5 - E5 -
        -  - - -  G5 - A5 - C6  - -  - B5 - A5 -
        F5 - - A5 -  - F5 - D5  - -  - E5 - F5 -
        E5 - - -  -  - B4 - G#4 - -  - .  . .  .
        """,
    ),
    harmony=(ORGAN, "* - . * - . * - . . * - * - . ."),
    bass=(SLAP, _PUMP),
    drums=_CRASH + _BEAT * 6 + _FILL,
)

_THEME_AGAIN = _THEME._replace(
    harmony=(HARP, "1 2 3 4 3 2 1 2 3 4 3 2 1 2 3 4"),
    drums=_CRASH + _DRIVE * 6 + _FILL,
)

_CHORUS = Section(
    "F | G | Em | Am | Dm | G | C | E7",
    melody=(
        CLARINET,
        """
        A5  - - - - - G5 - A5 - - - C6 - - -
        B5  - - - - - G5 - D5 - - - -  - . .
        G5  - - - - - E5 - G5 - - - B5 - - -
        A5  - - - - - E5 - C5 - - - -  - . .
        F5  - - - - - E5 - F5 - - - A5 - - -
        G5  - - - - - D5 - G5 - - - B5 - - -
        C6  - - - - - G5 - E5 - - - G5 - - -
        G#5 - - - - - B5 - -  - - - .  . . .
        """,
    ),
    harmony=(ORGAN, "* - - * - - * - * - - * - - * -"),
    bass=(SLAP, _GALLOP),
    drums=(_CRASH + _DRIVE * 2 + _FILL) * 2,
)

TUNE = Tune((3,) * 16, (_RIFF, _THEME, _THEME_AGAIN, _CHORUS))

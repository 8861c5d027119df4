"""Poker Mania beaten: a fanfare, a march in C, a hymn, and the march again a tone higher."""

from tools.audio.instruments import BRASS, FLUTE, HARP, HORN, ORGAN, TUBA
from tools.audio.notation import Section, Tune

_TREAD = "R - . R - . F - . R - . |"
_MARCH = "K . . S . s K . . S s s |"
_CRASH = "C . . . . s K . . S s s |"
_ROLL = "K . s S s s T T T t t t |"

_FANFARE = Section(
    "C | Bb | Ab Bb | Gsus4 G",
    melody=(
        BRASS,
        """
        C5  - - G4  C5 E5  G5  - - -  -  .   | F5 - - Bb4 D5 F5 Bb5 - - - - .
        Ab5 - - Eb5 F5 Ab5 Bb5 - - F5 G5 Bb5 | C6 - - -   -  -  B5  - - - - .
        """,
    ),
    harmony=(
        HORN,
        """
        E4 - - E4 G4  C5 E5 - - -  -   .  | D5 - - F4 Bb4 D5 F5 - - - - .
        C5 - - C5 Ab4 C5 D5 - - D5 Eb5 F5 | D5 - - -  -   -  D5 - - - - .
        """,
    ),
    bass=(TUBA, "R - - - - . R - - - - ."),
    drums="C . . . . . t . . t t t |" * 2 + "C . . . . . C . . . . . |" + _ROLL,
)

_THEME = Section(
    "C | G/B | Am | Em/G | F | C/E | Dm7 D7 | G",
    melody=(
        BRASS,
        """
        E5 - - -  - D5 E5  - - G5 - -  | D5 - - -  - -  G4 - - A4 - B4
        C5 - - -  - B4 C5  - - E5 - -  | B4 - - -  - -  G4 - - -  - .
        A4 - - C5 - F5 A5  - - -  - G5 | G5 - - E5 - C5 G5 - - -  - .
        F5 - - E5 - D5 F#5 - - A5 - F#5 | G5 - - -  - -  -  - - .  . .
        """,
    ),
    harmony=(ORGAN, "* - . * * * * - . * - . |" * 7 + "* - . G3 B3 D4 G4 - - F4 E4 D4"),
    bass=(TUBA, _TREAD * 7 + "G2 - . G2 - . A2 - . B2 - ."),
    drums=_CRASH + _MARCH * 6 + _ROLL,
)

_HYMN = Section(
    "Am | F | C | E7 | F | G | Bb | A7",
    melody=(
        FLUTE,
        """
        A5 - - - - -  E5  - - A5 - B5 | C6  - - - - -  A5  - - F5 - -
        G5 - - - - -  E5  - - G5 - A5 | B5  - - - - -  G#5 - - E5 - -
        A5 - - - - G5 A5  - - C6 - -  | B5  - - - - A5 B5  - - D6 - -
        D6 - - - - -  Bb5 - - D6 - -  | C#6 - - - - -  A5  - - -  - .
        """,
    ),
    harmony=(HARP, "1 2 3 4 3 2 1 2 3 4 3 2"),
    bass=(TUBA, "R - - - - - - - . F - - |" * 4 + _TREAD * 4),
    drums="K . . h . . h . . h . h |" * 4 + "K . . s . s K . . s s s |" * 3 + _ROLL,
)

_THEME_RAISED = _THEME._replace(
    harmony=(
        HORN,
        """
        G4 - - -  - F4 G4 - - E4 - -  | B3 - - D4 - G4 D4 - - F4 - G4
        E4 - - -  - D4 E4 - - A4 - -  | G4 - - E4 - G4 E4 - - B3 - -
        F4 - - A4 - -  C5 - - F5 - E5 | E5 - - C5 - G4 C5 - - G4 - -
        A4 - - -  - -  C5 - - -  - -  | B4 - - G4 B4 D5 B4 - - A4 - G4
        """,
    ),
    drums=(_CRASH + _MARCH * 2 + _ROLL) * 2,
    transpose=2,
)

_CODA = Section(
    "F G | Em Am | Ab Bb | C | C",
    melody=(
        BRASS,
        """
        A4  - - F4  A4 C5  D5  - - B4 D5 F5  | E5 - - G5 - E5 A5 - - - - .
        Ab5 - - Eb5 -  Ab5 Bb5 - - F5 -  Bb5 | C6 - - -  - -  -  - - - - -
        -   - - -   -  -   .   . . .  .  .
        """,
    ),
    harmony=(
        HARP,
        "1 2 3 4 3 2 1 2 3 4 3 2 |" * 3
        + "C4 E4 G4 C5 G4 C5 E5 C5 E5 G5 E5 G5 | E5 - - - - - . . . . . .",
    ),
    bass=(
        TUBA,
        "R - . R - . R - . R - . |" * 3 + "R - - - - - F - - - - - | R - - - - - . . . . . .",
    ),
    drums=_CRASH + _MARCH + "C . . . . . C . . . . . |" + _ROLL + "C . . . . . . . . . . .",
    transpose=2,
)

TUNE = Tune((5,) * 12, (_FANFARE, _THEME, _HYMN, _THEME_RAISED, _CODA))

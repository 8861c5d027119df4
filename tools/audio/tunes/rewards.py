"""The menu tunes that can be unlocked: a waltz in F, a blues in C and a march in B flat."""

from tools.audio.instruments import (
    BANJO,
    BRASS,
    CLARINET,
    FLUTE,
    GUITAR,
    HARP,
    HORN,
    ORGAN,
    PIANO,
    TUBA,
    UPRIGHT,
)
from tools.audio.notation import Section, Tune

_WALTZ = Section(
    "F | F | Gm | C7 | Gm | C7 | C7 | F",
    melody=(
        CLARINET,
        """
        C5  -   -   F5  A5  -   | A5  -   G5  F5  -   .
        Bb5 -   -   G5  D5  -   | E5  -   -   -   .   .
        Bb4 -   -   D5  G5  -   | G5  -   F5  E5  -   .
        C5  -   D5  E5  G5  -   | F5  -   -   -   -   .
        """,
    ),
    harmony=(HARP, ". . * - * -"),
    bass=(UPRIGHT, "R - - - - . | F - - - - ."),
    drums="K . s . s . |" * 7 + "K . s . s s",
)
_WALTZ_TURN = Section(
    "Dm | A7 | Dm | Bb | F | G7 | C | C7",
    melody=(
        FLUTE,
        """
        A5  -   G5  F5  E5  D5  | C#5 -   -   E5  A5  -
        A5  -   G5  F5  E5  F5  | D5  -   -   -   -   .
        C5  -   D5  C5  F5  A5  | B5  -   A5  G5  F5  -
        E5  -   F5  G5  A5  G5  | Bb5 -   -   G5  E5  .
        """,
    ),
    harmony=(HARP, "1 2 3 4 3 2"),
    bass=(UPRIGHT, "R - - - F -"),
    drums="K . h . h h",
)

_WALK, _SHUFFLE = "R - T - F - T - |", "K . h h S . h h |"
_BLUES = Section(
    "C7 | F7 | C7 | C7 | F7 | F7 | C7 | C7 | G7 | F7 | C7 | G7",
    melody=(
        PIANO,
        """
        G4  A4  C5  Eb5 E5  -   G5  -   | F5  Eb5 C5  A4  C5  -   -   .
        G4  A4  C5  Eb5 E5  -   G5  A5  | Bb5 -   A5  G5  E5  -   -   .
        A5  -   G5  F5  Eb5 -   C5  D5  | Eb5 -   D5  C5  A4  -   -   .
        G4  A4  C5  Eb5 E5  -   C5  A4  | C5  -   -   -   .   .   E5  F5
        G5  -   G5  F#5 F5  -   D5  -   | F5  -   F5  E5  Eb5 -   C5  -
        E5  G5  E5  D5  C5  -   A4  C5  | B4  -   D5  -   G4  -   -   .
        """,
    ),
    harmony=(ORGAN, "* - . * . . * ."),
    bass=(UPRIGHT, _WALK),
    drums=_SHUFFLE * 11 + "K . S S T T t t",
)
_BLUES_BRIDGE = Section(
    "F7 | F#dim7 | C7 | A7 | D7 | G7 | C7 | G7",
    melody=(
        CLARINET,
        """
        A5  -   -   -   F5  -   A5  -   | A5  -   -   F#5 Eb5 -   C5  -
        G5  -   -   -   E5  -   G5  -   | G5  -   -   E5  C#5 -   A4  .
        F#5 -   -   A5  C5  -   D5  E5  | F5  -   -   D5  B4  -   G4  -
        C5  -   E5  -   G5  -   E5  -   | D5  -   -   -   -   -   .   .
        """,
    ),
    harmony=(GUITAR, "* - * - * - * -"),
    bass=(UPRIGHT, _WALK),
    drums="K . h h s . h h |" * 7 + "K . s s S . S S",
)

_STEP = "R - . . F - . . |"
_MARCH = Section(
    "Bb | Bb | Eb | Bb | Cm | Bb | F7 | Bb",
    melody=(
        BRASS,
        """
        F5  -   .   F5  D5  -   Bb4 D5  | F5  -   Bb5 -   F5  -   -   .
        G5  -   .   G5  Eb5 -   G5  Bb5 | F5  -   -   -   D5  -   -   .
        Eb5 -   .   D5  C5  -   Eb5 G5  | F5  -   D5  -   Bb4 -   D5  -
        C5  -   F5  -   A5  -   G5  A5  | Bb5 -   -   -   .   .   .   .
        """,
    ),
    harmony=(BANJO, ". . * - . . * -"),
    bass=(TUBA, _STEP),
    drums="K . S . K . S s |" * 7 + "K . S s S s S .",
)
_TRIO = Section(
    "Eb | Eb | Ab | Eb | Cm | Gm | C7 | F7",
    melody=(
        CLARINET,
        """
        G5  -   -   -   -   -   F5  Eb5 | Bb4 -   -   -   Eb5 -   G5  -
        Ab5 -   -   G5  Eb5 -   C5  -   | Bb4 -   -   -   -   -   .   .
        C5  -   -   D5  Eb5 -   G5  -   | G5  -   -   F5  D5  -   Bb4 -
        C5  -   E5  -   G5  -   Bb5 -   | A5  -   F5  -   Eb5 -   C5  .
        """,
    ),
    harmony=(HORN, "1 - 2 - 3 - 2 -"),
    bass=(TUBA, _STEP),
    drums="K . s . K . s . |" * 7 + "s s s s S . S .",
)

TUNES = {
    "waltz": Tune(
        (6,) * 6, (_WALTZ, _WALTZ._replace(melody=(PIANO, _WALTZ.melody[1])), _WALTZ_TURN, _WALTZ)
    ),
    "blues": Tune((10, 6) * 4, (_BLUES, _BLUES_BRIDGE)),
    "march": Tune((5,) * 8, (_MARCH, _MARCH._replace(melody=(PIANO, _MARCH.melody[1])), _TRIO)),
}

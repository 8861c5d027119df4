"""The cabinet's own tune: a swung rag in C, with a quiet trio in F."""

from tools.audio.instruments import BANJO, CLARINET, FLUTE, HARP, HORN, PIANO, UPRIGHT
from tools.audio.notation import Section, Tune

_STRIDE = ". . * . . . * . |"
_TWO_BEAT = "R - - . F - - . |"
_WALK = "R - T - F - L - |"
_BRUSHES = "K . s h K . s h |"
_RIDE = "K . o h h . s h |"
_HATS = "h . h h h . h h |"

_VAMP = Section(
    "C C#dim7 | Dm7 G7 | C C#dim7 | G7",
    melody=(
        PIANO,
        """
        C5 . E5 G5 . G5 E5  . | F5 . A5 G5 -  - . .
        C5 . E5 G5 . G5 Bb5 . | B5 . G5 F5 D5 . . .
        """,
    ),
    harmony=(BANJO, _STRIDE * 3 + "* . . . . . . ."),
    bass=(UPRIGHT, _TWO_BEAT * 3 + "G2 - . . G2 - B2 -"),
    drums=_HATS * 3 + "K . . s S . T t",
)

_HOOK = """
    G4 A4 C5  E5 - C5 D5  E5 | - - D5 B4  - - . .
    A4 B4 C#5 G5 - E5 F#5 G5 | - - E5 C#5 - - . .
"""
# The banjo answers in the melody's gaps.
_ANSWERS = f"{_STRIDE} . . * . . G#4 F#4 E4 | {_STRIDE} . . * . . E4 F#4 G4 |"

_QUESTION = Section(
    "C | E7 | A7 | A7 | D7 | G7 | C A7 | D7 G7",
    melody=(
        CLARINET,
        _HOOK
        + """
        F#5 - A5 F#5 -  D5 E5  F#5 | F5 - G5 F5 - D5 B4 D5
        E5  - C5 G4  A4 -  C#5 E5  | D5 - A4 B4 - -  .  .
        """,
    ),
    harmony=(BANJO, _ANSWERS + _STRIDE * 4),
    bass=(UPRIGHT, _TWO_BEAT * 3 + "A2 - B2 - C3 - C#3 -|" + _TWO_BEAT * 3 + "R - - . R - L -"),
    drums=_BRUSHES * 7 + "K . s h K s S .",
)

_REPLY = Section(
    "C | E7 | A7 | A7 | D7 | G7 | C G7 | C C7",
    melody=(
        CLARINET,
        _HOOK
        + """
        F#5 - A5 F#5 -  D5 E5 F#5 | G5 - F5 D5 - B4 D5 D#5
        E5  - G5 E5  D5 -  B4 C5  | -  - -  .  . .  .  .
        """,
    ),
    harmony=(BANJO, _ANSWERS + _STRIDE * 3 + ". . E4 G4 Bb4 - A4 G4"),
    bass=(
        UPRIGHT,
        """
        C3 - G2 - C3 - D3 - | E3 - B2 - E3 - Bb2 - | A2 - C#3 - E3 - G2 - | A2 - B2 - C3 - C#3 -
        D3 - C3 - A2 - F#2 - | G2 - A2 - B2 - G2 - | C3 - E3 - D3 - G2 - | C3 - G2 - C3 - E2 -
        """,
    ),
    drums=_RIDE * 7 + "K . s s S . T t",
)

_BRIDGE = Section(
    "F | F#dim7 | C/G | A7 | Dm | D7 | G7 | G7",
    melody=(
        PIANO,
        """
        A5 - -  - .  F5 G5 A5 | -   - F#5 - D#5 - C5 D#5
        G5 - -  - .  E5 F5 G5 | -   - E5  - C#5 - A4 C#5
        F5 - -  - .  D5 E5 F5 | F#5 - D5  - C5  - A4 C5
        B4 - D5 - F5 -  A5 G5 | -   - .   . .   . .  .
        """,
    ),
    harmony=(
        HORN,
        """
        C4 - - F4 - - - . | D#4 - - A4  - - - . | E4 - - G4 - - -  . | C#4 - - G4 - - - .
        F4 - - A4 - - - . | A4  - - F#4 - - - . | F4 - - -  - - D4 B3 | -  - . .  . . . .
        """,
    ),
    bass=(
        UPRIGHT,
        """
        F2 - A2 - C3 - F2 - | F#2 - A2 - C3 - F#2 - | G2 - C3 - E3 - G2 - | A2 - E3 - A2 - C#3 -
        D3 - A2 - F2 - A2 - | D3 - C3 - A2 - F#2 - | G2 - B2 - D3 - B2 G2 | - - . . G2 - B2 -
        """,
    ),
    drums="C . . h K . s h |" + _RIDE * 5 + "K . s h K . s C | . . . s T T t t",
)

_TRIO_OPENING = """
    C5 - - -  F5 - -  G5 | A5 - - - E5 - - .
    F5 - - E5 F5 - A5 C6 | -  - - - A5 - - .
"""
_TRIO = Section(
    "F | A7 | Dm | F7 | Bb | Bbm | F D7 | Gm7 C7",
    melody=(
        FLUTE,
        _TRIO_OPENING
        + """
        Bb5 - - A5 Bb5 - F5 D5 | Db5 - -  -  F5 - G5 -
        A5  - - F5 F#5 - A5 -  | G5  - D5 E5 -  - .  .
        """,
    ),
    harmony=(HARP, ". . 2 3 . . 2 ."),
    bass=(UPRIGHT, _TWO_BEAT),
    drums=_HATS * 7 + "h . h h K . s s",
)

_WAY_HOME = Section(
    "F | A7 | Dm | F7 | Bb | Bdim7 | C A7 | D7 G7",
    melody=(
        FLUTE,
        _TRIO_OPENING
        + """
        D6 - - C6 D6 - Bb5 F5  | G#5 - -   -  B5 - D6 -
        C6 - - G5 A5 - E5  C#5 | D5  - F#5 G5 -  - .  .
        """,
    ),
    harmony=(HARP, "1 2 3 4 - 3 2 3"),
    bass=(UPRIGHT, _WALK * 6 + "R - T - R - L - |" * 2),
    drums=_BRUSHES * 7 + "K . s s S . T t",
)

TUNE = Tune((7, 4) * 4, (_VAMP, _QUESTION, _REPLY, _BRIDGE, _REPLY, _TRIO, _WAY_HOME))

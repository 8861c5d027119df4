"""Poker Mania in play: a lounge band that warms up at each milestone on the way to £100."""

from tools.audio.instruments import (
    BANJO,
    BRASS,
    CLARINET,
    FLUTE,
    GUITAR,
    HARP,
    ORGAN,
    PIANO,
    SLAP,
    SYNTH,
    UPRIGHT,
    Instrument,
)
from tools.audio.notation import Section, Tune

_OPENING = """
    A4 - - C5 E5 - -  . | D5  - C5 A4 -  - . . | Bb4 - - D5 F5 - - . | E5 - D5 C5 - - . .
    C5 - - E5 G5 - E5 . | F#5 - D5 C5 A4 - . . |
"""
# Each is its chords and its melody.
_STROLL = (
    "Fmaj7 | Dm7 | Gm7 | C7 | Am7 | D7 | Gm7 | C7",
    _OPENING + "Bb4 - A4 Bb4 D5 - F5 - | E5 - - - - - . .",
)
_HOME = (
    "Fmaj7 | Dm7 | Gm7 | C7 | Am7 | D7 | Gm7 C7 | F6",
    _OPENING + "Bb4 - D5 F5 E5 - G4 A4 | F4 - - - - - . .",
)
_BRIDGE = (
    "Bbmaj7 | Bbm6 | Am7 | Dm7 | G7 | G7 | Gm7 | C7",
    """
    D5 - F5 -  A5 - -  .  | G5 - F5 Db5 - - .  .  | C5  - E5 - G5 - -  .   | F5 - E5 D5 -  - . .
    B4 - D5 F5 -  - E5 D5 | G5 - -  -   . . D5 B4 | Bb4 - D5 - F5 - D5 Bb4 | C5 - -  -  G4 - . .
    """,
)
_STRUT = (
    "Dm7 | G7 | Dm7 | G7 | Bbmaj7 | Am7 | Gm7 | A7",
    """
    D5 . D5 F5 A5 - G5 F5 | G5 - D5 .  B4 - . . | D5 . D5 F5 A5  - C6 A5 | B5 - G5  . D5 - . .
    F5 - A5 F5 D5 - F5 A5 | G5 - E5 C5 E5 - . . | D5 - F5 D5 Bb4 - D5 F5 | E5 - C#5 - A4 - . .
    """,
)
_CLIMB = (
    "Gm7 | Am7 | Bbmaj7 | C7 | Dm7 | Bbmaj7 | Gm7 | A7",
    """
    G4 Bb4 D5 F5 - - D5 . | A4 C5 E5 G5 - - E5 . | Bb4 D5 F5 A5 - - F5 . | C5 E5 G5 A5 Bb5 - G5 .
    A5 -   -  F5 D5 - F5 A5 | Bb5 - A5 F5 D5 - . . | G5 - F5 D5 Bb4 - D5 G5 | A5 - - - E5 - C#5 .
    """,
)


def _played(
    groove: tuple[int, int],
    strains: tuple[tuple[str, str], ...],
    lead: Instrument,
    harmony: tuple[Instrument, str],
    bass: tuple[Instrument, str],
    beat: str,
    transpose: int = 0,
) -> Tune:
    drums = f"{beat} |" * 7 + "K . s s T . t s"
    sections = (
        Section(chords, (lead, melody), harmony, bass, drums, transpose)
        for chords, melody in strains
    )
    return Tune(groove * 4, tuple(sections))


# The first is for an empty bank, and the others for each milestone.
TUNES = (
    _played(
        (11, 6),
        (_STROLL, _HOME, _BRIDGE, _HOME),
        FLUTE,
        (GUITAR, ". . * - . . * -"),
        (UPRIGHT, "R - - . F - - ."),
        "K . h . s . h h",
    ),
    _played(
        (10, 5),
        (_STROLL, _HOME, _BRIDGE, _STRUT),
        CLARINET,
        (HARP, "1 2 3 2 4 3 2 3"),
        (UPRIGHT, "R - T - F - L -"),
        "K . s h K . s h",
        transpose=2,
    ),
    _played(
        (7, 7),
        (_STRUT, _BRIDGE, _HOME, _STRUT, _CLIMB),
        PIANO,
        (BANJO, "* . * * . * . *"),
        (UPRIGHT, "R - - R F - R L"),
        "K h S h K K S h",
    ),
    _played(
        (6, 6),
        (_STRUT, _CLIMB, _BRIDGE, _STROLL, _CLIMB),
        SYNTH,
        (ORGAN, "* - . * - . * -"),
        (SLAP, "R O R O R O F O"),
        "K h S o K h S h",
        transpose=2,
    ),
    _played(
        (5, 5),
        (_CLIMB, _STRUT, _CLIMB, _BRIDGE, _HOME, _STRUT),
        BRASS,
        (HARP, "1 2 3 4 3 2 1 2"),
        (SLAP, "R R O R R O F O"),
        "K h S K K h S o",
        transpose=3,
    ),
)

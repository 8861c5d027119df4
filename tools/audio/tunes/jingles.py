"""Tunes of two bars, played once."""

from tools.audio.instruments import (
    BRASS,
    CLARINET,
    FLUTE,
    GUITAR,
    HARP,
    HORN,
    ORGAN,
    PIANO,
    PLUCK,
    SLAP,
    SYNTH,
    TUBA,
    UPRIGHT,
)
from tools.audio.notation import Section, Tune

# Five notes up a row, then five down a column.
_FIVE_SQUARED = Section(
    "C F | G7 C",
    melody=(CLARINET, "C5 D5 E5 G5 A5 - - . | G5 F5 D5 B4 C5 - - ."),
    harmony=(HORN, "E4 F4 G4 E4 F4 - - . | B4 A4 F4 D4 E4 - - ."),
    bass=(TUBA, "R - - . R - - ."),
    drums="K . h h s . . . | K . h h s . . .",
)
_CPOKER = Section(
    "Dm7 G7 | Cmaj7",
    melody=(FLUTE, "F5 A5 C6 B5 - G5 D5 E5 | - - G5 B5 - - - ."),
    harmony=(GUITAR, "* - . . * - . * | - - . * - - - ."),
    bass=(UPRIGHT, "R - - R R - - L | R - - - - - - ."),
    drums="K h r h K r h h | K . . o . . . .",
)
_POKER_MANIA = Section(
    "F G | A",
    melody=(SYNTH, "F4 A4 C5 F5 - A5 G4 B4 D5 G5 - B5 | A5 - E5 A5 - - - - - - . ."),
    harmony=(ORGAN, "* - . * - . * - . * - . | * - . * - - - - - - . ."),
    bass=(SLAP, "R - O R - O R - O R - O | R - O R - - - - - - . ."),
    drums="K . h S . h K . h S S S | K . S C . . . . . . . .",
)
_WON = Section(
    "C F | G7 C",
    melody=(BRASS, "G4 C5 E5 G5 - E5 A5 - - F5 G5 A5 | B5 - G5 D5 G5 B5 C6 - - - - ."),
    harmony=(HORN, "E4 G4 C5 E5 - C5 F5 - - A4 Bb4 C5 | D5 - B4 F4 B4 F5 E5 - - - - ."),
    bass=(TUBA, "R - . F - . R - . T - . | R - . R - . R - - - - ."),
    drums="K . . S . s K . . S s s | K . s T T t C . . . . .",
)
_LOST = Section(
    "Am Dm | E7 Am",
    melody=(CLARINET, "E5 - C5 A4 F5 - D5 A4 | B4 - G#4 - A4 - - ."),
    harmony=(HORN, "C4 - E4 - D4 - F4 - | D4 - - - C4 - - ."),
    bass=(TUBA, "R - - - R - - ."),
    drums="t . . . t . . . | t . . s K . . .",
)
# It ends on a chord that is neither major nor minor.
_DRAWN = Section(
    "F G | Csus4",
    melody=(PIANO, "A4 C5 F5 - B4 D5 G5 - | F5 - C5 G5 - - - ."),
    harmony=(HORN, "F4 - A4 - G4 - B4 - | G4 - - F4 - - - ."),
    bass=(TUBA, "R - - . R - - . | R - - - - - - ."),
    drums="K . s . K . s . | K . . o . . . .",
)
_BROKE = Section(
    "Cm Fm | G7 Cm",
    melody=(BRASS, "G5 - Eb5 C5 Ab4 - C5 Ab4 | G4 F4 Eb4 D4 C4 - - ."),
    harmony=(HORN, "Eb4 - G4 - F4 - - - | B3 - - - G3 - - ."),
    bass=(TUBA, "C3 - - - Ab2 - F2 - | G2 - - - C2 - - ."),
    drums="K . . s K . . s | T . t . K . . .",
)
_HIGH_SCORE = Section(
    "C D7 | G7 C",
    melody=(PLUCK, "E5 G5 C6 G5 E5 G5 F#5 A5 D6 A5 F#5 A5 | B5 G5 B5 D6 - B5 C6 G5 C6 - - ."),
    harmony=(HARP, "1 2 3 4 3 2 1 2 3 4 3 2 | 1 2 3 4 3 2 * - - - - ."),
    bass=(TUBA, "R - . F - . R - . F - . | R - . F - . R - - - - ."),
    drums="K . h S . h K . h S . h | K . s S s s C . . . . .",
)

JINGLES = {
    "jingle.five-squared": Tune((4,) * 8, (_FIVE_SQUARED,)),
    "jingle.cpoker": Tune((6,) * 8, (_CPOKER,)),
    "jingle.poker-mania": Tune((3,) * 12, (_POKER_MANIA,)),
    "match.won": Tune((4,) * 12, (_WON,)),
    "match.lost": Tune((6,) * 8, (_LOST,)),
    "match.drawn": Tune((5,) * 8, (_DRAWN,)),
    "broke": Tune((7,) * 8, (_BROKE,)),
    "high-score": Tune((4,) * 12, (_HIGH_SCORE,)),
}

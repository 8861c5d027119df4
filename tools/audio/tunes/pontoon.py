"""The picture before Pontoon: a sailor's jig in G, since a pontoon is also a boat."""

from tools.audio.instruments import BANJO, CLARINET, FLUTE, HARP, HORN, PIANO, TUBA
from tools.audio.notation import Section, Tune

_OOM_PAH = "R - . F - . |"
_SKIP = "K . h s . h |"

_JIG_MELODY = """
    D5 - B4 G4 B4 D5 | E5 - G5  D5 - B4 | G5  - F#5 G5 D5 B4 | A4 - B4 C5 - .
    D5 - B4 G4 B4 D5 | E5 - F#5 G5 - E5 | F#5 - D5  A4 B4 C5 | B4 - G4 G4 - .
"""

_JIG = Section(
    "G | C G | G | D7 | G | C | D7 | G",
    melody=(PIANO, _JIG_MELODY),
    harmony=(BANJO, ". . * . . *"),
    bass=(TUBA, _OOM_PAH * 3 + "D3 - C3 A2 - F#2 |" + _OOM_PAH * 3 + "G2 - D3 G2 - ."),
    drums=_SKIP * 7 + "K . s S s s",
)

_JIG_IN_THIRDS = _JIG._replace(
    melody=(CLARINET, _JIG_MELODY),
    harmony=(
        HORN,
        """
        B4 - G4 D4 G4 B4 | C5 - E5 B4 - G4 | B4 - A4 B4  -  G4 | F#4 - G4 A4 - .
        B4 - G4 D4 G4 B4 | C5 - D5 E5 - C5 | A4 - -  F#4 G4 A4 | G4  - D4 B3 - .
        """,
    ),
    drums="K . h S . h |" * 7 + "K . S T T t",
)

_SWELL = Section(
    "Em | Bm | C | G | Am | Em | A7 | D7",
    melody=(
        FLUTE,
        """
        G5 -  -  E5 F#5 G5  | F#5 - D5 B4 - .  | E5  - -  C5 D5 E5 | D5  - B4 G4 - .
        A4 C5 E5 A5 -   F#5 | G5  - E5 B4 - D5 | C#5 - E5 G5 -  E5 | F#5 - E5 D5 - .
        """,
    ),
    harmony=(HARP, "1 2 3 2 3 2"),
    bass=(TUBA, "R - - - - F |" * 7 + "D3 - C3 A2 - F#2"),
    drums="K . . r . h |" * 7 + "s s s S . S",
)

TUNE = Tune((6, 4, 5) * 2, (_JIG, _JIG_IN_THIRDS, _SWELL, _JIG_IN_THIRDS))

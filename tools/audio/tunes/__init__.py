"""The music, written in the notation of `tools.audio.notation`."""

from tools.audio.tunes import cpoker, ending, jingles, poker_mania, pontoon, title

TUNES = {
    "title": title.TUNE,
    "ending": ending.TUNE,
    "cpoker.welcome": cpoker.TUNE,
    "poker-mania.title": poker_mania.TUNE,
    "pontoon": pontoon.TUNE,
}
JINGLES = jingles.JINGLES

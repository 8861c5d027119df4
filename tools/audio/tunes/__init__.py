"""The music, written in the notation of `tools.audio.notation`."""

from tools.audio.tunes import arcade, cpoker, ending, jingles, poker_mania, pontoon, title

TUNES = {
    "title": title.TUNE,
    "ending": ending.TUNE,
    "cpoker.welcome": cpoker.TUNE,
    "poker-mania.title": poker_mania.TUNE,
    "pontoon": pontoon.TUNE,
    **{f"poker-mania.stage.{stage}": tune for stage, tune in enumerate(arcade.TUNES)},
}
JINGLES = jingles.JINGLES

"""The music, written in the notation of `tools.audio.notation`."""

from tools.audio.tunes import arcade, cpoker, ending, jingles, poker_mania, pontoon, rewards, title

TUNES = {
    "title": title.TUNE,
    "ending": ending.TUNE,
    "cpoker.welcome": cpoker.TUNE,
    "poker-mania.title": poker_mania.TUNE,
    "pontoon": pontoon.TUNE,
    **{f"poker-mania.stage.{stage}": tune for stage, tune in enumerate(arcade.TUNES)},
    **{f"title.{name}": tune for name, tune in rewards.TUNES.items()},
}
JINGLES = jingles.JINGLES

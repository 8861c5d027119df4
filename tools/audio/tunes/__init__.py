"""The music, written in the notation of `tools.audio.notation`."""

from tools.audio.tunes import (
    after_hours,
    arcade,
    cpoker,
    crosshand,
    ending,
    jingles,
    poker_mania,
    pontoon,
    rewards,
    title,
)

TUNES = {
    "title": title.TUNE,
    "ending": ending.TUNE,
    "cpoker.welcome": cpoker.TUNE,
    "poker-mania.title": poker_mania.TUNE,
    "crosshand": crosshand.TUNE,
    "after-hours": after_hours.TUNE,
    "pontoon": pontoon.TUNE,
    **{f"poker-mania.stage.{stage}": tune for stage, tune in enumerate(arcade.TUNES)},
    **{f"title.{name}": tune for name, tune in rewards.TUNES.items()},
}
JINGLES = jingles.JINGLES | {
    "jingle.crosshand": crosshand.JINGLE,
    "jingle.after-hours": after_hours.JINGLE,
}

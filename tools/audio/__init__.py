"""The tunes and sound effects."""

from tools.audio.voice import Voice

TUNES = """title ending cpoker.welcome poker-mania.title pontoon jingle.five-squared jingle.cpoker
jingle.poker-mania match.won match.lost match.drawn broke high-score"""
EFFECTS = """move select back refuse type pause page coach undo notice button tick count countdown
go shuffle deal flip place lift discard gather win.1 win.2 win.3 win.4 win.5 win.6 win.7 win.8
win.9 lose tie flip-earned tally coin coins hold nudge nudges-won ladder.up ladder.fall collect
fine higher-lower.start higher-lower.right find-the-ace.start find-the-ace.reveal
chase-the-ace.start chase-the-ace.swap fuse explosion skill-cash.start skill-cash.step
accumulator.start accumulator.double repeat.start repeat.yes zap shield jackpot cashpot bonus
twist bust"""


def tracks() -> dict[str, list[Voice]]:
    beep = Voice([36, -1], [0], [3], [3], 10)
    return {name: [beep] * 4 for name in TUNES.split()} | {name: [beep] for name in EFFECTS.split()}

"""The tunes and sound effects."""

from tools.audio.effects import effects
from tools.audio.notation import arranged
from tools.audio.tunes import JINGLES, TUNES
from tools.audio.voice import Voice


def tracks() -> dict[str, list[Voice]]:
    return {name: arranged(tune) for name, tune in (TUNES | JINGLES).items()} | effects()

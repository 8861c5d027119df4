"""The tunes and sound effects."""

from tools.audio.voice import Voice


def tracks() -> dict[str, list[Voice]]:
    return {}

"""Plays the tunes and effects. Nothing here waits on a sound, so it works with no sound device."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pyxel

from cabinet.hardware import resources

FULL_GAIN = 0.125
TOP_NOTE = 59
MUSIC_CHANNELS = (0, 1, 2, 3)
# The groups of channels for effects of one, two and three voices. An effect can cut only another
# of its own size, so a tick never cuts a fanfare, and two fanfares never sound together.
EFFECT_CHANNELS = {1: ((4,), (5,)), 2: ((6, 7), (8, 9)), 3: ((10, 11, 12),)}

# The effect last played on each group of channels, longest ago first.
_last_played: dict[tuple[int, ...], str] = {}
_looping: str | None = None
_hushes = 0


@cache
def _channels() -> list[pyxel.Channel]:
    added = [pyxel.Channel() for size in EFFECT_CHANNELS.values() for group in size for _ in group]
    channels = [pyxel.channels[number] for number in MUSIC_CHANNELS] + added
    resources.assign(pyxel.channels, channels)
    return channels


def _voice_count(name: str) -> int:
    try:
        return len(resources.index()["tracks"][name])
    except KeyError:
        raise ValueError(f"there is no sound called {name!r}") from None


@cache
def sounds(name: str, pitch: int) -> list[pyxel.Sound]:
    """A tune or effect as Pyxel plays it: one sound for each voice."""
    built = []
    for voice in resources.voices(name):
        sound = pyxel.Sound()
        sound.set(*voice)
        if pitch:
            resources.assign(sound.notes, [_raised(note, pitch) for note in sound.notes])
        built.append(sound)
    return built


def _raised(note: int, pitch: int) -> int:
    return note if note < 0 else min(max(note + pitch, 0), TOP_NOTE)


def _claim(groups: tuple[tuple[int, ...], ...], name: str) -> tuple[int, ...]:
    """An effect restarts where it last played; else it takes the group left alone longest."""
    own = [group for group in groups if _last_played.get(group) == name]
    unused = [group for group in groups if group not in _last_played]
    group = (own or unused or [group for group in _last_played if group in groups])[0]
    _last_played.pop(group, None)
    _last_played[group] = name
    return group


def _start(group: tuple[int, ...], voices: list[pyxel.Sound], loop: bool) -> None:
    for number, voice in zip(group, voices, strict=True):
        _channels()[number].play(voice, loop=loop)


def play(name: str, pitch: int = 0) -> None:
    """Play an effect, `pitch` semitones higher than it is written."""
    groups = EFFECT_CHANNELS.get(_voice_count(name))
    if groups is None:
        raise ValueError(f"{name!r} is a tune, not an effect")
    if not _hushes:
        _start(_claim(groups, name), sounds(name, pitch), loop=False)


def play_tune(name: str, loop: bool = True) -> None:
    """Play a tune in place of the last one. A tune that is already looping carries on."""
    global _looping
    name = resources.styled(name, "tracks")
    if _voice_count(name) != len(MUSIC_CHANNELS):
        raise ValueError(f"{name!r} is an effect, not a tune")
    if _hushes or (loop and name == _looping):
        return
    _looping = name if loop else None
    _start(MUSIC_CHANNELS, sounds(name, 0), loop)


def stop_tune() -> None:
    global _looping
    if _hushes:
        return
    _looping = None
    for number in MUSIC_CHANNELS:
        _channels()[number].stop()


def set_volumes(music: float, effects: float) -> None:
    """Set both volumes, each from 0 to 1. Sounds that are playing follow at once."""
    if not (0 <= music <= 1 and 0 <= effects <= 1):
        raise ValueError(f"volumes run from 0 to 1, not {music} and {effects}")
    for number, channel in enumerate(_channels()):
        channel.gain = FULL_GAIN * (music if number in MUSIC_CHANNELS else effects)


@contextmanager
def hushed() -> Iterator[None]:
    """Inside this no sound starts or stops, though a wrong name is still refused."""
    global _hushes
    _hushes += 1
    try:
        yield
    finally:
        _hushes -= 1

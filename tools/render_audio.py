"""Write every tune and effect in resources.pyxres as a WAV file, and measure it.

Peaks are in dB below full scale. Loudness is K-weighted, after ITU-R BS.1770 but without its
gate: for a tune the whole of it, and for an effect its loudest tenth of a second.
"""

import argparse
import json
import math
import os
import wave
from array import array
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyxel

from cabinet.hardware import sound
from tools.audio import tracks

RATE = 22_050
FULL_SCALE = 32_768
# A tune is written with this much of its second time round, so that the join can be heard.
OVERLAP_SECONDS = 0.5
_MOMENT = RATE // 10


class Measure(NamedTuple):
    name: str
    seconds: float
    peak: float
    loudness: float


def read(path: Path) -> Sequence[int]:
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def _response(
    delay: np.ndarray, hertz: float, q: float, gains: tuple[float, float, float]
) -> np.ndarray:
    """Of a second-order filter with the given gains below, at and above its frequency."""
    low, middle, high = gains
    pitch = (1 - delay) / (1 + delay) / math.tan(math.pi * hertz / RATE)
    return np.asarray((low + middle * pitch / q + high * pitch**2) / (1 + pitch / q + pitch**2))


def loudness(samples: Sequence[float], window: int) -> float:
    """The loudness in LUFS of the loudest stretch of `window` samples."""
    # A second of silence keeps the filters' ringing from coming round to the start.
    size = (len(samples) // RATE + 2) * RATE
    delay = np.exp(-1j * math.tau * np.fft.rfftfreq(size))
    shelf = _response(delay, 1682, 0.7072, (1, 1.2587, 1.5849))
    low_cut = _response(delay, 38.1, 0.5003, (0, 0, 1))
    weighted = np.fft.irfft(np.fft.rfft(samples, size) * shelf * low_cut)[: len(samples)]
    totals = np.cumsum(np.append(0, weighted**2))
    energy = (totals[window:] - totals[:-window]).max() if window < len(totals) else totals[-1]
    return 10 * math.log10(energy / window / FULL_SCALE**2) - 0.691


def render(folder: Path) -> Iterator[Measure]:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pyxel.init(16, 16, headless=True)
    for name in tracks():
        voices = sound.sounds(name, 0)
        seconds = voices[0].total_sec() or 0
        is_tune = len(voices) == len(sound.MUSIC_CHANNELS)
        pyxel.sounds[: len(voices)] = voices
        music = pyxel.Music()
        music.set(*([number] for number in range(len(voices))))
        path = folder / f"{name}.wav"
        music.save(str(path), seconds + (OVERLAP_SECONDS if is_tune else 0))
        samples = read(path)
        peak = 20 * math.log10(max(max(samples), -min(samples)) / FULL_SCALE)
        once = samples[: round(seconds * RATE)]
        yield Measure(name, seconds, peak, loudness(once, len(once) if is_tune else _MOMENT))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("--json", action="store_true", help="print one object a line")
    arguments = parser.parse_args()
    try:
        arguments.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make the folder {arguments.folder}: {error.strerror}")
    row = "{:<20} {:6.2f} s  peak {:5.1f} dB  loudness {:5.1f} LUFS"
    for measure in render(arguments.folder.resolve()):
        print(json.dumps(measure._asdict()) if arguments.json else row.format(*measure))


if __name__ == "__main__":
    main()

"""The browser's way of keeping a picture gives just what Pyxel's own does."""

from contextlib import nullcontext
from random import Random

import pytest
import pyxel

from cabinet.hardware import video

EFFECTS = {
    "plain": nullcontext,
    "clipped": lambda: video.clipped(20, 30, 300, 200),
    "dithered": lambda: video.dithered(0.5),
    "recoloured": lambda: video.recoloured({1: 2, 3: 4}),
}
AREAS = [
    (0, 0, 640, 448),
    (0, 448, 640, 32),
    (17, 23, 301, 99),
    (-5, -17, 60, 70),
    (600, 470, 90, 40),
]


@pytest.mark.parametrize("shift", [(0, 0), (-12, 9)])
@pytest.mark.parametrize("effect", EFFECTS)
def test_rows_and_images_draw_the_same(wide_picture, effect, shift):
    noise = bytes(byte % 16 for byte in Random(1).randbytes(pyxel.width * pyxel.height))

    def drawn(kind, area):
        memoryview(pyxel.screen.data_ptr()).cast("B")[:] = noise
        with video.shifted(*shift):
            snapshot = kind(*area)
            snapshot.take()
        video.clear(20)
        with EFFECTS[effect](), video.shifted(*shift):
            snapshot.draw()
        return video.pixels()

    pictures = [drawn(video.ImageSnapshot, area) for area in AREAS]
    assert [drawn(video.RowSnapshot, area) for area in AREAS] == pictures
    assert len(set(pictures[0])) > 10

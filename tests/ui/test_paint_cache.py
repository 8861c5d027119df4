from itertools import islice

import pytest

from cabinet.hardware import video
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache, drawing_gradually


@pytest.mark.parametrize(("most_pixels", "paintings"), [(200, "ab"), (199, "abab")])
def test_pictures_are_painted_again_only_once_they_pass_the_limit(hardware, most_pixels, paintings):
    cache, painted = PaintCache(every_look=True), []
    for _ in range(2):
        for look in "ab":
            cache.draw(Box(0, 0, 10, 10), painted.append, look)
        cache.limit(most_pixels)
    assert "".join(painted) == paintings


def test_a_screen_drawn_gradually_paints_each_picture_once_and_ends_whole(hardware):
    cache, painted = PaintCache(), []

    def paint(place):
        painted.append(place)
        video.rect(place, 0, 1, 1, place + 1)

    def draw():
        for place in range(6):
            cache.draw(Box(place, 0, 1, 1), paint, place)

    after_each_step = []
    for _ in drawing_gradually(draw):
        after_each_step.append(len(painted))
        # The page that is on show is drawn in between, with no ration.
        for place in range(6):
            PaintCache().draw(Box(place, 0, 1, 1), video.clear, 0)
    assert (after_each_step, painted) == ([1, 3], [0, 1, 2, 3, 4, 5])
    assert video.pixels()[:6] == bytes([1, 2, 3, 4, 5, 6])


def test_drawing_gradually_ends_even_if_nothing_is_kept(hardware):
    def draw():
        for place in range(4):
            PaintCache().draw(Box(place, 0, 1, 1), video.clear, place)

    assert len(list(islice(drawing_gradually(draw), 100))) == 3

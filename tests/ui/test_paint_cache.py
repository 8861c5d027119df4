import pytest

from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache


@pytest.mark.parametrize(("most_pixels", "paintings"), [(200, "ab"), (199, "abab")])
def test_pictures_are_painted_again_only_once_they_pass_the_limit(hardware, most_pixels, paintings):
    cache, painted = PaintCache(every_look=True), []
    for _ in range(2):
        for look in "ab":
            cache.draw(Box(0, 0, 10, 10), painted.append, look)
        cache.limit(most_pixels)
    assert "".join(painted) == paintings

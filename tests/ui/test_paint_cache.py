import pytest

from cabinet.ui import paint_cache
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache


@pytest.mark.parametrize(("most_pixels", "paintings"), [(200, "ab"), (100, "abab")])
def test_pictures_are_painted_again_only_once_they_pass_the_limit(
    hardware, monkeypatch, most_pixels, paintings
):
    monkeypatch.setattr(paint_cache, "MOST_PIXELS", most_pixels)
    paint_cache.clear()
    caches, painted = {"a": PaintCache(), "b": PaintCache()}, []
    for look in "abab":
        caches[look].draw(Box(0, 0, 10, 10), painted.append, look)
    assert "".join(painted) == paintings

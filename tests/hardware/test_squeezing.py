"""A card that is turning over."""

import pytest

from cabinet.hardware import video

TABLE, LEFT, WIDTH, HEIGHT = 20, 100, 56, 82


def columns_of(draw, *share):
    video.clear(TABLE)
    draw("back", LEFT, 0, *share)
    pixels = video.pixels()[: video.WIDTH * HEIGHT]
    columns = {x: pixels[x :: video.WIDTH] for x in range(video.WIDTH)}
    return {x: column for x, column in columns.items() if set(column) != {TABLE}}


@pytest.mark.parametrize("width", [2, 3, 7, 8, 9, 28, 55, WIDTH])
def test_it_keeps_both_edges_and_its_middle_and_has_no_gaps(wide_picture, width):
    whole = list(columns_of(video.sprite).values())
    squeezed = columns_of(video.sprite_squeezed, width / WIDTH)
    left = LEFT + (WIDTH - width) // 2
    assert list(squeezed) == list(range(left, left + width))
    assert (squeezed[left], squeezed[left + width - 1]) == (whole[0], whole[-1])
    in_order = iter(whole)
    assert all(column in in_order for column in squeezed.values())

"""A part of a screen that is painted again only when what it shows has changed."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

from cabinet.hardware import video
from cabinet.ui.box import Box

Contents = TypeVarTuple("Contents")


class Pane(Generic[*Contents]):
    """`paint` must cover the area, and draw it from its arguments alone."""

    _contents: tuple[*Contents]

    def __init__(self, area: Box, paint: Callable[[*Contents], None]) -> None:
        self._backdrop = video.Backdrop(lambda: paint(*self._contents), area)

    def draw(self, *contents: *Contents) -> None:
        self._contents = contents
        self._backdrop.draw(contents)

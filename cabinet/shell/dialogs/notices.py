"""Notices, such as "the cabinet can't save", which hang at the top of any page for a while."""

from cabinet.hardware import sound
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import TEXT
from cabinet.ui.box import Box

_WIDTH = 580
_FRAMES, _FRAMES_PER_LETTER = 120, 3


class NoticeBoard:
    def __init__(self, waiting: list[str]) -> None:
        self._waiting = waiting
        self.showing = ""
        self._frames_left = 0

    def update(self) -> None:
        if self._frames_left:
            self._frames_left -= 1
            return
        self.showing = self._waiting.pop(0) if self._waiting else ""
        if self.showing:
            self._waiting[:] = [notice for notice in self._waiting if notice != self.showing]
            self._frames_left = _FRAMES + _FRAMES_PER_LETTER * len(self.showing)
            sound.play("notice")

    def draw(self) -> None:
        if not self.showing:
            return
        lines = TEXT.wrap(self.showing, _WIDTH - 24)
        box = Box(30, 6, _WIDTH, len(lines) * TEXT.height + 16)
        box.inset(-2).fill(BLACK, corner=4)
        box.fill(GOLD, corner=3)
        box.inset(2).fill(WHITE, corner=2)
        TEXT.paragraph(box.centre[0], box.y + 8, self.showing, BLACK, _WIDTH - 24, "centre")

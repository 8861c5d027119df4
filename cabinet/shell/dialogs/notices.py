"""Notices, which hang at the top of a page for a while, and the sign that something is unsaved."""

from cabinet.hardware import sound
from cabinet.hardware.colours import BLACK, GOLD, RED, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.store.files import Files
from cabinet.ui import layout, look
from cabinet.ui.box import Box

_HIGHEST = 4
_FRAMES, _FRAMES_PER_LETTER = 120, 3
_GLIMPSE_FRAMES = 20


class NoticeBoard:
    def __init__(self, files: Files) -> None:
        self._files, self._waiting = files, files.notices
        self._frames_shown = 0
        self.showing = ""
        self._frames_left = 0

    def turn_page(self) -> None:
        """A notice stays behind with its page, unless it has only just gone up."""
        if self._frames_shown > _GLIMPSE_FRAMES:
            self.showing, self._frames_left = "", 0

    def update(self) -> None:
        self._frames_shown += 1
        if self._frames_left:
            self._frames_left -= 1
            return
        self.showing = self._waiting.pop(0) if self._waiting else ""
        if self.showing:
            self._waiting[:] = [notice for notice in self._waiting if notice != self.showing]
            self._frames_left = _FRAMES + _FRAMES_PER_LETTER * len(self.showing)
            self._frames_shown = 0
            sound.play("notice")

    def draw(self) -> None:
        if not self.showing:
            if self._files.unsaved:
                sign = Box(layout.now().width - 92, 2, 90, 19)
                sign.inset(-2).fill(WHITE, corner=3)
                sign.fill(RED, corner=2)
                BOLD.draw(sign.centre[0], sign.y + 2, "NOT SAVED", WHITE, "centre")
            return
        heading = look.heading()
        height = len(TEXT.wrap(self.showing, heading.width - 24)) * TEXT.height + 16
        # It hides the whole of a page's heading, and as little as it can of what is below.
        box = Box(heading.x, max(_HIGHEST, heading.bottom - height), heading.width, height)
        box.inset(-2).fill(BLACK, corner=4)
        box.fill(GOLD, corner=3)
        box.inset(2).fill(WHITE, corner=2)
        TEXT.paragraph(box.centre[0], box.y + 8, self.showing, BLACK, heading.width - 24, "centre")

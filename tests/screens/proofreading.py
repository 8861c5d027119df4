"""Finds text that is cut off, crosses a frame, or lies on other text."""

from contextlib import contextmanager
from functools import cache
from itertools import combinations
from math import floor
from typing import NamedTuple

import numpy as np
import pyxel

from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.features.challenges import mode
from cabinet.hardware import video
from cabinet.hardware.text import Font
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.scroll import Scroll
from tools.rig import painted_afresh

WHOLE_SCREEN = (0, 0, video.WIDTH, video.TALLEST)
# Text with less of its ink than this on show lies behind something, such as a window.
VISIBLE_SHARE = 0.6


class Lettering(NamedTuple):
    words: str
    rows: np.ndarray
    columns: np.ndarray
    # The colours that the drawing left in those pixels.
    ink: np.ndarray
    fault: str
    # The first and last of its rows, and of its columns. Nothing, if it is wholly cut off.
    spans: list

    def overlaps(self, other):
        return all(
            mine[0] <= theirs[1] and theirs[0] <= mine[1]
            for mine, theirs in zip(self.spans, other.spans, strict=True)
        )


def screen():
    return np.frombuffer(pyxel.screen.data_ptr(), np.uint8).reshape(-1, video.WIDTH)


class Proofreader:
    def __init__(self, monkeypatch):
        self._monkeypatch = monkeypatch
        self._letterings, self._whole = [], set()
        # A paint cache keeps only what is painted inside its area.
        self._clip = self._kept = WHOLE_SCREEN
        self._scrolled = None

    def faults(self, draw):
        """Draw a frame again, with every kept picture painted afresh, and read what is on it."""
        self._letterings, self._whole = [], set()
        with self._monkeypatch.context() as patch, painted_afresh():
            self._watch(patch, Font, "draw", self._read)
            self._watch(patch, pyxel, "clip", self._note_clip)
            # What lies dimmed behind a window, or goes to the menu's monitor, is not for reading.
            self._watch(patch, video.Miniature, "capture", self._forget)
            self._watch(patch, video, "shade", self._forget)
            self._watch(patch, mode, "_paint_board", self._cover)
            self._watch(patch, lamps, "lamp", self._cover)
            self._watch(patch, PaintCache, "draw", self._paint)
            self._watch(patch, PaintCache, "draw_as", self._paint_as)
            self._watch(patch, Scroll, "drawing", self._scroll)
            draw()
        visible = [
            each
            for each in self._letterings
            if np.sum(screen()[each.rows, each.columns] == each.ink)
            >= VISIBLE_SHARE * each.ink.size
        ]
        return [f"{each.words!r} {each.fault}" for each in visible if each.fault] + [
            f"{one.words!r} overlaps {other.words!r}"
            for one, other in combinations(visible, 2)
            # The same words twice are a shadow or a glow.
            if one.spans and other.spans and one.overlaps(other) and one.words != other.words
        ]

    def _watch(self, patch, owner, name, watcher):
        real = getattr(owner, name)
        patch.setattr(owner, name, lambda *given, **named: watcher(real, *given, **named))

    def _paint(self, draw, cache, area, *rest):
        outer, self._kept = self._kept, area.moved(*video.shift)
        draw(cache, area, *rest)
        self._kept = outer

    def _paint_as(self, draw_as, cache, look, area, paint):
        self._paint(lambda *_: draw_as(cache, look, area, paint), cache, area)

    @contextmanager
    def _scroll(self, drawing, scroll):
        self._scrolled = scroll.box.moved(*video.shift)
        with drawing(scroll):
            yield
        self._scrolled = None

    def _forget(self, real, *given):
        real(*given)
        self._letterings, self._whole = [], set()

    def _cover(self, paint, box, *rest, **named):
        """Text under a solid board or lamp is gone, even where that has the colour of its ink."""

        def covered(each):
            across = (box.x <= each.columns) & (each.columns < box.right)
            return (across & (box.y <= each.rows) & (each.rows < box.bottom)).all()

        paint(box, *rest, **named)
        box = box.moved(*video.shift)
        self._letterings = [each for each in self._letterings if not covered(each)]

    def _note_clip(self, clip, *area):
        self._clip = area or WHOLE_SCREEN
        clip(*area)

    def _read(self, draw, font, x, y, words, colour, align="left", *effects, **named):
        rows, columns, spans = _ink_of(font, words)
        before = {"left": 0, "centre": font.width(words) // 2, "right": font.width(words)}[align]
        down, right = _nearest(y) + video.shift[1], _nearest(x - before) + video.shift[0]
        if not spans:
            draw(font, x, y, words, colour, align, *effects, **named)
            return
        rows, columns = rows + down, columns + right
        spans = [
            (first + by, last + by) for (first, last), by in zip(spans, (down, right), strict=True)
        ]
        (top, bottom), (left, right) = spans
        if self._scrolled and not self._scrolled.y <= top <= bottom < self._scrolled.bottom:
            # It has been scrolled out of sight, wholly or in part.
            draw(font, x, y, words, colour, align, *effects, **named)
            return
        areas = (0, 0, *video.size), self._clip, self._kept
        whole = all(_holds(area, top, left) and _holds(area, bottom, right) for area in areas)
        if whole:
            fault = "crosses a frame" * _has_upright_edge(spans)
        else:
            inside = np.all([_holds(area, rows, columns) for area in areas], axis=0)
            rows, columns, fault = rows[inside], columns[inside], "is cut off"
            spans = _spans(rows, columns)
        draw(font, x, y, words, colour, align, *effects, **named)
        # Part of a text may be drawn again in another colour, as on a lamp that is half lit.
        place = (font, x, y, words, align)
        if whole:
            self._whole.add(place)
        elif place in self._whole:
            return
        ink = screen()[rows, columns]
        self._letterings.append(Lettering(words, rows, columns, ink, fault, spans))


@cache
def _ink_of(font, words):
    """The rows and columns of the pixels that these words cover."""
    image = pyxel.Image(min(font.width(words) + 1, 2 * video.WIDTH), 32)
    image.text(0, 0, font.nearest(words), 1, font._face)
    rows, columns = np.nonzero(np.frombuffer(image.data_ptr(), np.uint8).reshape(image.height, -1))
    return rows, columns, _spans(rows, columns)


def _spans(rows, columns):
    return [(int(each.min()), int(each.max())) for each in (rows, columns) if each.size]


def _holds(area, rows, columns):
    left, top, width, height = area
    return (left <= columns) & (columns < left + width) & (top <= rows) & (rows < top + height)


def _nearest(number):
    return floor(number + 0.5)


def _has_upright_edge(spans):
    """Whether a plain upright line runs through the ground that the text is about to cover."""
    (top, bottom), (left, right) = spans
    ground = screen()[max(top - 1, 0) : bottom + 2, left : right + 1]
    plain = (ground == ground[0]).all(axis=0)
    changes = (ground[:, 1:] != ground[:, :-1]).all(axis=0)
    return bool((changes & (plain[1:] | plain[:-1])).any())

"""Finds text that is cut off, crosses a frame, or lies on other text."""

from contextlib import contextmanager
from itertools import combinations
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

    def overlaps(self, other):
        return all(
            mine.size and theirs.size and mine.min() <= theirs.max() and theirs.min() <= mine.max()
            for mine, theirs in ((self.rows, other.rows), (self.columns, other.columns))
        )


def screen():
    return np.frombuffer(pyxel.screen.data_ptr(), np.uint8).reshape(-1, video.WIDTH)


class Proofreader:
    def __init__(self, monkeypatch):
        self._monkeypatch = monkeypatch
        self._proof = pyxel.Image(2 * video.WIDTH, 32)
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
            if one.words != other.words and one.overlaps(other)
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
        self._proof.cls(0)
        self._proof.text(0, 0, font.nearest(words), 1, font._face)
        proof = np.frombuffer(self._proof.data_ptr(), np.uint8).reshape(self._proof.height, -1)
        rows, columns = np.nonzero(proof[:, : font.width(words) + 1])
        before = {"left": 0, "centre": font.width(words) // 2, "right": font.width(words)}[align]
        rows = rows + _nearest(y) + video.shift[1]
        columns = columns + _nearest(x - before) + video.shift[0]
        if (
            self._scrolled
            and rows.size
            and not self._scrolled.y <= rows.min() <= rows.max() < self._scrolled.bottom
        ):
            # It has been scrolled out of sight, wholly or in part.
            draw(font, x, y, words, colour, align, *effects, **named)
            return
        inside = np.ones(rows.shape, bool)
        for left, top, width, height in ((0, 0, *video.size), self._clip, self._kept):
            inside &= (left <= columns) & (columns < left + width)
            inside &= (top <= rows) & (rows < top + height)
        rows, columns = rows[inside], columns[inside]
        fault = "is cut off" * (not inside.all())
        if rows.size and not fault:
            fault = "crosses a frame" * _has_upright_edge(rows, columns)
        draw(font, x, y, words, colour, align, *effects, **named)
        # Part of a text may be drawn again in another colour, as on a lamp that is half lit.
        place = (font, x, y, words, align)
        if place in self._whole and not inside.all():
            return
        if inside.all():
            self._whole.add(place)
        if inside.size:
            self._letterings.append(Lettering(words, rows, columns, screen()[rows, columns], fault))


def _nearest(number):
    return int(np.floor(number + 0.5))


def _has_upright_edge(rows, columns):
    """Whether a plain upright line runs through the ground that the text is about to cover."""
    ground = screen()[max(rows.min() - 1, 0) : rows.max() + 2, columns.min() : columns.max() + 1]
    plain = (ground == ground[0]).all(axis=0)
    changes = (ground[:, 1:] != ground[:, :-1]).all(axis=0)
    return bool((changes & (plain[1:] | plain[:-1])).any())

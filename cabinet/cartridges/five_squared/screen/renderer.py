"""Puts the windows, the cards and the marks together into one frame."""

from contextlib import nullcontext
from math import cos, tau
from typing import NamedTuple

from cabinet.cards.grid import Grid, lines_through
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.rules import View, cell_of
from cabinet.cartridges.five_squared.screen import layout
from cabinet.cartridges.five_squared.screen.parts import (
    board,
    card_window,
    company,
    marks,
    panels,
    win_banner,
)
from cabinet.cartridges.five_squared.screen.parts.gains import Preview, preview_of
from cabinet.cartridges.five_squared.screen.shown import IN_HAND, Shown
from cabinet.core.table import Table
from cabinet.hardware import palette, video
from cabinet.hardware.colours import BLACK, SHADOW
from cabinet.ui.motion import is_calm
from cabinet.ui.paint_cache import PICTURES, SCENERY, PaintCache
from cabinet.ui.status import STAGE

_SHIMMER_FRAMES = 48
_GLOWS = [
    palette.mix(*layout.GLOW_RGB, (1 - cos(tau * frame / _SHIMMER_FRAMES)) / 2)
    for frame in range(_SHIMMER_FRAMES)
]


class Outlook(NamedTuple):
    """What is said of the next move."""

    preview: Preview | None
    costs: marks.Costs
    note: card_window.Note


class Renderer:
    def __init__(self, table: Table[View], shown: Shown) -> None:
        self._table = table
        self._shown = shown
        self._cache = PaintCache()
        self._outlook: tuple[object, Outlook] | None = None

    def draw(self, cursor: int | None, frame: int) -> None:
        frame = 0 if is_calm() else frame
        palette.light(layout.GLOW, _GLOWS[frame % _SHIMMER_FRAMES])
        preview, costs, note = self.outlook(cursor)
        SCENERY.draw(STAGE, _paint_desktop)
        self._draw_windows(preview, note)
        self._draw_board(cursor, preview, costs, frame)

    def outlook(self, cursor: int | None) -> Outlook:
        shown, table = self._shown, self._table
        grounds = (
            cursor,
            shown.view,
            table.view,
            table.advice,
            shown.plaque,
            shown.counted,
            shown.tallied,
        )
        if self._outlook is None or self._outlook[0] != grounds:
            preview, costs = self._prospects(cursor)
            self._outlook = grounds, Outlook(preview, costs, self._note(cursor, preview, costs))
        return self._outlook[1]

    def _prospects(self, cursor: int | None) -> tuple[Preview | None, marks.Costs]:
        """Nothing is said of the next move until the animation has caught up with the rules."""
        shown, table = self._shown, self._table
        if shown.view != table.view:
            return None, ()
        preview = None if cursor is None else preview_of(shown.view, cursor)
        return preview, () if shown.plaque else marks.costs_of(table.advice)

    def _note(
        self, cell: int | None, preview: Preview | None, costs: marks.Costs
    ) -> card_window.Note:
        shown, hands = self._shown, self._shown.hands
        if shown.tallied:
            return card_window.closing_note(hands)
        if all(shown.view.grid):
            return card_window.tally_note(hands, shown.counted)
        if cell is None or shown.view != self._table.view:
            return shown.note
        if shown.view.flips:
            note = card_window.flipping_note(
                hands, cell, shown.view.flips < len(shown.view.face_down)
            )
        else:
            note = card_window.placing_note(hands, cell, preview)
        return card_window.with_advice(note, dict(costs).get(cell))

    def _draw_windows(self, preview: Preview | None, note: card_window.Note) -> None:
        # As scenery, the windows outlast this screen, which a replay's every step replaces.
        shown, settings, draw = self._shown, self._table.preferences.now, SCENERY.draw
        view, hands, named = shown.view, shown.hands, shown.spotlight.lines
        in_the_air = IN_HAND in shown.moving
        under = view.cards_left - bool(view.card or in_the_air)
        card = None if in_the_air else view.card
        draw(layout.HAND, card_window.paint_hand, card, under, view.cards_left, note)
        lit = [gain.hand for gain in preview.gains] if preview else [hands[line] for line in named]
        SCENERY.draw(layout.TOTAL, panels.paint_total, hands, bool(named))
        draw(layout.UNSEEN, _paint_seen, view)
        if view.others:
            names = tuple(self._table.name_of(each.seat) for each in view.others)
            draw(
                layout.LOGO,
                company.paint_name_plate,
                self._table.name_of(view.seat),
                view.seat.place,
            )
            draw(layout.OTHERS, company.paint_others, view.others, names)
            draw(layout.VALUES_STRIP, company.paint_values_strip, tuple(lit))
        else:
            draw(layout.VALUES, panels.paint_values, hands, tuple(lit), settings.name)
            draw(layout.FLIPS_OWED, panels.paint_flips, view.flips, len(view.face_down))
            draw(layout.SOUND, panels.paint_sound, settings.sound)

    def _draw_board(
        self, cursor: int | None, preview: Preview | None, costs: marks.Costs, frame: int
    ) -> None:
        shown, mistake = self._shown, self._table.mistake
        view = shown.view
        played = cell_of(mistake) if mistake else None
        coaching = marks.Coaching(view, costs, played) if costs else None
        moving = tuple(cell for cell in shown.moving if cell != IN_HAND)
        look = view.grid, view.face_down, moving, shown.hands, shown.spotlight, coaching
        self._cache.draw(layout.BOARD, _paint_board, *look)
        if shown.sunburst:
            win_banner.draw_great_hand(shown.sunburst, frame)
        elif cursor is not None and not mistake:
            covered = shown.plaque and win_banner.plaque_covers(shown.plaque.line, cursor)
            self._draw_cursor(cursor, None if covered else preview, costs)
        if shown.moving:
            with video.recoloured({SHADOW: BLACK}) if shown.sunburst else nullcontext():
                for sprite in shown.moving.values():
                    sprite.draw()
        shown.sparks.draw()
        if shown.plaque:
            win_banner.draw_plaque(shown.plaque, shown.earned)
        if shown.calling:
            company.draw_call(self._table.name_of(view.seat))

    def _draw_cursor(self, cell: int, preview: Preview | None, costs: marks.Costs) -> None:
        for line in lines_through(cell):
            PICTURES.draw(board.TABS[line], board.draw_line_name, line, True)
        self._cache.draw(marks.RIMS[cell], _paint_block, self._shown.view, cell, preview, costs)


def _paint_block(view: View, cell: int, preview: Preview | None, costs: marks.Costs) -> None:
    if view.flips:
        marks.draw_flip_block(cell)
    else:
        marks.draw_block(view, cell, preview)
    marks.draw_cost(costs, cell)


def _paint_seen(view: View) -> None:
    panels.paint_seen(tuple(filter(None, (*view.grid, view.card, *view.elsewhere))))


def _paint_desktop() -> None:
    STAGE.fill(layout.DEEP_TEAL)
    board.paint_empty_board()
    panels.paint_logo()
    panels.paint_whole_pack()


def _paint_board(
    grid: Grid,
    face_down: tuple[int, ...],
    moving: tuple[int, ...],
    hands: tuple[Hand, ...],
    spotlight: board.Spotlight,
    coaching: marks.Coaching | None,
) -> None:
    at_rest = {cell for cell, card in enumerate(grid) if card}.union(face_down).difference(moving)
    board.paint_scores(hands, spotlight.lines)
    board.paint_cards(grid, at_rest, board.Spotlight() if coaching else spotlight)
    if coaching:
        coaching.paint()

"""Puts the windows, the cards and the marks together into one frame."""

from contextlib import nullcontext
from math import cos, tau
from typing import NamedTuple

from cabinet.cards.grid import Grid, lines_through
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.rules.game import View, cell_of
from cabinet.cartridges.five_squared.screen import layout
from cabinet.cartridges.five_squared.screen.parts import (
    board,
    card_window,
    chances,
    finish,
    marks,
    other_players,
    panels,
)
from cabinet.cartridges.five_squared.screen.parts.finish import draw_finish
from cabinet.cartridges.five_squared.screen.parts.gains import Preview, preview_of
from cabinet.cartridges.five_squared.screen.shown import IN_HAND, Shown
from cabinet.core.table import Table
from cabinet.core.wording import counted
from cabinet.hardware import palette, video
from cabinet.hardware.colours import BLACK, GOLD, SHADOW
from cabinet.ui.box import Box
from cabinet.ui.motion import is_calm
from cabinet.ui.paint_cache import PICTURES, SCENERY, PaintCache
from cabinet.ui.status import STAGE

_SHIMMER_FRAMES = 48
_GRID = Box(0, layout.FELT.y - 1, layout.BOARD.width, layout.BOARD.bottom - layout.FELT.y + 1)
_GLOWS = [
    palette.mix(*layout.GLOW_RGB, (1 - cos(tau * frame / _SHIMMER_FRAMES)) / 2)
    for frame in range(_SHIMMER_FRAMES)
]


class NextMove(NamedTuple):
    """What is said of the next move."""

    preview: Preview | None
    costs: marks.Costs
    note: card_window.Note
    comparison: chances.Comparison | None


class Renderer:
    def __init__(self, table: Table[View], shown: Shown) -> None:
        self._table = table
        self._shown = shown
        self._cache = PaintCache()
        self._outlook: tuple[object, NextMove] | None = None

    def draw(self, cursor: int | None, frame: int, block: bool, drawer: bool) -> None:
        frame = 0 if is_calm() else frame
        palette.light(layout.GLOW, _GLOWS[frame % _SHIMMER_FRAMES])
        preview, costs, note, comparison = self.outlook(cursor)
        stack, original = layout.stack(), self._table.original
        with video.shifted(*layout.shift()):
            SCENERY.draw(stack.stage if stack else STAGE, _paint_desktop, stack, original)
            self._draw_card_and_score(stack, note)
            if stack and stack.unseen.height and comparison:
                SCENERY.draw(stack.unseen, chances.paint_chances, stack.unseen, comparison)
            if not stack:
                self._draw_windows(preview, comparison)
            self._draw_board(cursor if block else None, preview, costs, frame)
            if stack and drawer:
                with video.shifted(*stack.drawer_shift):
                    SCENERY.draw(layout.DRAWER.inset(-3), _paint_drawer, original)
                    self._draw_windows(preview, comparison)

    def outlook(self, cursor: int | None) -> NextMove:
        shown, table = self._shown, self._table
        grounds = (
            cursor,
            shown.view,
            table.view,
            table.advice,
            shown.plaque,
            shown.complete,
        )
        if self._outlook is None or self._outlook[0] != grounds:
            preview, costs = self._prospects(cursor)
            comparison = chances.compare(table.advice, cursor) if costs and table.advice else None
            note = self._note(cursor, preview, costs)
            self._outlook = grounds, NextMove(preview, costs, note, comparison)
        return self._outlook[1]

    def _prospects(self, cursor: int | None) -> tuple[Preview | None, marks.Costs]:
        """Nothing is said of the next move until the animation has caught up with the rules."""
        shown, table = self._shown, self._table
        if shown.view != table.view:
            return None, ()
        preview = None if cursor is None or table.original else preview_of(shown.view, cursor)
        return preview, () if shown.plaque else marks.costs_of(table.advice)

    def _note(
        self, cell: int | None, preview: Preview | None, costs: marks.Costs
    ) -> card_window.Note:
        shown, hands = self._shown, self._shown.hands
        if shown.complete:
            return card_window.closing_note(hands)
        if all(shown.view.grid):
            return card_window.UNCOVERING
        if cell is None or shown.view != self._table.view:
            return shown.note
        if shown.view.flips:
            note = card_window.flipping_note(
                hands, cell, shown.view.flips < len(shown.view.face_down)
            )
        else:
            note = card_window.placing_note(hands, cell, preview)
        return card_window.with_advice(note, dict(costs).get(cell))

    def _draw_card_and_score(self, stack: layout.Stack | None, note: card_window.Note) -> None:
        # As scenery, the windows outlast this screen, which a replay's every step replaces.
        shown, table, draw = self._shown, self._table, SCENERY.draw
        view, lit, in_the_air = shown.view, bool(shown.spotlight.lines), IN_HAND in shown.moving
        under = view.cards_left - bool(view.card or in_the_air)
        card = None if in_the_air else view.card
        best = "" if table.best_score is None or table.original else f"Best {table.best_score}"
        if not stack:
            scoring = f"{counted(sum(map(bool, shown.hands)), 'line')} scoring"
            draw(layout.HAND, card_window.paint_hand, card, under, view.cards_left, note)
            draw(layout.TOTAL, panels.paint_total, shown.total, lit, best or scoring)
            if view.others:
                draw(
                    layout.LOGO,
                    other_players.paint_name_plate,
                    table.name_of(view.seat),
                    view.seat.place,
                )
            return
        hand, width = stack.hand, card_window.SCORE_WIDTH
        box, lines = (
            hand._replace(x=hand.right - width, width=width),
            (f"{view.cards_left} left", best),
        )
        draw(hand, card_window.paint_strip, stack, card, under, note)
        draw(box, panels.paint_small_total, box, shown.total, lit, tuple(filter(None, lines)))
        if stack.unseen.height and not table.original:
            with video.shifted(*_unseen_shift(stack)):
                draw(layout.UNSEEN, _paint_seen, view)

    def _draw_windows(self, preview: Preview | None, comparison: chances.Comparison | None) -> None:
        shown, table, draw = self._shown, self._table, SCENERY.draw
        view, hands, settings = shown.view, shown.hands, table.preferences.now
        named = shown.spotlight.lines
        lit = [gain.hand for gain in preview.gains] if preview else [hands[line] for line in named]
        if not table.original:
            draw(layout.UNSEEN, _paint_seen, view)
        if comparison:
            draw(layout.CHANCES, chances.paint_chances, layout.CHANCES, comparison)
            return
        if view.others:
            names = tuple(table.name_of(each.seat) for each in view.others)
            draw(layout.OTHERS, other_players.paint_others, view.others, names)
            draw(layout.VALUES_STRIP, other_players.paint_values_strip, tuple(lit))
            return
        owner = table.player_name.strip() or ("A guest" if table.watching else panels.UNREGISTERED)
        marked = ((), ()) if table.original else (hands, tuple(lit))
        draw(layout.VALUES, panels.paint_values, *marked, owner)
        draw(layout.FLIPS_OWED, panels.paint_flips, view.flips, len(view.face_down))
        draw(layout.SOUND, panels.paint_sound, settings.sound)

    def _draw_board(
        self, cursor: int | None, preview: Preview | None, costs: marks.Costs, frame: int
    ) -> None:
        shown, mistake, stack = self._shown, self._table.mistake, layout.stack()
        view = shown.view
        played = cell_of(mistake) if mistake else None
        coaching = marks.CoachMarks(view, costs, played) if costs else None
        moving = tuple(cell for cell in shown.moving if cell != IN_HAND)
        look = view.grid, view.face_down, moving, shown.hands, shown.spotlight, coaching
        self._cache.draw(_GRID if stack else layout.BOARD, _paint_board, *look)
        if shown.sunburst:
            finish.draw_great_hand(shown.sunburst, frame)
        elif cursor is not None and not mistake:
            covered = shown.plaque and finish.plaque_covers(shown.plaque.line, cursor)
            self._draw_cursor(cursor, None if covered else preview, costs)
        if shown.moving:
            with video.recoloured({SHADOW: BLACK}) if shown.sunburst else nullcontext():
                for sprite in shown.moving.values():
                    # Where only the head of the stock shows, a card turns over behind the grid.
                    in_tray = stack and (sprite.x, sprite.y) == stack.stock[:2]
                    with video.clipped(*stack.hand) if stack and in_tray else nullcontext():
                        sprite.draw()
        if shown.finish:
            draw_finish(shown.finish)
        shown.sparks.draw()
        if shown.plaque:
            finish.draw_plaque(shown.plaque, shown.earned)
        if shown.calling:
            other_players.draw_call(self._table.name_of(view.seat))

    def _draw_cursor(self, cell: int, preview: Preview | None, costs: marks.Costs) -> None:
        for line in lines_through(cell):
            if tab := board.tab_of(line):
                PICTURES.draw(tab, board.draw_line_name, line, True)
        self._cache.draw(marks.RIMS[cell], _paint_block, self._shown.view, cell, preview, costs)


def _paint_block(view: View, cell: int, preview: Preview | None, costs: marks.Costs) -> None:
    if view.flips:
        marks.draw_flip_block(cell)
    else:
        marks.draw_block(view, cell, preview)
    marks.draw_cost(costs, cell)


def _paint_seen(view: View) -> None:
    panels.paint_seen(tuple(filter(None, (*view.grid, view.card, *view.elsewhere))))


def _unseen_shift(stack: layout.Stack) -> tuple[int, int]:
    return stack.unseen.centre[0] - layout.UNSEEN.centre[0], stack.unseen.y - layout.UNSEEN.y


def _paint_desktop(stack: layout.Stack | None, original: bool) -> None:
    (stack.stage if stack else STAGE).fill(layout.DEEP_TEAL)
    board.paint_empty_board()
    paint_pack = panels.paint_credit if original else panels.paint_whole_pack
    if not stack:
        panels.paint_logo()
        paint_pack()
        return
    if stack.title.height:
        panels.paint_title(stack.title)
    if stack.unseen.height:
        with video.shifted(*_unseen_shift(stack)):
            paint_pack()


def _paint_drawer(original: bool) -> None:
    layout.DRAWER.inset(-3).fill(GOLD)
    layout.DRAWER.inset(-1).fill(layout.DEEP_TEAL)
    (panels.paint_credit if original else panels.paint_whole_pack)()


def _paint_board(
    grid: Grid,
    face_down: tuple[int, ...],
    moving: tuple[int, ...],
    hands: tuple[Hand, ...],
    spotlight: board.Spotlight,
    coaching: marks.CoachMarks | None,
) -> None:
    at_rest = {cell for cell, card in enumerate(grid) if card}.union(face_down).difference(moving)
    board.paint_scores(hands, spotlight.lines)
    board.paint_cards(grid, at_rest, board.Spotlight() if coaching else spotlight)
    if coaching:
        coaching.paint()

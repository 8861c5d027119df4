"""Puts the windows, the cards and the marks together into one frame."""

from functools import cache
from math import cos, tau

from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared import acclaim, board, hand, layout, marks, panels
from cabinet.cartridges.five_squared.dealer import IN_HAND, Dealer
from cabinet.cartridges.five_squared.gains import Preview, preview_of
from cabinet.cartridges.five_squared.grid import Grid, lines_through
from cabinet.cartridges.five_squared.rules import View, cell_of
from cabinet.core.table import Table
from cabinet.hardware import palette, video
from cabinet.hardware.colours import BLACK, SHADOW
from cabinet.ui.motion import is_calm
from cabinet.ui.pane import Pane
from cabinet.ui.status import STAGE

_SHIMMER_FRAMES = 48


class Picture:
    def __init__(self, table: Table[View], dealer: Dealer) -> None:
        self._table = table
        self._dealer = dealer
        self._note = hand.DEALING
        self._board = Pane(layout.BOARD, _paint_board)
        self._hand = Pane(layout.HAND, hand.paint_hand)
        self._total = Pane(layout.TOTAL, panels.paint_total)
        self._values = Pane(layout.VALUES, panels.paint_values)
        self._flips = Pane(layout.FLIPS_OWED, panels.paint_flips)
        self._sound = Pane(layout.SOUND, panels.paint_sound)
        self._unseen = Pane(layout.UNSEEN, panels.paint_seen)

    def draw(self, cursor: int | None, frame: int) -> None:
        dealer, table = self._dealer, self._table
        frame = 0 if is_calm() else frame
        glow = (1 - cos(tau * frame / _SHIMMER_FRAMES)) / 2
        palette.light(layout.GLOW, palette.mix(*layout.GLOW_RGB, glow))

        # Nothing is said of the next move until the animation has caught up with the rules.
        ready = dealer.view == table.view
        preview = preview_of(dealer.view, cursor) if ready and cursor is not None else None
        costs = marks.costs_of(table.advice) if ready and not dealer.plaque else ()
        if (ready and cursor is not None) or all(dealer.view.grid):
            self._note = self._next_note(cursor, preview, costs)
        _desktop().draw()
        self._draw_windows(preview)
        self._draw_board(cursor, preview, costs, frame)

    def _next_note(
        self, cell: int | None, preview: Preview | None, costs: marks.Costs
    ) -> hand.Note:
        dealer = self._dealer
        hands = dealer.hands
        if cell is None:
            return (
                hand.closing_note(hands)
                if dealer.tallied
                else hand.tally_note(hands, dealer.counted)
            )
        if dealer.view.flips:
            note = hand.flipping_note(hands, cell)
        else:
            note = hand.placing_note(hands, cell, preview)
        return hand.with_advice(note, dict(costs).get(cell))

    def _draw_windows(self, preview: Preview | None) -> None:
        dealer, settings = self._dealer, self._table.preferences.now
        view, hands, named = dealer.view, dealer.hands, dealer.spotlight.lines
        in_the_air = IN_HAND in dealer.moving
        under = view.cards_left - bool(view.card or in_the_air)
        self._hand.draw(None if in_the_air else view.card, under, view.cards_left, self._note)
        lit = [gain.hand for gain in preview.gains] if preview else [hands[line] for line in named]
        self._values.draw(hands, tuple(lit), settings.name)
        self._total.draw(hands, bool(named))
        self._flips.draw(view.flips, len(view.face_down))
        self._sound.draw(settings.sound)
        self._unseen.draw(tuple(filter(None, (*view.grid, view.card))))

    def _draw_board(
        self, cursor: int | None, preview: Preview | None, costs: marks.Costs, frame: int
    ) -> None:
        dealer, mistake = self._dealer, self._table.mistake
        view = dealer.view
        taken = frozenset(cell for cell, card in enumerate(view.grid) if card).union(view.face_down)
        played = cell_of(mistake) if mistake else None
        coaching = marks.Coaching(view, costs, played) if costs else None
        at_rest = taken.difference(dealer.moving)
        self._board.draw(view.grid, dealer.hands, at_rest, dealer.spotlight, coaching)
        if dealer.sunburst:
            acclaim.draw_sunburst(dealer.sunburst, frame)
        elif cursor is not None and not mistake:
            covered = dealer.plaque and acclaim.plaque_covers(dealer.plaque.line, cursor)
            _draw_cursor(view, cursor, None if covered else preview, costs)
        with video.recoloured({SHADOW: BLACK} if dealer.sunburst else {}):
            for sprite in dealer.moving.values():
                sprite.draw()
        dealer.sparks.draw()
        if dealer.plaque:
            acclaim.draw_plaque(dealer.plaque, dealer.earned)


def _draw_cursor(view: View, cell: int, preview: Preview | None, costs: marks.Costs) -> None:
    for line in lines_through(cell):
        board.draw_line_name(line, lit=True)
    if view.flips:
        marks.draw_flip_block(cell)
    else:
        marks.draw_block(view, cell, preview)
    marks.draw_cost(costs, cell)


@cache
def _desktop() -> video.Backdrop:
    """All that is the same in every game."""

    def paint() -> None:
        STAGE.fill(layout.DEEP_TEAL)
        board.paint_empty_board()
        panels.paint_logo()
        panels.paint_whole_pack()

    return video.Backdrop(paint, STAGE)


def _paint_board(
    grid: Grid,
    hands: tuple[Hand, ...],
    at_rest: frozenset[int],
    spotlight: board.Spotlight,
    coaching: marks.Coaching | None,
) -> None:
    board.paint_scores(hands, spotlight.lines)
    board.paint_cards(grid, at_rest, board.Spotlight() if coaching else spotlight)
    if coaching:
        coaching.paint()

"""Puts the windows, the cards and the marks together into one frame."""

from functools import cache
from math import cos, tau

from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared import acclaim, board, hand, layout, marks, panels
from cabinet.cartridges.five_squared.dealer import IN_HAND, Dealer
from cabinet.cartridges.five_squared.gains import Preview, preview_of
from cabinet.cartridges.five_squared.grid import lines_through
from cabinet.cartridges.five_squared.rules import View
from cabinet.cartridges.five_squared.windows import Pane
from cabinet.core.table import Table
from cabinet.hardware import palette, video
from cabinet.ui.motion import is_calm
from cabinet.ui.status import STAGE

_SHIMMER_FRAMES = 48


class Picture:
    def __init__(self, table: Table[View], dealer: Dealer) -> None:
        self._table = table
        self._dealer = dealer
        self._board = Pane(layout.BOARD, _paint_board)
        self._hand = Pane(layout.HAND, hand.paint_hand)
        self._total = Pane(layout.TOTAL, panels.paint_total)
        self._values = Pane(layout.VALUES, panels.paint_values)
        self._flips = Pane(layout.FLIPS_OWED, panels.paint_flips)
        self._sound = Pane(layout.SOUND, panels.paint_sound)
        self._unseen = Pane(layout.UNSEEN, panels.paint_seen)

    def draw(self, cursor: int | None, frame: int) -> None:
        dealer, table = self._dealer, self._table
        view = dealer.view
        frame = 0 if is_calm() else frame
        glow = (1 - cos(tau * frame / _SHIMMER_FRAMES)) / 2
        palette.light(layout.GLOW, palette.mix(*layout.GLOW_RGB, glow))

        caught_up = view == table.view
        preview = preview_of(view, cursor) if caught_up and cursor is not None else None
        _desktop().draw()
        self._draw_windows(cursor, preview, caught_up)

        # The coach's figures wait for the plaque to go, which would lie across them.
        announcing = dealer.plaque or dealer.sunburst
        costs = marks.costs_of(table.advice) if caught_up and not announcing else ()
        mistake = marks.cell_of(table.mistake) if table.mistake else None
        lifted = frozenset(dealer.moving) - {IN_HAND}
        self._board.draw(view, dealer.hands, lifted, dealer.spotlight, costs, mistake)
        if dealer.sunburst:
            acclaim.draw_sunburst(dealer.sunburst, frame)
        elif cursor is not None and mistake is None:
            _draw_cursor(view, cursor, None if announcing else preview, costs)
        for sprite in dealer.moving.values():
            sprite.draw()
        dealer.sparks.draw()
        if dealer.plaque:
            acclaim.draw_plaque(dealer.plaque)

    def _draw_windows(self, cursor: int | None, preview: Preview | None, caught_up: bool) -> None:
        dealer, settings = self._dealer, self._table.preferences.now
        view, hands, named = dealer.view, dealer.hands, dealer.spotlight.lines
        if not view.cards_left and not view.flips:
            note = hand.tally_note(hands, dealer.counted)
        elif cursor is None or not caught_up:
            note = hand.Note("Flip a Card" if view.flips else "Card to Place")
        else:
            note = hand.flipping_note(cursor) if view.flips else hand.placing_note(cursor, preview)
        in_the_air = IN_HAND in dealer.moving
        under = view.cards_left - bool(view.card or in_the_air)
        self._hand.draw(None if in_the_air else view.card, under, view.cards_left, note)

        lit = [gain.hand for gain in preview.gains] if preview else [hands[line] for line in named]
        self._values.draw(hands, tuple(lit), settings.name)
        self._total.draw(hands, bool(named))
        self._flips.draw(view.flips, len(view.face_down))
        self._sound.draw(settings.sound)
        self._unseen.draw(tuple(filter(None, (*view.grid, view.card))))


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
    view: View,
    hands: tuple[Hand, ...],
    lifted: frozenset[int],
    spotlight: board.Spotlight,
    costs: marks.Costs,
    mistake: int | None,
) -> None:
    board.paint_scores(hands, spotlight.lines)
    taken = {cell for cell, card in enumerate(view.grid) if card}.union(view.face_down)
    board.paint_cards(view.grid, taken - lifted, board.Spotlight() if costs else spotlight)
    if costs:
        marks.paint_heat(view, costs, mistake)

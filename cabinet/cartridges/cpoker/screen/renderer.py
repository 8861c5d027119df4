"""Draws the table from the state of play."""

from copy import copy

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.cpoker.coach.opponents import Mood
from cabinet.cartridges.cpoker.rules.game import HAND_SIZE, Round, Tally, View, discards_of
from cabinet.cartridges.cpoker.screen import layout
from cabinet.cartridges.cpoker.screen.layout import (
    BUTTONS,
    CHART,
    CURTAIN,
    FRAME,
    MIDDLE,
    PILE,
    PLACES,
    PORTRAIT,
    STOCK,
    TAN,
)
from cabinet.cartridges.cpoker.screen.parts import marks, opponent_panel, overlays, room, widgets
from cabinet.cartridges.cpoker.screen.parts.handling import (
    FRIENDS_TITLES,
    QUICK_STEPS,
    STEP_TITLES,
    RoundStep,
)
from cabinet.cartridges.cpoker.screen.parts.notices import Notices, Weighed
from cabinet.cartridges.cpoker.screen.parts.overlays import paint_match_result
from cabinet.cartridges.cpoker.screen.parts.pieces import Pieces, stock_x
from cabinet.cartridges.cpoker.screen.parts.room import paint_room, paint_upright_room
from cabinet.cartridges.cpoker.screen.shown import Shown
from cabinet.core.rules import Seat
from cabinet.core.table import Table
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import SMALL
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card, draw_shadow
from cabinet.ui.look import light_on_cloth
from cabinet.ui.motion import blink
from cabinet.ui.paint_cache import PICTURES, SCENERY, PaintCache
from cabinet.ui.status import STAGE

_KEYS = BUTTONS[0]._replace(height=BUTTONS[-1].bottom - BUTTONS[0].y)
_STOCK = STOCK.inset(-FRAME)
_SEAT = PORTRAIT._replace(width=PORTRAIT.width + 2, height=CHART.y - PORTRAIT.y)


class Renderer:
    def __init__(self, table: Table[View], shown: Shown) -> None:
        self._table = table
        self._shown = shown
        self._cache = PaintCache()

    def weighed(self) -> Weighed | None:
        """The coach's figures, while they are on show."""
        advice, mistake = self._table.advice, self._table.mistake
        if (
            advice is None
            or self._shown.step is not RoundStep.COMPUTER_PLAY
            or self._shown.curtained
        ):
            return None
        considered = discards_of(mistake) if mistake else self._shown.pieces.discards
        best = next(iter(advice.detail))
        return Weighed(considered, advice.detail[considered], best, advice.detail[best])

    def table_on_show(self) -> tuple[Pieces, Notices]:
        shown, view = self._shown, self._table.view
        pieces, verdict = self._on_show()
        looking_back = pieces is not shown.pieces
        result = None if shown.thinking else shown.result
        return pieces, Notices(
            sides=shown.sides,
            number=verdict.number if verdict else shown.number,
            rounds=view.rounds,
            # The original names no hand before the showdown.
            mine=_whole(pieces.faces(Seat.PLAYER)) if verdict or not self._table.original else (),
            theirs=_whole(pieces.faces(Seat.COMPUTER)),
            blind=shown.blind and len(pieces.mine) == HAND_SIZE,
            thrown=(len(result.discards), len(result.thrown)) if result else None,
            verdict=verdict,
            weighed=None if looking_back else self.weighed(),
            looking_back=looking_back,
        )

    def draw(self, frame: int, pressed: RoundStep | None, cursor: bool, chart_open: bool) -> None:
        pieces, notices = self.table_on_show()
        cloth, upright = light_on_cloth(self._table.preferences), layout.header()
        # The layers are see-through, so all are drawn before anything that moves.
        with video.shifted(*layout.shift()):
            if upright:
                stage = upright.box._replace(height=layout.TABLE.bottom - upright.box.y)
                SCENERY.draw(stage, paint_upright_room, cloth, upright)
                self._draw_header(upright, notices, frame)
            else:
                SCENERY.draw(STAGE, paint_room, cloth)
                self._draw_sides(notices, frame, pressed)
            if not chart_open:
                self._draw_middle(pieces, notices, frame, cursor)
            else:
                widgets.tile(layout.TABLE, "cpoker.wood")
                with video.shifted(*layout.PAD_SHIFT):
                    self._shown.pad.draw()
                with video.shifted(*layout.CHART_SHIFT):
                    opponent_panel.paint_chart()
                    self._mark_chart(notices)

    def _draw_header(self, upright: layout.Header, notices: Notices, frame: int) -> None:
        sides, tally = self._shown.sides, Tally.of(self._shown.pad.played)
        self._cache.draw(upright.totals, room.paint_totals, upright, sides, tally)
        area = upright.box._replace(x=upright.portrait.x, width=upright.portrait.width + 2)
        mood = self._mood(notices, frame)
        self._cache.draw(area, room.paint_face, upright, sides, mood, notices.number)

    def _draw_sides(self, notices: Notices, frame: int, pressed: RoundStep | None) -> None:
        shown = self._shown
        lit = None if shown.thinking or shown.curtained or notices.looking_back else shown.step
        look = lit, pressed, shown.quick, shown.last_round, shown.sides.friends
        self._cache.draw(_KEYS, _paint_buttons, *look)
        shown.pad.draw()
        self._draw_portrait(notices, frame)
        self._mark_chart(notices)

    def _mark_chart(self, notices: Notices) -> None:
        hands = _hand(notices.mine), _hand(notices.theirs)
        self._cache.draw(CHART, opponent_panel.mark_chart, self._shown.sides, *hands)

    def _draw_middle(self, pieces: Pieces, notices: Notices, frame: int, cursor: bool) -> None:
        shown, draw, looking_back = self._shown, self._cache.draw, notices.looking_back
        if shown.curtained and shown.curtain == 1:
            draw(CURTAIN, overlays.paint_closed, shown.sides, self._table.seat)
            return
        if shown.step is None and not looking_back:
            self._draw_cards(pieces, None, cursor)
            draw(MIDDLE, paint_match_result, shown.sides, shown.pad.played)
        else:
            self._draw_round(pieces, notices, frame, cursor)
        shown.sparks.draw()
        if shown.curtain:
            overlays.draw_cloth(shown.curtain)

    def _draw_portrait(self, notices: Notices, frame: int) -> None:
        sides, draw = self._shown.sides, self._cache.draw
        if not sides.friends:
            mood = self._mood(notices, frame)
            draw(_SEAT, opponent_panel.paint_opponent, sides.opponent, mood, notices.number)
        elif notices.verdict:
            draw(_SEAT, opponent_panel.paint_friend, sides, notices.verdict.winner, False)
        else:
            seat = self._table.seat if self._shown.step is RoundStep.COMPUTER_PLAY else None
            draw(_SEAT, opponent_panel.paint_friend, sides, seat, True)

    def _draw_round(self, pieces: Pieces, notices: Notices, frame: int, cursor: bool) -> None:
        self._cache.draw(MIDDLE, Notices.paint, notices)
        self._cache.draw(_STOCK, _paint_stock, pieces.stock, pieces.spread)
        verdict = notices.verdict
        scored = verdict is not None and verdict.number <= len(self._shown.pad.played)
        winner = verdict.winner if verdict and scored and blink(frame) else None
        if winner:
            notices.paint_tag(winner, lit=True)
        self._draw_cards(pieces, winner, cursor)
        if notices.weighed:
            self._draw_advice(notices.weighed)

    def _on_show(self) -> tuple[Pieces, Round | None]:
        shown = self._shown
        if shown.pad.chosen is None:
            return shown.pieces, shown.result if shown.revealed else None
        return shown.pad.chosen_table, shown.pad.played[shown.pad.chosen]

    def _mood(self, notices: Notices, frame: int) -> Mood:
        shown = self._shown
        if shown.step is None and not notices.looking_back:
            lead = Tally.of(shown.pad.played).score
        else:
            lead = Tally.of([notices.verdict]).score if notices.verdict else 0
        if lead:
            return "dismayed" if lead > 0 else "pleased"
        if shown.thinking:
            return "thinking"
        return "blinking" if frame % 260 > 252 else "idle"

    def _draw_cards(self, pieces: Pieces, winner: Seat | None, cursor: bool) -> None:
        shown, handling = self._shown, self._shown.handling
        if pieces is shown.pieces and shown.in_hand:
            places = PLACES[pieces.seat]
            for piece, place in zip(pieces.mine, places, strict=False):
                if piece.face and piece in pieces.pile:
                    marks.draw_ghost(place, piece.face)
            if cursor and handling.dragged is None and self._table.mistake is None:
                marks.draw_cursor(places[handling.cursor], handling.carrying)
            elif handling.dragged and handling.dragged.face and handling.may_discard:
                PILE.inset(-FRAME).frame(WHITE, 3)
        for piece in pieces.out:
            if winner and piece.lift and piece in pieces.hands[winner]:
                piece = copy(piece)
                piece.halo = GOLD
            piece.draw()

    def _draw_advice(self, weighed: Weighed) -> None:
        pieces = self._shown.pieces
        for piece, place in zip(pieces.mine, PLACES[pieces.seat], strict=False):
            if piece.face is None or self._shown.handling.dragged:
                continue
            throw = piece.face in weighed.best
            lying = place if piece in pieces.pile else piece.box.moved(0, -round(piece.lift))
            marks.draw_advice(lying, throw)
            if self._table.mistake and throw != (piece.face in weighed.considered):
                marks.draw_choice(piece, not throw)


def _whole(cards: Cards) -> Cards:
    """A hand is named only when all five cards show, in whatever order."""
    return tuple(sorted(cards)) if len(cards) == HAND_SIZE else ()


def _hand(cards: Cards) -> Hand | None:
    return hand_of(cards) if cards else None


def _paint_stock(count: int, spread: float) -> None:
    draw_shadow(stock_x(count * spread), STOCK.y)
    for under in range(count % 2, count + 1, 2):
        draw_card(None, stock_x(under * spread), STOCK.y)


def _paint_buttons(
    lit: RoundStep | None, pressed: RoundStep | None, quick: bool, last_round: bool, friends: bool
) -> None:
    titles = FRIENDS_TITLES if friends else STEP_TITLES
    for step, box in zip(RoundStep, BUTTONS, strict=True):
        words = "End match" if last_round and step is RoundStep.NEW_ROUND else titles[step]
        bright = step is (pressed or lit)
        mark = "▶" if bright else "·" if quick and step not in QUICK_STEPS else "♦"
        PICTURES.draw(box, _paint_button, box, words, mark, bright, step is pressed)


def _paint_button(box: Box, words: str, mark: str, bright: bool, down: bool) -> None:
    widgets.button(box, words, bright, down, indent=6)
    SMALL.draw(box.x + 9, box.y + 6, mark, BLACK if bright else TAN, "centre")

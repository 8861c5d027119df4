"""Draws the table from the state of play."""

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.cpoker import furniture, marks, sideboard
from cabinet.cartridges.cpoker.layout import (
    BUTTONS,
    CHART,
    FRAME,
    MIDDLE,
    PILE,
    PLACES,
    PORTRAIT,
    STOCK,
    TAN,
)
from cabinet.cartridges.cpoker.match_board import paint_match_result
from cabinet.cartridges.cpoker.notices import Notices, Weighed
from cabinet.cartridges.cpoker.opponents import CAST, Mood
from cabinet.cartridges.cpoker.pieces import Pieces, stock_x
from cabinet.cartridges.cpoker.ritual import Ritual
from cabinet.cartridges.cpoker.room import room
from cabinet.cartridges.cpoker.rules import HAND_SIZE, Round, Tally, View, discards_of
from cabinet.cartridges.cpoker.steps import QUICK_STEPS, Step
from cabinet.core.rules import Seat
from cabinet.core.table import Table
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import SMALL
from cabinet.ui.cards import draw_card, draw_shadow
from cabinet.ui.motion import blink
from cabinet.ui.pane import Pane


class Picture:
    def __init__(self, table: Table[View], ritual: Ritual) -> None:
        self._table = table
        self._ritual = ritual
        keys = BUTTONS[0]._replace(height=BUTTONS[-1].bottom - BUTTONS[0].y)
        seat = PORTRAIT._replace(width=PORTRAIT.width + 2, height=CHART.y - PORTRAIT.y)
        self._buttons = Pane(keys, _paint_buttons)
        self._opponent = Pane(seat, sideboard.paint_opponent)
        self._chart = Pane(CHART, sideboard.mark_chart)
        self._middle = Pane(MIDDLE, Notices.paint)
        self._result = Pane(MIDDLE, paint_match_result)
        self._stock = Pane(STOCK.inset(-FRAME), _paint_stock)
        self._past: tuple[Round, Pieces] | None = None

    def weighed(self) -> Weighed | None:
        """The coach's figures, while they are on show."""
        advice, mistake = self._table.advice, self._table.mistake
        if advice is None or self._ritual.step is not Step.COMPUTER_PLAY:
            return None
        considered = discards_of(mistake) if mistake else self._ritual.pieces.discards
        best = next(iter(advice.detail))
        return Weighed(considered, advice.detail[considered], best, advice.detail[best])

    def draw(self, frame: int, pressed: Step | None) -> None:
        ritual, view = self._ritual, self._table.view
        pieces, verdict = self._on_show()
        looking_back = pieces is not ritual.pieces
        result = None if ritual.thinking else ritual.result
        notices = Notices(
            opponent=CAST[view.opponent].title,
            number=verdict.number if verdict else ritual.number,
            rounds=view.rounds,
            mine=_whole(pieces.faces(Seat.PLAYER)),
            theirs=_whole(pieces.faces(Seat.COMPUTER)),
            blind=ritual.blind,
            thrown=(len(result.discards), len(result.thrown)) if result else None,
            verdict=verdict,
            weighed=None if looking_back else self.weighed(),
            looking_back=looking_back,
        )
        # The layers are see-through, so all are drawn before anything that moves.
        room().draw()
        lit = None if ritual.thinking or looking_back else ritual.step
        self._buttons.draw(lit, pressed, ritual.quick, ritual.last_round)
        ritual.pad.draw()
        self._opponent.draw(view.opponent, self._mood(notices, frame), notices.number)
        self._chart.draw(view.opponent, _hand(notices.mine), _hand(notices.theirs))
        if ritual.step is None and not looking_back:
            self._draw_cards(pieces, None)
            self._result.draw(notices.opponent, ritual.pad.played)
        else:
            self._draw_round(pieces, notices, frame)
        ritual.sparks.draw()

    def _draw_round(self, pieces: Pieces, notices: Notices, frame: int) -> None:
        self._middle.draw(notices)
        self._stock.draw(pieces.stock, pieces.spread)
        verdict = notices.verdict
        scored = verdict is not None and verdict.number <= len(self._ritual.pad.played)
        winner = verdict.winner if verdict and scored and blink(frame) else None
        if winner:
            notices.paint_tag(winner, lit=True)
        self._draw_cards(pieces, winner)
        if notices.weighed:
            self._draw_advice(notices.weighed)

    def _on_show(self) -> tuple[Pieces, Round | None]:
        ritual = self._ritual
        if ritual.pad.chosen is None:
            return ritual.pieces, ritual.result if ritual.revealed else None
        past = ritual.pad.played[ritual.pad.chosen]
        if self._past is None or self._past[0] is not past:
            self._past = past, Pieces.shown_down(past)
        return self._past[1], past

    def _mood(self, notices: Notices, frame: int) -> Mood:
        ritual = self._ritual
        if ritual.step is None and not notices.looking_back:
            lead = Tally.of(ritual.pad.played).score
        else:
            lead = Tally.of([notices.verdict]).score if notices.verdict else 0
        if lead:
            return "dismayed" if lead > 0 else "pleased"
        if ritual.thinking:
            return "thinking"
        return "blinking" if frame % 260 > 252 else "idle"

    def _draw_cards(self, pieces: Pieces, winner: Seat | None) -> None:
        ritual, handling = self._ritual, self._ritual.handling
        if pieces is ritual.pieces and ritual.in_hand:
            for place, piece in enumerate(pieces.mine):
                if piece.face and piece in pieces.pile:
                    marks.draw_ghost(place, piece.face)
            if handling.dragged is None and self._table.mistake is None:
                marks.draw_cursor(handling.cursor, handling.carrying)
            elif handling.dragged and handling.dragged.face and handling.may_discard:
                PILE.inset(-FRAME).frame(WHITE, 3)
        for piece in pieces.out:
            piece.halo = GOLD if winner and piece.lift and piece in pieces.hands[winner] else None
            piece.draw()

    def _draw_advice(self, weighed: Weighed) -> None:
        pieces = self._ritual.pieces
        for piece, place in zip(pieces.mine, PLACES[Seat.PLAYER], strict=False):
            if piece.face is None or self._ritual.handling.dragged:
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


def _paint_buttons(lit: Step | None, pressed: Step | None, quick: bool, last_round: bool) -> None:
    for step, box in zip(Step, BUTTONS, strict=True):
        words = "End match" if last_round and step is Step.NEW_ROUND else step.value
        bright = step is (pressed or lit)
        furniture.button(box, words, bright, step is pressed, indent=6)
        mark = "▶" if bright else "·" if quick and step not in QUICK_STEPS else "♦"
        SMALL.draw(box.x + 9, box.y + 6, mark, BLACK if bright else TAN, "centre")

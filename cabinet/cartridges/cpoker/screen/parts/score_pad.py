"""The score window: a paper pad with the totals, and a line for each round."""

from cabinet.cards.hands import hand_of
from cabinet.cartridges.cpoker.rules.game import Round, Tally, View
from cabinet.cartridges.cpoker.screen.layout import NAVY, SCORE_PAD, WINE
from cabinet.cartridges.cpoker.screen.parts.pieces import Pieces
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.core.rules import Seat
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, RED, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import LARGE, SMALL
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PaintCache

_LINES = 11
_LINE_HEIGHT = 14
_TOP = SCORE_PAD.y + 65
_RESULTS = {
    Seat.PLAYER: ("Won by", BLUE),
    Seat.COMPUTER: ("Lost to", RED),
    None: ("Tied on", SLATE),
}


class ScorePad:
    def __init__(self, view: View, sides: Sides) -> None:
        self._rounds = view.rounds
        self._sides = sides
        self._cache = PaintCache()
        # The rounds that have been written down, and the first that is in sight.
        self.played: tuple[Round, ...] = ()
        self._first = 0
        # The one being looked at again, counted from nought.
        self.chosen: int | None = None
        self.write(view.played)

    def write(self, played: tuple[Round, ...]) -> None:
        self.played = played
        self.choose(None)

    def choose(self, index: int | None) -> None:
        self.chosen = None if index is None else min(max(index, 0), len(self.played) - 1)
        self.chosen_table = Pieces()
        if self.chosen is not None:
            self.chosen_table = self.table_of(self.played[self.chosen])
        wanted = len(self.played) - 1 if self.chosen is None else self.chosen
        self._first = max(0, min(self._first, wanted), wanted - _LINES + 1)

    def table_of(self, result: Round) -> Pieces:
        """Two friends look at it together, and so see no discards."""
        return Pieces.shown_down(result._replace(discards=()) if self._sides.friends else result)

    def line_at(self, pointer: Pointer) -> int | None:
        """The round under the pointer; anywhere else on the pad, the latest."""
        if not (self.played and SCORE_PAD.holds(pointer)):
            return None
        line = (pointer.y - _TOP) // _LINE_HEIGHT
        latest = len(self.played) - 1
        return min(self._first + line, latest) if 0 <= line < _LINES else latest

    def draw(self) -> None:
        self._cache.draw(SCORE_PAD, self._paint, len(self.played), self._first, self.chosen)

    def _paint(self, *look: object) -> None:
        x, y, width, _ = SCORE_PAD
        SCORE_PAD.fill(BLACK, corner=1)
        SCORE_PAD.inset(1).fill(WHITE)
        video.rect(x + 1, SCORE_PAD.bottom - 3, width - 2, 1, SILVER)
        video.rect(x + 1, y + 1, width - 2, 15, WINE)
        video.rect(x + 1, y + 16, width - 2, 1, GOLD)
        SMALL.draw(x + width // 2, y + 3, "♦  SCORE  ♦", GOLD, "centre")
        tally = Tally.of(self.played)
        columns = (
            (self._sides.names[0], tally.wins, BLUE),
            ("Tied", tally.ties, SLATE),
            (self._sides.names[1], tally.losses, RED),
        )
        for place, (title, count, ink) in enumerate(columns):
            middle = x + 24 + 42 * place
            SMALL.draw(middle, y + 21, SMALL.shorten(title, 42), ink, "centre")
            LARGE.draw(middle, y + 33, str(count), ink, "centre")
        video.rect(x + 4, _TOP - 4, width - 8, 1, NAVY)
        video.rect(x + 4, _TOP - 2, width - 8, 1, NAVY)
        for line in range(_LINES):
            box = Box(x + 3, _TOP + line * _LINE_HEIGHT, width - 6, _LINE_HEIGHT)
            self._paint_line(box, self._first + line)

    def _paint_line(self, box: Box, index: int) -> None:
        chosen = index == self.chosen
        video.rect(box.x, box.bottom - 1, box.width, 1, SILVER)
        video.rect(box.x + 17, box.y, 1, box.height, RED)
        if chosen:
            box.fill(NAVY, corner=1)
        if index < self._rounds:
            SMALL.draw(box.x + 14, box.y + 1, str(index + 1), WHITE if chosen else SLATE, "right")
        if index < len(self.played):
            result = self.played[index]
            words, ink = _RESULTS[result.winner]
            if result.winner and self._sides.friends:
                words = self._sides.brief(result.winner, 34)
            best = hand_of(result.best)
            SMALL.draw(box.x + 20, box.y + 1, words, GOLD if chosen else ink)
            SMALL.draw(box.x + 56, box.y + 1, best.words, WHITE if chosen else BLACK)

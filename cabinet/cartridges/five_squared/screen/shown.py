"""Acts out what the rules have already done, and keeps the table as the player sees it so far."""

from cabinet.cards.card import ACE
from cabinet.cards.grid import (
    ROWS,
    SIDE,
    line_hands,
    score,
    with_card,
)
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.rules.game import Flipped, Placed, Uncovered, View
from cabinet.cartridges.five_squared.screen.layout import CELL_BOXES, FELT, GLOW, ORANGE, stock
from cabinet.cartridges.five_squared.screen.parts.board import Spotlight
from cabinet.cartridges.five_squared.screen.parts.card_window import DEALING
from cabinet.cartridges.five_squared.screen.parts.finish import Finish, plaque_box
from cabinet.cartridges.five_squared.screen.parts.gains import Gain, gains_of, scoring_cells
from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.colours import GOLD, WHITE
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation, Sparks, during, together, wait

# Stands for the top of the stock, where a cell is wanted.
IN_HAND = -1
_SPARK_COLOURS = (GLOW, WHITE, GOLD, ORANGE)


class Shown:
    def __init__(self, table: Table[View], sparks: Sparks) -> None:
        view = self.view = table.view
        self._table = table
        # The lines' scores come from these. The total counts up to their sum.
        self.hands, self.total = line_hands(view.grid), score(view.grid)
        # Cards in the air, by the place that is left bare meanwhile.
        self.moving: dict[int, CardSprite] = {}
        self.spotlight = Spotlight()
        self.plaque: Gain | None = None
        # The flips that the plaque announces.
        self.earned = 0
        self.sunburst: Gain | None = None
        self.finish: Finish | None = None
        # Whether the last card has turned over and been counted.
        self.complete = all(view.grid)
        # The card window keeps its words while a move is acted out.
        self.note = DEALING
        # Whether the next person is being called to their grid.
        self.calling = False
        self.sparks = sparks

    def deal(self, opening: View) -> Animation:
        self.view = opening._replace(face_down=(), card=None)
        yield from together(map(self._deal_to, opening.face_down), gap=6)
        yield from self._turn_up(opening)

    def act_out(self, events: Events, after: View) -> Animation:
        self.spotlight = Spotlight()
        for event in events:
            assert isinstance(event, Placed | Flipped | Uncovered)
            gains = gains_of(self.view.grid, event.cell, event.card)
            yield from self._place(event) if isinstance(event, Placed) else self._flip(event)
            self._land(event, after.flips)
            yield from together((self._name(gains, event), self._turn_up(after)))
        if all(after.grid):
            yield from self._end()

    def hand_over(self, after: View) -> Animation:
        """Leave a moment to see the last move, and then bring in the next person's grid."""
        yield from wait(24)
        self.view, self.hands = after._replace(card=None), line_hands(after.grid)
        self.total, self.complete = score(after.grid), False
        self.spotlight, self.note = Spotlight(), DEALING
        self.calling = True
        sound.play("page")
        yield from wait(30)
        self.calling = False
        yield from self._turn_up(after)

    def close(self, end: View, face_down: tuple[int, ...]) -> Animation:
        """Act out the end of a game again, from where these cards had still to be uncovered."""
        events = tuple(Uncovered(cell, card) for cell in face_down if (card := end.grid[cell]))
        grid = tuple(None if cell in face_down else card for cell, card in enumerate(end.grid))
        self.view = end._replace(grid=grid, face_down=face_down)
        self.hands, self.total, self.complete = line_hands(grid), score(grid), False
        return self.act_out(events, end)

    def _deal_to(self, cell: int) -> Animation:
        sprite = self.moving[cell] = CardSprite(*stock()[:2])
        yield from sprite.slide(*CELL_BOXES[cell][:2], frames=18, effect="deal")
        del self.moving[cell]
        self.view = self.view._replace(face_down=tuple(sorted((*self.view.face_down, cell))))

    def _turn_up(self, after: View) -> Animation:
        if after.card:
            sprite = self.moving[IN_HAND] = CardSprite(*stock()[:2])
            yield from sprite.turn(after.card, frames=10)
            del self.moving[IN_HAND]
            self.view = after

    def _place(self, event: Placed) -> Animation:
        sprite = self.moving[IN_HAND] = CardSprite(*stock()[:2], event.card)
        yield from sprite.slide(*CELL_BOXES[event.cell][:2], frames=12, effect="deal")
        del self.moving[IN_HAND]
        sound.play("place")
        self.view = self.view._replace(card=None, cards_left=self.view.cards_left - 1)

    def _flip(self, event: Flipped | Uncovered) -> Animation:
        if isinstance(event, Uncovered):
            yield from wait(14)
        sprite = self.moving[event.cell] = CardSprite(*CELL_BOXES[event.cell][:2])
        yield from sprite.turn(event.card, frames=16)
        del self.moving[event.cell]

    def _land(self, event: Placed | Flipped | Uncovered, flips: int) -> None:
        grid = with_card(self.view.grid, event.cell, event.card)
        face_down = tuple(cell for cell in self.view.face_down if cell != event.cell)
        self.view = self.view._replace(grid=grid, face_down=face_down, flips=flips)

    def _name(self, gains: tuple[Gain, ...], event: Placed | Flipped | Uncovered) -> Animation:
        """Light, count and celebrate each new hand, the better last. The cards stay lit."""
        self.earned = 0 if isinstance(event, Uncovered) else event.flips_earned
        if self.earned:
            sound.play("flip-earned")
            yield from wait(8)
        for gain in sorted(gains, key=lambda gain: gain.hand):
            self.light(gain.line)
            yield from wait(2 + 3 * gain.hand)
            yield from self._count(gain)
            sound.play(f"win.{gain.hand.value}")
            great = gain.hand >= Hand.STRAIGHT_FLUSH
            yield from self._parade(gain) if great else self._applaud(gain)
        self.earned = 0
        self.light(*(gain.line for gain in gains))

    def light(self, *lines: int) -> None:
        cells = {cell for line in lines for cell in scoring_cells(self.view.grid, line)}
        self.spotlight = Spotlight(lines, tuple(sorted(cells)))

    def _count(self, gain: Gain) -> Animation:
        start, line = self.total, gain.line
        self.hands = (*self.hands[:line], gain.hand, *self.hands[line + 1 :])
        for step, progress in enumerate(during(2 + 5 * gain.hand)):
            self.total = start + round(gain.points * progress)
            if step % 4 == 0:
                sound.play("count", step // 4)
            yield

    def _applaud(self, gain: Gain) -> Animation:
        self.plaque = gain
        if gain.hand > Hand.PAIR:
            x, y = plaque_box(gain.line).centre
            self.sparks.burst(x, y, _SPARK_COLOURS, count=6 * gain.hand, reach=100 + 16 * gain.hand)
        sprites = self._pick_up()
        yield from together((_hop(sprite, 6) for sprite in sprites.values()), gap=3)
        self._put_down(sprites)
        yield from wait(12 + 6 * gain.hand)
        self.plaque = None

    def _parade(self, gain: Gain) -> Animation:
        """The five cards line up in order in the middle, and dance."""
        self.sunburst = gain
        sprites = self._pick_up()
        # Only in a royal flush is the ace high.
        top = ACE + 1 if gain.hand is Hand.ROYAL_FLUSH else ACE
        in_order = sorted(
            sprites.values(), key=lambda card: card.face.rank % top if card.face else 0
        )
        yield from _slide_all(dict(zip(ROWS[SIDE // 2], in_order, strict=True)))
        for wave in range(6 if gain.hand is Hand.ROYAL_FLUSH else 3):
            x, y = FELT.centre
            self.sparks.burst(x + (-90, 90, 0)[wave % 3], y - 100, _SPARK_COLOURS, 40, reach=240)
            yield from together((_hop(sprite, 18) for sprite in in_order), gap=5)
        self.sunburst = None
        yield from _slide_all(sprites)
        self._put_down(sprites)

    def _pick_up(self) -> dict[int, CardSprite]:
        sprites = {}
        for cell in self.spotlight.cells:
            sprites[cell] = CardSprite(*CELL_BOXES[cell][:2], self.view.grid[cell])
            sprites[cell].halo = GLOW
        self.moving |= sprites
        return sprites

    def _put_down(self, sprites: dict[int, CardSprite]) -> None:
        for cell in sprites:
            del self.moving[cell]

    def _end(self) -> Animation:
        table, self.complete = self._table, True
        self.spotlight = Spotlight()
        if best := max(self.hands):
            self.light(self.hands.index(best))
        yield from wait(30)
        finish = Finish(self.total, table.best_score, table.coach_score)
        if table.original or self.view.others or not finish.words:
            yield from wait(30)
            return
        for step, progress in enumerate(during(48)):
            before = finish.passed
            finish = self.finish = finish._replace(reached=round(finish.score * progress))
            if finish.passed > before:
                sound.play(f"win.{2 + 3 * finish.passed}")
                self.sparks.burst(*FELT.centre, _SPARK_COLOURS, 48, reach=260)
            elif step % 4 == 0 and not before:
                sound.play("tally", step // 4)
            yield
        yield from wait(60 + 30 * finish.passed)
        self.finish = None


def _hop(sprite: CardSprite, height: int) -> Animation:
    yield from sprite.rise(height)
    yield from sprite.rise(0)


def _slide_all(sprites: dict[int, CardSprite]) -> Animation:
    """Slide each card to the cell that it is listed under."""
    return together(sprite.slide(*CELL_BOXES[cell][:2], 22) for cell, sprite in sprites.items())

"""A match as the table has shown it so far, which may be most of a round behind the rules."""

from cabinet.cards.card import SHORT_PACK, Cards, parse, spell
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.cpoker.cartridge import QUICK_TABLE
from cabinet.cartridges.cpoker.rules.game import HAND_SIZE, Round, Tally, View, discard_move
from cabinet.cartridges.cpoker.screen.layout import CENTRE, PLACES
from cabinet.cartridges.cpoker.screen.parts.handling import QUICK_STEPS, Handling, RoundStep
from cabinet.cartridges.cpoker.screen.parts.notices import GRAND_HAND
from cabinet.cartridges.cpoker.screen.parts.pieces import RAISED, Pieces, in_order
from cabinet.cartridges.cpoker.screen.parts.score_pad import ScorePad
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.core.driver import Memo
from cabinet.core.rules import Seat
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.colours import BLUE, GOLD, RED, WHITE
from cabinet.ui.motion import Animation, Script, Sparks, wait

_THINKING_FRAMES = 40
_SPARK_COLOURS = (GOLD, WHITE, RED, BLUE)


class Shown:
    def __init__(self, table: Table[View], script: Script, sparks: Sparks) -> None:
        self._table = table
        self._script = script
        self.sides = Sides.at(table)
        self.pad = ScorePad(table.view, self.sides)
        self.sparks = sparks
        # The button to press next, or None after the match.
        self.step: RoundStep | None = RoundStep.DISTRIBUTE
        self.number = 1
        # This round as the rules played it out, and whether the cards have shown it yet.
        self.result: Round | None = None
        self.revealed = False
        # The computer answers at once, and is then seen to take a moment over it.
        self.thinking = False
        # Whether the screen has been told that no person is there to press the buttons.
        self.unattended = False
        # Between two friends' turns: whether the curtain waits for a press, and how far down it is.
        self.curtained, self.curtain = False, 0.0
        self._lay(Pieces())

    def catch_up(self) -> None:
        """Lay the table as the rules have it now, with no ceremony."""
        view = self._table.view
        if not view.hand:
            self._lay_showdown(view.played[-1])
            return
        self.pad.write(view.played)
        self.revealed, self.thinking = False, view.discards is not None
        self.result, self.number = None, len(view.played) + 1
        self.step = RoundStep.COMPUTER_PLAY if view.discards is None else RoundStep.GIVE
        hand = in_order(view.hand) if self.quick else view.hand
        self._lay(Pieces.laid_out(hand, view.discards or ()))
        if self.thinking:
            self._script.add(self.pieces.close_pile())

    def _lay_showdown(self, result: Round) -> None:
        self.pad.write(self._table.view.played)
        self.revealed, self.thinking = True, False
        self.result, self.number, self.step = result, result.number, RoundStep.NEW_ROUND
        self._lay(self.pad.table_of(result))

    def cover(self) -> None:
        self.handling.let_go()

    def lift_curtain(self) -> None:
        """There is one only between friends."""

    def memo(self) -> Memo:
        pieces = self.pieces
        return {
            "round": self.number,
            "step": len(RoundStep) if self.step is None else self.step.value,
            "order": spell(piece.card for piece in pieces.mine if piece.card),
            "face_up": spell(pieces.faces(Seat.PLAYER)),
            "pile": spell(piece.card for piece in pieces.pile if piece.card),
            "cursor": self.handling.cursor,
            "carrying": self.handling.carrying,
            "recap": self.pad.chosen,
        }

    def restore(self, memo: Memo) -> None:
        """Deal the memo's round again, and go through its steps unseen as far as it had got."""
        view, steps_done = self._table.view, range(len(RoundStep) + 1).index(memo["step"])
        self.number = range(view.rounds + 1).index(memo["round"])
        played_out = steps_done > RoundStep.COMPUTER_PLAY.value and view.discards is None
        if self.number != len(view.played) + (not played_out) or not self.number:
            raise ValueError("the memo is of another round")
        self.result = view.played[-1] if played_out else None
        self.pad.write(view.played[: self.number - 1])
        if steps_done:
            order, face_up, pile = (
                parse(str(memo[key]), SHORT_PACK) for key in ("order", "face_up", "pile")
            )
            with sound.hushed():
                self._go_through(min(steps_done, RoundStep.NEW_ROUND.value), order, pile)
            self.pieces.arrange(order, SHORT_PACK if self.revealed else face_up)
            if self.in_hand and not self.pieces.pile and not all(p.face for p in self.pieces.mine):
                self._script.add(self._turn_and_sort())
        self.handling.cursor = range(HAND_SIZE).index(memo["cursor"])
        if memo["carrying"] and self.in_hand:
            self.handling.carrying, self.pieces.mine[self.handling.cursor].lift = True, RAISED
        if steps_done == len(RoundStep):
            self.press()
        if memo["recap"] is not None:
            self.pad.choose(range(len(self.pad.played)).index(memo["recap"]))

    def _go_through(self, steps: int, order: Cards, pile: Cards) -> None:
        view, result = self._table.view, self.result
        hand, fixed = (result.dealt, result.discards) if result else (view.hand, view.discards)
        is_fixed = steps > RoundStep.COMPUTER_PLAY.value
        if not set(pile) <= set(hand) or fixed != (tuple(sorted(pile)) if is_fixed else None):
            raise ValueError("the memo has other discards")
        self._lay(Pieces.laid_out(hand, pile))
        self.pieces.arrange(order, hand)
        self.step = RoundStep.GIVE if is_fixed else RoundStep.COMPUTER_PLAY
        if is_fixed:
            self.thinking = True
            self._script.add(self.pieces.close_pile())
        if result:
            self._script.add(self._throw(result))
        self._script.finish()
        for _ in range(RoundStep.GIVE.value, steps):
            self.press()
            self._script.finish()
        self.sparks.clear()

    def _lay(self, pieces: Pieces) -> None:
        self.pieces = pieces
        self.handling = Handling(pieces, self._script)

    @property
    def quick(self) -> bool:
        table = self._table
        wanted = table.preferences.switch(QUICK_TABLE.name, QUICK_TABLE.usual)
        return wanted and not (table.original or table.watching)

    @property
    def original(self) -> bool:
        return self._table.original

    @property
    def waiting(self) -> bool:
        """Whether the computer has still to choose its discards."""
        return self.step is RoundStep.GIVE and self.result is None

    @property
    def last_round(self) -> bool:
        return self.number == self._table.view.rounds

    @property
    def in_hand(self) -> bool:
        """Whether the player may touch the cards."""
        choosing = self.step is RoundStep.COMPUTER_PLAY and not self.curtained
        return choosing or (self.step is RoundStep.SHOW and not self.quick)

    @property
    def blind(self) -> bool:
        """Whether Computer play would now stand on cards that the player has not seen."""
        unseen = not any(piece.face for piece in self.pieces.mine)
        return self.step is RoundStep.COMPUTER_PLAY and unseen and not self.quick

    @property
    def news(self) -> object:
        """It changes whenever there is something new to take in before the next press."""
        return self.step, self.revealed, self.curtain, [piece.face for piece in self.pieces.mine]

    @property
    def presses_itself(self) -> bool:
        """Whether the next step needs no press."""
        if self.step is None or self.waiting:
            return False
        if self.unattended:
            return self.result is not None and (
                self.last_round or self.step is not RoundStep.NEW_ROUND
            )
        return self.quick and self.step not in QUICK_STEPS

    def press(self) -> None:
        """Do the next step. The table must be at rest, and not waiting."""
        step = self.step
        if step is None:
            return
        self.handling.let_go()
        self.step = RoundStep((step.value + 1) % len(RoundStep))
        if step is RoundStep.DISTRIBUTE:
            self._script.add(self._distribute())
        elif step is RoundStep.COMPUTER_PLAY:
            self._table.play(discard_move(self.pieces.discards))
        elif step is RoundStep.NEW_ROUND and self.last_round:
            self._end_match()
        elif step is RoundStep.NEW_ROUND:
            self.number, self.result, self.revealed = self.number + 1, None, False
            self._script.add(self.pieces.gather())
        elif self.result:
            acts = {
                RoundStep.GIVE: self._give,
                RoundStep.SHOW: self._show,
                RoundStep.UPDATE: self._update,
            }
            self._script.add(acts[step](self.result))

    def discards_fixed(self) -> None:
        if self.waiting:
            self.thinking = True
            self._script.add(self.pieces.close_pile())
        else:
            # The move was not made at this table, as when a replay steps on.
            self._script.finish()
            self.catch_up()

    def played_out(self, result: Round) -> None:
        self.result = result
        self._script.add(self._throw(result))

    def _throw(self, result: Round) -> Animation:
        yield from wait(_THINKING_FRAMES // 2 if self.quick else _THINKING_FRAMES)
        self.thinking = False
        yield from self.pieces.throw(result.thrown)

    def _distribute(self) -> Animation:
        self.handling.cursor, self.handling.may_discard = 0, True
        yield from self.pieces.deal(self.number, self._table.view.hand)
        yield from self._turn_and_sort()

    def _give(self, result: Round) -> Animation:
        self.handling.may_discard = False
        empty = (place for place, p in enumerate(self.pieces.mine) if p in self.pieces.pile)
        self.handling.cursor = next(empty, self.handling.cursor)
        yield from self.pieces.refill(result)
        yield from self._turn_and_sort()

    def _turn_and_sort(self) -> Animation:
        if self.quick:
            yield from self.pieces.turn_up(self.pieces.mine)
            yield from self.pieces.sort(Seat.PLAYER)

    def _show(self, result: Round) -> Animation:
        yield from self.pieces.show_down(result)
        self.revealed = True
        if not (result.winner and self.sides.is_person(result.winner)):
            sound.play("lose" if result.winner else "tie")
            return
        hand = hand_of(result.best)
        sound.play(f"win.{max(hand, Hand.PAIR).value}")
        if hand >= Hand.STRAIGHT:
            for place in PLACES[result.winner]:
                self.sparks.burst(*place.centre, _SPARK_COLOURS, hand, 30 * hand)
        if hand >= GRAND_HAND:
            yield from self._fireworks(2 * (hand - GRAND_HAND + 1), 22)

    def _update(self, result: Round) -> Animation:
        sound.play("count")
        self.pad.write(self._table.view.played[: result.number])
        yield

    def _end_match(self) -> None:
        self.step = None
        score = Tally.of(self.pad.played).score
        score = abs(score) if self.sides.friends else score
        sound.play_tune(f"match.{'won' if score > 0 else 'lost' if score else 'drawn'}", loop=False)
        if score > 0:
            self._script.add(self._fireworks(5, 28))
        # Long enough for the last sparks to fall.
        self._script.add(wait(75 if score > 0 else 170))

    def _fireworks(self, count: int, gap: int) -> Animation:
        for rocket in range(count):
            yield from wait(gap)
            x, y = CENTRE + (-120, 120, 0)[rocket % 3], 150 + 70 * (rocket % 2)
            self.sparks.burst(x, y, _SPARK_COLOURS, 36, 240)

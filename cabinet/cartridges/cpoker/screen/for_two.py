"""The table when two friends sit at it. Each keeps to their own frames, behind a curtain."""

from cabinet.cards.card import SHORT_PACK, Cards, parse, spell
from cabinet.cartridges.cpoker.rules.game import Round, View
from cabinet.cartridges.cpoker.screen.parts.handling import RoundStep
from cabinet.cartridges.cpoker.screen.parts.pieces import Pieces, in_order
from cabinet.cartridges.cpoker.screen.shown import Shown
from cabinet.core.driver import Memo
from cabinet.core.rules import Seat
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.ui.motion import Animation, Script, Sparks, during, ease

_CURTAIN_FRAMES = 22


class ShownForTwo(Shown):
    """Behind the curtain no card has a face, and the second to choose never sees how many the
    first threw. A watcher has no curtain."""

    def __init__(self, table: Table[View], script: Script, sparks: Sparks) -> None:
        super().__init__(table, script, sparks)
        # What had been put on the pile when the curtain came down.
        self._put_aside: Cards = ()

    @property
    def quick(self) -> bool:
        return True

    def catch_up(self) -> None:
        if not self._table.view.hand:
            super().catch_up()
            return
        self.discards_fixed()
        self._script.finish()

    def memo(self) -> Memo:
        choosing = self.step is RoundStep.COMPUTER_PLAY
        pile = self._put_aside if self.curtained else self.pieces.discards
        return {"shown_down": self.result is not None, "pile": spell(pile if choosing else ())}

    def restore(self, memo: Memo) -> None:
        """It never comes back to an open hand, since anyone may be looking."""
        view = self._table.view
        if memo["shown_down"] and self._table.turn is not Seat.COMPUTER:
            self._lay_showdown(view.played[-1])
            return
        self.catch_up()
        pile = parse(str(memo["pile"]), SHORT_PACK)
        self._put_aside = tuple(card for card in pile if card in view.hand)

    def lift_curtain(self) -> None:
        self.curtained = False
        hand = in_order(self._table.view.hand)
        self._lay(Pieces.laid_out(hand, self._put_aside, self._table.seat))
        self._put_aside = ()
        self._script.add(self._move_curtain(down=False))

    def cover(self) -> None:
        super().cover()
        if self.in_hand:
            self._script.finish()
        if self.in_hand:
            self._put_aside = self.pieces.discards
            self._hide_hand()
            self._script.finish()

    def discards_fixed(self) -> None:
        self._script.finish()
        self.pad.write(self._table.view.played)
        self.number, self.step = len(self.pad.played) + 1, RoundStep.COMPUTER_PLAY
        self.result, self.revealed = None, False
        self._hide_hand()

    def played_out(self, result: Round) -> None:
        self._script.finish()
        self.result, self.step = result, RoundStep.GIVE
        self.curtained, self.curtain = False, 0
        self._lay(Pieces.face_down(result.dealt))
        self._script.add(self.pieces.throw_both(result))

    def _distribute(self) -> Animation:
        self.curtained = not self._table.watching
        yield from self.pieces.deal(self.number, ())
        self._hide_hand()

    def _hide_hand(self) -> None:
        self._lay(Pieces.face_down())
        self.curtained = True
        if self._table.watching:
            self.lift_curtain()
        else:
            self._script.add(self._move_curtain(down=True))

    def _move_curtain(self, down: bool) -> Animation:
        if not self._table.watching:
            sound.play("gather")
            for progress in during(_CURTAIN_FRAMES):
                self.curtain = ease(progress) if down else 1 - progress
                yield

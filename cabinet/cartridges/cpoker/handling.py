"""The player's hands: turning, discarding and moving cards, by cursor or by pointer."""

from typing import NamedTuple

from cabinet.cartridges.cpoker.layout import FRAME, PILE, PLACES
from cabinet.cartridges.cpoker.pieces import RAISED, Piece, Pieces
from cabinet.cartridges.cpoker.rules import HAND_SIZE
from cabinet.core.rules import Seat
from cabinet.hardware import sound
from cabinet.hardware.controls import Pointer
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH
from cabinet.ui.motion import Script
from cabinet.ui.status import STAGE

# A press that wanders no further than this is a click.
_CLICK_REACH = 6
_FRAMES = tuple(place.inset(-FRAME - 1) for place in PLACES[Seat.PLAYER])
_DROP_ZONE = PILE.inset(-20)


class Refused(Exception):
    """Something that cannot be done with a card. The message is the reason."""


class _Grip(NamedTuple):
    piece: Piece
    pressed_at: Pointer
    dragging: bool = False


class Handling:
    def __init__(self, pieces: Pieces, script: Script) -> None:
        self._pieces = pieces
        self._script = script
        self.cursor = 0
        self.may_discard = True
        # Whether the card at the cursor has been picked up, and moves with it.
        self.carrying = False
        self._grip: _Grip | None = None

    @property
    def dragged(self) -> Piece | None:
        return self._grip.piece if self._grip and self._grip.dragging else None

    @property
    def verb(self) -> str | None:
        """What `use` would do, if anything."""
        if self.cursor >= len(self._pieces.mine):
            return "Turn"
        piece = self._pieces.mine[self.cursor]
        if piece in self._pieces.pile:
            return "Take back"
        if piece.face is None:
            return "Turn"
        return "Discard" if self.may_discard else None

    def use(self, place: int) -> None:
        """Turn a card, discard it or take it back, whichever comes next for it."""
        self.cursor = place
        piece = self._pieces.mine[place]
        if piece in self._pieces.pile:
            self._take_back(piece)
        elif piece.face is None:
            self._script.add(piece.turn(piece.card))
        else:
            self._discard(piece)

    def use_and_move_on(self) -> None:
        """After a turn the cursor goes to the next card that is face down."""
        hand, place = self._pieces.mine, self.cursor
        turning = hand[place].face is None
        self.use(place)
        others = ((place + step) % HAND_SIZE for step in range(1, HAND_SIZE))
        if turning:
            self.cursor = next((other for other in others if hand[other].face is None), place)

    def turn_all(self) -> None:
        self._script.finish()
        self._script.add(self._pieces.turn_up(self._pieces.mine))

    def take_back_last(self) -> None:
        if self.may_discard and self._pieces.pile:
            self.use(self._pieces.mine.index(self._pieces.pile[-1]))

    def step(self, right: int) -> None:
        place = (self.cursor + right) % HAND_SIZE
        sound.play("move")
        if self.carrying:
            self._script.finish()
            self._swap(self._pieces.mine[self.cursor], place)
            self._script.add(self._pieces.settle(8))
        self.cursor = place

    def pick_up(self) -> None:
        if self.carrying:
            return
        piece = self._pieces.mine[self.cursor]
        if piece in self._pieces.pile:
            raise Refused("that frame is empty")
        sound.play("lift")
        self.carrying, piece.lift = True, RAISED

    def let_go(self) -> None:
        """Put down whatever is carried, and let whatever is dragged snap back."""
        if self.carrying:
            sound.play("place")
            self.carrying, self._pieces.mine[self.cursor].lift = False, 0
        if dragged := self.dragged:
            dragged.lift = 0
            self._script.add(self._pieces.settle())
        self._grip = None

    def on_pointer(self, pointer: Pointer) -> None:
        place = _frame_at(pointer)
        if pointer.pressed:
            self.let_go()
            self._script.finish()
            piece = self._piece_at(pointer)
            self._grip = _Grip(piece, pointer) if piece else None
        if self._grip and pointer.held:
            self._drag(self._grip, pointer)
        elif self._grip:
            self._drop(self._grip, pointer)
        elif place is not None and pointer.moved and not self.carrying:
            self.cursor = place

    def _piece_at(self, pointer: Pointer) -> Piece | None:
        if (place := _frame_at(pointer)) is not None:
            return self._pieces.mine[place]
        pile = self._pieces.pile if self.may_discard else []
        return next((piece for piece in reversed(pile) if piece.box.holds(pointer)), None)

    def _drag(self, grip: _Grip, pointer: Pointer) -> None:
        piece, start, dragging = grip
        right, down = pointer.x - start.x, pointer.y - start.y
        if not dragging:
            from_empty_frame = piece in self._pieces.pile and _frame_at(start) is not None
            if from_empty_frame or max(abs(right), abs(down)) <= _CLICK_REACH:
                return
            sound.play("lift")
            self._grip, piece.lift = grip._replace(dragging=True), 4
            self._pieces.bring_to_top(piece)
        x, y = self._pieces.home(piece)
        piece.x = min(max(x + right, 0), STAGE.width - CARD_WIDTH)
        piece.y = min(max(y + down, 0), STAGE.height - CARD_HEIGHT)

    def _drop(self, grip: _Grip, pointer: Pointer) -> None:
        if pointer.released:
            self._drag(grip, pointer)
        piece, dragged = grip.piece, self.dragged
        self.let_go()
        # Without a release, the button came up while something else had the pointer.
        if not pointer.released:
            return
        middle = Pointer(*piece.box.centre)
        place = _frame_at(pointer if _frame_at(pointer) is not None else middle)
        if not dragged:
            self.use(self._pieces.mine.index(piece))
        elif place is not None:
            self._swap(piece, place)
            self.cursor = place
            if piece in self._pieces.pile:
                self._pieces.pile.remove(piece)
            sound.play("place")
        elif _DROP_ZONE.holds(pointer) or _DROP_ZONE.holds(middle):
            if piece not in self._pieces.pile:
                self._discard(piece)
        else:
            sound.play("back")

    def _swap(self, piece: Piece, place: int) -> None:
        hand = self._pieces.mine
        start = hand.index(piece)
        hand[start], hand[place] = hand[place], piece

    def _discard(self, piece: Piece) -> None:
        if not self.may_discard:
            raise Refused("the discards are fixed: there is only one draw")
        if piece.face is None:
            raise Refused("turn a card over before you discard it")
        sound.play("discard")
        self._pieces.pile.append(piece)
        self._script.add(self._pieces.settle())

    def _take_back(self, piece: Piece) -> None:
        sound.play("undo")
        self._pieces.pile.remove(piece)
        self._script.add(self._pieces.settle())


def _frame_at(pointer: Pointer) -> int | None:
    return next((place for place, frame in enumerate(_FRAMES) if frame.holds(pointer)), None)

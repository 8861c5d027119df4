"""What the player does: press a round's buttons, and turn, discard and move cards."""

from enum import Enum, auto

from cabinet.cartridges.cpoker.rules.game import HAND_SIZE
from cabinet.cartridges.cpoker.screen.layout import FRAME, PILE, PLACES
from cabinet.cartridges.cpoker.screen.parts.pieces import RAISED, Piece, Pieces
from cabinet.hardware import sound
from cabinet.hardware.controls import Pointer
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH
from cabinet.ui.motion import Script
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.status import STAGE


class RoundStep(Enum):
    """The six buttons of a round."""

    DISTRIBUTE, COMPUTER_PLAY, GIVE, SHOW, UPDATE, NEW_ROUND = range(6)


STEP_TITLES = {
    RoundStep.DISTRIBUTE: "Distribute cards",
    RoundStep.COMPUTER_PLAY: "Computer play",
    RoundStep.GIVE: "Give new cards",
    RoundStep.SHOW: "Show cards",
    RoundStep.UPDATE: "Update score",
    RoundStep.NEW_ROUND: "New round",
}
# Between friends, the second button is each one's in turn.
FRIENDS_TITLES = STEP_TITLES | {RoundStep.COMPUTER_PLAY: "Play my hand"}
# The Quick table leaves only these for the player to press.
QUICK_STEPS = (RoundStep.COMPUTER_PLAY, RoundStep.NEW_ROUND)


_DROP_ZONE = PILE.inset(-20)


class Refused(Exception):
    """Something that cannot be done with a card. The message is the reason."""


class CardUse(Enum):
    TURN, DISCARD, TAKE_BACK = auto(), auto(), auto()


class Handling:
    def __init__(self, pieces: Pieces, script: Script) -> None:
        self._pieces = pieces
        self._script = script
        self.cursor = 0
        self.may_discard = True
        # Whether the card at the cursor has been picked up, and moves with it.
        self.carrying = False
        self._grip: Grip[Piece] = Grip()

    @property
    def dragged(self) -> Piece | None:
        return self._grip.held if self._grip.dragging else None

    @property
    def next_use(self) -> CardUse | None:
        """What `use` would do, if anything."""
        if self.cursor >= len(self._pieces.mine):
            return CardUse.TURN
        piece = self._pieces.mine[self.cursor]
        if piece in self._pieces.pile:
            return CardUse.TAKE_BACK
        if piece.face is None:
            return CardUse.TURN
        return CardUse.DISCARD if self.may_discard else None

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
        self._grip.let_go()

    def on_pointer(self, pointer: Pointer) -> None:
        place = self._frame_at(pointer)
        if pointer.pressed:
            self.let_go()
            self._script.finish()
            piece = self._piece_at(pointer)
            from_empty_frame = piece in self._pieces.pile and place is not None
            self._grip.take(piece, pointer, can_drag=not from_empty_frame)
        gesture = self._grip.follow(pointer)
        if piece := self._grip.held:
            self._follow(piece, gesture, pointer)
        elif place is not None and pointer.moved and not self.carrying:
            self.cursor = place

    def _piece_at(self, pointer: Pointer) -> Piece | None:
        if (place := self._frame_at(pointer)) is not None:
            return self._pieces.mine[place]
        pile = self._pieces.pile if self.may_discard else []
        return next((piece for piece in reversed(pile) if piece.box.holds(pointer)), None)

    def _follow(self, piece: Piece, gesture: Gesture | None, pointer: Pointer) -> None:
        if self._grip.dragging and gesture is not Gesture.LOST:
            self._drag(piece, pointer)
        if gesture in (Gesture.CLICK, Gesture.DROP, Gesture.LOST):
            self.let_go()
        if gesture is Gesture.CLICK:
            self.use(self._pieces.mine.index(piece))
        elif gesture is Gesture.DROP:
            self._drop(piece, pointer)

    def _drag(self, piece: Piece, pointer: Pointer) -> None:
        right, down = pointer.x - self._grip.start.x, pointer.y - self._grip.start.y
        if not piece.lift:
            sound.play("lift")
            piece.lift = 4
            self._pieces.bring_to_top(piece)
        x, y = self._pieces.home(piece)
        piece.x = min(max(x + right, 0), STAGE.width - CARD_WIDTH)
        piece.y = min(max(y + down, 0), STAGE.height - CARD_HEIGHT)

    def _drop(self, piece: Piece, pointer: Pointer) -> None:
        middle = Pointer(*piece.box.centre)
        place = self._frame_at(pointer if self._frame_at(pointer) is not None else middle)
        if place is not None:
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

    def _frame_at(self, pointer: Pointer) -> int | None:
        frames = (place.inset(-FRAME - 1) for place in PLACES[self._pieces.seat])
        return next((place for place, frame in enumerate(frames) if frame.holds(pointer)), None)

"""The cards on the baize: where each belongs, and how they travel."""

from collections.abc import Iterable, Sequence

from cabinet.cards.card import SHORT_PACK, Card, Cards
from cabinet.cartridges.cpoker.rules import showdown
from cabinet.cartridges.cpoker.rules.game import HAND_SIZE, SEATS, Round, other_than, serving_order
from cabinet.cartridges.cpoker.screen.layout import PILE, PLACES, STOCK
from cabinet.core.rules import Seat
from cabinet.hardware import sound
from cabinet.ui.cards import CARD_WIDTH, CardSprite
from cabinet.ui.motion import Animation, during, together, wait

RAISED = 8
_OPEN_FAN, _CLOSED_FAN = 12, 5
_UNKNOWN = (None,) * HAND_SIZE


class Piece(CardSprite):
    def __init__(self, x: float, y: float, card: Card | None) -> None:
        super().__init__(x, y)
        # What it will show when it is turned; of the computer's cards, not even that is known.
        self.card = card


def in_order(cards: Cards) -> Cards:
    """Matched ranks first, and then from the highest down."""
    ranks = showdown.ranks_by_weight(cards)
    return tuple(sorted(cards, key=lambda card: (ranks.index(card.rank), card.suit)))


def stock_x(count: float) -> int:
    """Where the top card of a stock of so many lies: it is spread from left to right."""
    return STOCK.x + int((STOCK.width - CARD_WIDTH) * count / len(SHORT_PACK))


class Pieces:
    """A discard is in the pile, and keeps its place in its hand until a new card takes it."""

    def __init__(self, seat: Seat = Seat.PLAYER) -> None:
        # Whose cards are `mine`.
        self.seat = seat
        # Every card that is out of the stock, the lowest first.
        self.out: list[Piece] = []
        self.hands: dict[Seat, list[Piece]] = {seat: [] for seat in SEATS}
        self.pile: list[Piece] = []
        # How much of the stock is spread out; less than all while it is shuffled.
        self.spread = 1.0
        self._fan = _OPEN_FAN

    @classmethod
    def laid_out(cls, player: Cards, discards: Cards = (), seat: Seat = Seat.PLAYER) -> "Pieces":
        """A table just dealt, with the player's cards face up and any discards made."""
        pieces = cls(seat)
        for each, cards in ((seat, player or _UNKNOWN), (other_than(seat), _UNKNOWN)):
            pieces.hands[each] = [pieces._from_stock(card) for card in cards]
        for card in discards:
            held = (piece for piece in pieces.mine if piece.card == card)
            pieces.pile.append(next(held, None) or pieces._from_stock(card))
            pieces.bring_to_top(pieces.pile[-1])
        for piece in pieces.out:
            piece.x, piece.y = pieces.home(piece)
            piece.face = piece.card
        return pieces

    @classmethod
    def face_down(cls, player: Cards = ()) -> "Pieces":
        pieces = cls.laid_out(player)
        for piece in pieces.out:
            piece.face = None
        return pieces

    @classmethod
    def shown_down(cls, result: Round) -> "Pieces":
        pieces = cls.laid_out(in_order(result.player), result.discards)
        for piece, card in zip(pieces.theirs, in_order(result.computer), strict=True):
            piece.face = piece.card = card
        for piece in pieces._pick_out(result):
            piece.lift = RAISED
        return pieces

    @property
    def mine(self) -> list[Piece]:
        return self.hands[self.seat]

    @property
    def theirs(self) -> list[Piece]:
        return self.hands[other_than(self.seat)]

    @property
    def stock(self) -> int:
        return len(SHORT_PACK) - len(self.out)

    @property
    def discards(self) -> Cards:
        return tuple(sorted(piece.card for piece in self.pile if piece.card))

    def faces(self, seat: Seat) -> Cards:
        """What shows in a seat's frames."""
        return tuple(p.face for p in self.hands[seat] if p.face and p not in self.pile)

    def home(self, piece: Piece) -> tuple[int, int]:
        if piece in self.pile:
            return PILE.x + self._fan * self.pile.index(piece), PILE.y
        seat = self.seat if piece in self.mine else other_than(self.seat)
        return PLACES[seat][self.hands[seat].index(piece)][:2]

    def bring_to_top(self, piece: Piece) -> None:
        self.out.remove(piece)
        self.out.append(piece)

    def arrange(self, order: Cards, face_up: Cards) -> None:
        """Put the player's cards in their frames at once. A stranger in `order` keeps a frame for
        a card that is not named, as when the draw was half made."""
        named = {piece.card: piece for piece in self.mine if piece.card in order}
        others = [piece for piece in self.mine if piece.card not in named]
        placed = [named[card] if card in named else others.pop(0) for card in order]
        self.hands[self.seat] = placed + others
        for piece in self.mine:
            piece.x, piece.y = self.home(piece)
            if piece not in self.pile:
                piece.face = piece.card if piece.card in face_up else None

    def settle(self, frames: int = 12) -> Animation:
        """Slide whatever is out of place to where it belongs."""
        for piece in self.pile:
            self.bring_to_top(piece)
        astray = [piece for piece in self.out if (piece.x, piece.y) != self.home(piece)]
        for piece in astray:
            if piece not in self.pile:
                self.bring_to_top(piece)
        yield from together(piece.slide(*self.home(piece), frames) for piece in astray)

    def deal(self, number: int, hand: Cards) -> Animation:
        sound.play("shuffle")
        for progress in during(30):
            self.spread = abs(progress * 4 % 2 - 1)
            yield
        yield from together(
            (
                self._serve(seat, place, hand[place] if hand and seat is Seat.PLAYER else None)
                for place in range(HAND_SIZE)
                for seat in serving_order(number)
            ),
            gap=4,
        )

    def turn_up(self, pieces: Iterable[Piece]) -> Animation:
        down = [piece for piece in pieces if piece.face is None and piece not in self.pile]
        yield from together((piece.turn(piece.card) for piece in down), gap=3)

    def sort(self, seat: Seat) -> Animation:
        order = in_order(self.faces(seat))
        self.hands[seat].sort(key=lambda piece: order.index(piece.face))
        yield from self.settle()

    def close_pile(self) -> Animation:
        self._fan = _CLOSED_FAN
        yield from together([self.settle(), *(piece.turn(None) for piece in self.pile)])

    def throw(self, places: Sequence[int]) -> Animation:
        """The computer's discards."""
        yield from together((self._throw(self.theirs[place]) for place in places), gap=7)

    def throw_both(self, result: Round) -> Animation:
        """The discards of two friends, from a table that is all face down."""
        self._fan = _CLOSED_FAN
        thrown = (self._throw(piece) for piece in self.mine if piece.card in result.discards)
        yield from together([together(thrown, gap=7), self.throw(result.thrown)])

    def refill(self, result: Round) -> Animation:
        drawn = iter(result.drawn)
        yield from together(
            (
                self._serve(seat, place, next(drawn) if seat is Seat.PLAYER else None)
                for seat in serving_order(result.number)
                for place, piece in enumerate(self.hands[seat])
                if piece in self.pile
            ),
            gap=5,
        )

    def show_down(self, result: Round) -> Animation:
        for piece, card in zip(self.theirs, result.computer, strict=True):
            piece.card = card
        yield from self.turn_up(self.mine + self.theirs)
        yield from self.sort(Seat.COMPUTER)
        yield from wait(4)
        yield from together(piece.rise(RAISED) for piece in self._pick_out(result))

    def gather(self) -> Animation:
        """The hands go on top of the stock, and the discards under it."""
        sound.play("gather")
        order = [*self.pile[::-1], *self.theirs, *self.mine]
        yield from together(map(self._put_away, order), gap=1)
        self.hands, self.pile, self._fan = {seat: [] for seat in SEATS}, [], _OPEN_FAN

    def _from_stock(self, card: Card | None) -> Piece:
        self.out.append(Piece(stock_x(self.stock), STOCK.y, card))
        return self.out[-1]

    def _serve(self, seat: Seat, place: int, card: Card | None) -> Animation:
        piece = self._from_stock(card)
        self.hands[seat][place : place + 1] = [piece]
        yield from piece.slide(*self.home(piece), effect="deal")

    def _throw(self, piece: Piece) -> Animation:
        self.pile.append(piece)
        self.bring_to_top(piece)
        yield from piece.slide(*self.home(piece), 18, "discard")

    def _pick_out(self, result: Round) -> list[Piece]:
        """Dull the cards that had no say, and return the others."""
        mine, theirs = result.player, result.computer
        deciding = showdown.deciding(mine, theirs) + showdown.deciding(theirs, mine)
        for piece in self.mine + self.theirs:
            piece.dull = piece.card not in deciding
        return [piece for piece in self.mine + self.theirs if not piece.dull]

    def _put_away(self, piece: Piece) -> Animation:
        piece.face, piece.dull, piece.lift = None, False, 0
        yield from piece.slide(stock_x(0 if piece in self.pile else self.stock), STOCK.y, 16)
        self.out.remove(piece)

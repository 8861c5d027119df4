"""The deck: a suit to a row, then the back and the Joker."""

from cabinet.cards.card import ACE, FULL_PACK, JACK, KING, QUEEN, Card
from cabinet.hardware.colours import BLACK, CLUB_INK, DIAMOND_INK, RED
from tools.art.canvas import Canvas
from tools.art.cards import aces, court, indices, pips, stock
from tools.art.cards.back import back
from tools.art.cards.jacks import JACKS
from tools.art.cards.joker import joker
from tools.art.cards.kings import KINGS
from tools.art.cards.queens import QUEENS

_INKS = (BLACK, CLUB_INK, DIAMOND_INK, RED)
_FIGURES = {JACK: JACKS, QUEEN: QUEENS, KING: KINGS}


def _face(card: Card) -> Canvas:
    rank_letter, suit_letter = tuple(str(card))
    ink = {BLACK: _INKS[card.suit]}
    face = stock.blank()
    if card.rank in _FIGURES:
        face.paste(court.double_ended(_FIGURES[card.rank][card.suit]), 0, 0)
    elif card.rank == ACE:
        stock.in_the_middle(face, aces.large_pip(suit_letter).recoloured(ink))
    else:
        face.paste(pips.laid_out(card.rank, suit_letter).recoloured(ink), 0, 0)
    stock.at_both_ends(face, indices.index(rank_letter, suit_letter).recoloured(ink), 2, 4)
    return face


def sprites() -> dict[str, Canvas]:
    by_suit = sorted(FULL_PACK, key=lambda card: card.suit)
    return {str(card): _face(card) for card in by_suit} | {"back": back(), "joker": joker()}

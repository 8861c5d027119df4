"""The deck: a suit to a row, then the back and the Joker."""

from cabinet.cards.card import ACE, JACK, Card
from cabinet.hardware.colours import BLACK, BLUE, CLUB_INK, DIAMOND_INK, GOLD, RED
from tools.art.canvas import Canvas
from tools.art.cards import indices, pips, stock

_INKS = (BLACK, CLUB_INK, DIAMOND_INK, RED)


def face(card: Card) -> Canvas:
    rank_letter, suit_letter = str(card)
    ink = {BLACK: _INKS[card.suit]}
    picture = stock.blank()
    if card.rank < JACK:
        picture.paste(pips.laid_out(card.rank, suit_letter).recoloured(ink), 0, 0)
    else:
        if card.rank != ACE:
            picture.rect(14, 6, 28, 70, GOLD)
        stock.in_the_middle(picture, pips.PIPS[suit_letter].recoloured(ink))
    stock.at_both_ends(picture, indices.index(rank_letter, suit_letter).recoloured(ink), 2, 4)
    return picture


def sprites() -> dict[str, Canvas]:
    cards = [Card.of(rank, suit) for suit in range(4) for rank in range(2, ACE + 1)]
    back, joker = stock.blank(), stock.blank()
    back.rect(4, 4, 48, 74, lambda x, y: GOLD if (x + y) % 6 == 0 == (x - y) % 6 else BLUE)
    joker.ellipse(12, 20, 32, 42, RED)
    return {str(card): face(card) for card in cards} | {"back": back, "joker": joker}

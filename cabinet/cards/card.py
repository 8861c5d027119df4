"""Playing cards, the two packs, and cards as people type them."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "scdh"
SUIT_SYMBOLS = "♠♣♦♥"
SPADES, CLUBS, DIAMONDS, HEARTS = range(4)
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
SUIT_NAMES = ("spades", "clubs", "diamonds", "hearts")
_RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)


class BadCard(ValueError):
    """Typed cards that make no sense. The message names the cause."""


class Card(int):
    """One of 52 cards. It is a number from 0 to 51 that sorts by rank, so it can index a table.

    >>> card = Card.of(TEN, HEARTS)
    >>> card, card.rank, card.label
    (Th, 10, '10♥')
    """

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return FULL_PACK[(rank - 2) * 4 + suit]

    @property
    def rank(self) -> int:
        """From 2 to 14, the ace."""
        return (self >> 2) + 2

    @property
    def suit(self) -> int:
        return self & 3

    @property
    def label(self) -> str:
        """The card as a screen writes it."""
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return RANK_LETTERS[self >> 2] + SUIT_LETTERS[self & 3]

    def __bool__(self) -> bool:
        # Otherwise `if card` would take the two of spades for an empty place.
        return True


Cards = tuple[Card, ...]
# A set of cards with a bit for each, for loops that join and compare a great many sets.
CardSet = int

FULL_PACK: Cards = tuple(Card(number) for number in range(52))
SHORT_PACK: Cards = tuple(card for card in FULL_PACK if card.rank >= 7)

_SUIT_SPELLINGS = SUIT_LETTERS + SUIT_SYMBOLS + "♤♧♢♡"
_CARD = re.compile(f"(10|[2-9tjqka]) ?([{_SUIT_SPELLINGS}])")
_SEPARATOR = re.compile(r"""[,;"'“”‘’()\[\]{}]""")
_LONGEST_TEXT = 2000
# Byte-order marks, zero-width spaces and the selectors that make a suit an emoji.
_INVISIBLE = dict.fromkeys((0xFEFF, 0x200B, 0xFE0E, 0xFE0F))


def set_of(cards: Iterable[Card | None]) -> CardSet:
    return sum([1 << card for card in cards if card is not None])


def cards_of(cards: CardSet) -> Cards:
    """
    >>> cards_of(set_of(parse("Kd 2s")))
    (2s, Kd)
    """
    found = []
    while cards:
        lowest = cards & -cards
        found.append(FULL_PACK[lowest.bit_length() - 1])
        cards ^= lowest
    return tuple(found)


def rank_label(rank: int) -> str:
    return "10" if rank == TEN else RANK_LETTERS[rank - 2]


def rank_name(rank: int, plural: bool = False) -> str:
    """
    >>> rank_name(ACE), rank_name(6, plural=True)
    ('ace', 'sixes')
    """
    name = _RANK_NAMES[rank - 2]
    return name + ("es" if rank == 6 else "s") if plural else name


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (8, ACE) else 'a'} {rank_name(rank)}"


def parse(text: str, pack: Collection[Card] = FULL_PACK) -> Cards:
    """Read distinct cards of a pack, however they were typed.

    >>> parse("As, 10♥ kd7C")
    (As, Th, Kd, 7c)
    """
    if len(text.strip()) > _LONGEST_TEXT:
        raise BadCard(f"over {_LONGEST_TEXT:,} characters is too long for a pack of cards")
    rest = " ".join(_SEPARATOR.sub(" ", text.translate(_INVISIBLE)).split())
    cards: list[Card] = []
    while rest:
        found = _CARD.match(rest.lower())
        if found is None:
            raise BadCard(
                f"{rest.split()[0][:20]!r} is not a card: write a rank (2-10, J, Q, K, A)"
                " and then a suit (s, c, d, h), as in As or 10h"
            )
        rank = TEN if found[1] == "10" else RANK_LETTERS.index(found[1].upper()) + 2
        card = Card.of(rank, _SUIT_SPELLINGS.index(found[2]) % 4)
        if card in cards:
            raise BadCard(f"{card} is given twice")
        if card not in pack:
            raise BadCard(f"{card} is not in this game's pack of {len(pack)} cards")
        cards.append(card)
        rest = rest[found.end() :].lstrip()
    return tuple(cards)


_spelt = lru_cache(maxsize=2 * len(FULL_PACK), typed=True)(str)


def spell(cards: Iterable[Card]) -> str:
    """Cards as records write them: the reverse of `parse`."""
    return " ".join(map(_spelt, cards))

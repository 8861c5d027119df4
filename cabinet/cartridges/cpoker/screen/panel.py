"""The table for a screen reader."""

from collections.abc import Iterator

from cabinet.cards.card import Cards
from cabinet.cartridges.cpoker.coach.advice import chance_words, discard_words
from cabinet.cartridges.cpoker.rules import showdown
from cabinet.cartridges.cpoker.rules.game import HAND_SIZE, SEATS, Tally
from cabinet.cartridges.cpoker.screen.parts.notices import Notices
from cabinet.cartridges.cpoker.screen.parts.pieces import Piece, Pieces
from cabinet.cartridges.cpoker.screen.shown import Shown
from cabinet.hardware.actions import SLOTS
from cabinet.ui.panel import Group, Offer, Panel


def panel_of(shown: Shown, pieces: Pieces, notices: Notices) -> Panel:
    in_hand = shown.in_hand and not notices.looking_back
    cards = tuple(
        _card(place, piece, piece in pieces.pile)._replace(
            picked=in_hand and place == shown.handling.cursor
        )
        for place, piece in enumerate(pieces.mine[:HAND_SIZE])
    )
    wins, losses, _ = Tally.of(shown.pad.played)
    sides, (first, second) = shown.sides, shown.sides.names
    score = f"Round {notices.number} of {notices.rounds}. {first} {wins}, {second} {losses}."
    if shown.curtained:
        return Panel((), (score, "The curtain is down."))
    hands = zip(SEATS, (notices.mine, notices.theirs), strict=True)
    held = (_hand(f"{sides.whose(seat)} hand", cards) for seat, cards in hands)
    pile = " ".join(piece.face.label for piece in pieces.pile if piece.face)
    return Panel(
        (Group(f"{sides.whose(pieces.seat)} hand", cards),),
        (score, *filter(None, held), *_news(notices)),
        (pile and f"Your discards: {pile}.",),
    )


def _card(place: int, piece: Piece, discarded: bool) -> Offer:
    words = piece.face.label if piece.face else str(place + 1)
    if discarded:
        return Offer(words, SLOTS[place], spoken=f"{words}, discarded")
    if piece.face:
        return Offer(words, SLOTS[place])
    return Offer(words, SLOTS[place], spoken=f"Card {words}, face down")


def _hand(whose: str, cards: Cards) -> str:
    if not cards:
        return ""
    return f"{whose}: {' '.join(card.label for card in cards[::-1])}. {showdown.name(cards)}."


def _news(notices: Notices) -> Iterator[str]:
    if result := notices.verdict:
        headline = notices.sides.doing(result.winner, "win") if result.winner else "A tie"
        yield f"{headline}. {showdown.reason(result.player, result.computer)}."
    elif weighed := notices.weighed:
        yield f"Yours: {discard_words(weighed.considered)}, {chance_words(weighed.chance)} to win."
        yield f"Best: {discard_words(weighed.best)}, {chance_words(weighed.best_chance)} to win."
    elif notices.thrown:
        yield f"{', and '.join(notices.draws)}."

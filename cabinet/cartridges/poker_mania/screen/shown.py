"""The parts of the machine that every game on it uses."""

from collections.abc import Callable
from functools import cache

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cartridges.poker_mania.rules.bonuses import bonuses_in
from cabinet.cartridges.poker_mania.rules.money import Moved
from cabinet.cartridges.poker_mania.rules.state import View
from cabinet.cartridges.poker_mania.rules.tuning import Tuning
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, PLACES, card_left
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Buttons
from cabinet.cartridges.poker_mania.screen.parts.effects import Effects
from cabinet.cartridges.poker_mania.screen.parts.meters import Meters
from cabinet.core.table import Table
from cabinet.hardware.colours import GOLD
from cabinet.ui.album import Album
from cabinet.ui.cards import CardSprite


@cache
def album_for(tuning: Tuning) -> Album:
    """One for every screen, so that a new game, an undo or a replay's step paints little."""
    return Album()


class Console:
    """All of it is as the player sees it, which during an animation is behind the rules."""

    def __init__(
        self, table: Table[View], attempt: Callable[[str], bool], press: Callable[[Button], None]
    ) -> None:
        view = table.view
        self.table, self.attempt, self.press = table, attempt, press
        self.album = album_for(table.view.tuning)
        self.buttons = Buttons()
        self.meters = Meters(view.purse)
        self.effects = Effects()
        self.stake = view.stake
        self.bonuses = bonuses_in(view.kept)
        # For the information line: the last thing that happened.
        self.news = ""
        # The payments since the last stake.
        self.ledger: list[Moved] = []
        self.cards = [CardSprite(card_left(place), CARD_TOP) for place in PLACES]
        for sprite, card in zip(self.cards, view.cards, strict=False):
            sprite.face = card
        # The hand that is lit on the odds table.
        self.hand: Hand | None = None

    def pick_out(self, cards: Cards) -> None:
        """Light a finished hand on the odds table, and make its cards stand out."""
        self.hand, winners = hand_of(cards), making(cards)
        for sprite in self.cards:
            sprite.halo = GOLD if sprite.face in winners else None
            sprite.dull = sprite.face not in winners

    def turn_page(self) -> None:
        """A new hand or round begins, so the last one's payments are no longer shown."""
        self.ledger.clear()
        self.meters.changes = {}

    def draw_cards(self) -> None:
        for sprite in self.cards:
            sprite.draw()

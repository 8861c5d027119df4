"""The machine's buttons at a finger's size, and its meters in words."""

from cabinet.cartridges.poker_mania.rules import money_words
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button
from cabinet.cartridges.poker_mania.screen.parts.lamps import HUE_RGB, Glow
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.ui.panel import Group, Look, Offer, Panel

_ROWS = {
    "Hold buttons": HOLDS,
    "Choices": (Button.CANCEL, Button.COLLECT, Button.GAMBLE),
    "Play": (Button.DOWN, Button.UP, Button.STOP, Button.START),
}


def panel_of(shown: Shown, headline: str, with_cards: bool) -> Panel:
    """`with_cards` is whether the Hold buttons stand for the five cards just now."""
    looks, purse = shown.buttons.looks, shown.meters.purse

    def offer(button: Button) -> Offer:
        words, glow, _ = looks[button]
        words = words or button.legend
        look, picked = Look.KEY if glow else Look.UNLIT, glow is Glow.ON
        if with_cards and button in HOLDS and (card := shown.cards[button].face):
            value = words if glow else ""
            return Offer(card.label, button.box, None, value, Look.CARD, picked)
        spoken = button.name.capitalize() if words in "▼▲" else ""
        return Offer(
            words, button.box, look=look, picked=picked, spoken=spoken, rgb=HUE_RGB[button.hue]
        )

    groups = tuple(Group(title, tuple(map(offer, row)), len(row)) for title, row in _ROWS.items())
    sums = (("Cash", purse.cash), ("Bank", purse.bank), ("Stake", shown.stake))
    meters = " · ".join(f"{title} {money_words(pence)}" for title, pence in sums)
    return Panel(groups, (meters,), (headline,), timed=True)

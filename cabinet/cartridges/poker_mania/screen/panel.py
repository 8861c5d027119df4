"""The machine for a screen reader."""

from collections.abc import Iterator

from cabinet.cartridges.poker_mania.rules import money_words
from cabinet.cartridges.poker_mania.screen.layout import case
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.ui.panel import Group, Offer, Panel

_ROWS = {
    "Hold buttons": HOLDS,
    "Choices": (Button.CANCEL, Button.COLLECT, Button.GAMBLE),
    "Play": (Button.DOWN, Button.UP, Button.STOP, Button.START),
}


def panel_of(shown: Shown, lines: tuple[str, ...], with_cards: bool) -> Panel:
    """`with_cards` is whether the Hold buttons stand for the five cards just now."""
    purse = shown.meters.purse

    def offers(row: tuple[Button, ...]) -> Iterator[Offer]:
        for button in row:
            words, glow, _ = shown.buttons.looks[button]
            words, box = words or button.legend, button.box.moved(*case().shift)
            if with_cards and button in HOLDS and (card := shown.cards[button].face):
                yield Offer(card.label, box, value=words if glow else "", picked=glow is Glow.ON)
            elif glow:
                spoken = button.name.capitalize() if button in (Button.UP, Button.DOWN) else ""
                yield Offer(words, box, picked=glow is Glow.ON, spoken=spoken)

    groups = tuple(Group(title, tuple(offers(row))) for title, row in _ROWS.items())
    sums = (("Cash", purse.cash), ("Bank", purse.bank), ("Stake", shown.stake))
    meters = " · ".join(f"{title} {money_words(pence)}" for title, pence in sums)
    return Panel(groups, (meters,), lines, timed=True)

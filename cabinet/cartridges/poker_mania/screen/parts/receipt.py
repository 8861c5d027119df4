"""What this hand has cost and paid, and by how much the last move changed CASH and BANK."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cabinet.cartridges.poker_mania.rules import Reason, money_words, title_of
from cabinet.cartridges.poker_mania.rules.money import Moved, Place
from cabinet.cartridges.poker_mania.rules.poker import Dealt
from cabinet.cartridges.poker_mania.screen.layout import GLOSS, LEFT_PANEL, STEEL
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.core.rules import Events
from cabinet.core.wording import capitalised
from cabinet.hardware import video
from cabinet.hardware.colours import GOLD, SILVER, WHITE
from cabinet.hardware.text import TEXT

_STAKE, _MADE_UP = "Stake", "Stake, from bank"
_AT_PONTOON = (
    Reason.PONTOON_STAKE,
    Reason.BUY,
    Reason.PONTOON_WIN,
    Reason.PONTOON_LOSS,
    Reason.PONTOON_PENALTY,
    Reason.CASHPOT_RETURNED,
)
_MOST_LINES, _PITCH = 5, 45

Lines = tuple[tuple[str, int], ...]


class Receipt(NamedTuple):
    # What each cause has brought, in pence.
    lines: Lines = ()
    cash: int = 0
    bank: int = 0
    # What the bank gave towards the stake.
    made_up: int = 0
    # Whether there is more to tell than the stake.
    eventful: bool = False

    def before(self, events: Events) -> "Receipt":
        """As it stands when a move begins to be shown."""
        if any(isinstance(event, Dealt) for event in events):
            return Receipt()
        pays = any(isinstance(event, Moved) for event in events)
        return self._replace(cash=0, bank=0) if pays else self

    def after(self, moved: Moved) -> "Receipt":
        cash, bank = (
            moved.amount * ((moved.destination is place) - (moved.source is place))
            for place in (Place.CASH, Place.BANK)
        )
        tagged = self._replace(cash=self.cash + cash, bank=self.bank + bank)
        if moved.reason in (Reason.INTO_PONTOON, *_AT_PONTOON):
            return Receipt((), tagged.cash, tagged.bank)
        if moved.reason is Reason.MAKE_UP:
            return tagged._add(_MADE_UP, bank)._add(_STAKE, cash)._replace(made_up=moved.amount)
        if moved.reason in (Reason.STAKE, Reason.METER_GROWS):
            return tagged._add(_STAKE, cash)
        title = title_of(moved.reason)
        return tagged._add(capitalised(title), cash + bank)._replace(eventful=True)

    def _add(self, words: str, pence: int) -> "Receipt":
        sums = dict(self.lines)
        sums[words] = sums.get(words, 0) + pence
        return self._replace(lines=tuple(line for line in sums.items() if line[1]))

    @staticmethod
    def read(stored: Sequence[Any]) -> "Receipt":
        """From the lists that JSON makes of one."""
        lines, cash, bank, made_up, eventful = stored
        read = tuple((str(words), int(pence)) for words, pence in lines)
        return Receipt(read, int(cash), int(bank), int(made_up), bool(eventful))


def change_words(pence: int) -> str:
    """
    >>> change_words(250), change_words(-50)
    ('+£2.50', '-50p')
    """
    return ("-" if pence < 0 else "+") + money_words(abs(pence))


def paint_receipt(lines: Lines) -> None:
    panel = LEFT_PANEL
    lamps.gleam(panel)
    glass.heading(panel, "THIS HAND")
    # A great win has too many lines for large figures.
    roomy = len(lines) <= _MOST_LINES
    pitch = min(_PITCH, (panel.height - glass.HEADING) // max(1, len(lines)))
    for row, (words, pence) in enumerate(lines):
        y, amount = panel.y + glass.HEADING + row * pitch, change_words(pence)
        font = glass.largest(amount, (panel.width - 10) * roomy)
        video.rect(panel.x + 4, y, panel.width - 8, 1, GLOSS)
        TEXT.draw(panel.x + 5, y + 1 + 2 * roomy, words, WHITE if pence > 0 else SILVER)
        ink = GOLD if pence > 0 else STEEL
        font.draw(panel.right - 5, y + 13 + 4 * roomy, amount, ink, "right")

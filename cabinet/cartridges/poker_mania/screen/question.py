"""What a mode asks of the player, and which of the machine's buttons each press stands for."""

from collections.abc import Mapping
from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules import read_move
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, card_left, case
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use, Uses
from cabinet.hardware.actions import SLOTS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.box import Box
from cabinet.ui.cards import card_box
from cabinet.ui.status import Prompt, Status

_KEYS = {
    Action.UP: Button.UP,
    Action.DOWN: Button.DOWN,
    Action.CANCEL: Button.CANCEL,
    Action.EXTRA: Button.COLLECT,
    **dict(zip(SLOTS, HOLDS, strict=True)),
}
_CARDS = {card_box(card_left(hold), CARD_TOP).inset(-6): hold for hold in HOLDS}


class Question(NamedTuple):
    # For the information line.
    headline: str
    status: Status
    uses: Uses
    # The actions that do not stand for their usual buttons.
    keys: Mapping[Action, Button] = {}
    # The parts of the screen that stand for buttons, or have a use of their own.
    spots: Mapping[Box, Button | Use | None] = _CARDS
    escape_cancels: bool = False

    def button_of(self, action: Action, cursor: int | None = None) -> Button | None:
        if action in self.keys:
            return self.keys[action]
        if action is Action.CONFIRM and cursor is not None:
            return HOLDS[cursor]
        if action in (Action.CONFIRM, Action.NEXT):
            return Button.STOP if Button.STOP in self.uses else Button.START
        return _KEYS.get(action)

    def button_under(self, pointer: Pointer) -> Button | Use | None:
        # Of two buttons that share a place, the one in use comes last, and so keeps it.
        buttons = sorted(Button, key=self.uses.__contains__)
        margin = 0 if case().upright else -2
        spots = {**{button.box.inset(margin): button for button in buttons}, **self.spots}
        return next((button for box, button in spots.items() if box.holds(pointer)), None)

    def use_of(self, target: Button | Use | None) -> Use | None:
        return self.uses.get(target) if isinstance(target, Button) else target

    def button_for(self, move: str) -> Button | None:
        """The button that makes this move, or else the first that makes one like it."""
        wanted = read_move(move)

        def unlikeness(button: Button) -> tuple[bool, bool]:
            use = self.uses[button]
            return use.move != move or bool(use.act), moves[button].numbers[:-1] != wanted.numbers[
                :-1
            ]

        moves = {button: read_move(use.move) for button, use in self.uses.items() if use.move}
        return min((b for b in moves if moves[b].verb is wanted.verb), key=unlikeness, default=None)


def are_you_sure(headline: str, message: str, go: Use, stay: Use) -> Question:
    """The usual presses all stay, so that none made in haste can go."""
    prompts = (
        Prompt(Action.EXTRA, go.words.capitalize()),
        Prompt(Action.NEXT, stay.words.capitalize()),
    )
    uses = {Button.COLLECT: go, Button.START: stay, Button.CANCEL: stay._replace(words="")}
    return Question(headline, Status(message, prompts), uses, {Action.CONFIRM: Button.START}, {})

"""What the status line says and offers at each point of a round."""

from functools import cache

from cabinet.cartridges.cpoker.rules.game import Tally, other_than
from cabinet.cartridges.cpoker.screen.parts.handling import CardUse, RoundStep
from cabinet.cartridges.cpoker.screen.parts.overlays import match_words
from cabinet.cartridges.cpoker.screen.shown import Shown
from cabinet.core.rules import Seat
from cabinet.hardware.actions import Action
from cabinet.ui.status import Prompt, Status

# For each step, its word on the status line and what the line says before it.
_GUIDE = {
    RoundStep.DISTRIBUTE: ("Deal", "Distribute the cards to begin the round."),
    RoundStep.COMPUTER_PLAY: (
        "Play",
        "Discard what you don't want, then let the computer play.",
    ),
    RoundStep.GIVE: ("Draw", "Give new cards to refill both hands."),
    RoundStep.SHOW: ("Show", "Turn your new cards if you like, then show both hands."),
    RoundStep.UPDATE: ("Score", "Update the score."),
    RoundStep.NEW_ROUND: ("Next", "Start a new round, or look back at those played."),
}
_USES = {CardUse.TURN: "Turn", CardUse.DISCARD: "Discard", CardUse.TAKE_BACK: "Take back"}
_LOOKING_BACK = (
    Prompt(Action.UP, "Earlier"),
    Prompt(Action.DOWN, "Later"),
    Prompt(Action.CANCEL, "Back"),
)
_CARRYING = (
    Prompt(Action.LEFT, "Left"),
    Prompt(Action.RIGHT, "Right"),
    Prompt(Action.DOWN, "Drop"),
)


def status_of(shown: Shown, seat: Seat) -> Status:
    pad, sides = shown.pad, shown.sides
    if shown.curtained:
        words = f"{sides.whose(seat)} turn. {sides.name(other_than(seat))}, look away."
        return Status(words, (Prompt(Action.CONFIRM, "Show my cards"),))
    if pad.chosen is not None:
        return Status(f"Round {pad.chosen + 1}, as it ended.", _LOOKING_BACK)
    if shown.step is None:
        tally = Tally.of(pad.played)
        headline = match_words(sides, tally) if sides.friends else tally.headline
        return Status(f"{headline}.", (Prompt(Action.CONFIRM, "Skip"),))
    if shown.handling.carrying:
        return Status("Move the card, then put it down.", _CARRYING)
    word, words = _next_step(shown, shown.step, seat)
    if shown.in_hand:
        if shown.original:
            use = shown.handling.next_use
            using = [Prompt(Action.CONFIRM, _USES[use])] if use else []
            return Status(words, (*using, Prompt(Action.UP, "Move"), Prompt(Action.NEXT, word)))
        return Status(words, _card_prompts(shown.handling.next_use, shown.blind, word))
    return Status(words, _table_prompts(bool(pad.played), word))


def _next_step(shown: Shown, step: RoundStep, seat: Seat) -> tuple[str, str]:
    word, words = _GUIDE[step]
    if shown.thinking:
        return "Skip" if shown.quick else word, f"{shown.sides.name(Seat.COMPUTER)} is thinking…"
    if shown.presses_itself:
        return (
            "Skip",
            "Both may look."
            if shown.sides.friends
            else "The cards are being dealt and shown for you.",
        )
    if step is RoundStep.COMPUTER_PLAY and shown.sides.friends:
        return word, f"{shown.sides.name(seat)}: discard what you don't want, then play."
    if step is RoundStep.NEW_ROUND and shown.last_round:
        return "Finish", "That was the last round. End the match."
    if (
        step is RoundStep.COMPUTER_PLAY
        and shown.handling.next_use is CardUse.TURN
        and not shown.quick
    ):
        words = "Turn your cards over, and discard any that you don't want."
    if shown.blind:
        word = "Turn one" if shown.original else "Turn all"
    return word, words


@cache
def _table_prompts(has_rounds: bool, word: str) -> tuple[Prompt, ...]:
    return *[Prompt(Action.EXTRA, "Rounds")] * has_rounds, Prompt(Action.NEXT, word)


@cache
def _card_prompts(use: CardUse | None, blind: bool, word: str) -> tuple[Prompt, ...]:
    turning = use is CardUse.TURN and not blind
    other = Prompt(Action.DOWN, "Turn all") if turning else Prompt(Action.UP, "Move")
    using = [Prompt(Action.CONFIRM, _USES[use])] if use else []
    return *using, other, Prompt(Action.NEXT, word)

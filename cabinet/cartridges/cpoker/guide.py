"""What the status line says and offers at each point of a round."""

from cabinet.cartridges.cpoker.handling import Handling
from cabinet.cartridges.cpoker.ritual import Ritual
from cabinet.cartridges.cpoker.rules import Tally
from cabinet.cartridges.cpoker.steps import Step
from cabinet.hardware.actions import Action
from cabinet.ui.status import Prompt, Status

# For each step, its word on the status line and what the line says before it.
_GUIDE = {
    Step.DISTRIBUTE: ("Deal", "Distribute the cards to begin the round."),
    Step.COMPUTER_PLAY: (
        "Play",
        "Discard any cards that you don't want, then let the computer play.",
    ),
    Step.GIVE: ("Draw", "Give new cards to refill both hands."),
    Step.SHOW: ("Show", "Turn your new cards if you like, then show both hands."),
    Step.UPDATE: ("Score", "Update the score."),
    Step.NEW_ROUND: ("Next", "Start a new round, or look back at those played."),
}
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


def status_of(ritual: Ritual, opponent: str) -> Status:
    pad = ritual.pad
    if pad.chosen is not None:
        return Status(f"Round {pad.chosen + 1}, as it ended.", _LOOKING_BACK)
    if ritual.step is None:
        return Status(f"{Tally.of(pad.played).headline}.", (Prompt(Action.CONFIRM, "Skip"),))
    if ritual.handling.carrying:
        return Status("Move the card, then put it down.", _CARRYING)
    word, words = _next_step(ritual, ritual.step, opponent)
    others = [Prompt(Action.EXTRA, "Rounds")] if pad.played else []
    if ritual.in_hand:
        others = _card_prompts(ritual.handling)
    return Status(words, (*others, Prompt(Action.NEXT, word)))


def _next_step(ritual: Ritual, step: Step, opponent: str) -> tuple[str, str]:
    word, words = _GUIDE[step]
    if ritual.thinking:
        return word, f"{opponent} is thinking…"
    if ritual.presses_itself:
        return "Next", "The Quick table is playing on."
    if step is Step.NEW_ROUND and ritual.last_round:
        return "Finish", "That was the last round. End the match."
    if step is Step.COMPUTER_PLAY and ritual.handling.verb == "Turn":
        words = "Turn your cards over, and discard any that you don't want."
    return "Play blind" if ritual.blind else word, words


def _card_prompts(handling: Handling) -> list[Prompt]:
    verb = handling.verb
    other = Prompt(Action.DOWN, "Turn all") if verb == "Turn" else Prompt(Action.UP, "Move")
    return [Prompt(Action.CONFIRM, verb), other] if verb else [other]

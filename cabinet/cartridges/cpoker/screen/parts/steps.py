"""The six buttons of a round."""

from enum import Enum


class RoundStep(Enum):
    DISTRIBUTE, COMPUTER_PLAY, GIVE, SHOW, UPDATE, NEW_ROUND = range(6)


STEP_TITLES = {
    RoundStep.DISTRIBUTE: "Distribute cards",
    RoundStep.COMPUTER_PLAY: "Computer play",
    RoundStep.GIVE: "Give new cards",
    RoundStep.SHOW: "Show cards",
    RoundStep.UPDATE: "Update score",
    RoundStep.NEW_ROUND: "New round",
}
# Between friends, the second button is each one's in turn.
FRIENDS_TITLES = STEP_TITLES | {RoundStep.COMPUTER_PLAY: "Play my hand"}
# The Quick table leaves only these for the player to press.
QUICK_STEPS = (RoundStep.COMPUTER_PLAY, RoundStep.NEW_ROUND)

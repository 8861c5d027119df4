"""The six buttons of a round."""

from enum import Enum


class Step(Enum):
    DISTRIBUTE, COMPUTER_PLAY, GIVE, SHOW, UPDATE, NEW_ROUND = range(6)


STEP_TITLES = {
    Step.DISTRIBUTE: "Distribute cards",
    Step.COMPUTER_PLAY: "Computer play",
    Step.GIVE: "Give new cards",
    Step.SHOW: "Show cards",
    Step.UPDATE: "Update score",
    Step.NEW_ROUND: "New round",
}
# Between friends, the second button is each one's in turn.
FRIENDS_TITLES = STEP_TITLES | {Step.COMPUTER_PLAY: "Play my hand"}
# The Quick table leaves only these for the player to press.
QUICK_STEPS = (Step.COMPUTER_PLAY, Step.NEW_ROUND)

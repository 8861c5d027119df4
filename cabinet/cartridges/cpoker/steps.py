"""The six buttons of a round."""

from enum import Enum


class Step(Enum):
    DISTRIBUTE = "Distribute cards"
    COMPUTER_PLAY = "Computer play"
    GIVE = "Give new cards"
    SHOW = "Show cards"
    UPDATE = "Update score"
    NEW_ROUND = "New round"


STEPS_IN_ORDER = tuple(Step)
# The Quick table leaves only these for the player to press.
QUICK_STEPS = (Step.COMPUTER_PLAY, Step.NEW_ROUND)

"""CPoker's advice and computer players."""

from cabinet.cartridges.cpoker.coach.advice import *  # noqa: F403

"""Five Squared's advice and computer players."""

from cabinet.cartridges.five_squared.coach.advice import *  # noqa: F403

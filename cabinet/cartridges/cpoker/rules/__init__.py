"""What decides a game of CPoker."""

from cabinet.cartridges.cpoker.rules.game import *  # noqa: F403

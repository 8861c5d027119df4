"""What decides a game of Five Squared."""

from cabinet.cartridges.five_squared.rules.game import *  # noqa: F403

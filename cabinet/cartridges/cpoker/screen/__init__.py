"""CPoker on the screen."""

from cabinet.cartridges.cpoker.screen.screen import CPokerScreen

SCREEN = CPokerScreen

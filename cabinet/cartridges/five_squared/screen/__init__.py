"""Five Squared on the screen."""

from cabinet.cartridges.five_squared.screen.screen import FiveSquaredScreen

SCREEN = FiveSquaredScreen

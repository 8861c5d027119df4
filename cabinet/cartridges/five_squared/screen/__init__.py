"""Five Squared on the screen."""

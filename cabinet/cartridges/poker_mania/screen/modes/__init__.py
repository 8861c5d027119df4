"""A mode for each phase of the game."""

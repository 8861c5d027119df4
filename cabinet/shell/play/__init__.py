"""A game at the table: starting, playing, pausing and ending it."""

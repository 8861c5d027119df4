"""Duels: a whole game in a link, to be played against."""

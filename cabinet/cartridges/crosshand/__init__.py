"""Crosshand: a logic puzzle on a grid of poker hands."""

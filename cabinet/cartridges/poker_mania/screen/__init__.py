"""Poker Mania on the screen."""

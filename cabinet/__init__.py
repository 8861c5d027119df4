"""Poker Cabinet: three lost poker games in one arcade machine."""

__version__ = "1.0.0"

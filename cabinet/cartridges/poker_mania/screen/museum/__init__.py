"""Poker Mania in the museum."""

"""Poker Mania: video poker built like a British fruit machine."""

"""The parts of the deck, which tools/art/deck.py puts together."""

"""Placing cards with the chips in mind, and shopping for them."""

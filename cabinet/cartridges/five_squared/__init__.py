"""Five Squared No Peeky Poker Solitaire, after Daniel Williams's game of 1992."""

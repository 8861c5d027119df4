"""What decides a game of Five Squared."""

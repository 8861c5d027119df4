"""What decides a game of CPoker."""

"""Getting better: the review of a game, and the drills."""

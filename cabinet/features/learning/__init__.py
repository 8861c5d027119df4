"""Getting better: the review of a game, the tutor and the drills."""

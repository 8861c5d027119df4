"""Five Squared's advice and computer players."""

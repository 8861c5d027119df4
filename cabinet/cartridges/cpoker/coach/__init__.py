"""CPoker's advice and computer players."""

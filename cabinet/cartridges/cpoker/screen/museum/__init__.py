"""CPoker in the museum."""

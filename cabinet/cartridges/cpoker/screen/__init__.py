"""CPoker on the screen."""

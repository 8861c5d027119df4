"""CPoker, after Eddie Brüggemann's game of 2015."""

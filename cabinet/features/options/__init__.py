"""The options and the controls."""

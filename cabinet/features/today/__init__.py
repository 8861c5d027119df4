"""The daily games, their medals and the calendar."""

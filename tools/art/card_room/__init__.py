"""The parts of CPoker's sheet: the three opponents, and the room that they play in."""

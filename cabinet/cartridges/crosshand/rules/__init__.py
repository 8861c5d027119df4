"""The puzzles, the solver that grades them, and the moves."""

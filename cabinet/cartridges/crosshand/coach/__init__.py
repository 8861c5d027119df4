"""The solver's steps as advice, and in words."""

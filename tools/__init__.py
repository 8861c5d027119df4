"""Development commands. Run each from the repository root: python -m tools.NAME."""

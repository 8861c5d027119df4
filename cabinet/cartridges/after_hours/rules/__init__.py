"""The night, its chips and house rules, and how a grid scores."""

"""The museum: a hall, and a room for each original."""

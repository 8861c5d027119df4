"""A cabinet in a hall, which looks after itself for weeks."""

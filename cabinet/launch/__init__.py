"""Switching the cabinet on: the shell is given its features, and opens its first page."""

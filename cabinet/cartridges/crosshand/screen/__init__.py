"""A newspaper's puzzle page."""

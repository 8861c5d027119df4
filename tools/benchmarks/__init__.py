"""Measurements of speed and skill, each printed beside its target."""

"""The arcade at night, in neon."""

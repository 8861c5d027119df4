"""The only code that touches Pyxel or the platform."""

"""Builds the downloads."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
PARTS = Path(__file__).resolve().parent / "parts"
NAME = "Poker Cabinet"

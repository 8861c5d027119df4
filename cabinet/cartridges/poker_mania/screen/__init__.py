"""Poker Mania on the screen."""

from cabinet.cartridges.poker_mania.screen.screen import ManiaScreen

SCREEN = ManiaScreen

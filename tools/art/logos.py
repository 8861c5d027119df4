"""The logos of the cabinet and its games, in colours that every scene has."""

from tools.art import Sprites
from tools.art.signs import cpoker, five_squared, marquee, poker_mania


def sprites() -> Sprites:
    return {
        "logo.cabinet": marquee.large(),
        "logo.cabinet.small": marquee.small(),
        "logo.poker-mania": poker_mania.large(),
        "logo.cpoker": cpoker.large(),
        "logo.five-squared": five_squared.logo(),
        "logo.cpoker.small": cpoker.small(),
        "logo.poker-mania.small": poker_mania.small(),
    }

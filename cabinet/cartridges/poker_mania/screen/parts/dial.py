"""Setting a sum with Up and Down, for a stake or a bought card."""

from cabinet.cartridges.poker_mania.rules.money import COIN
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Use
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.hardware import sound
from cabinet.ui.motion import Animation, wait


def turn_to(console: Console, pence: int) -> None:
    console.stake, console.hand = pence, None
    sound.play("tick", pence // COIN % 20 - 10)


def dial(console: Console, verb: str) -> dict[Button, Use]:
    """Each button is lit if the rules would take the sum that it leads to."""

    def step(pence: int) -> Use:
        return Use(f"{verb} {pence}", lambda: turn_to(console, pence))

    return {Button.UP: step(console.stake + COIN), Button.DOWN: step(console.stake - COIN)}


def dial_up(console: Console, pence: int) -> Animation:
    """Set a sum as a person would."""
    step = COIN if pence > console.stake else -COIN
    for each in range(console.stake + step, pence + step, step):
        console.buttons.push(Button.UP if step > 0 else Button.DOWN)
        turn_to(console, each)
        yield from wait(3)

"""What a player is told as a new game begins."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge, Introduction
from cabinet.core.driver import Help
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.dialogs.manual_reader import ManualReader
from cabinet.shell.play.mode import helps_in_words
from cabinet.shell.play.play import Play
from cabinet.shell.services import Services
from cabinet.ui.menu import Item

_PLAY = Item("Play", nothing, "The line down here always says what to do next.")


def warn_of_helps(play: Play) -> None:
    """An option that is left on would spend the game's chances with no question asked."""
    services, mode, settings = play.services, play.mode, play.services.preferences.now
    on = {
        Help.WARNINGS: settings.tutor and mode.has_warnings,
        Help.RELAXED_TIMING: settings.relaxed_timing and mode.cartridge.has_timing,
    }
    names = " and ".join(helps_in_words([each for each in on if on[each]]))
    if not (names and (cost := mode.help_cost(play.journal))):
        return
    words = f"You have switched on {names}. That costs you {cost}."
    if not mode.help_costs_a_medal:
        services.tell(words)
        return
    off = {"tutor": on[Help.WARNINGS], "relaxed_timing": on[Help.RELAXED_TIMING]}
    switch_off = partial(services.preferences.change, **{name: False for name in off if off[name]})
    ask(
        services,
        "Play for a medal?",
        [words],
        Item("Switch off, and play", switch_off, "You can switch back on under Options."),
        Item("Play with help", nothing, "This game will win no medal."),
    )


def greet_newcomer(play: Play) -> None:
    services, cartridge = play.services, play.game.cartridge
    services.preferences.note("taught", cartridge.game, True)
    usual = Introduction(cartridge.blurb, cartridge.lesson)
    blurb, lesson = cartridge.introduction(play.game.options) or usual
    lessons = next(filter(None, (each.lessons(cartridge) for each in services.features)), None)
    if lessons:
        ask(
            services,
            f"New to {cartridge.title}?",
            [blurb],
            _PLAY,
            Item("Learn by playing", lessons, "Three short lessons. This game waits for you."),
            Item(
                "Read how to play",
                partial(_teach, services, cartridge, lesson),
                "The rules on one page.",
            ),
        )
    elif lesson:
        _teach(services, cartridge, lesson)


def _teach(services: Services, cartridge: Cartridge, lesson: Sequence[str]) -> None:
    manual = services.opener(ManualReader, cartridge)
    read = Item("Read the whole manual", manual, "It is also in the pause menu.")
    ask(services, f"How to play {cartridge.title}", lesson, _PLAY, read, width=500)

"""The ways into a challenge."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.challenges import Challenge, challenges_of
from cabinet.core.thought import conclude
from cabinet.hardware import sound
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.standing import Kind, Standing
from cabinet.ui.menu import Icon, Item


def begin(services: Services, challenge: Challenge, newcomer: bool = False) -> None:
    # Only a try that was begun at a former edition goes on at it.
    challenge = challenge.latest
    standing = Standing(
        Kind.PRACTICE, challenge=challenge.id, newcomer=newcomer and challenge.teaches
    )
    Starter(services, challenge.cartridge).start(challenge.begin(), standing)


def take_up(services: Services, challenge: Challenge, afresh: Callable[[], None]) -> None:
    """Go on with a try that was left part way, if there is one."""
    starter = Starter(services, challenge.cartridge)
    starter.resume_or(lambda save: save.standing.challenge == challenge.id, afresh)


def teach(services: Services, cartridge: Cartridge) -> None:
    """Sit a newcomer down at a game's first challenge."""
    services.preferences.note("taught", cartridge.game, True)
    first = challenges_of(cartridge)[0]
    take_up(services, first, partial(begin, services, first, newcomer=True))
    if cartridge.jingle:
        sound.play_tune(cartridge.jingle, loop=False)


def full_game_item(services: Services, cartridge: Cartridge) -> Item:
    """In place of the lessons: the game that a newcomer left for them, or a new one."""
    starter = Starter(services, cartridge)
    left = next((each for each in conclude(starter.waiting()) if not each.standing.challenge), None)
    if left and left.standing.daily:
        about = "Your one counted try at it. The lessons wait for you under Challenges."
        return Item("The daily game", partial(starter.resume, left), about, icon=Icon.CALENDAR)
    about = "The lessons wait for you under Challenges."
    return Item(
        "A full game",
        partial(starter.resume, left) if left else starter.new,
        about,
        icon=Icon.CARDS,
    )

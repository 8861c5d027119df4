"""The ways into a challenge."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.challenges import Challenge, challenges_of
from cabinet.core.saves import Waiting
from cabinet.core.standing import Kind, Standing
from cabinet.hardware import sound
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.play.play import Play
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services


def begin(services: Services, challenge: Challenge) -> Play:
    cartridge, preferences = challenge.cartridge, services.preferences
    for switch in challenge.goals.switches:
        if switch not in preferences.now.switches:
            preferences.note("switches", switch, True)
    standing = Standing(Kind.PRACTICE, occasion=challenge.occasion)
    return Starter(services, cartridge).start(challenge.begin(), standing)


def take_up(services: Services, challenge: Challenge) -> None:
    """Go on with a try that was left part way, or else begin one."""
    starter = Starter(services, challenge.cartridge)

    def choose(waiting: list[Waiting]) -> None:
        begun = [each for each in waiting if each.save.standing.occasion == challenge.occasion]
        starter.resume_or(begun, partial(begin, services, challenge))

    when_ready(services, starter.waiting(), choose)


def teach(services: Services, cartridge: Cartridge, to_game_menu: Callable[[], None]) -> None:
    """Sit a newcomer down at a game's first challenge, one press from its menu."""
    from cabinet.shell.challenges.play import ChallengePlay

    services.preferences.note("taught", cartridge.game, True)
    play = begin(services, challenges_of(cartridge)[0])
    assert isinstance(play, ChallengePlay)
    play.to_game_menu = to_game_menu
    play.pause_words = "Game menu"
    if cartridge.jingle:
        sound.play_tune(cartridge.jingle, loop=False)

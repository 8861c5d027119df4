"""The ways into a challenge."""

from collections.abc import Callable
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.challenges import Challenge, challenges_of
from cabinet.core.saves import Waiting
from cabinet.core.standing import Kind, Standing
from cabinet.hardware import sound
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services

# What a newcomer has in place of the lessons, which stays one press away during them.
FullGame = Callable[[], object] | None


def begin(services: Services, challenge: Challenge, full_game: FullGame = None) -> None:
    from cabinet.shell.challenges.play import ChallengePlay

    # Only a try that was begun at a former edition goes on at it.
    challenge, preferences = challenge.latest, services.preferences
    for switch in challenge.goals.switches:
        if switch not in preferences.now.switches:
            preferences.note("switches", switch, True)
    standing = Standing(Kind.PRACTICE, occasion=challenge.occasion)
    play = Starter(services, challenge.cartridge).start(challenge.begin(), standing)
    assert isinstance(play, ChallengePlay)
    play.full_game = full_game if challenge.teaches else None


def take_up(services: Services, challenge: Challenge, afresh: Callable[[], None]) -> None:
    """Go on with a try that was left part way, if there is one."""
    starter = Starter(services, challenge.cartridge)

    def choose(waiting: list[Waiting]) -> None:
        begun = [each for each in waiting if each.save.standing.occasion == challenge.occasion]
        starter.resume_or(begun, afresh)

    when_ready(services, starter.waiting(), choose)


def teach(services: Services, cartridge: Cartridge, full_game: FullGame = None) -> None:
    """Sit a newcomer down at a game's first challenge."""
    services.preferences.note("taught", cartridge.game, True)
    first = challenges_of(cartridge)[0]
    full_game = full_game or Starter(services, cartridge).new
    take_up(services, first, partial(begin, services, first, full_game))
    if cartridge.jingle:
        sound.play_tune(cartridge.jingle, loop=False)


def greet(services: Services, cartridge: Cartridge, to_its_menu: Callable[[], None]) -> None:
    """Whoever has never finished a game of it goes straight to its first lesson."""
    when_ready(
        services,
        services.own_results(cartridge.game),
        lambda past: to_its_menu() if past else teach(services, cartridge),
    )

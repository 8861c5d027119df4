"""A screen made again from the moves and the memo, as after a reload."""

import json

from cabinet.core.driver import Computer, GameDriver, Person
from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.hardware import video


def remade(rig, **changes):
    memo = json.loads(json.dumps(rig.screen.memo())) | changes
    game = Game.replayed(rig.game.cartridge, rig.game.record())
    seating = {Seat.PLAYER: Person(), Seat.COMPUTER: Computer()}
    services = rig.services
    return GameDriver(game, seating, type(rig.screen), services.preferences, services.think, memo)


def picture(screen):
    screen.sparks.clear()
    screen.update()
    # On to a frame at which all that blinks or shimmers starts again.
    screen.frame += 2 * 3120 - screen.frame % 3120
    screen.draw()
    return video.pixels()

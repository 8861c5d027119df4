"""How to play each game from outside, by any device."""

from contextlib import suppress
from functools import cache
from itertools import count

from cabinet.cartridges import load
from cabinet.cartridges.cpoker.screen import layout as cpoker_layout
from cabinet.cartridges.five_squared.screen.layout import CELL_BOXES
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.core.game import Game
from cabinet.core.record import BadRecord, record_from
from cabinet.core.rules import Seat
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.ui.box import Box
from tests.records import replay

# No game here needs as many turns, unless it is stuck.
_MOST_TURNS = 150
_LOSING_MOVES = [move for stake in (40, 40, 20) for move in (f"stake {stake}", "draw 2 3 4 5")]


def on_the_desktop(sight):
    """The game on show, played again in this process from its deal number and its moves."""
    return replay(record_from(sight.record))


@cache
def short_deal(game):
    """A deal whose game is short. In Poker Mania, it is the first that loses every hand."""
    return next(filter(_loses_every_hand, count(1))) if game == "poker-mania" else 1234


def _loses_every_hand(deal):
    game = Game(load("poker-mania"), deal, {})
    with suppress(BadRecord):
        conclude(game.replaying(_LOSING_MOVES))
    return game.over


def begin(remote, game):
    """Go past the welcome picture and the lesson. CPoker is set to two rounds."""
    if remote.look().page == "WelcomePage":
        if game == "cpoker":
            remote.ask("setattr(cabinet().front.screen, 'rounds', 2)")
        _hurry(remote, remote.look())
    if remote.look().page == "Dialog":
        remote.choose("Play")
    remote.until(lambda sight: sight.page.endswith("Play"))


def play(remote, game, moves=None):
    """Play until there have been that many moves, or else until the game's result shows."""
    for _ in range(_MOST_TURNS):
        sight = remote.look()
        if not sight.page.endswith("Play") or (moves and sight.report["moves"] >= moves):
            return sight
        if sight.report["over"]:
            _hurry(remote, sight)
        else:
            _TURNS[game](remote, sight)
    raise AssertionError(f"stuck at {sight}")


def _five_squared(remote, sight):
    view = on_the_desktop(sight).view()
    if remote.device is Device.POINTER:
        remote.tap(*_on_stage(remote, CELL_BOXES[(view.face_down if view.flips else view.free)[0]]))
    else:
        remote.press(Action.NEXT, Action.CONFIRM)


def _cpoker(remote, sight):
    """At the Quick table, throw the first card, and then play on."""
    if not sight.record["moves"]:
        places = cpoker_layout.PLACES[Seat.PLAYER]
        remote.until(lambda sight: remote.ask("cabinet().front.screen.at_rest"))
        if remote.device is Device.POINTER:
            remote.drag(_on_stage(remote, places[0]), _on_stage(remote, cpoker_layout.PILE))
        else:
            remote.press(Action.CONFIRM)
        remote.press(Action.NEXT)
        moves = remote.until(lambda sight: sight.record["moves"]).record["moves"]
        assert len(moves[0].split()) == 2, moves
    else:
        _hurry(remote, sight)


def _poker_mania(remote, sight):
    """Stake 40p while there is that much, and hold the first card."""
    phase = sight.report["phase"]
    if phase == "stake" and not sight.record["moves"]:
        for _ in range(3):
            _press(remote, Action.UP, Button.UP)
    elif phase == "draw":
        _press(remote, Action.CONFIRM, Button.HOLD_1)
    _press(remote, Action.NEXT, Button.START)
    assert set(remote.look().record["moves"]) <= set(_LOSING_MOVES)


def _hurry(remote, sight):
    """Do the next step, or skip what is being shown."""
    offered = [action for action in (Action.NEXT, Action.CONFIRM) if action.value in sight.prompts]
    if offered:
        remote.press(offered[0])
    elif remote.device is Device.POINTER:
        remote.tap(1, 1)
    else:
        remote.press(Action.NEXT)
    remote.frames(1)


def _on_stage(remote, box):
    return box.moved(*remote.ask(f"shift({remote.look().record['game']!r})")).centre


def _press(remote, action, button):
    if remote.device is Device.POINTER:
        remote.tap(*_on_stage(remote, Box(*remote.ask(f"mania_button({button.name!r})"))))
    else:
        remote.press(action)


_TURNS = {"five-squared": _five_squared, "cpoker": _cpoker, "poker-mania": _poker_mania}
GAMES = tuple(_TURNS)

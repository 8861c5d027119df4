"""After Hours, from its door to the last tally."""

from collections.abc import Callable, Iterator

from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.cartridges.after_hours.screen.layout import Spot, Zone
from cabinet.core.cartridge import PastGame
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from tools.rig import Rig

GAME = "after-hours"
_PAST = [PastGame({"level": 1}, 31_250, {"won": 1, "top-up": 4200, "wave": 9100})] * 2


def scenes(rig: Rig) -> Iterator[str]:
    rig.welcome(GAME)
    rig.page.screen.past = _PAST
    rig.page.screen.enter()
    rig.press(Action.RIGHT)
    yield "welcome"
    rig.press(Action.EXTRA)
    yield "book"
    rig.start(GAME, deal=1)
    yield "first-shop"
    _tap(rig, Spot(Zone.OFFER, 1))
    yield "offer-picked"
    _play_until(
        rig, lambda view: view.phase is Phase.GRID and len(view.free) < 12 and not view.flips
    )
    rig.press(Action.NEXT)
    yield "preview"
    _play_until(rig, lambda view: view.flips > 0)
    yield "flip"
    _play_until(rig, lambda view: view.number == 2, settle=False)
    rig.until(lambda: rig.screen.shown.beat and rig.screen.shown.beat.words)
    rig.frames(6)
    yield "tally"
    rig.settle()
    yield "verdict"
    rig.press(Action.NEXT)
    _play_until(rig, lambda view: view.phase is Phase.GRID, settle=False)
    rig.frames(9)
    yield "host"
    _play_until(rig, lambda view: view.number == 3)
    yield "host-verdict"
    rig.press(Action.NEXT)
    _tap(rig, _fullest_rack(rig))
    yield "chip-picked"
    _play_until(
        rig, lambda view: view.phase is Phase.GRID and len(view.free) < 8 and not view.flips
    )
    _tap(rig, _fullest_rack(rig))
    yield "line"
    _tap(rig, Spot(Zone.CORNER))
    rig.screen.show_advice(conclude(rig.game.cartridge.coach.advise(rig.table.view)))
    rig.frames()
    yield "coach"


def _fullest_rack(rig: Rig) -> Spot:
    racks = rig.table.view.racks
    return Spot(Zone.RACK, racks.index(max(racks, key=len)))


def _tap(rig: Rig, spot: Spot) -> None:
    rig.click(*rig.screen.room.box_of(spot).centre)
    rig.settle()


def _play_until(rig: Rig, done: Callable[[View], bool], settle: bool = True) -> None:
    while not done(rig.table.view):
        rig.screen.script.finish()
        rig.table.play(conclude(rig.game.next_move()))
    if settle:
        rig.settle()
        rig.screen.sparks.clear()
        rig.frames(6)

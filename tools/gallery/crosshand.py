"""Crosshand, from its front page to the stamp."""

from collections.abc import Iterator

from cabinet.cartridges.crosshand.screen.handling import TRAY
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from tools.rig import Rig

GAME = "crosshand"


def scenes(rig: Rig) -> Iterator[str]:
    rig.welcome(GAME)
    yield "welcome"
    for lesson in (1, 2, 3):
        rig.start(GAME, options={"lesson": lesson})
        yield f"lesson-{lesson}"
    rig.start(GAME, deal=1, options={"level": 7})
    yield "level-7"
    for stage in ("pointed", "explained"):
        rig.press(Action.COACH)
        rig.settle()
        yield f"hint-{stage}"
    rig.start(GAME, deal=2, options={"level": 4})
    rig.click(*rig.screen.page.spots[TRAY].centre)
    rig.press(Action.EXTRA)
    rig.settle()
    yield "matches"
    rig.press(Action.EXTRA)
    rig.click(*rig.screen.page.cells[rig.table.view.grid.index(None)].centre)
    rig.settle()
    yield "wrong-card"
    while len(rig.table.view.tray) > 3:
        _play_well(rig)
    rig.press(Action.LEFT)
    rig.settle()
    yield "nearly"
    while not rig.game.over:
        _play_well(rig)
    rig.frames(40)
    yield "checking"
    rig.frames(70)
    yield "stamp"


def _play_well(rig: Rig) -> None:
    rig.table.play(conclude(rig.game.next_move()))

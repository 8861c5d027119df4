"""Five Squared, from the deal to the final score."""

from collections.abc import Iterator

from cabinet.cards.grid import CELL_NAMES, CELLS, DIAGONAL
from cabinet.cartridges.five_squared.screen.layout import CELL_BOXES, shift
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.ui import layout
from tools.rig import Rig

GAME = "five-squared"
# Placed in reading order, these make four royal flushes across and four of a kind down.
_RICHEST = {"stack": "Ts Jh Qd Kc 9s As Ks Qs Js Ah Kh Qh Th Ad Kd Jd Td Ac Qc Jc Tc 9h 9d 9c 8s"}
# And these make the hands with the longest names, down the columns.
_COLUMNS = {"stack": "Kd 2h 7c 7s 8d 4c 4s 5c Kh 5d 5s 6c Ks 6h 6s Qh Qd 7d 8c Qc Qs 8s 9c 3d 2d"}
_CHAIN = {"stack": "7d 4c 9h Js 2d 7h 7s 4h 9c Jd 2s"}


def scenes(rig: Rig) -> Iterator[str]:
    rig.start(GAME, deal=7)
    rig.frames(22)
    yield "deal"
    rig.settle()
    yield "opening"
    rig.table.original = True
    rig.press(Action.RIGHT)
    yield "original"
    yield from _flips(rig)
    yield from _coaching(rig)
    yield from _straight_flush(rig)
    yield from _columns(rig)
    yield from _riches(rig)


def _flips(rig: Rig) -> Iterator[str]:
    rig.start(GAME, options=_CHAIN, moves=["place A1"])
    _point_at(rig, "A2")
    yield "preview"
    rig.press(Action.CONFIRM)
    rig.until(lambda: rig.screen.shown.plaque)
    rig.frames(8)
    yield "pair"
    rig.settle()
    yield "flip-owed"
    _point_at(rig, "A5")
    rig.press(Action.CONFIRM)
    rig.frames(9)
    yield "flipping"
    rig.settle()
    yield "chained-flips"
    _ask_coach(rig)
    yield "coach-flip"
    _review(rig)
    yield "review-flip"


def _coaching(rig: Rig) -> Iterator[str]:
    rig.set(name="Zoë O'Neil")
    rig.start(GAME, deal=7)
    while rig.table.view.cards_left > 11 or rig.table.view.flips:
        rig.table.play(conclude(rig.game.next_move()))
    rig.settle()
    yield "middle"
    if layout.now().upright:
        rig.press(Action.EXTRA)
        yield "values"
        rig.press(Action.EXTRA)
    _ask_coach(rig)
    yield "coach"
    rig.press(Action.NEXT)
    yield "coach-followed"
    _review(rig)
    yield "review"


def _straight_flush(rig: Rig) -> Iterator[str]:
    moves = [f"place {name}" for name in ("A1", "B1", "C1", "D1", "A2")]
    rig.start(GAME, options={"stack": "2c 3d Kc Qd 7h 5h 9h 6h 8h 5s"}, moves=moves)
    rig.table.play("flip E1")
    rig.until(lambda: rig.screen.shown.sunburst)
    rig.frames(40)
    yield "straight-flush"


def _columns(rig: Rig) -> Iterator[str]:
    rig.start(GAME, options=_COLUMNS)
    while rig.table.turn:
        rig.screen.skip_animation()
        view = rig.table.view
        verb, cells = ("flip", view.face_down) if view.flips else ("place", view.free)
        rig.table.play(f"{verb} {CELL_NAMES[cells[0]]}")
    rig.until(lambda: rig.screen.shown.complete)
    yield "column-names"


def _riches(rig: Rig) -> Iterator[str]:
    rig.set(name="W" * 20, sound=False, four_colour_deck=True)
    rig.start(GAME, options=_RICHEST)
    *cells, last = (name for name, cell in CELLS.items() if cell not in DIAGONAL)
    for name in cells:
        if name == "C5":
            rig.settle()
            _point_at(rig, name)
            yield "largest-preview"
            rig.press(Action.CONFIRM)
            rig.until(lambda: rig.screen.shown.sunburst)
            rig.frames(70)
            yield "royal-flush"
        else:
            rig.table.play(f"place {name}")
        while rig.table.view.flips:
            rig.table.play(f"flip {CELL_NAMES[rig.table.view.face_down[0]]}")
        rig.screen.skip_animation()
    rig.table.best_score, rig.table.coach_score = 885, 4100
    rig.table.play(f"place {last}")
    rig.until(lambda: rig.screen.shown.complete)
    yield "largest-score"
    rig.until(lambda: rig.screen.shown.finish)
    rig.frames(50)
    yield "finish"


def _point_at(rig: Rig, name: str) -> None:
    rig.point(*CELL_BOXES[CELLS[name]].moved(20, 30).moved(*shift()).centre)


def _ask_coach(rig: Rig) -> None:
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)
    rig.frames()


def _review(rig: Rig) -> None:
    assert rig.table.advice
    rig.table.mistake = rig.table.advice.choices[-1].move
    rig.frames()

"""CPoker, from the welcome screen to the end of a match."""

from collections.abc import Iterator

import pyxel

from cabinet.cartridges.cpoker.cartridge import QUICK_TABLE
from cabinet.cartridges.cpoker.screen.layout import PLACES, header, shift
from cabinet.core.rules import Seat
from cabinet.core.thought import conclude
from cabinet.hardware.actions import SLOTS, Action
from tools.rig import Rig

GAME = "cpoker"
# In serving order, so the player has every other card. Classic keeps all of each hand or nearly.
_SHOWDOWNS = {
    "kicker": "9s 9h 9d 9c Ac Kh 8h 8d 7s 7d Ts Jd",
    "longest-reason": "Qs Qh Qd Qc 7s 7h 7d 7c 8s As 9h",
    "tie": "7h 8s 9h 9s Jh Js Qh Ks Ah As",
    "royal-flush": "Ah 7s Kh 8s Qh 9s Jh Ts Th Js",
    "lost": "7h Qs 9d Qc Jh Qd Kc 8s As 8d",
}


def scenes(rig: Rig) -> Iterator[str]:
    yield from _welcome(rig)
    rig.set(switches={QUICK_TABLE.name: False})
    yield from _round(rig)
    yield from _coaching(rig)
    for name, stack in _SHOWDOWNS.items():
        rig.start(GAME, options={"stack": stack})
        _next(rig, 6)
        rig.until(lambda: rig.screen.frame % 40 == 20)
        yield name
    yield from _long_match(rig)


def _welcome(rig: Rig) -> Iterator[str]:
    rig.welcome(GAME)
    yield "welcome"
    for action in (Action.RIGHT, Action.EXTRA, *[Action.PAGE_UP] * 8):
        rig.press(action)
    rig.frames(88)
    yield "welcome-shark"
    rig.press(Action.RIGHT)
    rig.press(Action.EXTRA)
    rig.frames(170)
    yield "welcome-rookie"


def _round(rig: Rig) -> Iterator[str]:
    rig.start(GAME, deal=12, options={"opponent": "rookie"})
    yield "opening"
    rig.press(Action.NEXT)
    rig.frames(52)
    yield "deal"
    rig.settle()
    yield "face-down"
    for slot in (*SLOTS[:4], SLOTS[1]):
        rig.press(slot)
    rig.settle()
    rig.point(*PLACES[Seat.PLAYER][3].moved(*shift()).centre)
    with rig.holding(pyxel.MOUSE_BUTTON_LEFT):
        rig.point(420 + shift()[0], 215 + shift()[1])
        yield "dragging"
    rig.press(Action.LEFT)
    rig.press(Action.UP)
    yield "carrying"
    rig.press(Action.NEXT)
    rig.frames(30)
    yield "thinking"
    rig.frames(36)
    yield "throwing"
    _next(rig)
    yield "new-cards"
    _next(rig)
    yield "shown"


def _coaching(rig: Rig) -> Iterator[str]:
    rig.start(GAME, options={"opponent": "shark", "stack": "Th 7s Tc 8s Td 9h Ts Js Kd Ac"})
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)
    rig.settle()
    for slot in SLOTS[:4]:
        rig.press(slot)
    rig.settle()
    yield "coach"
    rig.start(GAME, deal=5, moves=["discard", "discard"])
    rig.table.advice = conclude(rig.game.cartridge.coach.advise(rig.table.view))
    rig.table.mistake = rig.table.advice.choices[9].move
    rig.frames()
    yield "review"


def _long_match(rig: Rig) -> Iterator[str]:
    rig.set(switches={QUICK_TABLE.name: True})
    rig.start(GAME, deal=3, options={"rounds": 99, "opponent": "shark"})
    while len(rig.table.view.played) < 98:
        rig.table.play(conclude(rig.game.next_move()))
    rig.settle()
    _next(rig)
    yield "quick-table"
    if header():
        rig.click(180, 30)
        yield "hands"
        rig.press(Action.EXTRA)
    for action in (Action.EXTRA, Action.UP, Action.UP):
        rig.press(action)
    yield "past-round"
    _next(rig)
    yield "last-round"
    rig.press(Action.NEXT)
    rig.frames(80)
    yield "match-result"
    rig.until(lambda: rig.page is not rig.play)
    rig.frames(50)
    yield "result-window"
    rig.start(GAME, options={"rounds": 1, "stack": _SHOWDOWNS["lost"]})
    rig.settle()
    _next(rig)
    rig.press(Action.NEXT)
    rig.frames(10)
    yield "match-lost"


def _next(rig: Rig, presses: int = 1) -> None:
    for _ in range(presses):
        rig.press(Action.NEXT)
        rig.settle()

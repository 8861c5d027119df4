"""The grid for a screen reader."""

from collections.abc import Callable
from functools import lru_cache

from cabinet.cards.grid import (
    CELL_NAMES,
    LINE_NAMES,
    LINES,
    POINTS,
    line_hands,
    score,
)
from cabinet.cartridges.five_squared.rules.game import View
from cabinet.cartridges.five_squared.screen.layout import CELL_BOXES
from cabinet.cartridges.five_squared.screen.parts.marks import Costs
from cabinet.core.rules import Seat
from cabinet.core.wording import counted
from cabinet.ui.panel import Group, Offer, Panel


@lru_cache(maxsize=1)
def panel_of(view: View, cursor: int | None, costs: Costs, shift: tuple[int, int]) -> Panel:
    advice = {
        cell: f"loses {cost}" if place else "best" for place, (cell, cost) in enumerate(costs)
    }
    holds = _holds(view)
    cells = tuple(
        Offer(
            card.label if card else name,
            CELL_BOXES[cell].moved(*shift),
            picked=cell == cursor,
            spoken=", ".join(filter(None, (name, holds[cell], advice.get(cell)))),
        )
        for cell, (name, card) in enumerate(zip(CELL_NAMES, view.grid, strict=True))
    )
    hands = line_hands(view.grid)
    lines = tuple(
        f"{name.title()}: {', '.join(holds[cell] for cell in line)}."
        + (f" {hand.words.capitalize()}, {POINTS[hand]} points." if hand else "")
        for name, line, hand in zip(LINE_NAMES, LINES, hands, strict=True)
    )
    total = f"Score {score(view.grid)}, with {counted(view.cards_left, 'card')} to place."
    in_hand = [f"The card to place is the {view.card.label}."] if view.card else []
    return Panel((Group("Grid", cells),), (total, *in_hand), lines)


def with_other_players(panel: Panel, view: View, name_of: Callable[[Seat], str]) -> Panel:
    scores = ", ".join(f"{name_of(each.seat)} {score(each.grid)}" for each in view.others)
    grids = (f"{name_of(each.seat)}'s grid: {', '.join(_holds(each))}." for each in view.others)
    return panel._replace(
        lines=(f"{name_of(view.seat)}'s grid.", *panel.lines, f"The others: {scores}."),
        spoken=(*panel.spoken, *grids),
    )


def _holds(view: View) -> list[str]:
    return [
        card.label if card else "face down" if cell in view.face_down else "free"
        for cell, card in enumerate(view.grid)
    ]

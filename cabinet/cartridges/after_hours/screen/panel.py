"""The night as buttons and words, for a screen reader."""

from collections.abc import Mapping

from cabinet.cards.grid import CELL_NAMES, LINE_NAMES, LINES
from cabinet.cartridges.after_hours.rules.scoring import line_scores
from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.cartridges.after_hours.screen import signs, words
from cabinet.cartridges.after_hours.screen.layout import CORNER, Plan, Spot, Zone, spots_of
from cabinet.cartridges.after_hours.screen.renderer import info_of
from cabinet.cartridges.after_hours.screen.steering import Picked
from cabinet.core.wording import counted
from cabinet.ui.panel import Group, Offer, Panel


def panel_of(room: Plan, view: View, picked: Picked | None, gains: Mapping[int, int]) -> Panel:
    in_shop, scores = view.phase is Phase.SHOP, line_scores(view.board)
    groups: dict[Zone, list[Offer]] = {kind: [] for kind in Zone}
    for spot in spots_of(in_shop):
        if name := _spoken_name(view, spot, picked, gains):
            chosen = picked is not None and picked.spot == spot
            groups[spot.kind].append(Offer(name, room.box_of(spot), picked=chosen))
    titles = "Cells", "Offers", "Lines", "Sell" if in_shop else "Flip", "Tokens"
    score = "" if in_shop else f" Score {sum(each.total for each in scores):,}."
    state = f"Grid {view.number}. Target {view.target:,}.{score} {counted(view.coins, 'coin')}."
    info = info_of(view, None, picked)
    holds = [
        card.label if card else "hidden" if cell in view.face_down else "free"
        for cell, card in enumerate(view.grid)
    ]
    lines = (
        f"{words.line_words(score)} {', '.join(holds[cell] for cell in cells)}."
        for score, cells in zip(scores, LINES, strict=True)
    )
    return Panel(
        tuple(
            Group(title, tuple(each))
            for title, each in zip(titles, groups.values(), strict=True)
            if each
        ),
        (state, f"{info.heading}. {' '.join(info.lines)}"),
        () if in_shop else tuple(lines),
    )


def _spoken_name(view: View, spot: Spot, picked: Picked | None, gains: Mapping[int, int]) -> str:
    """Nothing, for a spot that can't be chosen."""
    number = spot.number
    if spot.kind is Zone.CELL and number in (view.face_down if view.flips else view.free):
        gain = f", {gains[number]:+,}" if gains.get(number) else ""
        return f"Peek at {CELL_NAMES[number]}" if view.flips else f"{CELL_NAMES[number]}{gain}"
    if spot.kind is Zone.OFFER and (held := Picked(spot).held(view)):
        return f"{held.chip.name}, {counted(view.terms.price(held.chip), 'coin')}. {held.words}"
    if spot.kind is Zone.RACK and view.phase is Phase.SHOP:
        chips = ", ".join(held.chip.name for held in view.racks[number])
        return f"{LINE_NAMES[number].title()}: {chips or 'no chips'}"
    if spot.kind is Zone.BUTTON:
        button = signs.buttons_of(view)[number]
        if button.price:
            return f"{button.words}, {counted(button.price, 'coin')}"
        return button.move.capitalize() if button.token in view.tokens else ""
    if spot == CORNER and view.flips:
        return "Take a coin" * view.rule.pocketing
    owned = picked and picked.spot.kind is Zone.RACK and picked.held(view)
    return f"Sell {owned.chip.name}" if spot == CORNER and owned else ""

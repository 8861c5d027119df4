"""Puts the board, the signs and the cursor together into one frame."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cabinet.cartridges.after_hours.rules.scoring import line_scores, reached
from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.cartridges.after_hours.rules.terms import CHIPS_A_LINE, resale
from cabinet.cartridges.after_hours.screen import board, signs, words
from cabinet.cartridges.after_hours.screen.layout import (
    CHIP,
    CORNER,
    CYAN,
    LIME,
    PINK,
    Plan,
    Spot,
    Zone,
)
from cabinet.cartridges.after_hours.screen.shown import OnShow
from cabinet.cartridges.after_hours.screen.steering import Picked
from cabinet.cartridges.after_hours.screen.words import Info
from cabinet.core.wording import counted
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import SCENERY, PaintCache

_scores = lru_cache(maxsize=2)(line_scores)


class Attention(NamedTuple):
    """What the player is pointing at and holding."""

    cursor: Spot | None = None
    picked: Picked | None = None
    # Where a chip is being dragged.
    dragged: tuple[int, int] | None = None
    # What the coach would choose and, in a review, what was chosen.
    advised: tuple[Spot, ...] = ()
    mistaken: Spot | None = None


@lru_cache(maxsize=2)
def info_of(view: View, cursor: Spot | None, picked: Picked | None) -> Info:
    pointed = picked or (cursor and cursor.kind is Zone.OFFER and Picked(cursor))
    if pointed and (held := pointed.held(view)):
        owned = pointed.spot.kind is Zone.RACK
        price = f"It sells for {counted(resale(held.chip), 'coin')}."
        return words.chip_info(held, *[price] * owned)
    if cursor and cursor.kind is Zone.BUTTON:
        button = signs.buttons_of(view)[cursor.number]
        if button.token is None:
            return Info(button.words, (button.about,))
        have = f"You have {view.tokens.count(button.token)}. Use it on a grid."
        return Info(button.token.value.title(), (button.about, have), button.token.value)
    if cursor and cursor.kind is Zone.CELL and view.card and cursor.number in view.free:
        return words.preview(view, cursor.number)
    if cursor == CORNER and view.card:
        return words.HAND_VALUES
    if view.flips:
        peek = "Peek at a hidden card" + ", or take a coin" * view.rule.pocketing
        return Info(counted(view.flips, "flip"), (f"{peek}.", "A card that you see can match too."))
    return words.outlook(view)


class Renderer:
    def __init__(self, shown: OnShow) -> None:
        self._shown = shown
        self._cache = PaintCache()

    def draw(self, room: Plan, now: View, attention: Attention, gains: Mapping[int, int]) -> None:
        """`now` is the view that the rules have reached."""
        shown, view, (cursor, picked, dragged, *_) = self._shown, self._shown.view, attention
        in_shop = view.phase is Phase.SHOP
        spotlight = shown.beat.score.line.place if shown.beat else None
        area = Box(0, room.grid.y - 14, room.corner.right, room.corner.bottom - room.grid.y + 14)
        SCENERY.draw(room.stage, board.paint_wall, room.stage)
        look = view, spotlight, shown.counted, picked, bool(dragged), bool(gains)
        self._cache.draw_as(
            look, area, lambda: self._paint_board(room, attention, spotlight, gains)
        )
        score = (
            shown.meter if shown.counted is not None else sum(s.total for s in _scores(view.board))
        )
        self._cache.draw(
            room.meter, signs.paint_meter, room.meter, view, None if in_shop else score
        )
        for box, button in zip(room.buttons, signs.buttons_of(view), strict=True):
            self._cache.draw(box, signs.paint_button, box, button, view)
        if room.logo.height:
            video.sprite("after-hours.logo.small", room.logo.centre[0] - 94, room.logo.y + 3)
        if room.host.height and (view.rule.host or view.next_rule.host):
            self._cache.draw(room.host, signs.paint_host, room.host, view)
        info = info_of(view, cursor, picked) if shown.counted is None else words.tonight(shown.view)
        self._cache.draw(room.info, signs.paint_info, room.info, info)
        covers_offers = in_shop and room.sheet.x < room.grid.right
        if cursor and cursor.kind is Zone.RACK and not (picked or covers_offers):
            line = _scores(view.board)[cursor.number]
            self._cache.draw(room.sheet, signs.paint_sheet, room.sheet, line, in_shop)
        self._draw_marks(room, attention)
        self._draw_motion(room, now)

    def _paint_board(
        self, room: Plan, attention: Attention, spotlight: int | None, gains: Mapping[int, int]
    ) -> None:
        view, counted, picked = self._shown.view, self._shown.counted, attention.picked
        if view.phase is not Phase.SHOP:
            scores = dict(enumerate(_scores(view.board)))
            board.paint_cells(room, view, spotlight, gains)
            scores = scores if counted is None else {line: scores[line] for line in counted}
            board.paint_racks(room, view, scores, (), None)
            board.paint_hand(room.corner, view)
            return
        for number, chip in enumerate(view.offers):
            spot = Spot(Zone.OFFER, number)
            board.paint_offer(room.box_of(spot), chip, view, picked == Picked(spot))
        owned = picked if picked and picked.spot.kind is Zone.RACK else None
        has_room = [n for n, rack in enumerate(view.racks) if picked and len(rack) < CHIPS_A_LINE]
        board.paint_racks(room, view, None, has_room, owned and (owned.spot.number, owned.slot))
        board.paint_till(room.corner, view, owned and owned.held(view))

    def _draw_marks(self, room: Plan, attention: Attention) -> None:
        cursor, picked, dragged, advised, mistaken = attention
        held = picked and picked.held(self._shown.view)
        if held and cursor and cursor.kind is Zone.RACK:
            for line in reached(cursor.number, held.chip.reach):
                room.racks[line].frame(PINK, 2)
        if cursor:
            room.box_of(cursor).inset(-1).frame(WHITE, 2)
        for spot, colour, label in (
            *((each, GOLD, "Best" * (each == advised[-1])) for each in advised),
            *([(mistaken, PINK, "Yours")] if mistaken else []),
        ):
            box = room.box_of(spot)
            box.frame(colour, 3)
            if label:
                Box(box.x, box.y, 44, 15).fill(colour)
                BOLD.draw(box.x + 22, box.y, label, BLACK, "centre")
        if held and dragged:
            board.draw_picture(held.chip.id, dragged[0] - CHIP, dragged[1] - CHIP, large=True)
        elif held and picked and picked.spot.kind is Zone.RACK:
            x, y = room.chip_at(picked.spot.number, picked.slot)
            video.circ(x + CHIP // 2, y + CHIP // 2 - 3, CHIP // 2 + 3, GOLD)
            board.draw_picture(held.chip.id, x, y - 3)

    def _draw_motion(self, room: Plan, now: View) -> None:
        shown, rule = self._shown, self._shown.view.rule
        if shown.flight:
            board.draw_flight(room, shown.flight)
        shown.sparks.draw()
        if shown.beat:
            signs.draw_beat(room, shown.beat)
        if shown.greeting:
            signs.paint_plaque(room, rule.name, rule.sentence, GOLD, rule, None)
        if done := shown.result:
            colour = PINK if not done.passed else CYAN if done.score < 2 * done.target else LIME
            signs.paint_plaque(room, *words.verdict(done, now), colour, rule, done)
        if popup := shown.popup:
            half = LARGE.width(popup.words) // 2 + 2
            x = min(max(popup.x, half), room.stage.right - half)
            LARGE.draw(x, popup.y, popup.words, popup.colour, "centre", outline=BLACK)

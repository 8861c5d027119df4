"""The screen of After Hours: it turns presses into moves, and says what to do next."""

from collections.abc import Hashable, Iterator

from cabinet.cards.grid import LINE_NAMES
from cabinet.cartridges.after_hours.rules.state import (
    Deed,
    Finished,
    Phase,
    Pocketed,
    Racked,
    Shown,
    TokenUsed,
    View,
)
from cabinet.cartridges.after_hours.rules.terms import Token
from cabinet.cartridges.after_hours.screen import words
from cabinet.cartridges.after_hours.screen.colours import CYAN, OWN_RGB
from cabinet.cartridges.after_hours.screen.layout import Kind, Room, Spot, room_for, spots_of
from cabinet.cartridges.after_hours.screen.renderer import Attention, Renderer, panel_of
from cabinet.cartridges.after_hours.screen.shown import OnShow
from cabinet.cartridges.after_hours.screen.steering import (
    Picked,
    first_spot,
    move_on,
    path_of,
    picked_at,
)
from cabinet.cartridges.after_hours.screen.welcome import TUNE, AfterHoursWelcome
from cabinet.core.driver import Memo
from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.panel import Panel
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.screen import Screen
from cabinet.ui.spots import step_among
from cabinet.ui.status import Prompt, Status

_TAUGHT = "after-hours.tips"
_TIPS_UNTIL_GRID = 4
_CELLS_A_FRAME, _HURRY = 4, 4
_SOUNDS = {
    Deed.SOLD: "coins",
    Deed.REROLLED: "gather",
    Deed.BOUGHT_TOKEN: "collect",
    Token.NUDGE: "nudge",
    Token.HOLD: "hold",
    Token.LOOK: "flip",
}


class AfterHoursScreen(Screen[View]):
    welcome = AfterHoursWelcome

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self.shown = OnShow(table.view, self.sparks)
        self._renderer = Renderer(self.shown)
        self.cursor = first_spot(table.view)
        # A finger leaves no cursor behind it.
        self._pointing = not layout.now().upright
        self.picked: Picked | None = None
        self._grip: Grip[Spot] = Grip()
        self._dragged: tuple[int, int] | None = None
        # What the card in hand would add in each free cell, once that has been worked out.
        self._gains: dict[int, int] = {}
        self._working = self._working_out_gains()
        # Whether a tally is running, has been hurried, and whether this frame's press only skips.
        self._tallying = self._hurried = self._hasty = False
        if table.view.phase in (Phase.WON, Phase.OVER):
            self.shown.show_result(table.view)

    @property
    def has_upright(self) -> bool:
        return True

    @property
    def room(self) -> Room:
        return room_for(layout.now())

    @property
    def sign(self) -> Box:
        info = self.room.info
        return Box(info.right - 130, info.bottom - 52, 130, 52)

    @property
    def has_room_for_sign(self) -> bool:
        """Upright, it would cover what the player needs in order to choose."""
        return not layout.now().upright or self.shown.counted is not None

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

    def enter(self) -> None:
        self._play_music()

    def _play_music(self) -> None:
        """The shop has music, and a grid is played in quiet."""
        if self.shown.view.phase is Phase.SHOP and not self.table.watching:
            sound.play_tune(TUNE)

    def lay_out(self) -> None:
        self.cover()

    def cover(self) -> None:
        self._grip.let_go()
        self._dragged = None

    def memo(self) -> Memo:
        return {"verdict": True} if self._tallying or self.shown.result else {}

    def restore(self, memo: Memo) -> None:
        if memo.get("verdict") and self.table.view.phase is not Phase.GRID:
            self.shown.show_result(self.table.view)

    # Input

    @property
    def _waiting(self) -> bool:
        """Whether what is on show is a grid that the rules have finished with."""
        return self._tallying or self.shown.result is not None

    @property
    def open_to_advice(self) -> bool:
        return super().open_to_advice and not self._waiting

    @property
    def situation(self) -> Hashable:
        return self.table.view.phase, self._tallying, self._waiting

    def is_risky(self, press: Action | Pointer) -> bool:
        return not self._tallying and press not in STEPS and press is not Action.PAUSE

    @property
    def escape_cancels(self) -> bool:
        return self.picked is not None

    def is_on_stage(self, action: Action) -> bool:
        return action is Action.CONFIRM and not self._waiting

    @property
    def is_still(self) -> bool:
        return super().is_still and bool(self._gains or not self.table.view.card)

    def skip_animation(self) -> None:
        """The first press hurries a tally, and the next ends it."""
        self._hasty |= self._tallying or self.shown.greeting
        if self._tallying and not self._hurried and not self.table.watching:
            self._hurried = True
        else:
            super().skip_animation()

    def on_action(self, action: Action) -> None:
        view = self.table.view
        if self._hasty or self._tallying or self.table.turn is None:
            return
        if self.shown.result:
            self._answer_verdict(action)
        elif action in STEPS:
            spots = spots_of(view.phase is Phase.SHOP)
            boxes = [self.room.box_of(spot) for spot in spots]
            self.cursor = spots[step_among(boxes, spots.index(self.cursor), *STEPS[action])]
            self._pointing = True
            sound.play("move")
        elif action is Action.CONFIRM:
            self._pointing = True
            self._choose(self.cursor, Picked(self.cursor), jump=True)
        elif action is Action.CANCEL:
            self.picked = None
        elif action is Action.NEXT and (view.phase is Phase.SHOP or view.flips):
            self.attempt("pocket" if view.flips else "play")
        elif action is Action.NEXT:
            self._skip_to_next_cell()

    def _answer_verdict(self, action: Action) -> None:
        if self.table.view.phase is Phase.WON:
            if move := {Action.EXTRA: "stay", Action.NEXT: "leave"}.get(action):
                self.table.play(move)
        elif action in (Action.NEXT, Action.CONFIRM):
            sound.play("coins")
            self._go_shopping()

    def _go_shopping(self) -> None:
        self.shown.settle(self.table.view)
        self.cursor = first_spot(self.table.view)
        self._play_music()

    def _skip_to_next_cell(self) -> None:
        view, here = self.table.view, self.cursor.number if self.cursor.kind is Kind.CELL else -1
        cell = min(view.free, key=lambda each: (each - here - 1) % len(view.grid))
        self.cursor = next(iter(self._attention().advised), Spot(Kind.CELL, cell))
        self._pointing = True
        sound.play("move")

    def on_pointer(self, pointer: Pointer) -> None:
        view, room = self.table.view, self.room
        if self._waiting or self._hasty or self.table.turn is None:
            if pointer.pressed and not self._hasty and view.phase is Phase.SHOP:
                self.on_action(Action.CONFIRM)
            return
        in_shop, covered = view.phase is Phase.SHOP, self._is_sheet_over(pointer)
        spot = next((each for each in spots_of(in_shop) if room.box_of(each).holds(pointer)), None)
        if pointer.pressed:
            can_drag = bool(in_shop and spot and picked_at(room, view, spot, pointer))
            self._grip.take(None if covered else spot, pointer, can_drag)
            self.picked = self.picked if spot else None
        gesture, start = self._grip.follow(pointer), self._grip.held
        # A tap that slides a little stays where it began.
        spot = start if start and not self._grip.wandered else spot
        if pointer.pressed or pointer.held or not covered:
            self.cursor, self._pointing = spot or self.cursor, spot is not None and not covered
        if start is None or gesture is None:
            return
        nearest = picked_at(room, view, start, self._grip.start) if in_shop else None
        if gesture in (Gesture.LIFT, Gesture.DRAG):
            self._dragged = (pointer.x, pointer.y) if self._grip.wandered else None
            self.picked = nearest if self._dragged else self.picked
            return
        self.cover()
        if gesture is Gesture.DROP:
            self.picked, move = None, nearest and spot and nearest.move_to(spot)
            if move:
                self.attempt(move)
        elif gesture is Gesture.CLICK and spot and self._may_release_on(start, spot):
            self._choose(spot, nearest, jump=False)
        if layout.now().upright and (in_shop or self.cursor.kind not in (Kind.RACK, Kind.CORNER)):
            self._pointing = False

    def _may_release_on(self, start: Spot, spot: Spot) -> bool:
        """A finger may slide from cell to cell, or from the card in hand, to see what each adds."""
        return spot == start or (spot.kind is Kind.CELL and start.kind in (Kind.CELL, Kind.CORNER))

    def _is_sheet_over(self, pointer: Pointer) -> bool:
        """Upright, a line's sum covers the grid. A tap there only puts it away."""
        on_rack = self._pointing and self.cursor.kind is Kind.RACK
        on_grid = self.table.view.phase is Phase.GRID and self.room.grid.holds(pointer)
        return pointer.pressed and on_rack and on_grid and self.room.sheet.holds(pointer)

    def _choose(self, spot: Spot, pointed: Picked | None, jump: bool) -> None:
        view, before = self.table.view, self.picked
        if move := (before and before.move_to(spot)) or move_on(view, spot):
            self.attempt(move)
        elif view.phase is Phase.SHOP:
            # Choosing a line again goes on to its next chip.
            again = before and before.spot == spot
            if again and before:
                is_rack = spot.kind is Kind.RACK
                pointed = Picked(spot, before.slot + 1) if is_rack else None
            self.picked = pointed if pointed and pointed.held(view) else None
            sound.play("lift" if self.picked else "back")
            if jump and self.picked and spot.kind is Kind.OFFER:
                self.cursor = Spot(Kind.RACK, spot.number)

    # Showing

    def show(self, events: Events) -> None:
        view, shown, add = self.table.view, self.shown, self.script.add
        self.picked, self._gains, self._working = None, {}, self._working_out_gains()
        match events[0]:
            case Deed.DEALT:
                if not self.table.watching:
                    sound.stop_tune()
                self.cursor = first_spot(view)
                add(shown.dealing(view))
            case Deed.STAYED:
                self._go_shopping()
            case Deed.LEFT:
                return
            case Racked(line, bought):
                add(shown.becoming(view, "collect" if bought else "place"))
                add(shown.racking(line))
            case TokenUsed(what) | (Deed() as what):
                add(shown.becoming(view, _SOUNDS[what]))
        for event in events:
            if isinstance(event, Shown):
                add(shown.showing(event))
                # The cursor never hops to a free cell, where a second press would place a card.
                self.cursor = (
                    first_spot(view, event.cell) if view.flips else Spot(Kind.CELL, event.cell)
                )
            elif isinstance(event, Pocketed):
                add(shown.pocketing(event.coins))
        if isinstance(done := events[-1], Finished):
            self._tallying, self._hurried = True, False
            add(self._tally(done, view))
        else:
            add(shown.becoming(view))

    def _tally(self, done: Finished, view: View) -> Animation:
        yield from self.shown.tallying(done, view)
        self._tallying = self._hurried = False
        if view.number >= _TIPS_UNTIL_GRID and self._is_first_night:
            self.table.preferences.note("taught", _TAUGHT, True)
        if view.phase is Phase.OVER:
            yield from wait(150)

    def _working_out_gains(self) -> Iterator[None]:
        view, gains = self.table.view, {}
        now = view.grid_score
        for count, cell in enumerate(view.free if view.card else (), 1):
            gains[cell] = words.gain_at(view, cell, now)
            if not count % _CELLS_A_FRAME:
                yield
        self._gains = gains

    def show_position(self) -> None:
        for _ in self._working:
            pass

    def update(self) -> None:
        self._hasty = False
        for _ in range(_HURRY - 1 if self._hurried else 0):
            self.script.update()
        super().update()
        next(self._working, None)

    def perform(self, move: str) -> Animation:
        view = self.table.view
        if self.shown.result:
            yield from wait(100)
            if view.phase is Phase.SHOP:
                self._go_shopping()
                yield from wait(60)
        picked, spot = path_of(view, move)
        self._pointing = True
        if picked:
            self.cursor, self.picked = picked.spot, picked
            sound.play("lift")
            yield from wait(60)
        self.cursor = spot or self.cursor
        yield from wait(36 if view.phase is Phase.SHOP else 22)
        self.table.play(move)

    def _attention(self) -> Attention:
        table = self.table
        if self._waiting or self.shown.greeting:
            return Attention()
        fits = self.cursor in spots_of(self.shown.view.phase is Phase.SHOP)
        attention = Attention(
            self.cursor if self._pointing and fits else None, self.picked, self._dragged
        )
        if table.advice:
            best = table.advice.choices[0].move if table.advice.choices else table.advice.detail
            picked, spot = path_of(table.view, best)
            advised = tuple(filter(None, (picked and picked.spot, spot)))
            mistaken = path_of(table.view, table.mistake)[1] if table.mistake else None
            return attention._replace(advised=advised, mistaken=mistaken)
        return attention

    @property
    def _shown_gains(self) -> dict[int, int]:
        return self._gains if self.shown.view is self.table.view else {}

    def draw(self) -> None:
        self._renderer.draw(self.room, self.table.view, self._attention(), self._shown_gains)

    def panel(self) -> Panel:
        if done := self.shown.result:
            score = f"The grid scores {done.score:,}, for a target of {done.target:,}."
            return Panel(lines=(score, *words.verdict(done, self.table.view)))
        if self._tallying:
            return Panel(lines=("The lines are being counted.",))
        return panel_of(self.room, self.shown.view, self.picked, self._shown_gains)

    @property
    def _is_first_night(self) -> bool:
        return not (self.table.watching or self.table.preferences.now.taught.get(_TAUGHT))

    def status(self) -> Status:
        view = self.table.view
        if self._tallying:
            line = self.shown.beat and LINE_NAMES[self.shown.beat.score.line.place]
            message = f"Counting {line}." if line else "The grid is full."
            return Status(message, (Prompt(Action.NEXT, "Skip" if self._hurried else "Hurry"),))
        if self.shown.result:
            prompts = {
                Phase.SHOP: (Prompt(Action.NEXT, "Shop"),),
                Phase.WON: (Prompt(Action.EXTRA, "Play on"), Prompt(Action.NEXT, "End night")),
            }
            return Status(f"Tonight's score is {view.score:,}.", prompts.get(view.phase, ()), GOLD)
        status = self._shop_status() if view.phase is Phase.SHOP else self._grid_status()
        if self._is_first_night and not (self.picked or view.ahead) and (tip := words.tip(view)):
            return status._replace(message=tip, colour=CYAN)
        return status

    def _shop_status(self) -> Status:
        view, choose = self.table.view, Prompt(Action.CONFIRM, "Choose")
        play, back = Prompt(Action.NEXT, "Play"), Prompt(Action.CANCEL, "Put back")
        held = self.picked and self.picked.held(view)
        if not (self.picked and held):
            return Status("Choose a chip to buy, move or sell. Or drag it.", (choose, play))
        if self.picked.spot.kind is Kind.OFFER:
            return Status(f"Choose a row or a column for {held.chip.name}.", (back, choose, play))
        message = f"Choose a line for {held.chip.name}, or sell it. Choose again for the next chip."
        return Status(message, (back, choose, play))

    def _grid_status(self) -> Status:
        view = self.shown.view
        if self.table.view.flips:
            peek, coin = Prompt(Action.CONFIRM, "Peek"), Prompt(Action.NEXT, "Take coin")
            if view.rule.pocketing:
                return Status("A match! Peek at a hidden card, or take a coin.", (peek, coin), GOLD)
            return Status("A match! Peek at a hidden card.", (peek,), GOLD)
        card = f"the {view.card.label}" if view.card else "the card"
        ahead = f" Next: {' '.join(each.label for each in view.ahead)}." * bool(view.ahead)
        return Status(f"Place {card} on a free cell.{ahead}", (Prompt(Action.CONFIRM, "Place"),))


SCREEN = AfterHoursScreen

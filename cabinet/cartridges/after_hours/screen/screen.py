"""The screen of After Hours: it turns presses into moves, and says what to do next."""

from collections.abc import Hashable, Iterator

from cabinet.cards.grid import LINE_NAMES
from cabinet.cartridges.after_hours.rules.state import (
    CardShown,
    Deed,
    Phase,
    Pocketed,
    Racked,
    ScoredGrid,
    TokenUsed,
    View,
)
from cabinet.cartridges.after_hours.rules.terms import Token
from cabinet.cartridges.after_hours.screen import words
from cabinet.cartridges.after_hours.screen.layout import (
    CYAN,
    OWN_RGB,
    Plan,
    Spot,
    Zone,
    room_for,
    spots_of,
)
from cabinet.cartridges.after_hours.screen.panel import panel_of
from cabinet.cartridges.after_hours.screen.renderer import Attention, Renderer
from cabinet.cartridges.after_hours.screen.shown import OnShow
from cabinet.cartridges.after_hours.screen.steering import (
    Picked,
    Steering,
    first_spot,
    path_of,
)
from cabinet.cartridges.after_hours.screen.welcome import TUNE, AfterHoursWelcome
from cabinet.core.driver import Memo
from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.core.wording import counted
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.panel import Panel
from cabinet.ui.screen import Screen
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
    has_upright = True
    welcome = AfterHoursWelcome
    own_rgb = OWN_RGB

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self.shown = OnShow(table.view, self.sparks)
        self._renderer = Renderer(self.shown)
        self.steering = Steering(table, self.attempt)
        # What the card in hand would add in each free cell, once that has been worked out.
        self._gains: dict[int, int] = {}
        self._working = self._working_out_gains()
        # Whether a tally is running, has been hurried, and whether this frame's press only skips.
        self._tallying = self._hurried = self._hasty = False
        if table.view.phase in (Phase.WON, Phase.OVER):
            self.shown.show_result(table.view)

    @property
    def room(self) -> Plan:
        return room_for(layout.now())

    @property
    def sign(self) -> Box:
        info = self.room.info
        return layout.now().pick(Box(info.x, info.bottom - 76, info.width, 76), info)

    @property
    def has_room_for_sign(self) -> bool:
        """Upright, or over a line's sum, it would cover what the player needs to see."""
        free = self.shown.counted is not None or self.table.watching
        return free or not (layout.now().upright or self._attention_is_on_a_line)

    @property
    def _attention_is_on_a_line(self) -> bool:
        return self.steering.pointing and self.steering.cursor.kind is Zone.RACK

    def enter(self) -> None:
        self._play_music()

    def _play_music(self) -> None:
        """The shop has music, and a grid is played in quiet."""
        if self.shown.view.phase is Phase.SHOP and not self.table.watching:
            sound.play_tune(TUNE)

    def lay_out(self) -> None:
        self.cover()

    def cover(self) -> None:
        self.steering.let_go()

    def memo(self) -> Memo:
        if self._waiting:
            return {"verdict": True}
        picked = self.steering.picked
        return {"picked": [spots_of(True).index(picked.spot), picked.slot]} if picked else {}

    def restore(self, memo: Memo) -> None:
        if memo.get("verdict") and self.table.view.phase is not Phase.GRID:
            self.shown.show_result(self.table.view)
        elif "picked" in memo:
            spot, slot = memo["picked"]
            picked = Picked(spots_of(True)[spot], slot)
            if self.table.view.phase is Phase.SHOP and picked.held(self.table.view):
                self.steering.pick(picked, jump=True)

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
        return self.steering.picked is not None

    def is_on_stage(self, action: Action) -> bool:
        view = self.table.view
        steers = action is Action.CONFIRM or (action is Action.NEXT and view.card is not None)
        return steers and not self._waiting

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
        elif action is Action.NEXT and (view.phase is Phase.SHOP or view.flips):
            self.attempt("pocket" if view.flips else "play")
        elif action is Action.NEXT:
            self.steering.go_to_next_cell(self._attention().advised)
        else:
            self.steering.on_action(action)

    def _answer_verdict(self, action: Action) -> None:
        if self.table.view.phase is Phase.WON:
            if move := {Action.EXTRA: "stay", Action.NEXT: "leave"}.get(action):
                self.table.play(move)
        elif action in (Action.NEXT, Action.CONFIRM):
            sound.play("coins")
            self._go_shopping()

    def _go_shopping(self) -> None:
        self.shown.settle(self.table.view)
        self.steering.cursor = first_spot(self.table.view)
        self._play_music()

    def on_pointer(self, pointer: Pointer) -> None:
        view = self.table.view
        if self._waiting or self._hasty or self.table.turn is None:
            if pointer.pressed and not self._hasty and view.phase is Phase.SHOP:
                self.on_action(Action.CONFIRM)
        else:
            self.steering.on_pointer(pointer)

    # Showing

    def show(self, events: Events) -> None:
        view, shown, add = self.table.view, self.shown, self.script.add
        # A key may have made the move, while the pointer holds something that is now gone.
        self.steering.let_go()
        self.steering.picked, self._gains, self._working = None, {}, self._working_out_gains()
        match events[0]:
            case Deed.DEALT:
                if not self.table.watching:
                    sound.stop_tune()
                self.steering.cursor = first_spot(view)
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
            if isinstance(event, CardShown):
                add(shown.showing(event))
                # The cursor never hops to a free cell, where a second press would place a card.
                self.steering.cursor = (
                    first_spot(view, event.cell) if view.flips else Spot(Zone.CELL, event.cell)
                )
            elif isinstance(event, Pocketed):
                add(shown.pocketing(event.coins))
        if isinstance(done := events[-1], ScoredGrid):
            self._tallying, self._hurried = True, False
            add(self._tally(done, view))
        else:
            add(shown.becoming(view))

    def _tally(self, done: ScoredGrid, view: View) -> Animation:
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

    def resume(self) -> None:
        """The table is as it was made."""

    def show_position(self) -> None:
        self.steering.pointing = False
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
        self.steering.pointing = True
        if picked:
            self.steering.cursor, self.steering.picked = picked.spot, picked
            sound.play("lift")
            yield from wait(60)
        self.steering.cursor = spot or self.steering.cursor
        yield from wait(36 if view.phase is Phase.SHOP else 22)
        self.table.play(move)

    def _attention(self) -> Attention:
        table = self.table
        if self._waiting or self.shown.greeting:
            return Attention()
        steering = self.steering
        fits = steering.cursor in spots_of(self.shown.view.phase is Phase.SHOP)
        cursor = steering.cursor if steering.pointing and fits else None
        attention = Attention(cursor, steering.picked, steering.dragged)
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
        return panel_of(self.room, self.shown.view, self.steering.picked, self._shown_gains)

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
        if (
            self._is_first_night
            and not (self.steering.picked or view.ahead)
            and (tip := words.tip(view))
        ):
            return status._replace(message=tip, colour=CYAN)
        return status

    def _shop_status(self) -> Status:
        view, choose = self.table.view, Prompt(Action.CONFIRM, "Choose")
        play, back = Prompt(Action.NEXT, "Play"), Prompt(Action.CANCEL, "Put back")
        picked = self.steering.picked
        held = picked and picked.held(view)
        if not (picked and held):
            return Status("Choose a chip to buy, move or sell. Or drag it.", (choose, play))
        if picked.spot.kind is Zone.OFFER:
            return Status(f"Choose a row or a column for {held.chip.name}.", (back, choose, play))
        message = f"Choose a line for {held.chip.name}, or sell it. Choose again for the next chip."
        return Status(message, (back, choose, play))

    def _grid_status(self) -> Status:
        view = self.shown.view
        if self.table.view.flips:
            peek, coin = Prompt(Action.CONFIRM, "Peek"), Prompt(Action.NEXT, "Take coin")
            flips = counted(self.table.view.flips, "flip")
            if view.rule.pocketing:
                message = f"You have {flips}. Peek at a hidden card, or take a coin."
                return Status(message, (peek, coin), GOLD)
            return Status(f"You have {flips}. Peek at a hidden card.", (peek,), GOLD)
        card = f"the {view.card.label}" if view.card else "the card"
        ahead = f" Next: {' '.join(each.label for each in view.ahead)}." * bool(view.ahead)
        skip = Prompt(Action.NEXT, "Best" if self.table.advice else "Next cell")
        prompts = Prompt(Action.CONFIRM, "Place"), skip
        return Status(f"Place {card} on a free cell.{ahead}", prompts)


SCREEN = AfterHoursScreen

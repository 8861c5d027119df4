"""Crosshand's screen: choose a card and a cell, in either order, or drag one to the other."""

from cabinet.cards.card import Card, parse, spell
from cabinet.cards.grid import CELL_NAMES, CELLS, LINES
from cabinet.cartridges.crosshand.cartridge import MATCHES
from cabinet.cartridges.crosshand.coach.advice import hint_text
from cabinet.cartridges.crosshand.rules.game import (
    Hint,
    HintStage,
    LineState,
    Put,
    View,
    card_and_cell,
)
from cabinet.cartridges.crosshand.screen import guidance, painting
from cabinet.cartridges.crosshand.screen.guidance import panel_of
from cabinet.cartridges.crosshand.screen.handling import TRAY, Handling
from cabinet.cartridges.crosshand.screen.layout import MARKER, OWN_RGB, Sheet, page_for
from cabinet.cartridges.crosshand.screen.painting import Highlights, MarginNote
from cabinet.cartridges.crosshand.screen.welcome import CrosshandWelcome, lesson_key
from cabinet.core.driver import Memo
from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.hardware import sound, video
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import BLUE, GOLD, GREEN, RED, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.cards import between, draw_tile
from cabinet.ui.menu import step_among
from cabinet.ui.motion import Animation, during, ease, wait
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.screen import Screen
from cabinet.ui.status import Prompt, Status

_HINT_WORDS = {None: "Hint", HintStage.POINTED: "Why?", HintStage.EXPLAINED: "Do it"}
_SORT, _UNDO = Prompt(Action.EXTRA, "Sort"), Prompt(Action.CANCEL, "Undo")
_MATCHES, _PUT_BACK = Prompt(Action.EXTRA, "Matches"), Prompt(Action.CANCEL, "Put back")
_CHOOSE = Prompt(Action.CONFIRM, "Choose")


class CrosshandScreen(Screen[View]):
    has_upright = True
    welcome = CrosshandWelcome
    own_rgb = OWN_RGB

    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self.handling = Handling(table)
        self.cursor = TRAY
        # Where the cursor last was on the grid and in the tray, so that it can jump back.
        self._last = {False: table.view.puzzle.fixed.index(None), True: TRAY}
        self._shows_pencil = not layout.now().upright
        self._grip: Grip[int] = Grip()
        # The cards that are not at rest, and how the lines stood when the cards last were.
        self._moving: dict[Card, Box] = {}
        self._spots, self._states = self.handling.spots, table.view.line_states
        # In the closing flourish: the line being checked, and how far the stamp has come down.
        self._checking: int | None = None
        self._stamped = float(table.turn is None)
        self._cache = PaintCache()

    @property
    def page(self) -> Sheet:
        return page_for(layout.now(), len(self.table.view.puzzle.tray))

    @property
    def sign(self) -> Box:
        note = self.page.note
        return self.page.masthead if not layout.now().upright else note._replace(width=140)

    @property
    def has_room_for_sign(self) -> bool:
        return not (layout.now().upright and self.table.view.hint)

    def lay_out(self) -> None:
        self.cover()

    def cover(self) -> None:
        self._grip.let_go()
        self._moving.clear()

    def memo(self) -> Memo:
        fixed = self.table.view.puzzle.fixed
        earlier = [
            {
                CELL_NAMES[cell]: spell([card])
                for cell, card in enumerate(grid)
                if card != fixed[cell] and card
            }
            for grid in self.handling.history
        ]
        by_suit, picked = self.handling.by_suit, self.handling.picked
        return {"by_suit": by_suit, "picked": picked, "cursor": self.cursor, "undo": earlier}

    def restore(self, memo: Memo) -> None:
        puzzle = self.table.view.puzzle
        self.handling.by_suit = bool(memo["by_suit"])
        for placed in memo["undo"]:
            cards = parse(" ".join(dict(placed).values()), puzzle.tray)
            by_cell = dict(zip(map(CELLS.__getitem__, placed), cards, strict=True))
            if any(puzzle.fixed[cell] for cell in by_cell):
                raise ValueError(placed)
            grid = tuple(by_cell.get(cell, card) for cell, card in enumerate(puzzle.fixed))
            self.handling.history.append(grid)
        self._spots, spots = self.handling.spots, range(TRAY + len(puzzle.tray))
        self._point_at(spots[memo["cursor"]])
        if memo["picked"] is not None and not self.handling.is_fixed(spots[memo["picked"]]):
            self.handling.choose(spots[memo["picked"]])

    # Input

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return press in STEPS or press is Action.UNDO

    def is_on_stage(self, action: Action) -> bool:
        return action is Action.CONFIRM and self.table.turn is not None

    def on_action(self, action: Action) -> None:
        if self.table.turn is None:
            return
        if action in STEPS:
            self._point_at(step_among(self.page.spots, self.cursor, *STEPS[action]))
            self._shows_pencil = True
            sound.play("move")
        elif action is Action.NEXT:
            self._jump()
        elif action is Action.CONFIRM:
            self._shows_pencil = True
            self._choose(self.cursor, jump=True)
        elif action in (Action.CANCEL, Action.UNDO):
            self._undo()
        elif action is Action.COACH:
            self._ask_for_hint()
        elif action is Action.EXTRA and self.handling.picked is None:
            self.handling.sort()
            sound.play("page")
            self.script.add(self._glide())
        elif action is Action.EXTRA:
            self.table.preferences.toggle(MATCHES.name)
            sound.play("button")

    def on_pointer(self, pointer: Pointer) -> None:
        if self.table.turn is None:
            return
        spot = next((at for at, box in enumerate(self.page.spots) if box.holds(pointer)), None)
        if pointer.pressed:
            self._shows_pencil = False
            self._grip.take(spot, pointer, can_drag=bool(self.handling.card_at(spot)))
            if spot is None:
                self._put_down(back_to_tray=self.page.tray.holds(pointer))
        gesture, start = self._grip.follow(pointer), self._grip.held
        card = self.handling.card_at(start)
        if start is None or gesture is None:
            return
        if gesture in (Gesture.LIFT, Gesture.DRAG) and card:
            self.handling.picked, box = start, self._home(card)
            self._moving = {card: box.moved(pointer.x - box.centre[0], pointer.y - box.centre[1])}
            return
        dragged = self._grip.dragging
        self._grip.let_go()
        if gesture is Gesture.CLICK:
            self.handling.picked = None if dragged else self.handling.picked
            self._choose(start, jump=False)
        else:
            self.handling.picked = None
            if gesture is Gesture.DROP:
                self._drop(start, TRAY if spot is None else spot)
        self.script.add(self._glide())

    def _drop(self, start: int, end: int) -> None:
        if self.handling.is_fixed(end):
            self.complain(f"the card on {CELL_NAMES[end]} is fixed")
        else:
            self.handling.carry(start, end, exchange=False)

    def _put_down(self, back_to_tray: bool) -> None:
        picked, self.handling.picked = self.handling.picked, None
        if back_to_tray and picked is not None:
            self.handling.carry(picked, TRAY, exchange=False)

    def _choose(self, spot: int, jump: bool) -> None:
        self._point_at(spot)
        if self.handling.is_fixed(spot):
            self.complain(f"the card on {CELL_NAMES[spot]} is fixed")
        elif not self.handling.choose(spot):
            picked = self.handling.picked is not None
            sound.play("lift" if picked else "back")
            if jump and picked and (spot >= TRAY or not self.handling.card_at(spot)):
                self._jump()

    def _point_at(self, spot: int) -> None:
        self.cursor = self._last[spot >= TRAY] = spot

    def _jump(self) -> None:
        """To the nearest empty cell from the tray, and to the nearest card in it from the grid."""
        to_tray, grid = self.cursor < TRAY, self.table.view.grid
        cards = [spot for spot in self.handling.spots.values() if spot >= TRAY]
        choices = cards if to_tray else [cell for cell, card in enumerate(grid) if card is None]
        last = self._last[to_tray]
        self._point_at(min(choices, key=lambda spot: abs(spot - last), default=last))
        self._shows_pencil = True

    def _undo(self) -> None:
        if self.handling.picked is not None:
            self.handling.picked = None
            sound.play("back")
        elif self.handling.history:
            self.handling.undo()
        else:
            self.complain("there is nothing to undo")

    def _ask_for_hint(self) -> None:
        hint, self.handling.picked = self.table.view.hint, None
        if hint and hint.stage is HintStage.EXPLAINED:
            self.handling.remember()
        self.table.play("hint")

    # Showing

    def show(self, events: Events) -> None:
        [event] = events
        if isinstance(event, Hint):
            sound.play("coach")
            return
        sound.play("place" if isinstance(event, Put) else "lift")
        self.script.add(self._glide())
        if self.table.turn is None:
            self.script.add(self._flourish())
            if self.table.view.lesson and not self.table.watching:
                self.table.preferences.note("taught", lesson_key(self.table.view.lesson), True)

    def _home(self, card: Card) -> Box:
        return self.page.spots[self._spots[card]].inset(3)

    def _glide(self) -> Animation:
        """Every card that is out of place slides home, and then the lines speak."""
        before, spots = self._spots, self.handling.spots
        astray = {card: self._home(card) for card in spots if spots[card] != before[card]}
        astray, self._spots = astray | self._moving, spots
        for progress in during(9) if astray else ():
            share = ease(progress)
            self._moving = {
                card: between(box, self._home(card), share) for card, box in astray.items()
            }
            yield
        self._moving = {}
        earlier, states = self._states, self.table.view.line_states
        self._states = states
        news = {state for state, was in zip(states, earlier, strict=True) if state is not was}
        if LineState.BROKEN in news:
            sound.play("line-broken")
        elif LineState.RIGHT in news:
            sound.play("line-right", states.count(LineState.RIGHT))

    def _flourish(self) -> Animation:
        yield from wait(12)
        for line in range(len(LINES)):
            self._checking = line
            sound.play("count", (0, 2, 4, 7, 9)[line % 5] + 12 * (line // 5) - 12)
            yield from wait(6)
        self._checking = None
        for self._stamped in during(9):
            yield
        sound.play("stamp")
        self.sparks.burst(*self.page.grid.centre, (RED, BLUE, GOLD, GREEN, WHITE), 70, 330)
        yield from wait(12)
        sound.play(f"win.{min(8, 3 + len(self._spots) // 3)}")
        yield from wait(80)

    def perform(self, move: str) -> Animation:
        card, cell = card_and_cell(move)
        self._shows_pencil = True
        yield from wait(70 if card else 30)
        for spot in (self._spots[card] if card else None, cell):
            if spot is not None:
                self._point_at(spot)
                self.handling.picked = self._spots[card] if card else None
                sound.play("move")
                yield from wait(28)
        self.handling.picked = None
        self.table.play(move)

    @property
    def open_to_advice(self) -> bool:
        """The hints are its own."""
        return False

    def _marks(self) -> Highlights:
        view, picked = self.table.view, self.handling.picked
        if self._checking is not None:
            return Highlights(frozenset(LINES[self._checking]), frozenset([self._checking]))
        if picked is not None and self.table.preferences.switch(MATCHES.name):
            return guidance.matches(view, self.handling.card_at(picked), picked)
        hint = view.hint or guidance.lesson_pointer(view)
        return guidance.hint_marks(hint) if hint else Highlights()

    def _note(self) -> MarginNote:
        return guidance.note_on(self.table.view, self.table.watching)

    def draw(self) -> None:
        page, picked = self.page, self.handling.picked
        resting = tuple(each for each in self._spots.items() if each[0] not in self._moving)
        look = self.table.view, self._marks(), self._note(), self.handling.by_suit
        self._cache.draw_as((look, resting, picked), page.stage, lambda: self._paint(resting))
        for card, box in self._moving.items():
            draw_tile(card, box, BLUE, depth=4)
        if self._shows_pencil and self.table.turn:
            box = page.spots[self.cursor]
            box.frame(RED, 2)
            video.sprite("crosshand.pencil", box.right - 16, box.y - 10)
        if self._stamped:
            x, y = page.grid.centre
            width, height = video.sprite_size("crosshand.stamp")
            if self._stamped < 1:
                video.sprite_turned(
                    "crosshand.stamp", x - width // 2, y - height // 2, 0, 2.2 - 1.2 * self._stamped
                )
            else:
                video.sprite("crosshand.stamp", x - width // 2, y - height // 2)
        self.sparks.draw()

    def _paint(self, resting: tuple[tuple[Card, int], ...]) -> None:
        page, view, marks, picked = self.page, self.table.view, self._marks(), self.handling.picked
        painting.paint_page(page, view, marks, self._note(), self.handling.by_suit)
        if picked is not None:
            page.spots[picked].inset(1).frame(BLUE, 4)
        for card, spot in resting:
            marked = card in marks.cards or spot in marks.cells
            box = self._home(card).moved(0, -3 * (spot == picked))
            draw_tile(card, box, BLUE, MARKER if marked else WHITE)
        painting.draw_signs(page, view.line_states)

    def panel(self) -> Panel:
        return panel_of(self.page, self.table.view, self.handling, self._marks(), self._note())

    def status(self) -> Status:
        view = self.table.view
        if self.table.turn is None:
            return Status(
                "Solved!", () if self.at_rest else (Prompt(Action.CONFIRM, "Skip"),), GOLD
            )
        hint = Prompt(Action.COACH, _HINT_WORDS[view.hint and view.hint.stage])
        others = (_SORT, _UNDO) if self.handling.picked is None else (_MATCHES, _PUT_BACK)
        return Status(self._message(), (hint, *others, _CHOOSE))

    def _message(self) -> str:
        view, picked = self.table.view, self.handling.picked
        card = self.handling.card_at(picked)
        if picked is None and not view.hint and (pointer := guidance.lesson_pointer(view)):
            return hint_text(view, pointer)
        if picked is None:
            return "Choose a card and then a cell, or drag it there."
        if card is None:
            return f"Choose a card for {CELL_NAMES[picked]}."
        if picked >= TRAY:
            return f"Choose a cell for the {card.label}."
        return f"Choose another cell for the {card.label}, or the same one to take it back."


SCREEN = CrosshandScreen

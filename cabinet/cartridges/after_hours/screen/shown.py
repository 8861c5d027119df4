"""What is on show, which follows the rules at the pace of the animation. The tally is here."""

from typing import NamedTuple

from cabinet.cards.card import Card
from cabinet.cards.grid import with_card
from cabinet.cartridges.after_hours.rules.scoring import LineScore, line_scores
from cabinet.cartridges.after_hours.rules.state import CardShown, Phase, ScoredGrid, View
from cabinet.cartridges.after_hours.screen.layout import (
    CHIP,
    CYAN,
    FAMILY_COLOURS,
    LIME,
    PINK,
    Plan,
    room_for,
)
from cabinet.cartridges.after_hours.screen.words import part_words
from cabinet.hardware import sound
from cabinet.hardware.colours import GOLD, WHITE
from cabinet.ui import layout
from cabinet.ui.motion import Animation, Sparks, during, ease, wait

# The lines and chips share these frames, so that a whole tally takes ten seconds at most.
_TALLY_FRAMES, _LONGEST_BEAT = 440, 20
_RISING = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16)


class Flight(NamedTuple):
    """A card on its way from the corner to a cell, or turning over in one."""

    cell: int
    card: Card
    progress: float
    turning: bool


class Beat(NamedTuple):
    """A line in the tally, with only the chips that have acted so far."""

    score: LineScore
    # What the last of those did, if one is acting.
    words: str = ""


class Popup(NamedTuple):
    x: int
    y: int
    words: str
    colour: int


def as_it_ended(done: ScoredGrid, view: View) -> View:
    """A finished grid as a view. `view` is any that came after it."""
    board = done.board
    return view._replace(
        phase=Phase.GRID,
        finished=view.finished[:-1],
        grid=board.grid,
        face_down=board.unturned,
        racks=board.racks,
        rule=board.rule,
        next_rule=view.rule if view.phase is Phase.SHOP else view.next_rule,
        coins=board.coins,
        card=None,
    )


class OnShow:
    def __init__(self, view: View, sparks: Sparks) -> None:
        self.view, self.sparks = view, sparks
        self.flight: Flight | None = None
        self.popup: Popup | None = None
        # In the tally: the lines that have been counted, the one in hand, and the meter.
        self.counted: frozenset[int] | None = None
        self.beat: Beat | None = None
        self.meter = 0
        # The grid whose verdict is on show, and whether a host is saying hello.
        self.result: ScoredGrid | None = None
        self.greeting = False

    @property
    def _room(self) -> Plan:
        return room_for(layout.now())

    def settle(self, view: View) -> None:
        self.view, self.result, self.counted = view, None, None

    def show_result(self, view: View) -> None:
        done = self.result = view.finished[-1]
        self.view, self.meter = as_it_ended(done, view), done.score
        self.counted = frozenset(range(len(view.racks)))

    def becoming(self, view: View, effect: str = "") -> Animation:
        if effect:
            sound.play(effect)
        self.settle(view)
        yield from ()

    def dealing(self, view: View) -> Animation:
        sound.play("shuffle")
        self.settle(view._replace(card=None, flips=0, coins=self.view.coins))
        self.greeting = bool(view.rule.host)
        yield from wait(170 if self.greeting else 14)
        self.greeting = False

    def showing(self, event: CardShown) -> Animation:
        view, (cell, card, flips) = self.view, event
        turning = cell in view.face_down
        self.view = view._replace(card=None)
        yield from self._flying(cell, card, turning, 9)
        face_down = tuple(each for each in view.face_down if each != cell)
        self.view = self.view._replace(grid=with_card(view.grid, cell, card), face_down=face_down)
        gain = self.view.grid_score - view.grid_score
        sound.play("flip-earned" if flips else "place")
        if gain > 0:
            x, y = self._room.cells[cell].centre
            if gain * 5 >= view.target:
                sound.play(f"win.{min(4, 1 + gain * 3 // view.target)}")
                self.sparks.burst(x, y, (PINK, CYAN, WHITE), 20, 150)
            yield from self._floating(x, y - 10, f"+{gain:,}", LIME, 16)

    def pocketing(self, coins: int) -> Animation:
        sound.play("coin")
        self.view = self.view._replace(coins=self.view.coins + coins)
        x, y = self._room.corner.centre
        yield from self._floating(x, y - 10, f"+{coins}", GOLD, 12)

    def racking(self, line: int) -> Animation:
        rack = self.view.racks[line]
        x, y = self._room.chip_at(line, len(rack) - 1)
        colour = FAMILY_COLOURS[rack[-1].chip.family]
        self.sparks.burst(x + CHIP // 2, y + CHIP // 2, (colour, WHITE), 12, 70)
        yield from ()

    def _flying(self, cell: int, card: Card, turning: bool, frames: int) -> Animation:
        if turning:
            sound.play("flip")
        for progress in during(frames):
            self.flight = Flight(cell, card, progress, turning)
            yield
        self.flight = None

    def _floating(self, x: int, y: int, words: str, colour: int, frames: int) -> Animation:
        for progress in during(frames):
            self.popup = Popup(x, y - round(14 * ease(progress)), words, colour)
            yield
        self.popup = None

    def tallying(self, done: ScoredGrid, after: View) -> Animation:
        """The hidden cards turn, and the lines fire from the smallest up."""
        self.counted, self.meter = frozenset(), 0
        for cell in done.board.unturned:
            card = done.board.grid[cell]
            assert card
            yield from self._flying(cell, card, True, 11)
            self.view = self.view._replace(grid=with_card(self.view.grid, cell, card))
        self.view = as_it_ended(done, after)
        scores = sorted(line_scores(done.board), key=lambda score: score.total)
        acting = {
            score.line.place: [part for part in score.parts if part_words(part, score)]
            for score in scores
        }
        firing = [score for score in scores if score.total or acting[score.line.place]]
        beats = sum(len(acting[score.line.place]) + 2 for score in firing)
        beat = max(1, min(_LONGEST_BEAT, _TALLY_FRAMES // max(1, beats)))
        self.counted = frozenset(score.line.place for score in scores if score not in firing)
        for pitch, score in zip(_RISING, firing, strict=False):
            parts = sorted(acting[score.line.place], key=lambda part: part.effect.times != 1)
            yield from self._firing(score._replace(parts=tuple(parts)), beat, pitch, done.target)
        self.beat = None
        self.show_result(after)
        yield from self._celebrating(done, after)

    def _firing(self, score: LineScore, beat: int, pitch: int, target: int) -> Animation:
        self.beat = Beat(score._replace(parts=(), halves=2))
        sound.play("tally", pitch)
        yield from wait(beat if score.parts else (beat + 1) // 2)
        for number, part in enumerate(score.parts, 1):
            family, words = part.source.held.chip.family, part_words(part, score)
            self.beat = Beat(score._replace(parts=score.parts[:number], halves=2), words)
            sound.play(f"chip.{family.name.lower()}", min(12, pitch // 2 + 2 * number))
            x, y = self._room.chip_at(part.source.line, part.source.slot)
            colours = FAMILY_COLOURS[family], WHITE
            self.sparks.burst(x + CHIP // 2, y + CHIP // 2, colours, 8 + 4 * number, 90)
            yield from wait(beat)
        self.beat, start = Beat(score), self.meter
        self.counted = frozenset({*(self.counted or ()), score.line.place})
        for progress in during(beat if score.parts else (beat + 1) // 2):
            before, self.meter = self.meter, start + score.total * round(progress * 1000) // 1000
            sound.play("tick", min(12, 12 * self.meter // target) - 6)
            if before // target < self.meter // target <= 2:
                sound.play("milestone")
                self.sparks.burst(*self._room.meter.centre, (LIME, GOLD, WHITE), 40, 220)
            yield

    def _celebrating(self, done: ScoredGrid, after: View) -> Animation:
        times = done.score // done.target
        if after.phase is Phase.WON:
            sound.play_tune("match.won", loop=False)
        elif after.phase is Phase.OVER and not done.passed:
            sound.play_tune("match.lost", loop=False)
        else:
            sound.play(f"win.{min(9, 3 + times)}" if times else "lose")
        x, y = self._room.grid.centre
        for burst in range(min(4, times + 2 * (after.phase is Phase.WON))):
            self.sparks.burst(x + 70 * (burst % 3 - 1), y, (PINK, CYAN, LIME, GOLD), 40, 300)
            yield from wait(8)

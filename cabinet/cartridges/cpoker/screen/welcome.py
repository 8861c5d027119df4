"""CPoker's welcome screen: a royal flush that changes suit, and the choice of match."""

from math import sin
from typing import NamedTuple

from cabinet.cards.card import CLUBS, DIAMONDS, HEARTS, SPADES
from cabinet.cartridges.cpoker.cartridge import QUICK_TABLE
from cabinet.cartridges.cpoker.coach.opponents import CAST, Mood
from cabinet.cartridges.cpoker.rules.game import OPPONENTS, RANKED_ROUNDS, ROUNDS, USUAL_OPPONENT
from cabinet.cartridges.cpoker.screen.layout import NAVY, OWN_RGB
from cabinet.cartridges.cpoker.screen.parts import widgets
from cabinet.cartridges.cpoker.screen.parts.opponent_panel import draw_portrait
from cabinet.cartridges.cpoker.screen.parts.parlour import FAN, paint_fan, paint_parlour
from cabinet.core.wording import counted
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.controls import REPEAT_AFTER, REPEAT_EVERY, Pointer
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import SCENERY, PaintCache
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.screen import Welcome
from cabinet.ui.status import STAGE, Prompt, Status

_SUITS = (HEARTS, SPADES, DIAMONDS, CLUBS)
_SUIT_FRAMES, _CHANGE_FRAMES = 130, 40


class Boxes(NamedTuple):
    rounds: Box
    number: Box
    opponent: Box
    table: Box
    # By whether it is the Quick table.
    tables: dict[bool, Box]
    # What a click or a tap on each part does.
    keys: dict[Action, Box]


WIDE = Boxes(
    Box(12, 300, 124, 142),
    Box(34, 353, 80, 32),
    Box(142, 300, 350, 142),
    Box(498, 300, 130, 100),
    {True: Box(505, 323, 116, 24), False: Box(505, 348, 116, 24)},
    {
        Action.UP: Box(34, 324, 80, 26),
        Action.DOWN: Box(34, 388, 80, 26),
        Action.LEFT: Box(149, 329, 26, 106),
        Action.RIGHT: Box(459, 329, 26, 106),
        Action.CONFIRM: Box(498, 405, 130, 37),
    },
)
# The opponent's panel keeps its place, and the whole picture is shifted to put it at the foot.
UPRIGHT = Boxes(
    Box(142, 192, 356, 52),
    Box(366, 202, 60, 32),
    Box(142, 300, 356, 142),
    Box(142, 246, 356, 52),
    {True: Box(242, 250, 124, 44), False: Box(370, 250, 124, 44)},
    {
        Action.UP: Box(430, 196, 64, 44),
        Action.DOWN: Box(298, 196, 64, 44),
        Action.LEFT: Box(149, 329, 26, 106),
        Action.RIGHT: Box(459, 329, 32, 106),
    },
)
_TABLE_WORDS = {
    True: ("Quick", "Discard, Play, Next"),
    False: ("Six buttons", "Step by step, as in 2015"),
}
_ARROWS = {Action.UP: "▲", Action.DOWN: "▼", Action.LEFT: "◀", Action.RIGHT: "▶"}
_ROUND_STEPS = {Action.UP: 1, Action.DOWN: -1, Action.PAGE_UP: 10, Action.PAGE_DOWN: -10}


class CPokerWelcome(Welcome):
    has_upright = True
    own_rgb = OWN_RGB
    on_stage = (Action.EXTRA,)

    def set_up(self) -> None:
        rounds, opponent = self.options.get("rounds"), self.options.get("opponent")
        self.rounds: int = rounds if type(rounds) is int and rounds in ROUNDS else RANKED_ROUNDS
        self.opponent: str = opponent if opponent in OPPONENTS else USUAL_OPPONENT
        self.quick = self.preferences.switch(QUICK_TABLE.name, QUICK_TABLE.usual)
        self._pressed_at = 0
        self._panels, self._fans = PaintCache(), PaintCache(every_look=True)

    def enter(self) -> None:
        if self.original:
            self.opponent, self.quick = USUAL_OPPONENT, False
        sound.play_tune("cpoker.welcome")

    def on_action(self, action: Action) -> None:
        if action in _ROUND_STEPS:
            self.rounds = min(max(self.rounds + _ROUND_STEPS[action], ROUNDS[0]), ROUNDS[-1])
            sound.play("tick")
        elif self.original and action in (Action.LEFT, Action.RIGHT, Action.EXTRA):
            sound.play("refuse")
        elif action in (Action.LEFT, Action.RIGHT):
            place = OPPONENTS.index(self.opponent) + (1 if action is Action.RIGHT else -1)
            self.opponent = OPPONENTS[place % len(OPPONENTS)]
            sound.play("move")
        elif action is Action.EXTRA:
            self.quick = not self.quick
            sound.play("button")
        elif action in (Action.CONFIRM, Action.NEXT):
            sound.play("select")
            if not self.original:
                self.preferences.note("switches", QUICK_TABLE.name, self.quick)
            self.start({"rounds": self.rounds, "opponent": self.opponent})

    def on_pointer(self, pointer: Pointer) -> None:
        action = self._key_at(pointer)
        if pointer.pressed:
            self._pressed_at = self.frame
        late = self.frame - self._pressed_at - REPEAT_AFTER
        repeats = pointer.held and action in _ROUND_STEPS and late >= 0 and not late % REPEAT_EVERY
        if action and (pointer.pressed or repeats):
            self.on_action(action)
        elif pointer.wheel:
            self.on_action(Action.UP if pointer.wheel > 0 else Action.DOWN)

    def _key_at(self, pointer: Pointer) -> Action | None:
        boxes, (right, down) = layout.now().pick(WIDE, UPRIGHT), _shift()
        pointer = pointer.shifted(-right, -down)
        keys = {**boxes.keys, Action.EXTRA: boxes.tables[not self.quick]}
        if boxes is UPRIGHT:
            # The arrows are narrow, so each half of the panel stands for one.
            half = boxes.opponent._replace(width=boxes.opponent.width // 2)
            keys |= {Action.LEFT: half, Action.RIGHT: half.moved(half.width, 0)}
        return next((action for action, box in keys.items() if box.holds(pointer)), None)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        action = self._key_at(press) if isinstance(press, Pointer) else press
        return action is not None and super().takes_repeat(action)

    def panel(self) -> Panel:
        opponent = CAST[self.opponent]
        rounds = tuple(
            Offer(f"{step:+}", action, spoken=f"{abs(step)} {'more' if step > 0 else 'fewer'}")
            for action, step in sorted(_ROUND_STEPS.items(), key=lambda each: each[1])
        )
        choices = (
            Offer("Opponent", Action.RIGHT, value=opponent.title, steps=True),
            Offer("Table", Action.EXTRA, value=_TABLE_WORDS[self.quick][0]),
        )
        match = f"{counted(self.rounds, 'round')} against {opponent.title}. {opponent.about}"
        return Panel((Group("Rounds", rounds), Group("Match", choices)), (match,))

    def status(self) -> Status:
        start = Prompt(layout.now().pick(Action.CONFIRM, Action.NEXT), "Start")
        if self.original:
            return Status(
                "The original has one opponent and six buttons. Choose the rounds.", (start,)
            )
        words = "Choose the rounds, your opponent and the table, then start."
        return Status(words, (Prompt(Action.EXTRA, "Table"), start))

    def draw(self) -> None:
        boxes, (right, down) = layout.now().pick(WIDE, UPRIGHT), _shift()
        # The parlour stands on the panels, and on a short screen the fan sinks behind them.
        lower = max(0, boxes.rounds.y + down - FAN.bottom - 8)
        if lower:
            SCENERY.draw(layout.now().stage, widgets.tile, layout.now().stage, "cpoker.wallpaper")
        with video.shifted(right, lower):
            self._draw_parlour()
        mood: Mood = "blinking" if self.frame % 200 > 192 else "idle"
        area = layout.now().pick(Box(12, 300, 616, 142), Box(140, 188, 360, 256))
        look = self.rounds, self.opponent, self.quick, mood
        with video.shifted(right, down):
            self._panels.draw_as(look, area, lambda: self._paint_panels(boxes, area, mood))

    def _draw_parlour(self) -> None:
        SCENERY.draw(STAGE, paint_parlour)
        turn, age = divmod(self.frame + _CHANGE_FRAMES, _SUIT_FRAMES)
        self._fans.draw(FAN, paint_fan, _SUITS[turn % len(_SUITS)])
        if age < _CHANGE_FRAMES:
            self._sweep(_SUITS[(turn - 1) % len(_SUITS)], age / _CHANGE_FRAMES)

    def _sweep(self, old_suit: int, progress: float) -> None:
        """A line of glints crosses the fan, and leaves the new suit behind it."""
        edge = FAN.x + round(FAN.width * progress)
        with video.clipped(edge, FAN.y, FAN.right - edge, FAN.height):
            self._fans.draw(FAN, paint_fan, old_suit)
        for glint in range(5):
            sway = sin(progress * 9 + glint * 2)
            video.sprite("cpoker.glint", edge - 6 + 4 * sway, FAN.y + 16 + 30 * glint + 8 * sway)

    def _paint_panels(self, boxes: Boxes, area: Box, mood: Mood) -> None:
        upright = boxes is UPRIGHT
        if upright:
            widgets.tile(area, "cpoker.wood")
        ranked, steps = f"Only {RANKED_ROUNDS} can be ranked", _TABLE_WORDS[self.quick][1]
        for box, title in ((boxes.rounds, "Rounds"), (boxes.table, "Table")):
            widgets.plaque(box, NAVY)
            if upright:
                BOLD.draw(box.x + 10, box.y + (9 if box is boxes.rounds else 18), title, GOLD)
            else:
                BOLD.draw(box.centre[0], box.y + 6, title, GOLD, "centre")
        if upright:
            TEXT.draw(boxes.rounds.x + 10, boxes.rounds.y + 27, ranked, SILVER)
        else:
            widgets.button(boxes.keys[Action.CONFIRM], "Start the match", lit=True)
            SMALL.draw(boxes.rounds.centre[0], 422, ranked, SILVER, "centre")
            SMALL.draw(boxes.table.centre[0], boxes.table.y + 79, steps, SILVER, "centre")
        widgets.plaque(boxes.opponent, NAVY)
        BOLD.draw(boxes.opponent.centre[0], boxes.opponent.y + 6, "Opponent", GOLD, "centre")
        for action, arrow in _ARROWS.items():
            widgets.button(
                boxes.keys[action], arrow, lit=action in _ROUND_STEPS or not self.original
            )
        boxes.number.fill(BLACK, corner=2)
        LARGE.draw(boxes.number.centre[0], boxes.number.y + 3, str(self.rounds), WHITE, "centre")

        draw_portrait(Box(180, 329, 122, 106), self.opponent, mood)
        opponent = CAST[self.opponent]
        LARGE.draw(310, 328, opponent.title, WHITE, shadow=BLACK)
        TEXT.paragraph(310, 357, opponent.about, SILVER, 144)
        stars = OPPONENTS.index(self.opponent) + 1
        TEXT.draw(310, 420, "Skill  " + "★" * stars, GOLD)

        for quick, box in boxes.tables.items():
            widgets.button(box, _TABLE_WORDS[quick][0], lit=quick == self.quick, indent=4)
        chosen = boxes.tables[self.quick]
        BOLD.draw(chosen.x + 8, chosen.centre[1] - 8, "✓", BLACK)


def _shift() -> tuple[int, int]:
    stage = layout.now().stage
    return layout.now().pick((0, 0), (-140, stage.bottom - UPRIGHT.opponent.bottom - 2))

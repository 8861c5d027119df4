"""CPoker's welcome screen: a royal flush that changes suit, and the choice of match."""

from collections.abc import Callable
from functools import cache, partial
from math import cos, radians, sin

from cabinet.cards.card import ACE, CLUBS, DIAMONDS, HEARTS, SPADES, TEN, Card
from cabinet.cartridges.cpoker import furniture
from cabinet.cartridges.cpoker.cartridge import QUICK_TABLE
from cabinet.cartridges.cpoker.layout import (
    BAIZE,
    BOTTLE,
    CENTRE,
    NAVY,
    OWN_RGB,
    TAN,
    WALNUT,
    WINE,
)
from cabinet.cartridges.cpoker.opponents import CAST, Mood
from cabinet.cartridges.cpoker.rules import OPPONENTS, RANKED_ROUNDS, ROUNDS, USUAL_OPPONENT
from cabinet.cartridges.cpoker.sideboard import draw_portrait
from cabinet.core.rules import Options
from cabinet.core.settings import Preferences
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BROWN, CHASE, GOLD, SILVER, WHITE
from cabinet.hardware.controls import REPEAT_AFTER, REPEAT_EVERY, Pointer
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH
from cabinet.ui.screen import Welcome
from cabinet.ui.status import STAGE, Prompt, Status

FAN = Box(170, 112, 300, 180)
_SUITS = (HEARTS, SPADES, DIAMONDS, CLUBS)
_SUIT_FRAMES, _CHANGE_FRAMES = 130, 40

_PANELS = Box(12, 300, 616, 142)
_ROUNDS = Box(12, 300, 124, 142)
_OPPONENT = Box(142, 300, 350, 142)
_QUICK = Box(498, 300, 130, 100)
# What a click or a tap on each part does.
KEYS = {
    Action.UP: Box(34, 324, 80, 26),
    Action.DOWN: Box(34, 388, 80, 26),
    Action.LEFT: Box(149, 329, 26, 106),
    Action.RIGHT: Box(459, 329, 26, 106),
    Action.EXTRA: _QUICK,
    Action.CONFIRM: Box(498, 405, 130, 37),
}
_ARROWS = {Action.UP: "▲", Action.DOWN: "▼", Action.LEFT: "◀", Action.RIGHT: "▶"}
_ROUND_STEPS = {Action.UP: 1, Action.DOWN: -1, Action.PAGE_UP: 10, Action.PAGE_DOWN: -10}


class CPokerWelcome(Welcome):
    def __init__(
        self, preferences: Preferences, options: Options, start: Callable[[Options], None]
    ) -> None:
        super().__init__(preferences, options, start)
        rounds, opponent = options.get("rounds"), options.get("opponent")
        self.rounds: int = rounds if type(rounds) is int and rounds in ROUNDS else RANKED_ROUNDS
        self.opponent: str = opponent if opponent in OPPONENTS else USUAL_OPPONENT
        self._mood: Mood = "idle"
        self._pressed_at = 0
        self._panels = video.Backdrop(self._paint_panels, _PANELS)
        self._fans = [video.Backdrop(partial(_paint_fan, suit), FAN) for suit in _SUITS]

    def own_colours(self) -> tuple[int, ...]:
        return OWN_RGB

    def enter(self) -> None:
        sound.play_tune("cpoker.welcome")

    def on_action(self, action: Action) -> None:
        if action in _ROUND_STEPS:
            self.rounds = min(max(self.rounds + _ROUND_STEPS[action], ROUNDS[0]), ROUNDS[-1])
            sound.play("tick")
        elif action in (Action.LEFT, Action.RIGHT):
            place = OPPONENTS.index(self.opponent) + (1 if action is Action.RIGHT else -1)
            self.opponent = OPPONENTS[place % len(OPPONENTS)]
            sound.play("move")
        elif action is Action.EXTRA:
            self.preferences.toggle(QUICK_TABLE.name)
            sound.play("button")
        elif action in (Action.CONFIRM, Action.NEXT):
            sound.play("select")
            self.start({"rounds": self.rounds, "opponent": self.opponent})

    def on_pointer(self, pointer: Pointer) -> None:
        action = next((action for action, box in KEYS.items() if box.holds(pointer)), None)
        if pointer.pressed:
            self._pressed_at = self.frame
        late = self.frame - self._pressed_at - REPEAT_AFTER
        repeats = pointer.held and action in _ROUND_STEPS and late >= 0 and not late % REPEAT_EVERY
        if action and (pointer.pressed or repeats):
            self.on_action(action)
        elif pointer.wheel:
            self.on_action(Action.UP if pointer.wheel > 0 else Action.DOWN)

    def status(self) -> Status:
        return Status(
            "Choose the rounds and your opponent, then start.",
            (Prompt(Action.EXTRA, "Quick"), Prompt(Action.CONFIRM, "Start")),
        )

    def draw(self) -> None:
        _card_room().draw()
        turn, age = divmod(self.frame + _CHANGE_FRAMES, _SUIT_FRAMES)
        self._fans[turn % len(_SUITS)].draw()
        if age < _CHANGE_FRAMES:
            self._sweep(self._fans[(turn - 1) % len(_SUITS)], age / _CHANGE_FRAMES)
        self._mood = "blinking" if self.frame % 200 > 192 else "idle"
        quick = self.preferences.switch(QUICK_TABLE.name)
        self._panels.draw((self.rounds, self.opponent, quick, self._mood))

    def _sweep(self, old: video.Backdrop, progress: float) -> None:
        """A line of glints crosses the fan, and leaves the new suit behind it."""
        edge = FAN.x + round(FAN.width * progress)
        with video.clipped(edge, FAN.y, FAN.right - edge, FAN.height):
            old.draw()
        for glint in range(5):
            sway = sin(progress * 9 + glint * 2)
            video.sprite("cpoker.glint", edge - 6 + 4 * sway, FAN.y + 16 + 30 * glint + 8 * sway)

    def _paint_panels(self) -> None:
        for box, title in ((_ROUNDS, "Rounds"), (_OPPONENT, "Opponent"), (_QUICK, "Quick table")):
            furniture.plaque(box, NAVY)
            BOLD.draw(box.centre[0], box.y + 6, title, GOLD, "centre")
        for action, arrow in _ARROWS.items():
            furniture.button(KEYS[action], arrow, lit=True)
        furniture.button(KEYS[Action.CONFIRM], "Start the match", lit=True)

        middle = _ROUNDS.centre[0]
        Box(34, 353, 80, 32).fill(BLACK, corner=2)
        LARGE.draw(middle, 356, str(self.rounds), WHITE, "centre")
        ranked = (
            "A ranked match"
            if self.rounds == RANKED_ROUNDS
            else f"Play {RANKED_ROUNDS} to be ranked"
        )
        SMALL.draw(middle, 422, ranked, SILVER, "centre")

        draw_portrait(Box(180, 329, 122, 106), self.opponent, self._mood)
        opponent = CAST[self.opponent]
        LARGE.draw(310, 328, opponent.title, WHITE, shadow=BLACK)
        TEXT.paragraph(310, 357, opponent.about, SILVER, 144)
        stars = OPPONENTS.index(self.opponent) + 1
        TEXT.draw(310, 420, "Skill  " + "★" * stars, GOLD)

        quick = self.preferences.switch(QUICK_TABLE.name)
        track = Box(_QUICK.centre[0] - 34, _QUICK.y + 26, 68, 23)
        track.fill(BLACK, corner=2)
        knob = track._replace(width=38).moved(30 * quick, 0)
        furniture.button(knob, "On" if quick else "Off", lit=quick)
        SMALL.paragraph(_QUICK.centre[0], _QUICK.y + 58, QUICK_TABLE.about, SILVER, 104, "centre")


def _paint_fan(suit: int) -> None:
    _card_room().draw()
    for place, rank in enumerate(range(TEN, ACE + 1)):
        degrees = 15 * (place - 2)
        x = CENTRE - CARD_WIDTH // 2 + 150 * sin(radians(degrees))
        y = 338 - CARD_HEIGHT // 2 - 150 * cos(radians(degrees))
        video.sprite_turned(str(Card.of(rank, suit)), x, y, degrees, 1.65)


@cache
def _card_room() -> video.Backdrop:
    return video.Backdrop(_paint_card_room, STAGE)


def _paint_card_room() -> None:
    furniture.tile(Box(0, 0, STAGE.width, 150), "cpoker.wallpaper")
    furniture.tile(Box(0, 150, STAGE.width, STAGE.height - 150), "cpoker.wood.upright")
    for x in range(-34, STAGE.width, 72):
        panel = Box(x, 166, 60, 150)
        with video.dithered(0.5):
            panel.fill(WALNUT)
        panel.bevel(BLACK, TAN)
    rail = Box(0, 146, STAGE.width, 11)
    furniture.tile(rail, "cpoker.wood")
    rail.bevel(TAN, BLACK)
    for x in (112, STAGE.right - 112):
        with video.dithered(0.125):
            video.circ(x, 62, 42, TAN)
        with video.dithered(0.25):
            video.circ(x, 62, 30, GOLD)
        video.sprite("cpoker.sconce", x - video.sprite_size("cpoker.sconce")[0] // 2, 44)
    video.sprite("cpoker.curtain", 0, 0)
    video.sprite("cpoker.curtain", STAGE.right - video.sprite_size("cpoker.curtain")[0], 0, True)

    table = Box(-130, 192, 900, 330)
    for margin, colour in ((0, BLACK), (1, TAN), (3, BROWN), (11, WALNUT), (15, BLACK)):
        video.elli(*table.inset(margin), colour)
    video.elli(*table.inset(16), BOTTLE)
    video.elli(*table.inset(20), BAIZE)
    furniture.lamplight(Box(90, 220, 460, 200))
    for side in (-1, 1):
        for card in range(5):
            x, y = CENTRE - CARD_WIDTH // 2 + side * (238 - 15 * card), 252 - 5 * card
            video.sprite_turned("back", x, y, side * (34 - 6 * card))
    with video.dithered(0.5):
        video.elli(236, 262, 168, 26, BOTTLE)

    front = Box(0, 293, STAGE.width, STAGE.height - 293)
    furniture.tile(front, "cpoker.wood")
    front.bevel(TAN, WALNUT)
    video.rect(0, front.y - 1, STAGE.width, 1, BLACK)

    sign = Box(162, 8, 316, 102)
    furniture.plaque(sign, WINE)
    for bulb, x in enumerate(range(sign.x + 8, sign.right - 4, 12)):
        video.circ(x, sign.y + 6, 2, CHASE[bulb % len(CHASE)])
        video.circ(x, sign.bottom - 7, 2, CHASE[-bulb % len(CHASE)])
    video.sprite("logo.cpoker", sign.x + 8, sign.y + 6)

"""The shelf: the card backs, table colours and tunes that play unlocks."""

from functools import partial

from cabinet.core.wording import counted
from cabinet.features.challenges.earned import KINDS, REWARDS, Earned, Reward
from cabinet.hardware import palette, sound, video
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    LAMPS,
    OWN,
    RED,
    SHIMMER,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH
from cabinet.ui.look import CLOTHS
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.status import Prompt, Status

DARK_WOOD, WOOD, PALE_WOOD = OWN[:3]
_OWN_RGB = (0x24120A, 0x3C2012, 0xB87838)
_SHELVES = [[each for each in REWARDS if each.setting == setting] for setting in KINDS]
_HEIGHT, _PLANK, _UPRIGHT_ACROSS = 120, 24, 3
_CLOTHS = {"": (0x083820, 0x106638), **CLOTHS}
_WHERE = {
    "card_back": " in every game",
    "cloth": " in the games that are played on a cloth",
    "tune": " at the title and in the menus",
}
_LABELS = (RED, BLUE, GREEN, GOLD)


def box_of(reward: Reward) -> Box:
    """Wide, each kind has a shelf. Upright, one kind is on show at a time, under its tab."""
    row, body = list(KINDS).index(reward.setting), look.body()
    across, column = len(_SHELVES[row]), _SHELVES[row].index(reward)
    if layout.now().upright:
        across, (row, column) = _UPRIGHT_ACROSS, divmod(column, _UPRIGHT_ACROSS)
        body = body.moved(0, layout.FINGER + 4)
    width = body.width // across
    return Box(body.x + column * width, body.y + 1 + row * _HEIGHT, width, _HEIGHT)


def _tabs() -> dict[Reward, Box]:
    """By the first of each kind."""
    body = look.body()
    width = body.width // len(_SHELVES)
    return {
        shelf[0]: Box(body.x + place * width, body.y + 2, width, layout.FINGER)
        for place, shelf in enumerate(_SHELVES if layout.now().upright else ())
    }


class ShelfPage(Page):
    own_rgb = _OWN_RGB
    tune = "title"

    def __init__(self, services: Services, earned: Earned, at: Reward = REWARDS[0]) -> None:
        super().__init__(services)
        self.earned, self.picked = earned, at

    def _in_use(self, reward: Reward) -> bool:
        return bool(getattr(self.services.preferences.now, reward.setting) == reward.name)

    def act(self, action: Action) -> None:
        if action in STEPS:
            right, down = STEPS[action]
            row = list(KINDS).index(self.picked.setting)
            shelf, other = _SHELVES[row], _SHELVES[(row + down) % len(_SHELVES)]
            place = int((shelf.index(self.picked) + 0.5) * len(other) / len(shelf)) + right
            self.picked = other[min(max(place, 0), len(other) - 1)]
            sound.play("move")
        elif action in CHOOSE_ACTIONS and self.earned.has(self.picked):
            sound.play("select")
            self.services.preferences.change(**{self.picked.setting: self.picked.name})
            sound.play_tune("title")
        elif action in CHOOSE_ACTIONS:
            sound.play("refuse")

    def on_pointer(self, pointer: Pointer) -> None:
        under = next((each for each in self._on_show() if box_of(each).holds(pointer)), None)
        tab = next((first for first, box in _tabs().items() if box.holds(pointer)), None)
        if tab and pointer.pressed:
            self.picked = tab
            sound.play("move")
        elif under and (pointer.moved or pointer.pressed):
            self.picked = under
            if pointer.pressed:
                self.on_action(Action.CONFIRM)

    def _on_show(self) -> tuple[Reward, ...]:
        of_kind = tuple(each for each in REWARDS if each.setting == self.picked.setting)
        return layout.now().pick(REWARDS, of_kind)

    def draw(self) -> None:
        palette.light(LAMPS.start, *(rgb for pair in _CLOTHS.values() for rgb in pair))
        shown = self._on_show(), tuple(map(self._in_use, REWARDS))
        self.cache.draw_as(shown, layout.now().stage, self._paint)
        box_of(self.picked).inset(1).frame(SHIMMER[0], 2)

    def _totals(self) -> str:
        earned = self.earned
        return f"★ {earned.stars}  {counted(earned.medals, 'medal')}  {counted(earned.days, 'day')}"

    def _paint(self) -> None:
        earned, body = self.earned, look.body()
        look.draw_page("The shelf", self._totals())
        for first, tab in _tabs().items():
            chosen = first.setting == self.picked.setting
            look.draw_panel(tab.inset(1), BLUE if chosen else BLACK)
            words = f"{first.kind.capitalize()}s"
            BOLD.draw(tab.centre[0], tab.centre[1] - 7, words, GOLD if chosen else SILVER, "centre")
        for y in {box_of(reward).y for reward in self._on_show()}:
            _paint_woodwork(Box(body.x, y, body.width, _HEIGHT))
        for reward in self._on_show():
            box = box_of(reward)
            x, floor = box.centre[0], box.bottom - _PLANK
            _PAINTERS[reward.setting](reward, x, floor)
            if not (earned.has(reward) or self._in_use(reward)):
                _paint_price(reward, x, floor - 34)
            _paint_plate(reward, x, floor + 4, self._in_use(reward), earned.has(reward))

    def panel(self) -> Panel:
        def offer(reward: Reward) -> Offer:
            has, in_use = self.earned.has(reward), self._in_use(reward)
            value = "In use" if in_use else "" if has else reward.price
            aim = partial(setattr, self, "picked", reward)
            return Offer(reward.title, Action.CONFIRM, aim, value, picked=in_use)

        groups = (Group(shelf[0].kind, tuple(map(offer, shelf))) for shelf in _SHELVES)
        return Panel(tuple(groups), lines=(self._totals(),))

    def status(self) -> Status:
        reward, earned = self.picked, self.earned
        if self._in_use(reward):
            return Status(f"This {reward.kind} is in use.", (BACK,))
        if earned.has(reward):
            return Status(
                f"Use this {reward.kind}{_WHERE[reward.setting]}.",
                (Prompt(Action.CONFIRM, "Use"), BACK),
            )
        where, have = (
            ("from Today", earned.medals) if reward.medals else ("from Challenges", earned.stars)
        )
        if reward.days:
            where, have = "with a daily game, in a row or not", earned.days
        return Status(f"This {reward.kind} takes {reward.price} {where}. You have {have}.", (BACK,))


def _paint_woodwork(box: Box) -> None:
    box.fill(WOOD)
    for x in range(box.x + 36, box.right, 73):
        video.rect(x, box.y, 1, box.height, DARK_WOOD)
    for depth, share in ((6, 1.0), (12, 0.5), (20, 0.25)):
        with video.dithered(share):
            video.rect(box.x, box.y, box.width, depth, DARK_WOOD)
    plank = Box(box.x, box.bottom - _PLANK, box.width, _PLANK)
    plank.fill(BROWN)
    video.rect(plank.x, plank.y - 5, plank.width, 6, PALE_WOOD)
    video.rect(plank.x, plank.y + 1, plank.width, 1, SKIN)
    video.rect(plank.x, plank.bottom - 1, plank.width, 1, BLACK)


def _paint_back(reward: Reward, x: int, floor: int) -> None:
    left, top = x - CARD_WIDTH // 2, floor - CARD_HEIGHT - 2
    video.rect(left + 5, top + 3, CARD_WIDTH, CARD_HEIGHT - 6, DARK_WOOD)
    video.sprite(f"back.{reward.name or 'rosette'}", left, top)


def _paint_cloth(reward: Reward, x: int, floor: int) -> None:
    """A little card table."""
    shade, cloth = LAMPS[2 * list(_CLOTHS).index(reward.name) :][:2]
    for left in (x - 28, x + 23):
        video.rect(left, floor - 30, 6, 28, BLACK)
        video.rect(left + 1, floor - 30, 4, 27, BROWN)
    top = Box(x - 40, floor - 74, 80, 52)
    for box, colour in ((top.moved(0, 5), BLACK), (top.moved(0, 3), BROWN), (top, PALE_WOOD)):
        video.elli(*box, colour)
    video.elli(*top.inset(4), shade)
    video.elli(*top.inset(6).moved(0, 1), cloth)
    for place, (suit, ink) in enumerate((("♠", BLACK), ("♥", RED), ("♣", BLACK))):
        card = Box(x - 22 + 16 * place, top.y + 18, 13, 18)
        card.moved(1, 1).fill(shade, corner=1)
        card.fill(WHITE, corner=1)
        SMALL.draw(card.centre[0] + 1, card.y + 3, suit, ink, "centre")


def _paint_record(reward: Reward, x: int, floor: int) -> None:
    """A gramophone record, half out of its sleeve."""
    colour, y = _LABELS[_SHELVES[-1].index(reward)], floor - 41
    video.circ(x + 18, y, 36, BLACK)
    for radius in range(18, 36, 4):
        video.circb(x + 18, y, radius, SLATE)
    video.circ(x + 18, y, 12, colour)
    video.circ(x + 18, y, 1, BLACK)
    sleeve = Box(x - 56, y - 38, 72, 77)
    sleeve.fill(colour)
    sleeve.bevel(WHITE, BLACK)
    sleeve.inset(4).frame(WHITE)
    video.circ(*sleeve.centre, 22, WHITE)
    suit = "♠♥♣♦"[_SHELVES[-1].index(reward)]
    LARGE.draw(sleeve.centre[0] + 1, y - 13, suit, RED if suit in "♥♦" else BLACK, "centre")


_PAINTERS = {"card_back": _paint_back, "cloth": _paint_cloth, "tune": _paint_record}


def _paint_price(reward: Reward, x: int, y: int) -> None:
    width = TEXT.width(reward.price) + 10
    tag = Box(x - width // 2, y, width, 36)
    look.draw_panel(tag)
    video.sprite("padlock", x - 5, tag.y + 4)
    TEXT.draw(x, tag.y + 18, reward.price, GOLD, "centre")


def _paint_plate(reward: Reward, x: int, y: int, in_use: bool, unlocked: bool) -> None:
    width = TEXT.width(reward.title) + 6
    Box(x - width // 2, y, width, 17).fill(GOLD if in_use else BLACK, corner=2)
    TEXT.draw(x, y + 1, reward.title, BLACK if in_use else WHITE if unlocked else SILVER, "centre")
    if in_use:
        Box(x - 9, y - 24, 18, 18).fill(GOLD, corner=3)
        BOLD.draw(x + 1, y - 22, "✓", BLACK, "centre")

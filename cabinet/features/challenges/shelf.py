"""The shelf: the card backs, table colours and tunes that stars and medals unlock."""

from cabinet.core.wording import counted
from cabinet.features.challenges.earned import Earned
from cabinet.features.challenges.rewards import KINDS, REWARDS, Reward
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
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH
from cabinet.ui.cloths import CLOTHS
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Look, Offer, Panel
from cabinet.ui.status import STAGE, Prompt, Status

DARK_WOOD, WOOD, PALE_WOOD = OWN[:3]
_OWN_RGB = (0x24120A, 0x3C2012, 0xB87838)
_SHELVES = [[each for each in REWARDS if each.setting == setting] for setting in KINDS]
_HEIGHT, _PLANK = 120, 24
_CLOTHS = {"": (0x083820, 0x106638), **CLOTHS}
_WHERE = {
    "card_back": " in every game",
    "cloth": " in the games that are played on a cloth",
    "tune": " at the title and in the menus",
}
_LABELS = (RED, BLUE, GREEN, GOLD)


def box_of(reward: Reward) -> Box:
    row = list(KINDS).index(reward.setting)
    width = look.BODY.width // len(_SHELVES[row])
    x, y = look.BODY.x + _SHELVES[row].index(reward) * width, look.BODY.y + 1 + row * _HEIGHT
    return Box(x, y, width, _HEIGHT)


class ShelfPage(Page):
    def __init__(self, services: Services, earned: Earned, at: Reward = REWARDS[0]) -> None:
        super().__init__(services)
        self.earned, self.picked = earned, at
        self._cache = PaintCache()

    def own_colours(self) -> tuple[int, ...]:
        return _OWN_RGB

    def enter(self) -> None:
        sound.play_tune("title")

    def _in_use(self, reward: Reward) -> bool:
        return bool(getattr(self.services.preferences.now, reward.setting) == reward.name)

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        elif action in STEPS:
            right, down = STEPS[action]
            box = box_of(self.picked)
            shelf = _SHELVES[(list(KINDS).index(self.picked.setting) + down) % len(_SHELVES)]
            x = box.centre[0] + right * box.width
            self.picked = min(shelf, key=lambda each: abs(box_of(each).centre[0] - x))
            sound.play("move")
        elif action in CHOOSE_ACTIONS and self.earned.has(self.picked):
            sound.play("select")
            self.services.preferences.change(**{self.picked.setting: self.picked.name})
            sound.play_tune("title")
        elif action in CHOOSE_ACTIONS:
            sound.play("refuse")

    def on_pointer(self, pointer: Pointer) -> None:
        under = next((each for each in REWARDS if box_of(each).holds(pointer)), None)
        if under and (pointer.moved or pointer.pressed):
            self.picked = under
            if pointer.pressed:
                self.on_action(Action.CONFIRM)

    def draw(self) -> None:
        palette.light(LAMPS.start, *(rgb for pair in _CLOTHS.values() for rgb in pair))
        self._cache.draw_as(tuple(map(self._in_use, REWARDS)), STAGE, self._paint)
        box_of(self.picked).inset(2).frame(SHIMMER[0], 2)

    def _paint(self) -> None:
        earned = self.earned
        look.draw_page("The shelf", f"★ {earned.stars}    {counted(earned.medals, 'medal')}")
        for shelf in _SHELVES:
            _paint_woodwork(box_of(shelf[0])._replace(width=look.BODY.width))
        for reward in REWARDS:
            box = box_of(reward)
            x, floor = box.centre[0], box.bottom - _PLANK
            _PAINTERS[reward.setting](reward, x, floor)
            if not (earned.has(reward) or self._in_use(reward)):
                _paint_price(reward, x, floor - 36)
            _paint_plate(reward, x, floor + 4, self._in_use(reward), earned.has(reward))

    def panel(self) -> Panel:
        def offer(reward: Reward) -> Offer:
            has, in_use = self.earned.has(reward), self._in_use(reward)
            value = "In use" if in_use else "" if has else reward.price
            return Offer(
                reward.title, box_of(reward), None, value, Look.KEY if has else Look.UNLIT, in_use
            )

        groups = (Group(shelf[0].kind, tuple(map(offer, shelf)), 3) for shelf in _SHELVES)
        return Panel(tuple(groups), lines=())

    def status(self) -> Status:
        reward, earned = self.picked, self.earned
        if self._in_use(reward):
            return Status(f"This {reward.kind} is in use.", (BACK,))
        if earned.has(reward):
            return Status(
                f"Use this {reward.kind}{_WHERE[reward.setting]}.",
                (Prompt(Action.CONFIRM, "Use"), BACK),
            )
        where, have = ("Today", earned.medals) if reward.medals else ("Challenges", earned.stars)
        return Status(
            f"This {reward.kind} takes {reward.price} from {where}. You have {have}.", (BACK,)
        )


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
    for left in (x - 34, x + 29):
        video.rect(left, floor - 30, 6, 28, BLACK)
        video.rect(left + 1, floor - 30, 4, 27, BROWN)
    top = Box(x - 50, floor - 78, 100, 56)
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
    width = TEXT.width(reward.price) + 26
    tag = Box(x - width // 2, y + 8, width, 20)
    look.draw_panel(tag)
    video.sprite("padlock", tag.x + 4, tag.y + 3)
    TEXT.draw(tag.x + 20, tag.y + 3, reward.price, GOLD)


def _paint_plate(reward: Reward, x: int, y: int, in_use: bool, unlocked: bool) -> None:
    words = "✓ " * in_use + reward.title
    width = BOLD.width(words) + 12
    plate = Box(x - width // 2, y, width, 17)
    plate.fill(GOLD if in_use else BLACK, corner=2)
    BOLD.draw(x + 1, y + 1, words, BLACK if in_use else WHITE if unlocked else SILVER, "centre")

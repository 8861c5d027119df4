"""The door of the arcade, where a kit and a level are chosen, and the book of chips."""

from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.game import LEVELS, Career
from cabinet.cartridges.after_hours.rules.line import Held
from cabinet.cartridges.after_hours.rules.terms import HARDSHIPS, KITS, USUAL_KIT, terms_of
from cabinet.cartridges.after_hours.screen.board import draw_picture, paint_wall, tube
from cabinet.cartridges.after_hours.screen.layout import CYAN, LIME, NIGHT, OWN_RGB, PLUM, VIOLET
from cabinet.cartridges.after_hours.screen.signs import paint_info
from cabinet.cartridges.after_hours.screen.words import Info, chip_info
from cabinet.core.wording import counted
from cabinet.hardware import sound, video
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, side_by_side, step_among
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.screen import Welcome
from cabinet.ui.status import Prompt, Status

TUNE = "after-hours"
_KITS, _CHIPS = tuple(KITS), tuple(CHIPS.values())
_ABOUT = "Six grids, and a target for each. Buy chips for your lines, and last until dawn."


class AfterHoursWelcome(Welcome):
    has_upright = True
    own_rgb = OWN_RGB
    is_still = True

    def set_up(self) -> None:
        self.kit, self.level = USUAL_KIT, 1
        # Whether Left and Right change the level, and not the kit.
        self._on_levels = False
        # The chip that the book is open at.
        self.page: int | None = None
        self._cache = PaintCache()

    @property
    def career(self) -> Career:
        return Career(self.past)

    def lay_out(self) -> None:
        stage, pick = layout.now().stage, layout.now().pick
        self._top = top = (stage.height - pick(448, 482)) // 2
        self._kits = side_by_side(Box(0, top + 140, stage.width, 84), len(KITS), pick(104, 68), 3)
        self._levels = side_by_side(
            Box(0, top + 312, stage.width, 48), len(LEVELS), pick(66, 44), 0
        )
        across, side = pick(13, 8), pick(46, 44)
        left = stage.centre[0] - across * side // 2
        self._chips = [
            Box(left + n % across * side, top + pick(40, 30) + n // across * side, side, side)
            for n in range(len(_CHIPS))
        ]

    def enter(self) -> None:
        """Whoever has just won a level is offered the next."""
        sound.play_tune(TUNE)
        career, kit, level = self.career, self.options.get("kit"), self.options.get("level")
        self.kit = kit if kit in _KITS and not career.nights_short_of(kit) else USUAL_KIT
        stays = level in LEVELS[: career.top_level] and career.at_level(career.top_level)
        self.level = int(level or 1) if stays else career.top_level

    def on_action(self, action: Action) -> None:
        if action is Action.EXTRA or (self.page is not None and action in CHOOSE_ACTIONS):
            self.page = 0 if self.page is None else None
            sound.play("page")
        elif action in STEPS:
            self._steer(*STEPS[action])
            sound.play("move")
        elif action in CHOOSE_ACTIONS:
            sound.play("refuse" if self._lock() else "select")
            if not self._lock():
                self.start({"level": self.level, "kit": self.kit})

    def close(self) -> bool:
        was_open, self.page = self.page is not None, None
        return was_open

    def _steer(self, right: int, down: int) -> None:
        if self.page is not None:
            self.page = step_among(self._chips, self.page, right, down)
        elif down:
            self._on_levels = down > 0
        elif self._on_levels:
            self.level = LEVELS[(self.level - 1 + right) % len(LEVELS)]
        else:
            self.kit = _KITS[(_KITS.index(self.kit) + right) % len(_KITS)]

    def on_pointer(self, pointer: Pointer) -> None:
        boxes = self._kits + self._levels if self.page is None else self._chips
        place = next((place for place, box in enumerate(boxes) if box.holds(pointer)), None)
        if place is not None and self.page is not None:
            self.page = place
        elif place is not None and pointer.pressed:
            self._on_levels = place >= len(_KITS)
            self.kit = self.kit if self._on_levels else _KITS[place]
            self.level = LEVELS[place - len(_KITS)] if self._on_levels else self.level
            sound.play("move")

    def _lock(self) -> str:
        """Why the night that is chosen can't be started."""
        if short := self.career.nights_short_of(self.kit):
            return f"Finish {counted(short, 'more night')} to open this kit."
        if self.level > self.career.top_level:
            return f"Win level {self.level - 1} to open this level."
        return ""

    def _kit_words(self) -> str:
        kit = KITS[self.kit]
        things = [CHIPS[chip].name for chip in kit.chips.values()]
        things += [f"a {token.value.title()}" for token in kit.tokens]
        coins = counted(terms_of(self.level).coins + kit.coins, "coin")
        return f"{kit.about} You begin with {', '.join(things)} and {coins}."

    def _level_words(self) -> str:
        also = " The levels below it count too." * (self.level > 2)
        scores = [night.score for night in self.career.at_level(self.level)]
        best = f" Your best night here is {max(scores):,}." if scores else ""
        return f"{HARDSHIPS[self.level].sentence}{also}{best}"

    def _chip_info(self, page: int) -> Info:
        record, chip = self.career.record_of(_CHIPS[page].id), _CHIPS[page]
        done = "You have not played with it yet."
        if record.nights:
            done = (
                f"Played in {counted(record.nights, 'night')}, and {record.wins} won. It has added"
                f" {counted(record.points, 'point')}, and {record.best:,} in its best night."
            )
        return chip_info(Held.new(chip), done)

    def status(self) -> Status:
        if self.page is not None:
            return Status("Choose a chip to read about it.")
        prompts = Prompt(Action.EXTRA, "Chips"), Prompt(Action.NEXT, "Start")
        if lock := self._lock():
            return Status(lock, prompts, GOLD)
        return Status("Choose a kit and a level, and then start.", prompts)

    def panel(self) -> Panel:
        if self.page is not None:
            info = self._chip_info(self.page)
            chips = tuple(map(Offer, (chip.name for chip in _CHIPS), self._chips))
            return Panel((Group("Chips", chips),), (info.heading, *info.lines))
        kits = tuple(
            Offer(kit.title(), box, picked=kit == self.kit)
            for kit, box in zip(_KITS, self._kits, strict=True)
        )
        levels = tuple(
            Offer(f"Level {level}", box, picked=level == self.level)
            for level, box in zip(LEVELS, self._levels, strict=True)
        )
        lines = _ABOUT, self._kit_words(), self._level_words()
        return Panel((Group("Kit", kits), Group("Level", levels)), lines)

    def draw(self) -> None:
        look = self.kit, self.level, self._on_levels, self.page
        paint = self._paint_door if self.page is None else self._paint_book
        self._cache.draw_as(look, layout.now().stage, paint)

    def _paint_door(self) -> None:
        stage, career = layout.now().stage, self.career
        x, left = stage.centre[0], self._kits[0].x
        width = stage.width - 2 * left
        paint_wall(stage)
        video.sprite(
            "after-hours.logo", x - video.sprite_size("after-hours.logo")[0] // 2, self._top + 24
        )
        TEXT.paragraph(x, self._top + 78, _ABOUT, SILVER, width, "centre")
        for title, boxes, about, active in (
            ("Kit", self._kits, self._kit_words(), not self._on_levels),
            ("Level", self._levels, self._level_words(), self._on_levels),
        ):
            BOLD.draw(left, boxes[0].y - 19, "▶ " * active + title, GOLD if active else CYAN)
            TEXT.paragraph(left, boxes[0].bottom + 8, about, WHITE, width)
        for (name, kit), box in zip(KITS.items(), self._kits, strict=True):
            locked = bool(career.nights_short_of(name))
            _paint_choice(box, name == self.kit, locked)
            with video.recoloured({WHITE: SLATE} if locked else {}):
                picture = next(iter(kit.chips.values()), "piggy-bank")
                draw_picture(picture, box.centre[0] - 26, box.y + 8, large=True)
            BOLD.draw(
                box.centre[0], box.bottom - 20, name.title(), SILVER if locked else WHITE, "centre"
            )
        for level, box in zip(LEVELS, self._levels, strict=True):
            locked = level > career.top_level
            _paint_choice(box.inset(1), level == self.level, locked)
            colour = SLATE if locked else LIME if career.has_won(level) else WHITE
            LARGE.draw(box.centre[0], box.y + 12, str(level), colour, "centre")
            if career.has_won(level):
                TEXT.draw(box.right - 4, box.y + 2, "✓", LIME, "right")

    def _paint_book(self) -> None:
        stage, first, career = layout.now().stage, self._chips[0], self.career
        played = [bool(career.record_of(chip.id).nights) for chip in _CHIPS]
        paint_wall(stage)
        BOLD.draw(first.x + 2, first.y - 22, "The book of chips", GOLD)
        known = f"{sum(played)} of {len(_CHIPS)} played"
        TEXT.draw(stage.right - first.x - 2, first.y - 22, known, SILVER, "right")
        for page, (chip, box) in enumerate(zip(_CHIPS, self._chips, strict=True)):
            lit = played[page]
            tube(
                box.inset(2),
                GOLD if page == self.page else VIOLET if lit else PLUM,
                PLUM if lit else NIGHT,
            )
            with video.recoloured({} if lit else {WHITE: SLATE}):
                draw_picture(chip.id, box.centre[0] - 13, box.centre[1] - 13)
        top = self._chips[-1].bottom + 4
        info = Box(
            first.x + 2, top, stage.width - 2 * first.x - 4, min(160, stage.bottom - top - 4)
        )
        paint_info(info, self._chip_info(self.page or 0))


def _paint_choice(box: Box, chosen: bool, locked: bool) -> None:
    tube(box, GOLD if chosen else PLUM if locked else VIOLET, NIGHT if locked else PLUM)
    if chosen:
        box.inset(1).frame(GOLD)
    if locked:
        video.sprite("padlock", box.right - 14, box.y + 3)

"""The front page, where a lesson or a level is chosen."""

from cabinet.cartridges.crosshand.cartridge import LESSONS
from cabinet.cartridges.crosshand.rules.game import DEDUCTION_NAMES, FULL_SCORE, LEVELS
from cabinet.cartridges.crosshand.screen.layout import MARKER, MINT, OWN_RGB, PAPER, SHADE
from cabinet.cartridges.crosshand.screen.painting import paint_name
from cabinet.core.rules import Options
from cabinet.core.wording import counted
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, GREEN, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, Spots, side_by_side
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.screen import Welcome
from cabinet.ui.status import Prompt, Status

_CHOICES: tuple[Options, ...] = (
    *(lesson.options for lesson in LESSONS),
    *({"level": level} for level in LEVELS),
)
_STANDFIRST = "Each row and column must make the poker hand at its end. There is one solution."


def lesson_key(lesson: int) -> str:
    """Its name among the things that a player has been taught."""
    return f"crosshand.{lesson}"


class CrosshandWelcome(Welcome):
    has_upright = True
    own_rgb = OWN_RGB
    is_still = True

    def set_up(self) -> None:
        self.cursor = Spots(())
        self.cursor.count = len(_CHOICES)
        self._cache = PaintCache()

    def lay_out(self) -> None:
        stage = layout.now().stage
        if not layout.now().upright:
            lessons = side_by_side(Box(0, 166, stage.width, 72), len(LESSONS), 192)
            self.cursor.boxes = lessons + side_by_side(Box(0, 288, stage.width, 104), 7, 78)
            return
        top = (stage.height - layout.SHORTEST.stage.height) // 2
        self.cursor.boxes = [
            *side_by_side(Box(0, top + 150, stage.width, 60), len(LESSONS), 110),
            *side_by_side(Box(0, top + 250, stage.width, 88), 4, 80),
            *side_by_side(Box(0, top + 346, stage.width, 88), 3, 80),
        ]

    def enter(self) -> None:
        """A newcomer is offered the next lesson, and anyone else the level last played."""
        sound.play_tune("crosshand")
        untaught = [place for place in range(len(LESSONS)) if not self._is_done(place)]
        last = self.options if self.options in _CHOICES[len(LESSONS) :] else {"level": 1}
        self.cursor.row = untaught[0] if untaught and not self.past else _CHOICES.index(last)

    def _scores(self, place: int) -> list[int]:
        level = _CHOICES[place].get("level")
        return [game.score for game in self.past if game.options.get("level", 1) == level]

    def _is_done(self, place: int) -> bool:
        if place < len(LESSONS):
            return self.preferences.now.taught.get(lesson_key(place + 1), False)
        return bool(self._scores(place))

    def on_action(self, action: Action) -> None:
        if action in CHOOSE_ACTIONS:
            sound.play("select")
            self.start(_CHOICES[self.cursor.row])
        else:
            self.cursor.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.cursor.on_pointer(pointer):
            self.on_action(Action.CONFIRM)

    def _title(self, place: int) -> str:
        if place < len(LESSONS):
            return f"Lesson {place + 1}"
        return f"Level {_CHOICES[place]['level']}"

    def _about(self, place: int) -> str:
        if place < len(LESSONS):
            return LESSONS[place].about
        level, scores = LEVELS[_CHOICES[place]["level"]], self._scores(place)
        about = f"{level.tray} cards. Hardest step: {DEDUCTION_NAMES[level.hardest]}."
        if not scores:
            return about
        return f"{about} Solved: {len(scores)}, and {scores.count(FULL_SCORE)} with no hint."

    def status(self) -> Status:
        return Status(self._about(self.cursor.row), (Prompt(Action.NEXT, "Start"),))

    def panel(self) -> Panel:
        offers = tuple(
            Offer(
                self._title(place), box, about=self._about(place), picked=place == self.cursor.row
            )
            for place, box in self.cursor.visible()
        )
        return Panel((Group("Puzzles", offers),), (f"Crosshand. {_STANDFIRST}",))

    def draw(self) -> None:
        self._cache.draw_as(self.cursor.row, layout.now().stage, self._paint)

    def _paint(self) -> None:
        stage, boxes, upright = layout.now().stage, self.cursor.boxes, layout.now().upright
        left, middle, top = boxes[0].x, stage.centre[0], boxes[0].y - 150
        width = stage.width - 2 * left
        stage.fill(PAPER)
        for y, height in ((4, 3), (9, 1), (106, 1), (109, 3)):
            video.rect(left, top + y, width, height, BLACK)
        paint_name(middle, top + 20, 36 if upright else 44)
        TEXT.paragraph(middle, top + (68 if upright else 78), _STANDFIRST, BLACK, width, "centre")
        BOLD.draw(left, boxes[0].y - 20, "Learn by playing", BLUE)
        BOLD.draw(left, boxes[len(LESSONS)].y - 20, "Play a new puzzle", BLUE)
        daily = "The daily puzzle is level 1 on Monday, and level 7 on Sunday."
        TEXT.paragraph(middle, boxes[-1].bottom + 16, daily, SLATE, width, "centre")
        for place, box in enumerate(boxes):
            self._paint_choice(place, box)

    def _paint_choice(self, place: int, box: Box) -> None:
        picked, done, x = place == self.cursor.row, self._is_done(place), box.centre[0]
        box.moved(3, 3).fill(SHADE)
        box.fill(MARKER if picked else MINT if done else WHITE)
        box.frame(BLACK, 3 if picked else 1)
        if place < len(LESSONS):
            title = self._title(place) + " ✓" * done
            BOLD.draw(x, box.centre[1] - 16, title, BLACK, "centre")
            TEXT.draw(x, box.centre[1] + 1, LESSONS[place].title, BLACK, "centre")
            return
        level, top = _CHOICES[place]["level"], box.centre[1] - 38
        TEXT.draw(x, top, "Level", BLACK, "centre")
        LARGE.draw(x, top + 15, str(level), BLACK, "centre")
        TEXT.draw(x, top + 43, counted(LEVELS[level].tray, "card"), BLACK, "centre")
        if done:
            BOLD.draw(x, top + 59, f"✓ {len(self._scores(place))}", GREEN, "centre")

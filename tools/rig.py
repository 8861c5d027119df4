"""The real cabinet, headless, with hands to work it: for tests, the gallery and benchmarks."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pyxel

from cabinet import cartridges
from cabinet.cards.luck import Luck
from cabinet.core.game import Game
from cabinet.core.rules import Options
from cabinet.core.table import Table
from cabinet.core.thought import conclude
from cabinet.hardware import display, pads, palette, video, window
from cabinet.hardware.actions import DEFAULT_KEYS, Action
from cabinet.hardware.controls import Device, key_codes
from cabinet.launch.switching_on import features
from cabinet.shell.app import Cabinet
from cabinet.shell.dialogs.dialog import WaitingWindow
from cabinet.shell.dialogs.manual_reader import ManualReader
from cabinet.shell.menus.game_menu import GameMenu
from cabinet.shell.page import Page
from cabinet.shell.play.play import Play
from cabinet.shell.play.starting import Starter
from cabinet.store.journal import Journal
from cabinet.store.result import Result
from cabinet.store.standing import Kind, Standing
from cabinet.store.storage import MemoryStorage, Storage
from cabinet.store.store import Store
from cabinet.ui import layout, paint_cache
from cabinet.ui.layout import WIDE, Layout
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import Status
from tools.show_art import picture

open_hardware = cache(window.open_headless)

_FRAME_SECONDS = 1 / video.FRAMES_PER_SECOND
# Time passes a little at each look at the clock, so thinking takes the same frames in every run.
_GLANCE_SECONDS = 0.0001
# With the first press's own two frames, 200 ms.
_DOUBLE_PRESS_GAP = 10
# Painting changes nothing and is slow, so a wait paints only some frames, and its last.
_PAINT_EVERY = 5
_LONG_PRESS_FRAMES = 25


_GROUPS = {
    "More ways to play": {"Original", "Practice", "Drills", "Choose a deal", "Saved games"},
    "Scores": {"Top twenty", "Past games", "Statistics"},
    "More": {
        *("Watch the replay", "Watch the coach's game", "Top twenty", "Export the record"),
        *("Retry this deal", "Copy the deal number", "Sign it", "Give to another player"),
        "Back to the cartridges",
    },
    "Friends": {"Players"},
}


def group_with(words: str, offered: list[str]) -> str:
    """Which of the items on offer leads to the one with those words."""
    return next(each for each in offered if words in _GROUPS.get(each, ()))


def keep_result(
    store: Store, game: Game, standing: Standing, name: str = "", now: str = "2027-01-31T20:15:00"
) -> Result:
    """Store a game as finished at that time, by the player of that name."""
    player = next(iter(store.players.called(name)), None) or store.players.add(name)
    clock, store.now = store.now, lambda: now
    result = Journal.begin(store, game, standing, player).finish()
    store.now = clock
    return result


def painted_afresh() -> AbstractContextManager[object]:
    """Inside this, no paint cache copies or keeps a picture."""
    return patch.object(PaintCache, "_draw", lambda cache, key, look, area, paint: paint())


def pad_code(name: str, slot: int = 1) -> int:
    code: int = getattr(pyxel, f"GAMEPAD{slot}_BUTTON_{name}")
    return code


class Rig:
    # Pyxel has one set of keys for the whole process.
    _down: set[int] = set()  # noqa: RUF012

    def __init__(
        self,
        storage: Storage | None = None,
        clock: Callable[[], float] | None = None,
        kiosk: bool = False,
        shape: Layout = WIDE,
    ) -> None:
        open_hardware()
        if layout.now() != WIDE:
            display.set_picture_size(*WIDE)
            paint_cache.clear()
        self.let_go()
        pyxel.set_mouse_pos(0, 0)
        pyxel.flip()
        self.seconds = 0.0
        # The status of the latest frame, if that was not painted.
        self._unpainted: list[Status] = []
        # Whether every press is made twice, as by a double click.
        self.doubling = False
        self.storage = storage or MemoryStorage()
        self.cabinet = Cabinet(self.storage, features(kiosk), clock or self._glance)
        # The screen's shape. Change it to turn the phone.
        self.shape = shape
        self.cabinet.room = lambda: self.shape
        self.services, self.navigator = self.cabinet.services, self.cabinet.navigator
        self.services.store.now = lambda: "2027-01-31T20:15:00"
        self.services.store.zone = lambda: 0
        self.services.fresh_deal = count(1001).__next__

    def _glance(self) -> float:
        self.seconds += _GLANCE_SECONDS
        return self.seconds

    # Setting the scene

    def start(
        self,
        game: str,
        deal: int = 1,
        options: Options | None = None,
        moves: Iterable[str] = (),
        kind: Kind = Kind.CHOSEN,
    ) -> Play:
        """Sit down at a game after these moves, with no welcome picture and no lesson."""
        cartridge = cartridges.load(game)
        played = Game(cartridge, deal, options or {})
        for move in moves:
            played.play(move)
        play = Starter(self.services, cartridge).start(played, Standing(kind))
        self.frames()
        return play

    def come_back(self, game: str) -> Play:
        """Continue the game last played, as after a reload."""
        starter = Starter(self.services, cartridges.load(game))
        starter.resume(conclude(starter.waiting())[0])
        self.wait()
        return self.play

    def welcome(self, game: str, deal: int = 1) -> None:
        """Open a game's welcome picture, which leads to that deal with no lesson."""
        self.services.preferences.note("taught", game, True)
        Starter(self.services, cartridges.load(game)).chosen(deal)
        self.wait()

    def open(self, page: Page) -> None:
        self.navigator.open(page)
        self.frames()

    def set(self, name: str | None = None, **settings: Any) -> None:
        """With a `name`, a player who has none takes it. Otherwise its owner takes over."""
        players = self.services.players
        if name is not None and (known := players.called(name)):
            settings["player"] = known[0]
        elif name is not None and self.services.player_name:
            settings["player"] = players.add(name)
        elif name:
            players.rename(self.services.lasting_player(), name)
        self.services.preferences.change(**settings)

    # Looking

    @property
    def page(self) -> Any:
        return self.navigator.pages[-1]

    @property
    def play(self) -> Play:
        return next(page for page in reversed(self.navigator.pages) if isinstance(page, Play))

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def table(self) -> Table[Any]:
        return self.play.driver.table

    @property
    def screen(self) -> Any:
        return self.play.screen

    @property
    def status(self) -> Status:
        return self.cabinet.front.status()

    @property
    def offered(self) -> list[str]:
        return [item.words for item in self.page.menu.items]

    def pixels(self) -> bytes:
        return video.pixels()

    def picture(self) -> Any:
        """The screen as a Pillow image."""
        return picture(self.pixels(), video.size[0], palette.shown())

    def save_png(self, path: Path | str) -> None:
        self.picture().save(path)

    # Time

    def frames(self, count: int = 1, draw: bool = True) -> None:
        for frame in range(count):
            self.tick(draw, paint=(count - 1 - frame) % _PAINT_EVERY == 0)
            if frame == 0:
                pyxel.flip()

    def until(self, done: Callable[[], object], most_frames: int = 5000) -> None:
        for frame in range(most_frames):
            if done():
                if self._unpainted:
                    self.cabinet.paint(self._unpainted.pop())
                return
            self.tick(paint=frame % _PAINT_EVERY == 0) if frame else self.frames()
        raise TimeoutError(f"still waiting after {most_frames} frames: {self.status.message}")

    def tick(self, draw: bool = True, paint: bool = True) -> None:
        """A frame with no new input. It skips the flip that ends a press, which takes 1 ms."""
        self.seconds += _FRAME_SECONDS
        self.cabinet.update(steps=1)
        self._unpainted.clear()
        if draw and paint:
            self.cabinet.draw()
        elif draw:
            painter, vars(self.cabinet)["paint"] = self.cabinet.paint, self._unpainted.append
            self.cabinet.draw()
            vars(self.cabinet)["paint"] = painter

    def wait(self) -> None:
        """For whatever has put up a waiting window."""
        self.until(lambda: not isinstance(self.page, WaitingWindow), most_frames=50_000)
        self.frames()

    def settle(self) -> None:
        """Let the game's animations end."""
        self.frames()
        self.until(lambda: self.page is not self.play or self.screen.at_rest)
        self.frames()

    def stall(self, seconds: float = 1) -> None:
        """Lose time between two frames, as when the window is hidden."""
        self.seconds += seconds

    # Hands. A press takes two frames: the cabinet acts in the first, and it ends in the second.

    def hold(self, code: int, down: bool = True) -> None:
        if down != (code in self._down):
            self._down ^= {code}
            pyxel.set_btn(code, down)

    def let_go(self) -> None:
        for code in list(self._down):
            self.hold(code, down=False)
        self.stick(0, 0)

    @contextmanager
    def holding(self, code: int, frames: int = 1) -> Iterator[None]:
        self.cabinet.guard.forget()
        self.hold(code)
        self.frames(frames)
        yield
        self.hold(code, down=False)
        self.frames()

    def tap(self, code: int) -> None:
        """A press that is meant, however soon it comes. It waits for what it sets off."""
        self.cabinet.guard.forget()
        self.stray_tap(code)
        if self.doubling:
            self.frames(_DOUBLE_PRESS_GAP)
            self.stray_tap(code)
        self.until(lambda: not isinstance(self.page, WaitingWindow) and not self.navigator.turning)

    def stray_tap(self, code: int) -> None:
        """A press that the cabinet must judge by its timing."""
        for down in (True, False):
            self.hold(code, down)
            self.frames()

    def key(self, *names: str) -> None:
        for name in names:
            self.tap(key_codes()[name])

    def button(self, *names: str, slot: int = 1) -> None:
        for name in names:
            self.tap(pad_code(name, slot))

    def stick(self, x: int, y: int) -> None:
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTX, x)
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTY, y)

    def type(self, text: str) -> None:
        pyxel.set_input_text(text)
        self.frames(2)

    def point(self, x: int, y: int) -> None:
        pyxel.set_mouse_pos(x, y)
        self.frames()

    def click(self, x: int, y: int) -> None:
        """As a finger does it, with no movement beforehand."""
        pyxel.set_mouse_pos(x, y)
        self.tap(pyxel.MOUSE_BUTTON_LEFT)

    def drag(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        pyxel.set_mouse_pos(*start)
        with self.holding(pyxel.MOUSE_BUTTON_LEFT):
            self.point((start[0] + end[0]) // 2, (start[1] + end[1]) // 2)
            self.point(*end)

    def long_press(self, x: int, y: int) -> AbstractContextManager[None]:
        """Inside this, a finger has been resting there for a while."""
        pyxel.set_mouse_pos(x, y)
        return self.holding(pyxel.MOUSE_BUTTON_LEFT, _LONG_PRESS_FRAMES)

    def press(self, action: Action, device: Device = Device.KEYBOARD) -> None:
        """Ask for an action on one device. A pointer clicks its prompt on the status line."""
        controls = self.services.controls
        if device is Device.KEYBOARD:
            self.key(controls.keys[action][0])
        elif device is Device.PAD:
            self.button(controls.buttons[action][0])
        else:
            boxes = {prompt.action: box for box, prompt in self.cabinet.status_line.buttons}
            self.click(*boxes[action].centre)

    def choose(self, words: str, device: Device = Device.KEYBOARD, twice: bool = False) -> None:
        """Choose an item of the front page's menu, or of a group in it. A game goes by its name."""
        words = cartridges.load(words).title if words in cartridges.GAMES else words
        if (
            words not in self.offered
            and isinstance(self.page, GameMenu)
            and "Manual" not in self.offered
        ):
            self.press(Action.CANCEL, device)
        if words not in self.offered:
            self.choose(group_with(words, self.offered), device)
        menu = self.page.menu
        row = [item.words for item in menu.items].index(words)
        if device is Device.POINTER:
            while row not in dict(menu.cursor.visible()):
                self.press(Action.PAGE_DOWN if row > menu.cursor.row else Action.PAGE_UP, device)
            box = dict(menu.cursor.visible())[row]
            self.doubling = twice
            self.click(box.x + 30, box.centre[1])
            self.doubling = False
            return
        while menu.cursor.row != row:
            self.press(Action.DOWN, device)
        self.doubling = twice
        self.press(Action.CONFIRM, device)
        self.doubling = False

    def fidget(self, luck: Luck, stay_in_game: bool = False) -> None:
        """One frame of random input from any device.

        With `stay_in_game`, nothing pauses, undoes, calls the coach or clicks the status line.
        """
        for code in list(self._down):
            if luck.chance(0.7):
                self.hold(code, down=False)
        avoided = {"ESCAPE", "START", "U", "H", "Y"} if stay_in_game else set()
        what = luck.below(10)
        if what < 4:
            keys = [key for keys in DEFAULT_KEYS.values() for key in keys if key not in avoided]
            self.hold(key_codes()[luck.pick(keys)])
        elif what < 6:
            buttons = [name for name in pads.BUTTONS if name not in avoided]
            self.hold(pad_code(luck.pick(buttons), luck.between(1, 4)))
        elif what < 9:
            height = layout.now().stage.height if stay_in_game else layout.now().height
            pyxel.set_mouse_pos(
                luck.between(-5, layout.now().width + 5), luck.between(-5, height - 1)
            )
            if luck.chance(0.7):
                self.hold(
                    pyxel.MOUSE_BUTTON_LEFT if luck.chance(0.95) else pyxel.MOUSE_BUTTON_RIGHT
                )
        elif luck.chance(0.5):
            reach = pads.STICK_LIMIT - 1 if luck.chance(0.3) else 0
            self.stick(luck.between(-reach, reach), luck.between(-reach, reach))
        else:
            pyxel.set_input_text(luck.pick("aZ 07'ë李"))
        self.frames()


def is_at_end(reader: ManualReader) -> bool:
    if layout.now().upright:
        return reader.scroll.offset + reader.scroll.box.height >= reader.scroll.height
    return reader.page == len(reader.pages) - 1

"""The cabinet as the speed benchmark sees it: in a real window, saving to real files."""

from collections.abc import Callable, Iterator
from itertools import count, cycle
from time import perf_counter
from typing import Any

import pyxel

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game
from cabinet.core.saves import Journal
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import conclude
from cabinet.hardware import window
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import key_codes
from cabinet.hardware.storage import FolderStorage, data_folder
from cabinet.shell.app import Cabinet
from cabinet.shell.dialogs.waiting import WaitingWindow
from cabinet.shell.launch import attract, switch_on
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services

_PRESS_EVERY, _NEW_TABLE_EVERY = 12, 1000
# Time enough for the games to be imported.
_TITLE_FRAMES = 90
_ARROWS = (pyxel.KEY_UP, pyxel.KEY_DOWN, pyxel.KEY_LEFT, pyxel.KEY_RIGHT)
_KEYS = (*_ARROWS, *(pyxel.KEY_RETURN, pyxel.KEY_SPACE, pyxel.KEY_H) * 2)


def _switched_on() -> Cabinet:
    window.open_window(scale=1)
    return switch_on(FolderStorage(data_folder()), lambda services: None)


def open_cabinet(subject: str, busy: bool) -> tuple[Callable[[], None], Callable[[], None]]:
    """The subject is "attract", "menu", a game, or the items that lead to a page, as in a/b."""
    cabinet = _switched_on()
    services = cabinet.services
    services.fresh_deal = count(1).__next__
    attract(services)
    if subject != "attract":
        # The games are imported in these frames, which the attract mode's own figures include.
        for _ in range(_TITLE_FRAMES):
            cabinet.update()
            cabinet.draw()
        services.navigator.to_menu()
    if subject in GAMES:
        services.preferences.note("taught", subject, True)
        Starter(services, load(subject)).begin(1, {}, Kind.CHOSEN)
    if not busy or subject == "attract":
        return cabinet.update, cabinet.draw
    if subject in GAMES:
        hands = _playing(services, subject)
    else:
        hands = _browsing() if subject == "menu" else _visiting(cabinet, subject.split("/"))

    def update() -> None:
        next(hands)
        cabinet.update()

    return update, cabinet.draw


def look_up(game: str, item: str) -> tuple[float, float]:
    """Choose an item of a game's menu, or finish a game, and open the first row of any list."""
    cabinet = _switched_on()
    services, pages = cabinet.services, cabinet.navigator.pages
    frames = []

    def wait(act: Callable[[], object], done: Callable[[Any], object]) -> float:
        begun = started = perf_counter()
        act()
        while True:
            cabinet.update()
            cabinet.draw()
            frames.append(perf_counter() - started)
            pyxel.flip()
            started = perf_counter()
            waiting = cabinet.navigator.turning or isinstance(pages[-1], WaitingWindow)
            if not waiting and done(pages[-1]):
                return started - begun

    def press() -> None:
        cabinet.guard.forget()
        for down in (False, True):
            pyxel.set_btn(pyxel.KEY_RETURN, down)

    def pick() -> None:
        menu = cabinet.front.menu  # type: ignore[attr-defined]
        menu.cursor.go_to([each.words for each in menu.items].index(item))
        press()

    wait(lambda: None, lambda page: cabinet.frame > _TITLE_FRAMES)
    cabinet.menu.pick(game)
    if item == "finish":
        whole = conclude(play_out(Game(load(game), 999, load(game).daily), "random"))
        journal = Journal(services.saves, whole.after(len(whole.moves) - 1), Standing(Kind.FRESH))
        play = Starter(services, load(game)).sit_down(journal)
        frames.clear()
        wait(lambda: play.table.play(whole.moves[-1]), lambda page: True)
        while pages[-1] is play:
            wait(lambda: play.on_action(Action.NEXT), lambda page: True)
        [window] = (page for page in pages if isinstance(page, ResultWindow))
        return wait(lambda: None, lambda page: window.card().standing), max(frames)
    frames.clear()
    waits = [wait(press, lambda page: page.menu.items[0].words != "New game")]
    waits.append(wait(pick, lambda page: getattr(page, "ready", True)))
    if item in ("Top twenty", "Past games"):
        waits.append(wait(press, lambda page: True))
    return max(waits), max(frames)


def _press(key: int) -> Iterator[None]:
    for frame in range(_PRESS_EVERY):
        if frame < 2:
            pyxel.set_btn(key, frame == 0)
        yield


def _browsing() -> Iterator[None]:
    """Each cartridge's live preview in turn."""
    moves = len(GAMES) - 1
    for key in cycle([pyxel.KEY_DOWN] * moves + [pyxel.KEY_UP] * moves):
        yield from (None for _ in range(_NEW_TABLE_EVERY))
        yield from _press(key)


def _visiting(cabinet: Cabinet, path: list[str]) -> Iterator[None]:
    """Open a page, and then move about on it, at two presses a second."""
    luck = Luck("visit")
    cabinet.services.preferences.change(taught=dict.fromkeys(GAMES, True))
    for words in path:
        yield from (None for _ in range(30))
        page: Any = cabinet.front
        if words in key_codes():
            yield from _press(key_codes()[words])
        else:
            page.menu.cursor.go_to([item.words for item in page.menu.items].index(words))
            yield from _press(pyxel.KEY_RETURN)
    while True:
        yield from (None for _ in range(30 - _PRESS_EVERY))
        yield from _press(luck.pick(_ARROWS))


def _playing(services: Services, game: str) -> Iterator[None]:
    """Five presses a second, a fifth of them for the coach, at one practice table after another."""
    luck, starter = Luck("speed"), Starter(services, load(game))
    while True:
        for _ in range(_NEW_TABLE_EVERY // _PRESS_EVERY):
            if not isinstance(services.navigator.pages[-1], Play):
                break
            yield from _press(luck.pick(_KEYS))
        starter.practise(luck.pick(starter.cartridge.practice).options)

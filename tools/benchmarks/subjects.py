"""The cabinet as the speed benchmark sees it: in a real window, saving to real files."""

from collections.abc import Callable, Iterator
from itertools import count, cycle

import pyxel

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES, load
from cabinet.core.standing import Kind
from cabinet.hardware.storage import FolderStorage, data_folder
from cabinet.shell.attract.attract import Attract
from cabinet.shell.launch import switch_on
from cabinet.shell.play.play import Play
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services

_PRESS_EVERY, _NEW_TABLE_EVERY = 12, 1000
_ARROWS = (pyxel.KEY_UP, pyxel.KEY_DOWN, pyxel.KEY_LEFT, pyxel.KEY_RIGHT)
_KEYS = (*_ARROWS, *(pyxel.KEY_RETURN, pyxel.KEY_SPACE, pyxel.KEY_H) * 2)


def open_cabinet(subject: str, busy: bool) -> tuple[Callable[[], None], Callable[[], None]]:
    """The subject is "attract", "menu" or a game."""
    cabinet = switch_on(FolderStorage(data_folder()), lambda services: None, scale=None)
    services = cabinet.services
    services.fresh_deal = count(1).__next__
    if subject == "attract":
        services.navigator.open(Attract(services))
    elif subject in GAMES:
        services.preferences.note("taught", subject, True)
        Starter(services, load(subject)).begin(1, {}, Kind.CHOSEN)
    if not busy or subject == "attract":
        return cabinet.update, cabinet.draw
    hands = _playing(services, subject) if subject in GAMES else _browsing()

    def update() -> None:
        next(hands)
        cabinet.update()

    return update, cabinet.draw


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


def _playing(services: Services, game: str) -> Iterator[None]:
    """Five presses a second, a fifth of them for the coach, at one practice table after another."""
    luck, starter = Luck("speed"), Starter(services, load(game))
    while True:
        for _ in range(_NEW_TABLE_EVERY // _PRESS_EVERY):
            if not isinstance(services.navigator.pages[-1], Play):
                break
            yield from _press(luck.pick(_KEYS))
        starter.practise(luck.pick(starter.cartridge.practice).options)

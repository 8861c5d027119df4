"""What a feature may add to the cabinet. The shell knows features only through this."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.review import Review
from cabinet.core.thought import Thought, at_once
from cabinet.store.result import Result
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import Item

if TYPE_CHECKING:
    from cabinet.shell.page import Page
    from cabinet.shell.play.mode import Mode
    from cabinet.shell.services import Services


class FinishedGame(NamedTuple):
    """A stored game, opened."""

    game: Game
    result: Result
    # The coach's review, if one has been begun.
    review: Review | None = None
    # Whether the game has only just ended.
    is_new: bool = False


class Banner(Protocol):
    """The main menu's first row."""

    @property
    def item(self) -> Item: ...
    def read_again(self) -> Thought["Banner"]: ...
    def paint(self, box: Box, picked: bool) -> None: ...


class Slide(NamedTuple):
    """A still picture in the attract mode."""

    paint: Callable[[], None]
    seconds: int
    caption: str = ""
    colours: tuple[int, ...] = look.OWN_COLOURS


class Feature:
    """Each answer is "nothing" unless a feature says otherwise."""

    # The first mode that fits a game's standing is used.
    modes: tuple[type["Mode"], ...] = ()

    def __init__(self, services: "Services") -> None:
        self.services = services

    # --- Menus ---

    def banner(self) -> Banner | None:
        return None

    def main_menu(self) -> Sequence[Item]:
        return ()

    def game_menu(self, cartridge: Cartridge) -> Sequence[Item]:
        return ()

    def ways_to_play(self, cartridge: Cartridge) -> Sequence[Item]:
        return ()

    def records(self, cartridge: Cartridge) -> Sequence[Item]:
        return ()

    def pause_menu(self) -> Sequence[Item]:
        return ()

    def lessons(self, cartridge: Cartridge) -> Callable[[], None] | None:
        """Starts a newcomer's lessons in that game."""
        return None

    # --- A finished game ---

    def review_items(self, finished: FinishedGame) -> Sequence[Item]:
        return ()

    def share_items(self, finished: FinishedGame) -> Sequence[Item]:
        return ()

    def more_items(self, finished: FinishedGame) -> Sequence[Item]:
        return ()

    def on_judged(self, result: Result) -> None:
        """A game has just ended, and has its rating if it gets one."""

    def sign(self, title: str, result: Result) -> bool:
        """Ask for a placed score's signature in the feature's own way, and say if it has."""
        return False

    # --- The machine ---

    def title_page(self) -> "Page | None":
        return None

    def after_the_title(self) -> None:
        pass

    def on_main_menu(self) -> None:
        """The player has come back to the main menu, and is in the middle of nothing."""

    def slides(self, cartridge: Cartridge | None, turn: int) -> Thought[Sequence[Slide]]:
        """Those before a cartridge's demo; with None, those after the last demo."""
        return at_once(())

    def open_file(self, path: Path) -> None:
        """A file has been dropped on the cabinet, or picked."""

    def open_text(self, text: str) -> None:
        """Text has been pasted where nothing is being typed."""

    def each_frame(self, used: bool) -> None:
        """`used` is whether anyone is at the controls."""

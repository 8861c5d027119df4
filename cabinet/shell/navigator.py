"""The stack of pages. The menu lies at the bottom, and the front page is last."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cabinet.shell.page import Page


class Navigator:
    def __init__(self) -> None:
        self.pages: list[Page] = []
        # The pages as they stood at the start of this tick, for which a change waits.
        self.shown: list[Page] = []
        self.wants_quit = False

    @property
    def turning(self) -> bool:
        return self.pages != self.shown

    def open(self, page: "Page") -> None:
        self.pages.append(page)

    def close(self, page: "Page") -> None:
        """Close a page and any above it."""
        if page in self.pages:
            del self.pages[self.pages.index(page) :]

    def back_to(self, page: "Page") -> None:
        if page in self.pages:
            del self.pages[self.pages.index(page) + 1 :]

    def to_menu(self) -> None:
        del self.pages[1:]

    def quit(self) -> None:
        self.wants_quit = True

"""Reads a cartridge's manual, a page at a time or, upright, as one long page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from cabinet.cards.card import parse
from cabinet.core.cartridge import Cartridge
from cabinet.core.manual import Block, manual_of
from cabinet.core.rules import Rules
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, GREEN, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from cabinet.ui.panel import Panel
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.scroll import Scroll
from cabinet.ui.status import Prompt, Status

_LINE = TEXT.height + 1
_TURNS = {
    **dict.fromkeys((Action.UP, Action.LEFT, Action.PAGE_UP), -1),
    **dict.fromkeys((Action.DOWN, Action.RIGHT, Action.PAGE_DOWN, Action.CONFIRM, Action.NEXT), 1),
}
_GAP = 7
# A heading and one line, each with its gap, are too little to leave at the foot of a page.
_STRIPS_OF_AN_OPENING = 4


def _page() -> Box:
    body = look.body()
    return Box(
        body.x + layout.now().pick(8, 4),
        body.y + 4,
        body.width - layout.now().pick(24, 14),
        body.height - 8,
    )


class Strip(NamedTuple):
    """A line of the manual as it is set, and what draws it at a given height on the screen."""

    height: int
    draw: Callable[[int], None] = lambda y: None


class ManualReader(Page):
    def __init__(
        self, services: Services, cartridge: Cartridge, rules: Rules[Any, Any] | None = None
    ) -> None:
        super().__init__(services)
        self._title = cartridge.title
        self._blocks = manual_of(cartridge, rules)
        self.page, self.scroll = 0, Scroll(_page())
        self.lay_out()
        self._grip: Grip[bool] = Grip()

    def lay_out(self) -> None:
        if layout.now().upright:
            self.pages = [[each for block in self._blocks for each in (*_set(block), Strip(_GAP))]]
            self.scroll.box = _page()._replace(width=_page().width + 8)
            self.scroll.height = _height_of(self.pages[0])
        else:
            self.pages = _paged(self._blocks)
        self.page = min(self.page, len(self.pages) - 1)

    def act(self, action: Action) -> None:
        if action in _TURNS:
            self._turn(_TURNS[action])

    def on_pointer(self, pointer: Pointer) -> None:
        """A swipe up or to the left turns on."""
        if layout.now().upright:
            self.scroll.on_pointer(pointer)
            return
        if pointer.pressed:
            self._grip.take(True, pointer)
        if self._grip.follow(pointer) is Gesture.DROP:
            start = self._grip.start
            self._turn(1 if pointer.x + pointer.y < start.x + start.y else -1)
        if pointer.released:
            self._grip.let_go()
        if pointer.wheel:
            self._turn(-1 if pointer.wheel > 0 else 1)

    def _turn(self, step: int) -> None:
        if layout.now().upright:
            self.scroll.on_action(Action.PAGE_DOWN if step > 0 else Action.PAGE_UP)
        elif 0 <= self.page + step < len(self.pages):
            self.page += step
            sound.play("page")

    def update(self) -> None:
        self.scroll.update()

    def draw(self) -> None:
        now = layout.now()
        self.cache.draw_as(
            (self.page, self.scroll.offset), now.stage, now.pick(self._paint, self._paint_scrolled)
        )

    def _paint_scrolled(self) -> None:
        look.draw_page("Manual", self._title)
        top = _page().y + self.scroll.offset
        with self.scroll.drawing():
            y = _page().y
            for strip in self.pages[0]:
                if top - strip.height < y < top + _page().height:
                    strip.draw(y)
                y += strip.height

    def panel(self) -> Panel:
        """The whole manual, which a screen reader moves through by itself."""
        lines = (line for each in self._blocks for line in (each.words, *map(", ".join, each.rows)))
        return Panel(lines=tuple(filter(None, lines)))

    def _paint(self) -> None:
        look.draw_page("Manual", f"{self._title}, page {self.page + 1} of {len(self.pages)}")
        y = _page().y
        for strip in self.pages[self.page]:
            strip.draw(y)
            y += strip.height
        track = Box(_page().right + 8, _page().y, 4, _page().height)
        look.draw_scroll_bar(track, self.page, 1, len(self.pages))

    def status(self) -> Status:
        prompts = (Prompt(Action.LEFT, "Page up"), Prompt(Action.RIGHT, "Page down"), BACK)
        return Status("OURS marks what we added, or the original's manual left open.", prompts)


def _paged(blocks: Sequence[Block]) -> list[list[Strip]]:
    """A block stays whole, with any heading or caption before it, if a page can hold them."""
    pages: list[list[Strip]] = [[]]
    kept_together: list[Strip] = []
    after_heading = False
    for block, after in zip(blocks, [*blocks[1:], None], strict=True):
        kept_together += [*_set(block), Strip(_GAP)]
        is_caption = after and after.kind in ("cards", "table") and block.kind != after.kind
        opens_section = len(kept_together) <= _STRIPS_OF_AN_OPENING and after_heading
        after_heading = block.kind == "heading"
        if after and (after_heading or is_caption or (opens_section and after.kind != "heading")):
            continue
        if pages[-1] and _height_of([*pages[-1], *kept_together]) - _GAP > _page().height:
            pages.append([])
        for strip in kept_together:
            if _height_of([*pages[-1], strip]) > _page().height and strip.height != _GAP:
                pages.append([])
            pages[-1].append(strip)
        kept_together = []
    return pages


def _height_of(strips: Sequence[Strip]) -> int:
    return sum(strip.height for strip in strips)


def _set(block: Block) -> Iterator[Strip]:
    if block.kind == "heading":
        yield Strip(LARGE.height + 6, partial(_draw_heading, block.words))
    elif block.kind == "cards":
        yield Strip(CARD_HEIGHT + 8, partial(_draw_cards, block.words))
    elif block.kind == "table":
        yield from _set_table(block.rows)
    else:
        indent = {"bullet": 14, "ours": 40}.get(block.kind, 0)
        for row, line in enumerate(TEXT.wrap(block.words, _page().width - indent)):
            yield Strip(_LINE, partial(_draw_line, block, indent, line, row == 0))


def _draw_heading(words: str, y: int) -> None:
    font = LARGE if LARGE.width(words) <= _page().width else BOLD
    font.draw(_page().x, y + 2 + (LARGE.height - font.height) // 2, words, GOLD, shadow=BROWN)
    video.rect(_page().x, y + LARGE.height + 4, _page().width, 1, BROWN)


def _draw_cards(words: str, y: int) -> None:
    cards = parse(words)
    step = min(CARD_WIDTH + 4, (_page().width - CARD_WIDTH - 12) // len(cards))
    mat = Box(_page().x, y, step * (len(cards) - 1) + CARD_WIDTH + 12, CARD_HEIGHT + 8)
    mat.fill(GREEN, corner=3)
    for place, card in enumerate(cards):
        draw_card(card, mat.x + 6 + place * step, y + 4)


def _draw_line(block: Block, indent: int, line: str, first: bool, y: int) -> None:
    TEXT.draw(_page().x + indent, y, line, WHITE)
    if block.kind == "ours":
        video.rect(_page().x + indent - 7, y, 2, _LINE, GREEN)
        if first:
            Box(_page().x, y + 1, indent - 7, 13).fill(GREEN)
            SMALL.draw(_page().x + indent // 2 - 3, y + 2, "OURS", WHITE, "centre", shadow=BLACK)
    elif block.kind == "bullet" and first:
        TEXT.draw(_page().x + 1, y, "♦", GOLD)


def _set_table(rows: tuple[tuple[str, ...], ...]) -> Iterator[Strip]:
    widths = [
        max(BOLD.width(head), *map(TEXT.width, cells)) + 16
        for head, *cells in zip(*rows, strict=True)
    ]
    # The widest column gives way first, but none may cut a word.
    least = [
        max(BOLD.width(word) for cell in column for word in ["", *cell.split()]) + 12
        for column in zip(*rows, strict=True)
    ]
    while sum(widths) > _page().width:
        spare = [place for place, width in enumerate(widths) if width - 2 >= least[place]]
        widths[max(spare or range(len(widths)), key=widths.__getitem__)] -= 2
    for number, row in enumerate(rows):
        font = TEXT if number else BOLD
        cells = [font.wrap(cell, width - 12) for cell, width in zip(row, widths, strict=True)]
        height = max(1, *map(len, cells)) * TEXT.height + 3
        yield Strip(height, partial(_draw_row, cells, widths, height, number == 0))


def _draw_row(
    cells: list[tuple[str, ...]], widths: list[int], height: int, head: bool, y: int
) -> None:
    x = _page().x
    video.rect(
        x,
        y + (0 if head else height - 1),
        sum(widths),
        height if head else 1,
        BLUE if head else SLATE,
    )
    for column, (lines, width) in enumerate(zip(cells, widths, strict=True)):
        for row, line in enumerate(lines):
            colour = WHITE if head or column == 0 else SILVER
            (BOLD if head else TEXT).draw(x + 6, y + 1 + row * TEXT.height, line, colour)
        x += width

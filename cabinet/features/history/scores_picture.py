"""A top twenty as it is drawn: the list, a podium, and a plate about one of its games."""

from collections.abc import Sequence

from cabinet.core.cartridge import Cartridge
from cabinet.hardware import video
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    DUSK,
    GOLD,
    SHADES,
    SLATE,
    WHITE,
)
from cabinet.hardware.text import BOLD, TEXT
from cabinet.store.ranking import TOP, Leaderboard, coach_top, figure_words
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.ornaments import draw_badge, draw_sunburst, paint_step, paint_trophy

ROW_HEIGHT = 17
LIST = Box(look.BODY.x, look.BODY.y + 10, 286, TOP * ROW_HEIGHT)
_STAGE = Box(LIST.right + 8, look.BODY.y + 4, look.BODY.right - LIST.right - 10, 250)
PLATE = Box(_STAGE.x, _STAGE.bottom + 6, _STAGE.width, look.BODY.bottom - _STAGE.bottom - 10)
# For each place on the podium: its column and its height.
_STEPS = ((1, 114), (0, 94), (2, 76))


def draw_top_twenty(cartridge: Cartridge, board: Leaderboard) -> None:
    board = board._replace(top=board.top or coach_top(cartridge, board.table))
    paint_board(cartridge, board, all_rows())
    if board.top and not layout.now().upright:
        paint_plate(board.top[0], 1, f"Deal {board.top[0].deal:,}")


def paint_board(cartridge: Cartridge, board: Leaderboard, rows: Sequence[tuple[int, Box]]) -> None:
    look.draw_page(*layout.now().pick(("Top twenty", board.title), (board.title, "")))
    if not board.top:
        words = "New games and daily deals are ranked, if played with no hints."
        look.draw_empty("First place is free", words)
        return
    for row, box in rows:
        if row % 2 == 0:
            with video.dithered(0.5):
                box.fill(SHADES[-1])
        draw_row(cartridge, board, row, box)
    if not layout.now().upright:
        _paint_podium(cartridge, board)


def all_rows() -> tuple[tuple[int, Box], ...]:
    area = layout.now().pick(LIST, look.body())
    height = area.height // TOP
    return tuple(
        (row, Box(area.x, area.y + row * height, area.width, height)) for row in range(TOP)
    )


def draw_row(cartridge: Cartridge, board: Leaderboard, row: int, box: Box) -> None:
    left, y, taken = box.x + 24, box.centre[1] - 7, row < len(board.top)
    if taken and row < len(_STEPS):
        video.sprite(f"medal.{row + 1}", left - 12, y + 1)
    else:
        BOLD.draw(left, y, str(row + 1), WHITE if taken else SLATE, "right")
    if taken:
        figure = figure_words(cartridge, board.table, board.top[row])
        room = box.width - 50 - BOLD.width(figure)
        BOLD.draw(left + 10, y, BOLD.shorten(board.top[row].shown_name, room), WHITE)
        BOLD.draw(box.right - 6, y, figure, GOLD, "right")


def _paint_podium(cartridge: Cartridge, board: Leaderboard) -> None:
    draw_sunburst(_STAGE.inset(1), _STAGE.centre, DUSK)
    _STAGE.frame(SLATE)
    width = (_STAGE.width - 8) // len(_STEPS)
    for row, (column, height) in enumerate(_STEPS):
        step = Box(_STAGE.x + 4 + column * width, _STAGE.bottom - 1 - height, width, height)
        if row >= len(board.top):
            paint_step(step, row + 1)
            continue
        result, middle = board.top[row], step.centre[0]
        paint_step(step, row + 1, result.shown_name, figure_words(cartridge, board.table, result))
        if result.file:
            draw_badge(result.name, middle, step.y - 38, radius=34)
        else:
            video.sprite_turned("coach", middle - 13, step.y - 40, scale=2)
        if row == 0:
            paint_trophy(middle, step.y - (72 if result.file else 56))


def paint_plate(result: Result, place: int, origin: str) -> None:
    look.draw_panel(PLATE, BLUE)
    x, y, width = PLATE.x + 10, PLATE.y + 8, PLATE.width - 20
    if not result.file:
        BOLD.draw(x, y, "The coach's scores", GOLD, shadow=BLACK)
        words = "Each of them can be watched."
        TEXT.paragraph(
            x, y + 22, f"{words} They stand until someone has a score here.", WHITE, width
        )
        return
    BOLD.draw(x, y, BOLD.shorten(f"{place}. {result.shown_name}", width), GOLD, shadow=BLACK)
    rated = "" if result.rating is None else f"Rated {result.rating:.0f}"
    lines = origin, f"Played on {result.date}", rated
    for line, words in enumerate(lines):
        TEXT.draw(x, y + 22 + 19 * line, TEXT.shorten(words, width), WHITE)

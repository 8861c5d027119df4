"""Draws the statistics."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cabinet.cards.hands import Hand
from cabinet.core.cartridge import Cartridge
from cabinet.core.wording import counted
from cabinet.features.history.series import commonest_habit, unaided_ratings
from cabinet.hardware import video
from cabinet.hardware.colours import BLUE, GOLD, GREEN, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.play.gauges import Chart
from cabinet.store.result import Result
from cabinet.ui import layout, look
from cabinet.ui.box import Box

_RATINGS, _SCORES = Box(110, 152, 230, 104), Box(404, 152, 200, 104)
# Upright, the same parts are stacked on a page of this height.
UPRIGHT_HEIGHT = 690


def paint_statistics(
    cartridge: Cartridge, totals: Mapping[str, str], recent: Sequence[Result], hands: Counter[Hand]
) -> None:
    pick = layout.now().pick
    for place, (label, value) in enumerate(totals.items()):
        tile = pick(
            Box(36 + place * 143, 68, 139, 52),
            Box(10 + place % 2 * 168, 44 + place // 2 * 56, 164, 52),
        )
        look.draw_panel(tile, BLUE)
        SMALL.draw(tile.centre[0], tile.y + 5, label, WHITE, "centre")
        LARGE.draw(tile.centre[0], tile.y + 19, value, GOLD, "centre")
    with video.shifted(*pick((0, 0), (-14, 102))):
        _paint_ratings(cartridge, unaided_ratings(recent))
    with video.shifted(*pick((0, 0), (-304, 250))):
        _paint_scores(cartridge, recent)
    _paint_habit(pick(Box(36, 268, 568, 40), Box(10, 158, 332, 64)), cartridge, recent)
    _paint_hands(hands, *pick((38, 332, 5), (40, 546, 10)))


def _paint_ratings(cartridge: Cartridge, ratings: list[float]) -> None:
    BOLD.draw(38, 127, "Your rating, game by game", WHITE)
    grades = cartridge.coach.grades
    floor = max(
        least for least, _ in grades[1:] or grades if least <= min(ratings, default=0) or not least
    )
    chart = Chart(_RATINGS, ratings or [floor], [floor, 100])
    named = -SMALL.height
    for least, name in grades:
        if least >= floor:
            y = chart.y_of(least)
            chart.draw_level(least, SLATE)
            if y - named >= SMALL.height:
                named = y
                SMALL.draw(_RATINGS.x - 6, y - 5, f"{name.upper()} {least}", SILVER, "right")
    if ratings:
        chart.draw_line(GOLD)
        for index in range(len(ratings)):
            video.circ(*chart.place(index), 2, WHITE)


def _paint_scores(cartridge: Cartridge, recent: Sequence[Result]) -> None:
    BOLD.draw(_SCORES.x - 44, 127, "Scores", WHITE)
    SMALL.draw(_SCORES.right, 130, "HOLLOW: NOT RANKED", SILVER, "right")
    chart = Chart(_SCORES, [result.score for result in recent], [0])
    floor = chart.y_of(0)
    for mark in {chart.lowest, 0, chart.highest}:
        y = chart.y_of(mark)
        video.rect(_SCORES.x, y, _SCORES.width, 1, SLATE if mark else SILVER)
        if mark == 0 or abs(y - floor) > SMALL.height:
            SMALL.draw(_SCORES.x - 6, y - 5, cartridge.score_words(round(mark)), SILVER, "right")
    step = min(20, _SCORES.width // len(recent))
    for place, result in enumerate(recent):
        top, bottom = sorted((floor, chart.y_of(result.score)))
        bar = Box(_SCORES.x + 1 + place * step, top, step - 1 - step // 8, max(bottom - top, 3))
        if not result.may_rank:
            bar.frame(SILVER)
        else:
            bar.fill(GOLD)


def habit_words(cartridge: Cartridge, recent: Sequence[Result]) -> tuple[str, str]:
    if habit := commonest_habit(cartridge, recent):
        often = f"{counted(habit[1], 'time')} in your last {counted(len(recent), 'game')}"
        return f"Your commonest costly habit, {often}:", habit[0]
    return "The coach has seen no costly habit in your games.", ""


def _paint_habit(box: Box, cartridge: Cartridge, recent: Sequence[Result]) -> None:
    look.draw_panel(box, BLUE)
    x, (words, habit) = box.x + 42, habit_words(cartridge, recent)
    video.sprite("coach", box.x + 6, box.centre[1] - video.sprite_size("coach")[1] // 2)
    y = TEXT.paragraph(x, box.y + (4 if habit else 13), words, WHITE, box.width - 46)
    BOLD.draw(x, y + 2, BOLD.shorten(habit, box.width - 46), GOLD)


def _paint_hands(counts: Counter[Hand], left: int, top: int, rows: int) -> None:
    BOLD.draw(left, top - 18, "Hands made", WHITE)
    most = max(counts.values(), default=1)
    for place, hand in enumerate(reversed(Hand)):
        x, y = left + place // rows * 288, top + place % rows * 18
        TEXT.draw(x, y, hand.words.capitalize(), SILVER)
        TEXT.draw(x + 146, y, f"{counts[hand]:,}", GOLD if counts[hand] else SLATE, "right")
        look.draw_panel(Box(x + 154, y + 1, 120, 13))
        if counts[hand]:
            video.rect(x + 156, y + 3, max(2, 116 * counts[hand] // most), 9, GREEN)

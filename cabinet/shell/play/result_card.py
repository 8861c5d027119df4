"""The result window's card: the score, how well it was played, and what luck did."""

from typing import NamedTuple

from cabinet.core.review import Review
from cabinet.core.verdict import grade_words, luck_words, timing_words
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.play.gauges import draw_game_graph, draw_rating_gauge
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import two_by_two

_CARD_HEIGHT = 312


def result_boxes() -> tuple[Box, Box, list[Box]]:
    """The window, its card, and the places of its four choices."""
    if layout.now().upright:
        height, choices = _CARD_HEIGHT + 32, 2 * layout.FINGER
        window = look.window_box(0, height + choices + 12)
        card = Box(window.x + 2, window.y + look.TITLE_HEIGHT + 2, window.width - 4, height)
        foot = Box(window.x + 6, window.bottom - 6 - choices, window.width - 12, choices)
        # The next thing to do is under the thumb.
        return window, card, two_by_two(foot)[::-1]
    window = look.window_box(612, _CARD_HEIGHT + 6)
    card = Box(window.x + 6, window.y + look.TITLE_HEIGHT + 2, 388, _CARD_HEIGHT)
    first = Box(card.right + 4, card.y + 76, window.right - card.right - 10, 40)
    return window, card, [first.moved(0, 40 * row) for row in range(4)]


class ResultCard(NamedTuple):
    score: str
    headline: str
    # None until it is whole, and meanwhile the share of it that is done.
    review: Review | None
    # A game that is never rated has no progress either.
    progress: float | None
    time: str
    facts: tuple[str, ...]
    standing: str
    new_best: bool

    @property
    def lines(self) -> tuple[str, ...]:
        review = self.review
        verdict = (grade_words(review), luck_words(review), timing_words(review)) if review else ()
        return self.headline, self.time, *verdict, *self.facts, self.standing


def paint_card(box: Box, card: ResultCard) -> None:
    middle, width, review = box.centre[0], box.width - 20, card.review
    gauge = Box(box.x + 10, box.y + 96, width, 14)
    box.fill(BLACK)
    if not layout.now().upright:
        video.rect(box.right - 1, box.y + 4, 1, box.height - 8, BROWN)
    LARGE.draw(middle, box.y + 6, card.score, GOLD, "centre", shadow=BROWN)
    BOLD.draw(middle, box.y + 35, BOLD.shorten(card.headline, width - 100), WHITE, "centre")
    if card.progress is None:
        video.sprite_turned("trophy", middle - 28, box.y + 104, scale=2)
        LARGE.draw(middle, box.y + 204, card.time, WHITE, "centre", shadow=BROWN)
    elif review is None:
        TEXT.draw(middle, box.y + 72, "The coach is going over your moves…", SILVER, "centre")
        look.draw_progress(gauge, card.progress)
    else:
        LARGE.draw(middle, box.y + 62, grade_words(review), WHITE, "centre", shadow=BROWN)
        draw_rating_gauge(gauge, review.coach.grades, review.rating)
        y = BOLD.paragraph(middle, box.y + 128, luck_words(review), GOLD, width, "centre")
        y = TEXT.paragraph(middle, y + 2, timing_words(review), SILVER, width, "centre")
        top = max(y + 4, box.y + 170)
        draw_game_graph(Box(gauge.x, top, width, box.y + 248 - top), review)
    if card.new_best or (review and review.flawless):
        video.sprite("trophy", box.x + 4, box.y + 2)
    facts = ["  ·  ".join(card.facts)]
    y = box.y + 255
    for line in facts if TEXT.width(facts[0]) <= width else card.facts:
        TEXT.draw(middle, y, line, SILVER, "centre")
        y += TEXT.height
    TEXT.paragraph(middle, y + 4, card.standing, GOLD, width, "centre")

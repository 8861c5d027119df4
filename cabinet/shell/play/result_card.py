"""The left of the result window: the score, how well it was played, and what luck did."""

from typing import NamedTuple

from cabinet.core.review import Review
from cabinet.core.verdict import grade_words, luck_words, timing_words
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.play.gauges import draw_game_graph, draw_rating_gauge
from cabinet.ui import look
from cabinet.ui.box import Box

WINDOW = look.window_box(612, 318)
CARD = Box(WINDOW.x + 6, WINDOW.y + look.TITLE_HEIGHT + 2, 388, 312)
MENU = Box(CARD.right + 4, CARD.y + 76, WINDOW.right - CARD.right - 10, 160)
_MIDDLE, _WIDTH = CARD.centre[0] - 2, CARD.width - 24
_GAUGE = Box(CARD.x + 10, CARD.y + 96, _WIDTH, 14)
_GRAPH = Box(CARD.x + 10, CARD.y + 170, _WIDTH, 78)


class ResultCard(NamedTuple):
    score: str
    headline: str
    # None until it is whole, and meanwhile the share of it that is done.
    review: Review | None
    # A game that is never rated has no progress either.
    progress: float | None
    time: str
    facts: str
    standing: str
    new_best: bool


def paint_card(card: ResultCard) -> None:
    CARD.fill(BLACK)
    video.rect(CARD.right - 1, CARD.y + 4, 1, CARD.height - 8, BROWN)
    LARGE.draw(_MIDDLE, CARD.y + 6, card.score, GOLD, "centre", shadow=BROWN)
    BOLD.draw(_MIDDLE, CARD.y + 35, card.headline, WHITE, "centre")
    review = card.review
    if card.progress is None:
        video.sprite_turned("trophy", _MIDDLE - 28, CARD.y + 104, scale=2)
        LARGE.draw(
            _MIDDLE, CARD.y + 204, card.time and f"Time {card.time}", WHITE, "centre", shadow=BROWN
        )
    elif review is None:
        TEXT.draw(_MIDDLE, CARD.y + 72, "The coach is going over your moves…", SILVER, "centre")
        look.draw_progress(_GAUGE, card.progress)
    else:
        LARGE.draw(_MIDDLE, CARD.y + 62, grade_words(review), WHITE, "centre", shadow=BROWN)
        draw_rating_gauge(_GAUGE, review.coach.grades, review.rating)
        BOLD.draw(_MIDDLE, CARD.y + 130, luck_words(review), GOLD, "centre")
        TEXT.draw(_MIDDLE, CARD.y + 148, timing_words(review), SILVER, "centre")
        draw_game_graph(_GRAPH, review)
    if card.new_best or (review and review.flawless):
        video.sprite("trophy", CARD.x + 4, CARD.y + 2)
    TEXT.draw(_MIDDLE, CARD.y + 255, card.facts, SILVER, "centre")
    TEXT.paragraph(_MIDDLE, CARD.y + 276, card.standing, GOLD, _WIDTH, "centre")

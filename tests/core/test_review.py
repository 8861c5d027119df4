"""The rating's sums, on a game small enough to work out by hand."""

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.review import Mark, Review
from cabinet.core.thought import conclude
from tests.example.cartridge import CARTRIDGE

# In thirteenths, higher and lower are worth 10 and 2 on a four, 2 and 10 on a queen, and 7 and 5
# on a seven. So a wrong call loses 8, 8 and 2, and calling at random loses half of that: 9 in all.
STACK = {"stack": "4s Qd 7c Kh"}


def reviewed(*moves, **coach):
    coach = type("Changed", (type(CARTRIDGE.coach),), coach)()
    game = Game(CARTRIDGE._replace(coach=coach), 1, STACK)
    for move in moves:
        game.play(move)
    review = Review(game)
    conclude(review.think())
    return review


@pytest.mark.parametrize(
    ("moves", "loss", "rating"),
    [
        (("higher", "lower", "higher"), 0, 100),
        (("higher", "lower", "lower"), 2, 100 * 7 / 9),
        (("lower", "lower", "higher"), 8, 100 * 1 / 9),
        (("lower", "higher", "lower"), 18, 0),
        (("higher",), 0, 100),
        ((), 0, None),
    ],
)
def test_the_rating_is_the_share_of_random_plays_loss_that_was_avoided(moves, loss, rating):
    review = reviewed(*moves)
    assert review.loss * 13 == pytest.approx(loss)
    assert review.rating == pytest.approx(rating)


def test_a_review_follows_a_game_through_an_undo():
    review = reviewed("lower", "higher")
    review.game.undo()
    review.game.undo()
    review.game.play("higher")
    assert not review.done
    conclude(review.think())
    assert review.done and (review.decisions, review.rating) == (1, 100)


@pytest.mark.parametrize(
    ("margin", "marks", "trail"),
    [
        (0.4, [Mark.MISTAKE, Mark.BEST, Mark.MISTAKE], "202"),
        (1, [Mark.MISTAKE, Mark.BEST, Mark.SLIP], "201"),
        (3, [Mark.SLIP, Mark.BEST, Mark.FINE], "100"),
    ],
)
def test_a_move_is_marked_by_its_loss_in_margins(margin, marks, trail):
    review = reviewed("lower", "lower", "lower", margin=lambda *_: margin / 13)
    assert [each.mark for each in review.judged] == marks
    assert review.trail == trail
    assert len(review.costly) == marks.count(Mark.MISTAKE)
    assert [bool(each.explanation.why) for each in review.judged] == [mark != "0" for mark in trail]


def test_each_part_that_is_over_has_its_own_rating():
    def part(coach, view):
        return "Four" if "4s" in repr(view) and "Qd" not in repr(view) else "Rest"

    assert [each.name for each in reviewed("lower", "lower", part=part).parts] == ["Four"]
    parts = reviewed("lower", "lower", "higher", part=part).parts
    assert [(each.name, each.rating) for each in parts] == [("Four", 0), ("Rest", 100)]


@pytest.mark.parametrize(
    ("game", "version", "marks"),
    [
        ("five-squared", 1, (92, 75, 45)),
        ("five-squared", 2, (92, 75, 45)),
        ("cpoker", 1, (96, 90, 75)),
        ("cpoker", 2, (96, 90, 75)),
        ("poker-mania", 1, (96, 91, 70)),
    ],
)
def test_a_released_coachs_ratings_keep_their_medals(game, version, marks):
    coach = load(game).coach
    assert [coach.medal(mark - 0.4, version) for mark in marks] == ["gold", "silver", "bronze"]
    assert [coach.medal(mark - 0.6, version) for mark in marks] == ["silver", "bronze", None]

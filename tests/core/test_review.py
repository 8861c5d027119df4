"""The rating's sums, on a game small enough to work out by hand."""

import pytest

from cabinet.core.game import Game
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from tests.example.cartridge import CARTRIDGE

# In thirteenths, higher and lower are worth 10 and 2 on a four, 2 and 10 on a queen, and 7 and 5
# on a seven. So a wrong call loses 8, 8 and 2, and calling at random loses half of that: 9 in all.
STACK = {"stack": "4s Qd 7c Kh"}


def reviewed(*moves):
    game = Game(CARTRIDGE, 1, STACK)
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

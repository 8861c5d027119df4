from statistics import fmean

import pytest

from cabinet.cards.card import parse
from cabinet.cards.grid import CELL_NAMES, DIAGONAL, with_card
from cabinet.cartridges.after_hours.cartridge import CARTRIDGE
from cabinet.cartridges.after_hours.coach.placing import weighing
from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.scoring import line_scores, total_of
from cabinet.cartridges.after_hours.rules.state import Phase
from cabinet.cartridges.after_hours.rules.terms import Token
from cabinet.core.game import Game, play_out
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from tests.cartridges.after_hours.boards import deal, fill_grid, grid_of, night, racks_of
from tests.tiers import slow

COACH = CARTRIDGE.coach
DEAL_OF_MANY_FLIPS = 3


def view_with(rows, chips, card, **changes):
    game = night(racks=racks_of(chips), tokens=())
    deal(game)
    grid = grid_of(*rows)
    face_down = tuple(cell for cell in DIAGONAL if not grid[cell])
    card = card and parse(card)[0]
    return game.view()._replace(grid=grid, face_down=face_down, card=card, **changes)


def best(view):
    return conclude(COACH.advise(view)).choices[0].move


@pytest.mark.parametrize(
    ("chips", "row"), [({"A": "ladder stairs"}, "A"), ({"B": "trident clover"}, "B")]
)
def test_a_card_goes_to_the_line_whose_chips_want_it(chips, row):
    assert best(view_with(["5h 6s 8d . 7c", "9s 9c . . ."], chips, "9h")).split()[1][0] == row


def test_a_mask_keeps_its_card_hidden_and_a_torch_turns_it():
    rows = ["9s 9c 9d . ."]
    assert best(view_with(rows, {"A": "mask top-up"}, None, flips=1)) != "flip A5"
    assert best(view_with(rows, {"A": "torch double double"}, None, flips=1)) == "flip A5"


def test_a_nudge_is_spent_on_a_big_line_and_not_on_a_plain_one():
    rows, tokens = ["9s 9c 9d . ."], (Token.NUDGE,)
    assert best(view_with(rows, {"A": "jackpot"}, "8h", tokens=tokens)) == "nudge up"
    assert best(view_with(["9s . . . ."], {}, "8h", tokens=tokens)).startswith("place")


# A wild card and the crossing lines are approximated, and the last card may earn a coin.
APPROXIMATED = {"jester", "magnet", "toll", "web", "piggy-bank"}


@pytest.mark.parametrize("name", sorted(CHIPS.keys() - APPROXIMATED))
def test_with_the_last_card_and_nothing_hidden_it_expects_what_the_grid_scores(name):
    game = night(
        DEAL_OF_MANY_FLIPS, racks=racks_of({"B": f"top-up {name}", "C": "ruby"}), tokens=()
    )
    game.play("play")
    while len(game.view().free) > 1 or game.view().flips:
        game.play(game.rules.legal_moves(game.state)[0])
    assert game.view().face_down == ()
    [move] = conclude(weighing(game.view()))
    game.play(move.move)
    assert move.points == pytest.approx(game.view().score)


@pytest.mark.parametrize("target", [500, 5000], ids=["safe", "in doubt"])
def test_the_move_that_scores_most_is_best_and_the_other_is_priced_in_points(target):
    game = night(DEAL_OF_MANY_FLIPS, racks=racks_of({"A": "crown candle candle"}), tokens=())
    game.play("play")
    while len(game.view().free) > 2 or game.view().flips:
        game.play(game.rules.legal_moves(game.state)[0])
    view = game.view()
    one, other = view.free[0], 0
    # One free cell is moved to the only row that has chips.
    grid = with_card(with_card(view.grid, view.free[1], view.grid[other]), other, None)
    view = view._replace(grid=grid, terms=view.terms._replace(targets=(target,)))

    def mean_score(cell, last):
        grids = (with_card(with_card(grid, cell, view.card), last, card) for card in view.unseen)
        return fmean(total_of(line_scores(view.board._replace(grid=each))) for each in grids)

    best, worse = conclude(COACH.advise(view)).choices
    gain = mean_score(one, other) - mean_score(other, one)
    assert best.move == f"place {CELL_NAMES[one if gain > 0 else other]}"
    # What the last card will do for the Crown is an estimate.
    assert best.value - worse.value == pytest.approx(abs(gain), rel=0.1)


def test_in_the_shop_it_gives_an_estimate_and_nothing_to_rate():
    offers = tuple(CHIPS[name] for name in ("four-leaf", "gift", "gift", "gift"))
    game = night(offers=offers, racks=racks_of({"C": "wave paint"}))
    advice = conclude(COACH.advise(game.view()))
    assert (advice.choices, advice.exact, advice.detail[:5]) == ((), False, "buy 1")
    assert advice.says.startswith("An estimate")
    assert "Four Leaf only roughly" in advice.says


def test_the_review_rates_each_grid():
    game = night(2)
    fill_grid(game)
    review = Review(Game.replayed(CARTRIDGE, game.record()))
    conclude(review.think())
    [(name, rating, _)] = review.parts
    assert name == "Grid 1"
    assert rating < 60
    assert all(len(each.explanation.why) <= 110 for each in review.judged)


@slow
@pytest.mark.parametrize("player", ["novice", "regular", "blind", "expert"])
def test_each_player_gets_through_a_night(player):
    game = conclude(play_out(Game(CARTRIDGE, 1, {}), player))
    assert game.view().phase is Phase.OVER
    assert len(game.moves) < 400
    assert game.view().chips

"""Five Squared for two to four."""

import pytest

from cabinet.cards.card import FULL_PACK, parse, spell
from cabinet.cards.grid import CELLS, DIAGONAL
from cabinet.cards.luck import Luck, shuffle
from cabinet.core.options import BadOption
from cabinet.core.review import Review
from cabinet.core.rules import SEATS, Seat
from cabinet.core.thought import conclude
from tests.cartridges.five_squared.games import GAME, finished, first_move, new_game

SEATS = list(SEATS)


def at_random(game):
    """Plays it out, and gives each seat's moves."""
    luck, made = Luck("several"), []
    while not game.over:
        made.append((game.turn, luck.pick(game.rules.legal_moves(game.state))))
        game.play(made[-1][1])
    return made


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_plays_the_solitaire_game_with_the_next_five_unused_cards_hidden(players):
    game, pack = new_game({"players": players}, deal=77), shuffle(FULL_PACK, Luck(77, "cards"))
    made, scores = at_random(game), []
    for place, hidden in enumerate([pack[:5], pack[25:30], pack[30:35], pack[35:40]][:players]):
        alone = new_game({"stack": spell(hidden + pack[5:25])} if place else {}, deal=77)
        for move in (move for seat, move in made if seat is SEATS[place]):
            alone.play(move)
        assert alone.over and alone.view().grid == game.view(SEATS[place]).grid
        assert game.outcome(SEATS[place]).hands == alone.outcome().hands
        scores.append(alone.outcome().score)
    assert (game.report()["scores"], game.report()["score"]) == (scores, scores[0])
    assert game.outcome().unranked and "scores" not in new_game().report()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_who_goes_first_moves_on_with_each_card_and_flips_come_at_once(players):
    made = at_random(new_game({"players": players}))
    placers = [seat.place for seat, move in made if move.startswith("place")]
    assert placers == [(card + step) % players for card in range(20) for step in range(players)]
    flips = [at for at, (_, move) in enumerate(made) if move.startswith("flip")]
    assert flips and all(made[at][0] is made[at - 1][0] for at in flips)


def test_no_view_has_a_hidden_card_or_the_next_before_all_have_placed():
    game = new_game({"players": 3})
    coming = game.state.to_place
    while not game.over:
        left = min(len(each.to_place) for each in game.state.everyone)
        secrets = set(coming[20 - left + (game.view(game.turn).cards_left == left) :])
        if game.view(game.turn).flips:
            secrets = set(coming[20 - left :])
        for each in game.state.everyone:
            secrets |= {each.under[DIAGONAL.index(cell)] for cell in each.face_down}
        for seat in game.people:
            views = (game.view(seat), *game.view(seat).others)
            assert secrets.isdisjoint(card for each in views for card in (*each.grid, each.card))
        game.play(first_move(game))


def test_a_card_turned_on_another_grid_is_not_hoped_for():
    game = new_game({"players": 2, "stack": "3c 8d Jh Ks Qc 2h 2s"})
    for move in ("place A1", "place A1", "place B2", "place A2", "flip A5"):
        game.play(move)
    assert game.view().grid[CELLS["A5"]] == parse("3c")[0]
    assert parse("3c")[0] not in game.view(Seat.COMPUTER).unseen


@pytest.mark.parametrize("players", [0, 5, "2", True, 2.0])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(BadOption, match="players must be a whole number from 1 to 4"):
        new_game({"players": players})


def test_each_is_rated_on_their_own_moves():
    game = new_game({"players": 2})
    while not game.over:
        game.play(conclude(game.next_move()) if game.turn is Seat.COMPUTER else first_move(game))
    careless, coached = reviews = [Review(game, seat) for seat in game.people]
    for review, score in zip(reviews, game.report()["scores"], strict=True):
        conclude(review.think())
        assert review.par - review.loss + review.luck == pytest.approx(score)
    assert coached.rating == 100 and careless.rating < 40


def test_the_grid_in_play_is_large_and_the_others_are_in_view(rig, written):
    rig.start(GAME, options={"players": 2, "stack": "3c 8d Jh Ks Qc 9h 4s"}, moves=["place C1"])
    rig.settle()
    assert rig.screen.shown.view.seat is Seat.COMPUTER
    assert rig.status.message == "Player 2: Place the 9♥ on a free cell."
    assert {"Player 1", "Player 2", "9♥"} <= set(written)
    assert "free, 9♥, free, face down" in rig.screen.panel().spoken[-1]


def test_a_second_press_never_places_the_next_persons_card(rig):
    rig.start(GAME, options={"players": 2})
    rig.settle()
    rig.key("RETURN", "RETURN")
    assert rig.game.moves == ["place A1"]


def test_random_input_leaves_the_table_true_to_the_rules(rig):
    rig.start(GAME, options={"players": 3}, moves=finished(new_game({"players": 3})).moves[:45])
    luck, screen, game = Luck("fidget"), rig.screen, rig.game
    for _ in range(20_000):
        rig.fidget(luck, stay_in_game=True)
        if screen.at_rest:
            assert screen.shown.view == game.view(game.turn or screen.table.seat)
        if screen.finished:
            break
    assert screen.finished

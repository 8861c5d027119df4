"""What holds for any cartridge, the example in the docs included."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game, play_out
from cabinet.core.manual import manual_of
from cabinet.core.record import DEALS
from cabinet.core.review import Review
from cabinet.core.rules import IllegalMove, Seat
from cabinet.core.thought import conclude
from tests.example.cartridge import CARTRIDGE as EXAMPLE
from tests.records import read_record

pytestmark = pytest.mark.parametrize(
    "cartridge", [*map(load, GAMES), EXAMPLE], ids=lambda c: c.game
)
deals = st.integers(DEALS[0], DEALS[-1])


def openings(cartridge):
    return st.sampled_from([{}, *cartridge.demos, *(each.options for each in cartridge.practice)])


def random_states(game, most=120):
    """Plays random legal moves, and gives the state before each and after the last."""
    luck = Luck(game.deal, "test")
    yield game.state
    while not game.over and len(game.moves) < most:
        game.play(luck.pick(game.rules.legal_moves(game.state)))
        yield game.state


@settings(max_examples=25)
@given(deal=deals, data=st.data())
def test_a_record_gives_back_every_state(cartridge, deal, data):
    game = Game(cartridge, deal, data.draw(openings(cartridge)))
    states = list(random_states(game))
    again = Game.replayed(
        cartridge,
        read_record(
            game.record().text().upper().replace("FALSE", "false").replace("TRUE", "true").encode()
        ),
    )
    assert again.report() == game.report()
    count = data.draw(st.integers(0, len(game.moves)))
    again.rewind(count)
    assert (again.state, again.moves) == (states[count], game.moves[:count])


@settings(max_examples=25)
@given(deal=deals, data=st.data(), nonsense=st.text(max_size=12))
def test_the_lamps_and_the_step_agree(cartridge, deal, data, nonsense):
    game = Game(cartridge, deal, data.draw(openings(cartridge)))
    rules, earlier = game.rules, []
    for state in random_states(game, most=30):
        legal = list(rules.legal_moves(state))
        assert bool(legal) == (rules.turn(state) is not None)
        assert all(rules.refusal(state, move) is None for move in legal)
        assert all(rules.spell(move) == move for move in legal)
        verbs = [f"{move.split()[0]} {nonsense}" for move in legal[:1]]
        for move in map(rules.spell, [nonsense, *verbs, *earlier]):
            if reason := rules.refusal(state, move):
                with pytest.raises(IllegalMove) as refused:
                    rules.step(state, move)
                assert str(refused.value) == reason
            else:
                rules.step(state, move)
        earlier = legal[::7]


def test_undo_returns_to_the_players_last_decision(cartridge):
    game = Game(cartridge, 7, {})
    decisions = [state for state in random_states(game, 12) if game.turn is Seat.PLAYER]
    if game.turn is Seat.PLAYER:
        decisions.pop()
    for state in reversed(decisions):
        game.undo()
        assert game.state == state
    assert game.moves == []


def test_the_review_finds_no_fault_with_the_coach_and_ranks_a_fools_mistakes(cartridge):
    if not cartridge.rated:
        pytest.skip("it has no review")
    game = Game(cartridge, 11, {})
    while not game.over and len(game.moves) < 60:
        game.play(conclude(game.next_move()))
    review = Review(game)
    conclude(review.think())
    assert review.well_chosen == review.decisions > 0

    reviews = [
        Review(conclude(play_out(Game(cartridge, deal, {}), "random"))) for deal in (1, 2, 3)
    ]
    for review in reviews:
        conclude(review.think())
        losses = [mistake.weighted_loss for mistake in review.worst]
        assert losses == sorted(losses, reverse=True)
        assert len(losses) == min(3, review.decisions - review.well_chosen)
    assert any(review.worst for review in reviews)


def test_the_manual_says_which_rules_are_ours(cartridge):
    assert {"heading", "paragraph", "ours"} <= {block.kind for block in manual_of(cartridge)}


def test_practice_options_are_told_from_ranked_ones(cartridge):
    assert not cartridge.is_practice({})
    assert cartridge.is_practice({"stack": "As"})

"""The rules, with expected values from the original's manual and the rulings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet import cartridges
from cabinet.cards.card import parse, spell
from cabinet.cards.grid import CELL_NAMES, CELLS, line_hands
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.rules.game import Uncovered
from cabinet.cartridges.five_squared.screen.parts.gains import preview_of
from cabinet.core.manual import manual_of
from cabinet.core.options import BadOption
from cabinet.core.rules import IllegalMove
from tests.cartridges.five_squared.games import (
    FREE,
    GAME,
    finished,
    first_move,
    new_game,
    place,
    stacked,
)

PINNED = {
    1: "3h Qd Ks Jd Ac Jc 3d 5s Ts 9h 8h 2s Qs 7c 4h Qc 7d 8c 5c 4c 4s Kd 2c 6h 6c",
    2: "Ad 2d 6s 7s 5c Ah 8s 3h 4h Jh 2s 6c 5h 5d Tc 8d 3s Ks 6h Qs 8h 4d Js Td Ac",
    1_234: "7h Ac 9h Kc 7d 6d Qd 2d Td Tc Jd Jc 9s Ah 7s 6h 9d 8h 4s 2c Ts 2s Qs Th Js",
    999_999_999: "9h 7h 7d Ts Td Jc Qh 3c 2h 2c 4s Jd 7c As 3h Ad 8c 2s 9d Kh Ks Kc 3d Js 4h",
}
SCORES = {
    "As Ks Qs Js Ts": 1250,
    "9h 5h 7h 6h 8h": 750,
    "Ad 2d 3d 4d 5d": 750,
    "7s 7c 2d 7d 7h": 340,
    "7s 2c 7d 2d 7h": 250,
    "2c 9c Kc 4c 7c": 225,
    "9h 5s 7h 6d 8h": 150,
    "3s Ad 5c 2d 4h": 150,
    "7s 7c 2d Kd 7h": 125,
    "7s 2c 7d 2d Kh": 75,
    "7s 2c 7d 4d Kh": 25,
    "Qs Kd Ac 2d 3h": 0,
}


def puzzle(title):
    return new_game(next(e.options for e in cartridges.load(GAME).practice if e.title == title))


@pytest.mark.parametrize("deal", PINNED)
def test_a_deal_number_always_gives_the_same_cards(deal):
    state = new_game(deal=deal).state
    assert spell(state.under + state.to_place) == PINNED[deal]


def test_five_cards_start_face_down_and_twenty_are_to_come():
    view = new_game().view()
    assert [CELL_NAMES[cell] for cell in view.face_down] == ["A5", "B4", "C3", "D2", "E1"]
    assert (view.cards_left, view.flips, len(view.free), len(view.unseen)) == (20, 0, 20, 51)
    assert not any(view.grid)


def test_a_stack_fills_the_diagonal_from_the_top_right_and_then_the_hand():
    grid = finished(new_game({"stack": "As Kd 7c 2h 3h 9d"})).view().grid
    names = ("A5", "B4", "C3", "D2", "E1", "A1")
    assert spell(grid[CELLS[name]] for name in names) == "As Kd 7c 2h 3h 9d"


def test_the_worked_example():
    game = new_game(stacked("2h 2s 6d 6s"))
    assert [place(game, name).flips_earned for name in ("A1", "A2", "A3", "E3")] == [0, 1, 0, 1]
    assert game.outcome().score == 50


@pytest.mark.parametrize("names", [("A1", "A2", "A3", "A4"), ("A1", "B1", "C1", "D1")])
@pytest.mark.parametrize(
    ("cards", "earned"),
    [("7s 7c 7d 7h", [0, 1, 2, 1]), ("7s 7c 4d 4h", [0, 1, 0, 1]), ("4h 5h 6h 7h", [0, 0, 0, 0])],
)
def test_matches_in_a_row_or_a_column_earn_flips(names, cards, earned):
    game = new_game(stacked(cards))
    assert [place(game, name).flips_earned for name in names] == earned


def test_the_row_and_the_column_add_up():
    assert place(new_game(stacked("7s 7c 7d 7h")), "A1", "A2", "B3", "A3").flips_earned == 3


def test_a_face_down_card_and_a_diagonal_neighbour_match_nothing():
    game = new_game(stacked("7s 7c", face_down="7d 8d Jh Ks Qc"))
    assert [place(game, name).flips_earned for name in ("A1", "B2")] == [0, 0]
    assert game.outcome().score == 0


def test_a_flipped_card_earns_flips_until_none_is_face_down():
    game = puzzle("Chain reaction")
    place(game, "E2", "D1", "C1", "B1", "A1", "A2")
    owed = []
    for name in ("A5", "B4", "C3", "D2", "E1"):
        owed.append(game.view().flips)
        assert game.view().card is None
        game.play(f"flip {name}")
    assert owed == [1, 2, 2, 2, 1]
    assert game.view().flips == 0
    assert game.view().card


@pytest.mark.parametrize("cards", SCORES)
@pytest.mark.parametrize(("line", "names"), [(0, "A1 A2 A3 A4"), (9, "B5 C5 D5 E5")])
def test_what_a_line_scores(cards, line, names):
    corner, *others = cards.split()
    spare = [card for card in ("6s", "6c", "Jd", "Jh", "Qh") if card not in cards][:4]
    game = new_game(stacked(" ".join(others), face_down=" ".join([corner, *spare])))
    place(game, *names.split())
    grid = finished(game).view().grid
    alone = tuple(card if card in parse(cards) else None for card in grid)
    assert game.rules.outcome(game.state._replace(grid=alone)).score == SCORES[cards]
    assert bool(line_hands(grid)[line]) == bool(SCORES[cards])


def test_what_is_still_face_down_turns_over_at_the_end_and_scores():
    # Each row is a run in one suit, one rank on from the row above, so nothing ever matches.
    game = new_game(
        stacked("2s 3s 4s 5s 3h 4h 5h 7h 4d 5d 7d 8d 5c 7c 8c 9c 9s Ts Js Qs", "6s 6h 6d 6c 8s")
    )
    place(game, *FREE[:-1])
    assert (game.outcome().score, len(game.view().face_down)) == (0, 5)
    events = game.play("place E5")
    assert [type(event) for event in events[1:]] == [Uncovered] * 5
    assert game.over
    assert game.outcome().score == 5 * 750


def test_the_last_cards_flips_are_taken_before_the_game_ends():
    game = new_game(
        stacked("2s 3s 4s 5s 3h 4h 5h 7h 4d 5d 7d 8d 5c 7c 8c 9c 9s Ts Js Jd", "6s 6h 6d 6c 8s")
    )
    place(game, *FREE)
    assert not game.over
    assert game.report()["flips"] == 1
    assert len(game.play("flip C3")) == 5
    assert game.over


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "place C3", "C3 is taken"),
        (("A1",), "place a1", "A1 is taken"),
        ((), "flip C3", "you have no flip to use"),
        (("A1", "A2"), "place A3", "a flip must be taken first"),
        (("A1", "A2"), "flip A1", "there is no face-down card on A1"),
        (("A1", "A2"), "flip B1", "there is no face-down card on B1"),
        *(
            ((), move, "a cell from A1 to E5")
            for move in ("", "place", "place F1", "place A6", "place A²", "put A1", "place A1 A2")
        ),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(before, move, reason):
    game = new_game(stacked("2h 2s"))
    for name in before:
        place(game, name)
    state = game.state
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.state == state


def test_nothing_follows_the_end():
    assert finished(new_game()).refusal("place A1") == "the game is over"


@pytest.mark.parametrize(
    ("options", "cause"), [({"stack": "As As"}, "given twice"), ({"rounds": 3}, "no option")]
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(BadOption, match=cause):
        new_game(options)


@settings(max_examples=40)
@given(st.integers(1, 999_999_999), st.randoms(use_true_random=False))
def test_the_preview_comes_true_and_flips_never_exceed_the_cards_face_down(deal, random):
    game = new_game(deal=deal)
    dealt = sorted(game.state.under + game.state.to_place)
    while not game.over:
        move = random.choice(game.rules.legal_moves(game.state))
        preview, before = preview_of(game.view(), CELLS[move[-2:]]), game.outcome().score
        game.play(move)
        view = game.view()
        assert 0 <= view.flips <= len(view.face_down)
        assert (preview is not None) == move.startswith("place")
        if preview and not game.over:
            assert (preview.points, preview.flips) == (game.outcome().score - before, view.flips)
    assert sorted(game.view().grid) == dealt


@pytest.mark.parametrize(
    ("title", "cells", "royals"),
    [
        ("The hidden ace", "A1 A2 A3 D1 B1 D3 B2 D4 B3 D5", 1),
        ("Four royals", "E2 E3 E4 B1 C1 A1 D1 B2 C2 A2 D3 C4 A3 D4 B3 C5 D5 B5 E5 A4", 4),
    ],
)
def test_the_puzzles_can_be_solved(title, cells, royals):
    game = puzzle(title)
    place(game, *cells.split())
    assert finished(game).outcome().hands[Hand.ROYAL_FLUSH] == royals


def test_the_manual_quotes_the_scores():
    rows = [row for block in manual_of(cartridges.load(GAME)) for row in block.rows]
    assert {("Royal flush", "1250"), ("Four of a kind", "340"), ("Pair", "25")} <= set(rows)


def test_a_view_holds_no_hidden_card():
    one, other = (
        new_game(stacked("2h 2s", face_down), deal)
        for face_down, deal in (("3c 8d Jh Ks Qc", 1), ("2c 2d As Ah 9c", 2))
    )
    for _ in range(2):
        assert one.view() == other.view()
        assert one.play(first_move(one)) == other.play(first_move(other))
    assert one.view() == other.view()

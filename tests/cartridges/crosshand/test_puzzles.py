import json
import re
from datetime import date
from pathlib import Path

import pytest

from cabinet.cards.card import parse, set_of
from cabinet.cards.grid import CELL_NAMES, CELLS
from cabinet.cards.hands import Hand
from cabinet.cartridges.crosshand.cartridge import CARTRIDGE
from cabinet.cartridges.crosshand.coach.advice import hint_text, kind_of
from cabinet.cartridges.crosshand.rules.deductions import Deduction, solving
from cabinet.cartridges.crosshand.rules.game import LESSONS, LEVELS, HintStage, LineState, WrongCard
from cabinet.core.game import Game, play_out
from cabinet.core.options import BadOption
from cabinet.core.rules import IllegalMove
from cabinet.core.thought import conclude
from tests.cartridges.crosshand import brute_force
from tests.records import read_record
from tests.tiers import size

SAMPLES = Path(__file__).parents[2] / "samples" / "crosshand-1"
PUZZLES = [(level, deal) for deal in range(1, size(2, 6)) for level in LEVELS]


def game_at(level, deal=1):
    return Game(CARTRIDGE, deal, {"level": level})


def printed(game):
    return CARTRIDGE.printed(game.view())


@pytest.mark.parametrize(("level", "deal"), PUZZLES)
def test_a_puzzle_has_one_solution_and_needs_its_levels_deduction(level, deal):
    game = game_at(level, deal)
    puzzle, seen = game.view().puzzle, printed(game)
    [found] = brute_force.solutions(seen["grid"], set(seen["tray"]), seen["clues"])
    assert [brute_force.name_of([found[c] for c in line]) for line in brute_force.LINES] == seen[
        "clues"
    ]
    assert len(seen["tray"]) == (5, 7, 8, 10, 12, 14, 16)[level - 1]
    assert len(set(seen["clues"])) >= 3
    assert sum(clue >= Hand.TWO_PAIR for clue in puzzle.clues) >= 8

    steps, hardest = list(solving(puzzle)), LEVELS[level].hardest
    assert {str(step.card): step.cell for step in steps} == {
        card: found.index(card) for card in seen["tray"]
    }
    assert max(step.deduction for step in steps) is hardest
    if level > 1:
        assert len(list(solving(puzzle, Deduction(hardest - 1)))) < len(steps)


def test_the_brute_force_finds_a_second_solution_where_there_is_one():
    rows = [
        "As Ks Qs Js 9s",
        "Ah Kh Qh Jh 9h",
        "Ad Kd Qd Jd 9d",
        "Ac Kc Qc Jc 9c",
        "2s 3s 4h 7d 7c",
    ]
    grid = " ".join(rows).split()
    clues = [brute_force.name_of([grid[cell] for cell in line]) for line in brute_force.LINES]
    grid[20:22] = None, None
    assert len(brute_force.solutions(grid, {"2s", "3s"}, clues)) == 2


def test_released_puzzles_never_change():
    lines = (SAMPLES / "puzzles.jsonl").read_text("utf-8").splitlines()
    for sample in map(json.loads, lines[: size(10, None)]):
        game = Game(CARTRIDGE, sample.pop("deal"), sample.pop("options"), revision=1)
        assert printed(game) == sample


def test_a_released_record_with_hints_replays():
    game = Game.replayed(CARTRIDGE, read_record((SAMPLES / "record.json").read_bytes()))
    assert (game.over, game.outcome().facts) == (True, {"level": 3, "hints": 8})


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_opens_with_what_it_teaches_whatever_the_deal(lesson):
    one, other = (Game(CARTRIDGE, deal, {"lesson": lesson}).view() for deal in (1, 99))
    assert one == other
    assert next(solving(one.puzzle)).deduction == lesson


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": 8}, "from 1 to 7"),
        ({"level": "2"}, "from 1 to 7"),
        ({"lesson": 0}, "from 1 to 3"),
        ({"lesson": 1, "level": 1}, "no level"),
        ({"stack": "As"}, "no option"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(BadOption, match=cause):
        Game(CARTRIDGE, 1, options)


def test_moves_are_checked_and_may_be_written_loosely():
    game = game_at(2)
    view = game.view()
    card, cell = view.tray[0], CELL_NAMES[view.grid.index(None)]
    fixed = next(name for name, at in CELLS.items() if view.grid[at])
    game.play(f" PUT {card.label}  {cell.lower()}")
    assert game.moves == [f"put {card} {cell}"]
    for move, cause in {
        f"put {card} {cell}": "not in the tray",
        f"put {view.tray[1]} {cell}": "is taken",
        f"lift {fixed}": "is fixed",
        "put 1x A1": "a move is",
        "": "a move is",
    }.items():
        with pytest.raises(IllegalMove, match=cause):
            game.play(move)
    game.play(f"lift {cell}")
    assert game.view() == view


def test_a_line_is_broken_exactly_when_the_tray_cannot_complete_it():
    game = game_at(3)
    seen = set()
    for move in game.rules.legal_moves(game.state)[:-1]:
        after = game.after(0)
        after.play(move)
        view = after.view()
        for line, clue, state in zip(
            brute_force.LINES, view.puzzle.clues, view.line_states, strict=True
        ):
            cards = [str(view.grid[cell]) for cell in line if view.grid[cell]]
            can = completes(cards, list(map(str, view.tray)), clue.words)
            right = LineState.RIGHT if len(cards) == 5 else LineState.OPEN
            assert state is (right if can else LineState.BROKEN)
            seen.add(state)
    assert seen == set(LineState)


def completes(cards, tray, clue):
    if len(cards) == 5:
        return brute_force.name_of(cards) == clue
    return any(completes([*cards, card], tray[at + 1 :], clue) for at, card in enumerate(tray))


@pytest.mark.parametrize("level", size([7], LEVELS))
def test_a_hint_points_explains_and_then_moves_and_counts_once(level):
    game = game_at(level)
    while not game.over:
        before = game.view()
        game.play("hint")
        pointer = hint_text(game.view(), game.view().hint)
        game.play("hint")
        view = game.view()
        card, reason = view.hint.about.card, hint_text(view, view.hint)
        assert (view.grid, view.hints) == (before.grid, before.hints + 1)
        assert not re.search("[♠♣♦♥]", pointer)
        assert card.label in reason
        assert len(reason) < 175
        game.play("hint")
        assert set(before.tray) - set(game.view().tray) == {card}
    assert CARTRIDGE.score_words(game.outcome().score) == f"{LEVELS[level].tray} hints"


def test_a_wrong_card_comes_first_and_an_old_hint_is_free():
    game = game_at(2)
    first, second, *_ = solving(game.view().puzzle)
    game.play("hint")
    game.play(f"put {second.card} {CELL_NAMES[first.cell]}")
    game.play("hint")
    assert game.view().hint == (WrongCard(first.cell, second.card), HintStage.POINTED)
    game.play("hint")
    game.play("hint")
    assert game.view().placed == {}
    game.play("hint")
    assert (game.view().hint, game.view().hints) == ((first, HintStage.EXPLAINED), 2)


@pytest.mark.parametrize(
    ("cards", "hand", "words"),
    [
        ("9h Ah", Hand.FLUSH, "a heart that is not the 4♥"),
        ("9h", Hand.STRAIGHT_FLUSH, "the 9♥"),
        ("9h 9s 4h Ah Kd", Hand.TWO_PAIR, "any card but an eight"),
        ("9h Kd", Hand.STRAIGHT, "the 9♥ or the K♦"),
    ],
)
def test_a_lines_needs_are_told_by_what_matters_to_its_hand(cards, hand, words):
    assert kind_of(set_of(parse(cards)), set_of(parse("9h 9s 4h Ah Kd 8c")), hand) == words


@pytest.mark.parametrize(
    ("hints", "medal"), [(0, "gold"), (1, "silver"), (2, "silver"), (3, "bronze")]
)
def test_the_medal_goes_by_the_hints(hints, medal):
    game = game_at(1)
    for _ in range(3 * hints):
        game.play("hint")
    assert CARTRIDGE.medal(game.outcome().score) is None
    assert CARTRIDGE.medal(conclude(play_out(game)).outcome().score) == medal


def test_the_week_runs_from_level_one_to_seven():
    monday = date(2027, 1, 4)
    levels = [CARTRIDGE.daily_on(monday.replace(day=4 + day))["level"] for day in range(8)]
    assert levels == [1, 2, 3, 4, 5, 6, 7, 1]

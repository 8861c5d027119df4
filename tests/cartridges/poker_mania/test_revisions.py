"""Each revision has its own numbers, in its rules, its manual and its coach."""

import pytest

from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules import PokerMania, Verb, read_move
from cabinet.core.game import Game
from cabinet.core.manual import manual_of
from cabinet.core.thought import conclude
from tests.cartridges.poker_mania.machine import play

FIRST = CARTRIDGE.revisions[0]
RICHER = PokerMania(
    FIRST.tuning._replace(
        pay_table=(0, 0, 3, 4, 5, 6, 8, 30, 40, 50),
        goal=20_000,
        stakes=range(20, 201, 10),
        least_stick=15,
        pontoon_pays=(0, 3, 4, 5),
    ),
    revision=2,
)
BOTH = CARTRIDGE._replace(revisions=(FIRST, RICHER))


def in_both(*moves, **options):
    games = [Game(BOTH, 1, options, revision) for revision in (1, 2)]
    for game in games:
        play(game, *moves)
    return games


def value_of(move, game):
    choices = conclude(BOTH.coach.advise(game.view())).choices
    return next(choice.value for choice in choices if choice.move == move)


def test_each_pays_and_is_coached_by_its_own_table():
    games = in_both("stake 50", features=False, stack="9s 9c 9d 9h 2s")
    assert [value_of("draw", game) for game in games] == [500, 1500]
    for game in games:
        game.play("draw")
    assert [game.report()["bank"] for game in games] == [500, 1500]


def test_each_has_its_own_pontoon_and_the_coach_does_not_mix_them_up():
    games = in_both("stake 100", start="pontoon", stack="Ts Kd")
    # Sticking on 20 wins about 60%.
    assert [value_of("stick", game) for game in games] == pytest.approx([120, 180], abs=2)
    games = in_both("stake 100", start="pontoon", stack="Ts 5d")
    assert [game.refusal("stick") for game in games] == ["you need 16 or more to stick", None]


def test_each_has_its_own_goal_and_stakes():
    games = in_both("stake 50", "draw", "pass", bank=9990, stack="9s 9c 3d 3h 2s")
    assert [game.report()["phase"] for game in games] == ["pontoon", "stake"]
    games = in_both(cash=500)
    assert [game.rules.legal_moves(game.state)[-1] for game in games] == ["stake 100", "stake 200"]


@pytest.mark.parametrize(("rules", "four", "goal"), [(FIRST, 10, "£100"), (RICHER, 30, "£200")])
def test_each_has_its_own_manual(rules, four, goal):
    blocks = manual_of(BOTH, rules)
    rows = [row for block in blocks for row in block.rows]
    assert ("Four of a kind", f"{four} × the stake") in rows
    assert f"bank {goal} at poker" in blocks[1].words


@pytest.mark.parametrize("verb", Verb)
def test_a_move_reads_back_as_it_was_written(verb):
    numbers = {Verb.DRAW: (1, 4), Verb.PLAY: (2,)}.get(verb, (3, 70)[: verb.count("N")])
    assert read_move(verb.move(*numbers)) == (verb, numbers)


@pytest.mark.parametrize(
    ("revision", "has", "lacks"),
    [(1, "Each doubles a pot that starts at 1.", "Sprint"), (2, "1, 2, 4, 8 and 10", "doubles")],
)
def test_the_manual_tells_only_of_its_own_revision(revision, has, lacks):
    text = " ".join(each.words for each in manual_of(CARTRIDGE, CARTRIDGE.revisions[revision - 1]))
    assert has in text and lacks not in text and "[" not in text
    assert text.count("Higher-Lower pays") == 1

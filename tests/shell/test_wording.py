"""What the shell says is true of the game in hand."""

import re

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.thought import conclude
from cabinet.features.history.scores import ScoresPage
from cabinet.features.learning.review import ReviewPage
from cabinet.features.sofa.feature import begin
from cabinet.shell.play.starting import Starter
from cabinet.store.ranking import coach_top
from cabinet.store.standing import Kind, Party, Standing
from tests.shell.support import GAME, finish_game


def introduction(rig, written):
    """The newcomer's window, and the page of rules behind it."""
    for words in ("Read how to play", "Play"):
        written.clear()
        rig.page.draw()
        yield " ".join(written)
        rig.choose(words)


@pytest.mark.parametrize("sprint", [False, True])
def test_a_newcomer_to_poker_mania_is_told_of_the_game_that_they_chose(rig, written, sprint):
    Starter(rig.services, load("poker-mania")).begin(1, {"sprint": sprint}, Standing(Kind.FRESH))
    for words in introduction(rig, written):
        assert ("25 hands" in words, "Pontoon" in words) == (sprint, not sprint)


def test_friends_at_cpoker_are_not_told_of_a_computer(rig, written):
    begin(rig.services, load("cpoker"), {"opponent": "friend"}, Party(("Ann", "Bo")))
    for words in introduction(rig, written):
        assert "friend" in words and "computer" not in words.lower()


def test_a_review_writes_every_sum_as_it_is_said(rig, written):
    cartridge = load("poker-mania")
    game = Game(cartridge, 5, {"sprint": True})
    while len(game.moves) < 12:
        game.play(conclude(game.next_move(cartridge.players["novice"])))
    rig.open(page := ReviewPage(rig.services, game))
    rig.until(lambda: page.ready)
    for _ in page.review.points:
        rig.key("RIGHT")
    assert any(re.search(r"Then luck \w+ \d+p", words) for words in written)
    assert [words for words in written if re.search(r"£0\.|£\d+\.00", words)] == []


def test_a_first_score_is_set_beside_the_coachs_and_not_called_number_1(rig, written):
    rig.start(GAME, 1, kind=Kind.FRESH)
    finish_game(rig)
    rig.key("H")
    assert any(words.endswith("opens the top twenty") for words in written)
    rig.key("ESCAPE")
    best = coach_top(load(GAME), "")[0].score
    assert rig.page.card().standing.endswith(f"The coach's best is {best:,}.")
    assert not any("number 1" in words.lower() for words in written)


def test_the_coachs_match_is_not_called_yours(rig, written):
    rig.open(ScoresPage(rig.services, load("cpoker")))
    rig.until(lambda: rig.page.results)
    rig.key("RETURN")
    assert any(words.startswith("Won ") for words in written)
    rig.choose("Watch the replay")
    rig.page.seek(40)
    assert ". Won " in rig.status.message

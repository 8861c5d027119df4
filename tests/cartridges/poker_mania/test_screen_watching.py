"""The machine with nobody at it: the demo, the menu's preview, replays and the review."""

import pytest

from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.core.game import Game
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.learning.review import ReviewPage
from cabinet.shell.play.playback import Demo
from tests.cartridges.poker_mania.hands import GAME
from tests.shell.support import open_game_menu
from tools.gallery.poker_mania import MONEY, expert_game


@pytest.mark.parametrize("turn", range(len(CARTRIDGE.demos)))
def test_every_demo_plays_on_past_its_opening_feature(rig, turn):
    demo = Demo(rig.services, CARTRIDGE, turn)
    for frame in range(40 * 60):
        demo.play_on()
        if frame % 7 == 0:
            demo.screen.draw()
    assert any(move.startswith("stake") for move in demo.game.moves)
    assert len(demo.game.moves) > 10


def test_the_menu_shows_a_moving_game(rig):
    open_game_menu(rig, GAME)
    rig.frames(30)
    pictures = set()
    for _ in range(300):
        rig.tick()
        pictures.add(rig.pixels())
    assert len(pictures) > 12


@pytest.mark.parametrize("speed", ("normal", "instant"))
def test_a_replay_goes_into_pontoon_to_the_same_pennies(rig, speed):
    options = {"cash": 2000, "bank": 9000}
    games = (
        expert_game(deal, options, lambda game: game.view().rounds > 2) for deal in range(1, 9)
    )
    game = min(games, key=lambda game: len(game.moves))
    rig.set(animation_speed=speed)
    viewer = ReplayViewer(rig.services, game)
    rig.open(viewer)
    rig.key("DOWN")
    rig.until(lambda: viewer.position == len(game.moves))
    assert viewer.game.view() == game.view()


def test_stepping_through_a_replay_and_back_with_a_restarted_clock(rig):
    game = Game(CARTRIDGE, 1, {**MONEY, "start": "chase-the-ace"})
    for move in ("start", "start", "timeout", "stake 50"):
        game.play(move)
    viewer = ReplayViewer(rig.services, game)
    rig.open(viewer)
    for key, position in zip(["RIGHT"] * 4 + ["LEFT"] * 3, (1, 2, 3, 4, 3, 2, 1), strict=True):
        rig.key(key)
        rig.frames(100 if position == 2 else 5)
        assert viewer.game.moves == game.moves[:position]
    rig.key("RETURN")
    rig.until(lambda: viewer.position == 4)
    assert viewer.game.view().phase is Phase.DRAW


def test_the_review_marks_the_mistake_and_the_better_hold_on_the_cards(rig, written):
    game = Game(CARTRIDGE, 1, {**MONEY, "stack": "Qh Qs Qd 4c 9h"})
    for move in ("stake 50", "draw 1 2 3"):
        game.play(move)
    review = ReviewPage(rig.services, game)
    rig.open(review)
    rig.until(lambda: review.ready)
    rig.key("RETURN")
    written.clear()
    rig.frames()
    marks = [words for words in written if words in ("HELD", "★ HOLD", "throw")]
    assert marks == ["HELD"] * 2 + ["★ HOLD"] * 3 + ["throw"] * 2

"""A duel code holds a whole game, survives a message, and is never trusted."""

import json
import textwrap
from functools import cache
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.cartridges import GAMES, UnknownGame, load
from cabinet.core.driver import Help
from cabinet.core.game import Game, play_out
from cabinet.core.record import BadRecord
from cabinet.core.thought import conclude
from cabinet.features.duels import code as duel_code
from cabinet.features.duels.code import TooLong, decoding, encoding
from cabinet.features.duels.duel import Duel
from tests.tiers import slow

SAMPLES = json.loads(Path(__file__).with_name("duel_codes.json").read_text("utf-8"))


def played(game, deal=5, player="random", options=None):
    return conclude(play_out(Game(load(game), deal, options or dict(load(game).daily)), player))


def code_of(game, name="Zoë", **more):
    return conclude(encoding(Duel(game.record(), name, **more), game))


def read(message):
    return conclude(decoding(message, load))[0]


@cache
def sample():
    game = played("five-squared")
    return code_of(game), Duel(game.record(), "Zoë")


@pytest.mark.parametrize("code", SAMPLES, ids=lambda code: code[:12])
def test_released_codes_open_for_ever(code):
    duel, game = conclude(decoding(code, load))
    fields = json.loads(json.dumps(duel.fields(score=game.outcome().score)))
    assert {key: fields[key] for key in SAMPLES[code]} == SAMPLES[code]


@pytest.mark.parametrize("player", ["random", "novice"])
@pytest.mark.parametrize("game", GAMES)
def test_a_code_holds_the_whole_game(game, player):
    if (game, player) == ("crosshand", "random"):
        pytest.skip("thousands of moves need a file")
    whole = played(game, 999_999_999, player)
    more = {"helps": frozenset({Help.WARNINGS, Help.UNDO}), "first_try": True, "answer": True}
    code = code_of(whole, '<b>"李"</b>', **more)
    assert read(code) == Duel(whole.record(), '<b>"李"</b>', **more)
    assert len(code) <= {"poker-mania": 600, "after-hours": 600}.get(game, 200)


def test_the_longest_match_with_the_longest_name_fits():
    name = "".join(chr(0x1F300 + 37 * place) for place in range(24))
    code = code_of(
        played("cpoker", 999_999_999, options={"rounds": 99, "opponent": "rookie"}), name
    )
    assert len(code) <= 260 and read(code).name == name


@pytest.mark.parametrize(
    "mangle",
    [
        "Beat this: {}. Good luck!".format,
        "https://PC1.example.org/x/?duel={}&utm_source=chat".format,
        lambda code: "\r\n".join(f"> {line}" for line in textwrap.wrap(code, 11)),
        lambda code: f"“{' '.join(textwrap.wrap(code, 4))}”",
        lambda code: quote("\n".join(textwrap.wrap(code, 9))),
        lambda code: "\u200b".join(code),
    ],
)
def test_a_code_survives_a_message(mangle):
    code, duel = sample()
    assert read(mangle(code)) == duel


def test_every_cut_and_every_slip_is_refused_and_says_so():
    code, _ = sample()
    for at in range(3, len(code)):
        with pytest.raises(BadRecord, match="cut off"):
            read(code[:at])
        with pytest.raises(BadRecord, match=r"mistyped|cut off"):
            read(code[:at] + ("x" if code[at] != "x" else "y") + code[at + 1 :])


@pytest.mark.parametrize(
    ("message", "cause"),
    [("hello", "no duel code"), ("PC2abcdef", "newer version"), ("PC1" * 10_000, "too long")],
    ids=["none", "newer", "long"],
)
def test_what_is_no_code_is_named(message, cause):
    with pytest.raises(BadRecord, match=cause):
        read(message)


@settings(max_examples=40)
@given(st.integers(0, 2**400), st.integers(0, 400))
def test_a_code_with_a_true_check_and_false_contents_is_played_or_refused(noise, shift):
    value = duel_code._number_in(sample()[0]) ^ noise << shift
    body = duel_code._spelt(value * 2**32 + duel_code._check_of(value))
    try:
        duel = read(f"PC1{duel_code._spelt(len(body)):0>2}{body}")
    except (BadRecord, UnknownGame):
        return
    Game.replayed(load(duel.record.game), duel.record)


def test_a_computer_that_was_made_to_play_badly_cannot_be_sent():
    game = Game(load("cpoker"), 5, {"rounds": 1})
    game.play("discard")
    honest = conclude(game.next_move())
    game.play(next(move for move in game.rules.legal_moves(game.state) if move != honest))
    with pytest.raises(BadRecord, match="move 2 is not the one that the computer makes"):
        code_of(game)


@slow
def test_a_full_poker_mania_is_too_long_for_a_code():
    with pytest.raises(TooLong):
        code_of(conclude(play_out(Game(load("poker-mania"), 1, {}), "regular")))

"""Whole games: the money, the records, the options and the secrets."""

import json
import zlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.cards.card import spell
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.money import Moved, Reason
from cabinet.cartridges.poker_mania.state import Phase
from cabinet.core.game import Game
from cabinet.core.manual import manual_of
from cabinet.core.options import BadOption
from cabinet.core.record import read_record
from cabinet.core.simulate import play_out
from cabinet.core.thought import conclude
from tests.poker_mania.machine import facts, machine, play

OPENINGS = [
    {"cash": 10},
    {"cash": 0, "bank": 300},
    {"cash": 50, "bank": 9800},
    {"start": "pontoon", "cash": 60, "bank": 30},
    *(practice.options for practice in CARTRIDGE.practice),
]


def any_move(game, luck):
    """A legal move, with each verb as likely as another."""
    moves = game.rules.legal_moves(game.state)
    verb = luck.pick(sorted({move.split()[0] for move in moves}))
    return luck.pick([move for move in moves if move.startswith(verb)])


def random_play(deals, moves):
    """Each game before a move, with the move."""
    for deal in deals:
        game, luck = Game(CARTRIDGE, deal, OPENINGS[deal % len(OPENINGS)]), Luck(deal, "test")
        while not game.over and len(game.moves) < moves:
            yield game, any_move(game, luck)


def test_every_penny_is_accounted_for_over_random_play():
    reasons = set()
    for game, move in random_play(range(1, 73), 200):
        sums = Counter(game.view().purse._asdict())
        for event in game.play(move):
            if isinstance(event, Moved):
                assert event.amount > 0 and event.amount % 10 == 0
                sums[event.source.value] -= event.amount
                sums[event.destination.value] += event.amount
                assert all(
                    sums[place] == held >= 0 for place, held in event.purse._asdict().items()
                )
                reasons.add(event.reason)
        assert all(sums[place] == held for place, held in game.view().purse._asdict().items())
    assert reasons == set(Reason)


def test_hidden_cards_change_no_view_no_advice_and_no_move():
    phases = set()
    for game, move in random_play(range(1, 37), 25):
        other = game.state._replace(pack=game.state.pack[::-1], deal=game.deal + 1)
        views = [game.rules.view(state) for state in (game.state, other)]
        assert views[0] == views[1] and hash(views[0]) == hash(views[1])
        if game.view().phase in (Phase.DRAW, Phase.HIGHER_LOWER, Phase.PONTOON):
            assert not set(cards_in(game.view()._replace(showdown=None, cards=()))) & set(
                other.pack
            )
            first, second = (conclude(CARTRIDGE.coach.advise(view)) for view in views)
            assert first == second
            phases.add(game.view().phase)
        game.play(move)
    assert len(phases) == 3


def cards_in(thing):
    if type(thing).__name__ == "Card":
        yield thing
    elif isinstance(thing, tuple):
        for part in thing:
            yield from cards_in(part)


def test_advice_covers_every_legal_move_and_fits_the_status_line():
    phases = set()
    for game, move in random_play(range(1, 37), 60):
        advice, legal = conclude(CARTRIDGE.coach.advise(game.view())), game.rules.legal_moves
        assert 0 < len(advice.says) <= 90
        if advice.choices:
            moves, values, words = zip(*advice.choices, strict=True)
            assert sorted(moves) == sorted(legal(game.state))
            assert list(values) == sorted(values, reverse=True)
            assert max(map(len, words)) <= 30
        for player in CARTRIDGE.players.values():
            assert game.refusal(conclude(game.ask(player))) is None
        phases.add(game.view().phase)
        game.play(move)
    assert phases == set(Phase) - {Phase.BEATEN, Phase.BROKE}


@pytest.mark.parametrize("player", ["novice", "regular", "expert"])
def test_a_simulated_game_replays_to_the_same_pennies(player):
    game = conclude(play_out(Game(CARTRIDGE, 2, {}), player))
    again = Game.replayed(CARTRIDGE, read_record(game.record().text().encode()))
    assert json.dumps(again.report()) == json.dumps(game.report())
    assert game.report()["beaten"]
    assert 100 + sum(game.report()["income"].values()) == sum(facts(game, "cash", "bank"))


@pytest.mark.parametrize(
    ("deal", "poker", "pontoon", "higher_lower"),
    [
        (1, "8h 4h 5d 9s 4s", "Kd", "8h"),
        (1234, "7c 2h 8h 9s 9d", "Jc", "8d"),
        (999999999, "Ah Qh Ts 7d 6d", "2h", "8s"),
    ],
)
def test_deal_numbers_give_the_same_cards_for_ever(deal, poker, pontoon, higher_lower):
    assert spell(machine("stake 10", deal=deal).view().cards) == poker
    assert machine(start="pontoon", deal=deal).report()["cards"] == [pontoon]
    assert machine(start="higher-lower", deal=deal).report()["cards"] == [higher_lower]


def test_revision_1_plays_the_same_for_ever():
    """Any change to its tuning, luck or moves would stop released records from replaying."""
    story = 0
    for game, move in random_play(range(1, 37), 100):
        game.play(move)
        story = zlib.crc32(f"{move} {tuple(game.view().purse)} {game.view().cards}".encode(), story)
    assert story == 0


def test_the_second_hand_does_not_depend_on_how_the_first_was_played():
    hands = set()
    for stake, draw in [(10, "draw"), (50, "draw 1 2 3 4 5"), (100, "draw 2")]:
        game = Game(CARTRIDGE, 5, {"cash": 1000})
        play(game, f"stake {stake}", draw)
        while game.view().hands < 2:
            game.play(conclude(game.next_move()))
        hands.add(game.view().cards)
    assert len(hands) == 1


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"start": "nudges", "features": False}, "cannot start at nudges when features is false"),
        ({"meter": 100, "features": False}, "no Cashpot meter"),
        ({"start": "pontoon", "cash": 0}, "no cash to stake"),
        ({"start": "roulette"}, "start must be one of"),
        ({"cash": 15}, "in steps of 10"),
        ({"bank": -10}, "bank must be"),
        ({"stake": 110}, "stake must be"),
        ({"stack": "as as"}, "given twice"),
        ({"rounds": 3}, "no option 'rounds'"),
    ],
)
def test_bad_options_are_named(options, reason):
    with pytest.raises(BadOption, match=reason):
        Game(CARTRIDGE, 1, options)


WORDS = ["stake", "draw", "nudge", "stop", "pick", "buy", "play", "up", "N", "{}", "²", "٣", ""]
WORDS += ["0", "1", "6", "15", "-10", "1.5", "9" * 9, "9" * 5000]


@given(st.sampled_from(OPENINGS), st.booleans(), st.lists(st.sampled_from(WORDS), max_size=4))
def test_any_text_is_played_or_refused_with_a_reason(options, moved, words):
    game, move = Game(CARTRIDGE, 1, options), " ".join(words)
    if moved:
        game.play(conclude(game.next_move()))
    if game.refusal(move) is None:
        assert game.play(move)
    else:
        assert 10 < len(game.refusal(move)) < 200


@pytest.mark.parametrize(
    ("title", "fact", "shows"),
    [
        ("The Cashpot", "income", "Cashpot"),
        ("The Jackpot", "income", "Jackpot"),
        ("Into Pontoon", "phase", "pontoon"),
        ("The end picture", "phase", "beaten"),
    ],
)
def test_a_stacked_practice_shows_what_it_promises(title, fact, shows):
    options = next(each.options for each in CARTRIDGE.practice if each.title == title)
    game = Game(CARTRIDGE, 1, options)
    game.play("stake 10")
    if not game.over:
        play(game, conclude(game.next_move()), "pass")
    assert shows in game.report()[fact]


def test_the_manual_quotes_the_rules_tables():
    blocks = manual_of(CARTRIDGE)
    assert ("Four of a kind", "10 × the stake") in [row for block in blocks for row in block.rows]
    assert any("1, 2, 3, 5 and 8" in block.words for block in blocks if block.kind == "ours")
    assert not any("Slope" in block.words or "Span" in block.words for block in blocks)

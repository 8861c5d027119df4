"""Whole games: the money, the records, the options and the secrets."""

import json
import zlib
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.cards.card import Card, spell
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules.money import Moved, Reason
from cabinet.cartridges.poker_mania.rules.pontoon import Showdown
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Kept, Phase
from cabinet.core.game import Game, play_out
from cabinet.core.manual import manual_of
from cabinet.core.options import BadOption
from cabinet.core.thought import conclude
from tests.cartridges.poker_mania.machine import facts, machine, play
from tests.records import read_record
from tests.tiers import slow

OPENINGS = [
    {"cash": 10},
    {"cash": 0, "bank": 300},
    {"cash": 300, "features": False},
    {"cash": 50, "bank": 9990, "stack": "9s 9c 9d 9h 2s"},
    {"start": "nudges", "meter": 500, "stack": "As Ks Qs Js Ts"},
    {"start": "pontoon", "cash": 60, "bank": 30},
    {"start": "pontoon", "cash": 10, "stack": "Ts 5s Ks Th 5h Kh"},
    {"start": "pontoon", "cash": 2000, "bank": 9000},
    *(
        {"start": phase.value, "cash": 30, "bank": 6000, "stake": 50}
        for phase in (Phase.LADDER, Phase.NUDGES, *SUB_GAMES, *[Phase.REPEAT] * 3)
    ),
]


def any_move(game, luck):
    """A legal move, with each verb as likely as another."""
    moves = game.rules.legal_moves(game.state)
    verb = luck.pick(sorted({move.split()[0] for move in moves}))
    return luck.pick([move for move in moves if move.startswith(verb)])


def random_play(deals, moves, revision=None):
    """Each game before a move, with the move."""
    for deal in deals:
        game = Game(CARTRIDGE, deal, OPENINGS[deal % len(OPENINGS)], revision)
        luck = Luck(deal, "test")
        while not game.over and len(game.moves) < moves:
            yield game, any_move(game, luck)


@slow
def test_every_penny_is_accounted_for_over_random_play():
    reasons, corners = set(), set()
    for game, move in random_play(range(1, 181), 40):
        before, income = game.view().purse, sum(game.state.totals.income)
        sums = Counter(before._asdict())
        if game.view().phase is Phase.STAKE and before.funds == 10:
            corners.add("10p left")
        if game.refusal("buy 10") == "you have no cash left":
            corners.add("a buy with no cash")
        for event in game.play(move):
            if isinstance(event, Moved):
                assert event.amount > 0 and event.amount % 10 == 0
                sums[event.source.value] -= event.amount
                sums[event.destination.value] += event.amount
                assert all(
                    sums[place] == held >= 0 for place, held in event.purse._asdict().items()
                )
                reasons.add(event.reason)
            if isinstance(event, Showdown) and 0 < -event.banked < event.cashpot:
                corners.add("a loss larger than the bank")
        after = game.view().purse
        assert all(sums[place] == held for place, held in after._asdict().items())
        gained = after.funds + after.cashpot - before.funds - before.cashpot
        assert sum(game.state.totals.income) - income == gained
    assert reasons == {*Reason, *SUB_GAMES}
    assert corners == {"10p left", "a buy with no cash", "a loss larger than the bank"}


@pytest.mark.parametrize(
    ("start", "seen", "moves"),
    [
        ("poker", "9s 9c 4d 3h 2s", ["stake 10"]),
        ("nudges", "9s 8c 4d 3h 2s", ["nudge 1 up"]),
        ("higher-lower", "2s 9c", ["higher"]),
        ("pontoon", "5s", []),
        ("pontoon", "Ts 6d", ["stake 50"]),
    ],
)
def test_hidden_cards_change_no_view_no_advice_and_no_move(start, seen, moves):
    one, other = (
        machine(*moves, start=start, deal=deal, stack=f"{seen} {hidden}")
        for deal, hidden in [(1, "9d 9h 5c"), (2, "Kd Qh Jc")]
    )
    assert one.state.pack != other.state.pack
    assert one.view() == other.view()
    advice, other_advice = (conclude(CARTRIDGE.coach.advise(game.view())) for game in (one, other))
    assert advice == other_advice
    assert conclude(one.next_move()) == conclude(other.next_move()) == advice.choices[0].move


def test_the_view_holds_no_undealt_card():
    phases = set()
    for game, move in random_play(range(1, 37), 25):
        view = game.view()
        if view.phase in (Phase.DRAW, Phase.HIGHER_LOWER, Phase.PONTOON):
            # Past showdowns, and the poker hand behind a sub game, came from earlier packs.
            cards = view.cards if view.phase is Phase.DRAW else ()
            shown = set(cards_in(view._replace(showdown=None, recent=(), cards=cards)))
            assert shown and shown.isdisjoint(game.state.pack)
            phases.add(view.phase)
        game.play(move)
    assert len(phases) == 3


def cards_in(thing):
    if isinstance(thing, Card):
        yield thing
    elif isinstance(thing, tuple):
        for part in thing:
            yield from cards_in(part)


@slow
def test_advice_covers_every_legal_move_and_fits_the_status_line():
    phases = set()
    for game, move in random_play(range(1, 37), 40):
        advice, legal = conclude(CARTRIDGE.coach.advise(game.view())), game.rules.legal_moves
        assert 0 < len(advice.says) <= 90
        if advice.choices:
            moves, values, words = zip(*advice.choices, strict=True)
            assert sorted(moves) == sorted(legal(game.state))
            assert list(values) == sorted(values, reverse=True)
            assert max(map(len, words)) <= 30
            assert conclude(game.next_move()) == moves[0]
        for player in CARTRIDGE.players.values():
            assert game.refusal(conclude(game.ask(player))) is None
        phases.add(game.view().phase)
        game.play(move)
    assert phases == set(Phase) - {Phase.BEATEN, Phase.BROKE, Phase.FINISHED}


@pytest.mark.parametrize("player", ["regular", "expert"])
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
    for game, move in random_play(range(1, 37), 100, revision=1):
        game.play(move)
        story = zlib.crc32(f"{move} {tuple(game.view().purse)} {game.view().cards}".encode(), story)
    assert story == 1183977979


@pytest.mark.parametrize("line", range(4))
def test_whole_games_from_the_first_release_replay_to_the_same_pennies(line):
    """The file was written by that release: its moves, its report, and a digest of every purse."""
    played = Path(__file__).with_name("revision-1-games.jsonl").read_text("utf-8").splitlines()
    was, purses = json.loads(played[line]), 0
    game = Game(CARTRIDGE, was["report"]["deal"], {}, revision=1)
    for move in was["moves"].split(","):
        game.play(move)
        purses = zlib.crc32(str(tuple(game.view().purse)).encode(), purses)
    assert purses == was["purses"]
    assert was["report"].items() <= game.report().items()
    assert not game.outcome().measures


def test_a_beaten_game_is_also_ranked_by_all_its_poker_hands():
    game = machine("stake 10", "draw", "pass", bank=9970, stack="9s 9c 3d 3h 2s")
    play(game, "leave", "stake 10")
    assert (game.report()["hands"], game.outcome().measures) == (2, {})
    conclude(play_out(game))
    assert game.report()["hands"] > game.report()["poker_hands"] == 1
    assert game.outcome().measures == {"fewest-hands": game.report()["hands"]}


def test_the_view_keeps_each_parts_peak_and_the_recent_rounds():
    game = machine("stake 100", cash=0, bank=500)
    assert (game.view().purse.bank, game.view().peak) == (400, 500)
    game = machine("stake 10", "draw", "pass", bank=9970, stack="9s 9c 3d 3h 2s")
    rounds, banks = [], [0]
    while len(rounds) < 9:
        events = game.play(conclude(game.next_move()))
        rounds += [event for event in events if isinstance(event, Showdown)]
        banks.append(game.view().purse.bank)
        assert (game.view().recent, game.view().peak) == (tuple(rounds[-6:]), max(banks))
    game.play("leave")
    assert (game.view().recent, game.view().peak) == ((), banks[-1])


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
    ("options", "opening"),
    [
        ({}, ("stake", 100, 0, False)),
        ({"cash": 250, "bank": 40}, ("stake", 250, 40, False)),
        ({"start": "pontoon"}, ("pontoon", 10000, 0, True)),
        ({"start": "pontoon", "cash": 70, "bank": 500}, ("pontoon", 70, 500, True)),
        ({"start": "nudges"}, ("nudges", 100, 0, False)),
        ({"start": "gamble"}, ("gamble", 100, 0, False)),
        *(({"start": game.value}, (game.value, 100, 0, False)) for game in SUB_GAMES),
    ],
)
def test_the_options_set_the_opening(options, opening):
    assert facts(Game(CARTRIDGE, 1, options), "phase", "cash", "bank", "reached_pontoon") == opening


def test_plain_poker_has_no_feature_however_lucky():
    game = machine(features=False, cash=2000, tuning={"nudge_chance": 1, "bonus_chance": 1})
    for _ in range(40):
        play(game, "stake 50", "draw")
        assert game.report()["phase"] == "stake"
    assert set(game.report()["income"]) == {"stake", "poker hand"}
    assert (game.view().kept, game.view().purse.meter) == (Kept(), 0)


def test_the_report_has_the_documented_keys():
    game = machine("stake 10", "draw", "pass", bank=9970, stack="9s 9c 3d 3h 2s")
    play(game, "leave", "stake 10")
    expected = {
        "game": "poker-mania",
        "deal": 1,
        "moves": 5,
        "over": False,
        "score": 0,
        "phase": "draw",
        "cards": [str(card) for card in game.view().cards],
        "cash": 10080,
        "bank": 0,
        "cashpot": 0,
        "beaten": False,
        "reached_pontoon": True,
        "poker_hands": 1,
    }
    assert expected.items() <= json.loads(json.dumps(game.report())).items()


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
        ({"sprint": True, "start": "pontoon"}, "no Pontoon"),
        ({"sprint": True, "features": False}, "every feature"),
        ({"sprint": 1}, "true or false"),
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

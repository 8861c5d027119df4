from itertools import pairwise

import pytest

from cabinet.cards.card import ACE
from cabinet.cartridges.poker_mania.rules.chase_the_ace import Face
from cabinet.cartridges.poker_mania.rules.lights import Stopped
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES
from cabinet.cartridges.poker_mania.rules.timing import light_of
from tests.cartridges.poker_mania.machine import facts, keep, machine, movements, play, stop_on

TWO_PAIR = "9s 9c 3d 3h 2s"
LIGHTS = ["gamble", "skill-cash", "cash-accumulator", "repeat"]


def gain(game):
    return game.view().purse.funds - 100


def offers(bank):
    games = (machine("stake 10", "draw", stack=TWO_PAIR, bank=bank, deal=n) for n in range(1, 101))
    return [game.view().feature.games for game in games]


def test_the_machine_picks_until_the_bank_is_over_50_pounds():
    assert set(offers(5000 - 30)) == {(game,) for game in SUB_GAMES}
    assert 35 < offers(5010 - 30).count(tuple(SUB_GAMES)) < 65


def test_only_the_game_on_offer_can_be_played():
    game = machine("stake 10", "draw", stack=TWO_PAIR)
    (offered,) = game.view().feature.games
    assert game.rules.legal_moves(game.state) == [f"play {offered.value}", "pass"]
    game.play(f"play {offered.value}")
    assert game.view().phase is offered


@pytest.mark.parametrize("start", [game.value for game in SUB_GAMES])
def test_a_sub_game_may_be_passed_only_before_it_is_under_way(start):
    assert facts(machine("pass", start=start), "phase", "cash", "bank") == ("stake", 100, 0)
    game = machine("higher" if start == "higher-lower" else "start", start=start, stack="2s 9s")
    assert game.refusal("pass") == "it is too late to pass"


@pytest.mark.parametrize(
    ("cards", "calls", "prize"),
    [
        ("2s 9c 4d Kh 3s 8c", "higher lower higher lower higher", 80),
        ("2s 9c 4d Kh 3s 2c", "higher lower higher lower higher", 0),
        ("Ks Ac Kd Ah 2s Ad", "higher higher lower lower lower", 80),
        ("7s 7c", "higher", 0),
        ("7s 7c", "lower", 0),
        ("As Ac", "lower", 0),
    ],
)
def test_higher_lower(cards, calls, prize):
    game = machine(*calls.split(), start="higher-lower", stack=cards)
    assert facts(game, "phase", "bank") == ("stake", prize)


def test_higher_lower_opens_on_a_middling_card_at_the_top_stake():
    def first_ranks(stake):
        games = (machine(start="higher-lower", stake=stake, deal=deal) for deal in range(1, 100))
        return {game.view().feature.cards[0].rank for game in games}

    assert first_ranks(10) == set(range(2, 15))
    assert first_ranks(100) == {7, 8, 9}


def test_the_prize_for_finding_the_ace_runs_down_to_a_fine():
    game = machine("start", start="find-the-ace")
    lineup = game.view().feature.layout
    (ace,) = (place for place, card in enumerate(lineup.cards, 1) if card.rank == ACE)

    def prize(move):
        return game.rules.step(game.state, move)[0].view.purse.funds - 100

    frames = range(lineup.reveal_frame, lineup.last_frame + 1)
    prizes = [prize(f"pick {ace} {frame}") for frame in frames]
    assert list(dict.fromkeys(prizes)) == [40, 30, 20, 10, 0, -10]
    assert prizes == sorted(prizes, reverse=True)
    assert prize(f"pick {ace} {frames[0] - 1}") == -10
    assert prize(f"pick {ace % 5 + 1} {frames[0]}") == prize("timeout") == -10
    assert game.refusal(f"pick {ace} {frames[-1] + 1}") == f"time ran out on frame {frames[-1]}"


@pytest.mark.parametrize("deal", range(1, 6))
def test_chase_the_ace_pays_for_the_card_that_was_followed(deal):
    game = machine("start", start="chase-the-ace", deal=deal)
    chase = game.view().feature.layout
    for slot, face in enumerate(chase.faces):
        for swap in chase.swaps:
            slot = sum(swap) - slot if slot in swap else slot
        game.play(f"pick {slot + 1} {chase.ready_frame}")
        assert gain(game) == {Face.ACE: 40, Face.BOMB: -20, Face.BLANK: 0}[face]
        game.undo()
        game.play(f"pick {slot + 1} {chase.ready_frame - 1}")
        assert gain(game) == -10
        game.undo()


@pytest.mark.parametrize(
    ("cash", "bank", "taken", "phase"),
    [
        (30, 500, [(30, "cash", "house"), (70, "bank", "house")], "stake"),
        (10, 20, [(10, "cash", "house"), (20, "bank", "house")], "broke"),
    ],
)
def test_a_fine_comes_from_cash_and_then_the_bank_as_far_as_they_go(cash, bank, taken, phase):
    game = machine("start", start="chase-the-ace", stake=50, cash=cash, bank=bank)
    assert movements(game.play("timeout")) == taken
    assert game.report()["phase"] == phase


def test_higher_stakes_are_faster_or_harder():
    def shown(start):
        return [machine("start", start=start, stake=stake).view().feature for stake in (10, 100)]

    for start in ("skill-cash", "cash-accumulator", "repeat"):
        low, high = shown(start)
        assert high.light.lap < low.light.lap
    low, high = (feature.layout for feature in shown("find-the-ace"))
    assert high.grace < low.grace
    low, high = (feature.layout for feature in shown("chase-the-ace"))
    assert high.frames_a_swap < low.frames_a_swap
    assert high.faces.count(Face.BOMB) > low.faces.count(Face.BOMB)


@pytest.mark.parametrize("stake", range(10, 101, 10))
def test_each_stop_of_the_accumulator_is_quicker_than_the_last(stake):
    game, laps = machine(start="cash-accumulator", stake=stake), []
    for _ in range(5):
        game.play("start")
        laps.append(light_of(game.view()).lap)
        stop_on(game, game.view().feature.target)
    assert all(later < earlier for earlier, later in pairwise(laps))


@pytest.mark.parametrize("cell", range(5))
def test_skill_cash_pays_the_lit_card(cell):
    game = machine(start="skill-cash", stake=20)
    prize = game.view().feature.prizes[cell] * 20
    stop_on(game, cell)
    assert facts(game, "phase", "bank") == ("stake", prize)


@pytest.mark.parametrize(
    ("hits", "then", "bank"),
    [(0, "collect", 10), (3, "collect", 80), (4, "miss", 0), (5, "", 320 + 250)],
)
def test_the_accumulator_doubles_until_a_miss(hits, then, bank):
    game = machine(start="cash-accumulator")
    for _ in range(hits):
        stop_on(game, game.view().feature.target)
    if then == "miss":
        stop_on(game, (game.view().feature.target + 1) % 5)
    elif then:
        game.play(then)
    assert facts(game, "phase", "bank") == ("stake", bank)


def test_repeat_follows_only_a_win_and_pays_it_three_more_times_at_most():
    always = {"repeat_chance": 1}
    lost = machine("higher", start="higher-lower", stack="7s 7c", tuning=always)
    assert lost.report()["phase"] == "stake"
    game = machine("collect", start="cash-accumulator", stake=30, tuning=always)
    for _ in range(3):
        stop_on(game, game.view().feature.row.index("yes"))
    assert facts(game, "phase", "bank") == ("stake", 120)


@pytest.mark.parametrize(
    ("answer", "shield", "bank", "shield_left"),
    [("no", True, 1230, True), ("zap", False, 930, False), ("zap", True, 1230, False)],
)
def test_the_zapper_takes_a_quarter_rounded_down_unless_shielded(answer, shield, bank, shield_left):
    game = machine(start="repeat", bank=1230)
    keep(game, shield=shield)
    stop_on(game, game.view().feature.row.index(answer))
    assert facts(game, "phase", "bank") == ("stake", bank)
    assert game.view().kept.shield is shield_left


def test_repeat_may_be_declined_while_its_light_runs():
    assert facts(machine("start", "pass", start="repeat"), "phase", "bank") == ("stake", 0)


@pytest.mark.parametrize("start", LIGHTS)
def test_a_light_stops_on_the_cell_that_the_view_shows(start):
    game = machine("start", start=start, stake=100)
    light = light_of(game.view())
    for frame in [*range(light.lap + 5), 999_999_999]:
        _, events = game.rules.step(game.state, f"stop {frame}")
        assert events[0] == Stopped(light.cell_at(frame), frame)


@pytest.mark.parametrize("start", LIGHTS)
def test_stopping_at_once_neither_wins_nor_is_zapped(start):
    for deal in range(1, 30):
        game = machine("start", "stop 0", start=start, bank=1000, deal=deal)
        assert facts(game, "phase", "cash", "bank") == ("stake", 100, 1000)


@pytest.mark.parametrize("start", [*LIGHTS, "find-the-ace", "chase-the-ace"])
def test_starting_again_deals_afresh_with_nothing_won_or_lost(start):
    game, seen = machine(start=start), set()
    for _ in range(20):
        assert movements(play(game, "start")) == []
        assert game.report()["phase"] == start
        seen.add(game.view().feature)
    assert len(seen) > 1

from itertools import pairwise

import pytest

from cabinet.cards.card import ACE
from cabinet.cartridges.poker_mania.rules import Phase, terms_of
from cabinet.cartridges.poker_mania.rules.chase_the_ace import Face
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES
from cabinet.cartridges.poker_mania.rules.timing import Stopped, light_of
from tests.cartridges.poker_mania.machine import facts, keep, machine, movements, play, stop_on

TWO_PAIR = "9s 9c 3d 3h 2s"
LIGHTS = ["gamble", "skill-cash", "cash-accumulator", "repeat"]


def gain(game):
    return game.view().purse.funds - 100


def offers(bank, revision):
    options = {"stack": TWO_PAIR, "bank": bank, "revision": revision}
    games = (machine("stake 10", "draw", deal=deal, **options) for deal in range(1, 101))
    return [game.view().feature.games for game in games]


@pytest.mark.parametrize(("revision", "picks"), [(1, 50), (2, 25)])
def test_the_machine_picks_until_the_bank_is_over_50_pounds(revision, picks):
    assert set(offers(5000 - 30, revision)) == {(game,) for game in SUB_GAMES}
    assert offers(5010 - 30, revision).count(SUB_GAMES) == pytest.approx(picks, rel=0.3)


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
    ("cards", "calls", "gains"),
    [
        ("2s 9c 4d Kh 3s 8c", "higher lower higher lower higher", [80, 100]),
        ("2s 9c 4d Kh 3s 2c", "higher lower higher lower higher", [0, 0]),
        ("Ks Ac Kd Ah 2s Ad", "higher higher lower lower lower", [80, 100]),
        ("2s 9c 4d 3h", "higher lower higher", [0, -20]),
        ("2s 9c 4d Qh Ks", "higher lower higher lower", [0, 0]),
        ("7s 7c", "higher", [0, -20]),
        ("7s 7c", "lower", [0, -20]),
        ("As Ac", "lower", [0, -20]),
    ],
)
def test_higher_lower(cards, calls, gains):
    games = [machine(*calls.split(), start="higher-lower", stack=cards, revision=n) for n in (1, 2)]
    assert [(game.report()["phase"], gain(game)) for game in games] == [("stake", n) for n in gains]


def test_in_revision_1_higher_lower_opens_on_a_middling_card_at_the_top_stake():
    def first_ranks(stake):
        games = (
            machine(start="higher-lower", stake=stake, deal=deal, revision=1)
            for deal in range(1, 100)
        )
        return {game.view().feature.cards[0].rank for game in games}

    assert first_ranks(10) == set(range(2, 15))
    assert first_ranks(100) == {7, 8, 9}


@pytest.mark.parametrize(("revision", "top"), [(1, 40), (2, 30)])
def test_the_prize_for_finding_the_ace_runs_down_to_a_fine(revision, top):
    game = machine("start", start="find-the-ace", revision=revision)
    lineup = game.view().feature.layout
    (ace,) = (place for place, card in enumerate(lineup.cards, 1) if card.rank == ACE)

    def prize(move):
        return game.rules.step(game.state, move)[0].view.purse.funds - 100

    frames = range(lineup.reveal_frame, lineup.last_frame + 1)
    prizes = [prize(f"pick {ace} {frame}") for frame in frames]
    assert list(dict.fromkeys(prizes)) == list(range(top, -20, -10))
    assert prizes == sorted(prizes, reverse=True)
    assert prize(f"pick {ace} {frames[0] - 1}") == -10
    assert prize(f"pick {ace % 5 + 1} {frames[0]}") == prize("timeout") == -10
    assert game.refusal(f"pick {ace} {frames[-1] + 1}") == f"time ran out on frame {frames[-1]}"


@pytest.mark.parametrize("deal", range(1, 6))
@pytest.mark.parametrize(("revision", "prize"), [(1, 40), (2, 30)])
def test_chase_the_ace_pays_for_the_card_that_was_followed(deal, revision, prize):
    game = machine("start", start="chase-the-ace", deal=deal, revision=revision)
    chase = game.view().feature.layout
    for slot, face in enumerate(chase.faces):
        for swap in chase.swaps:
            slot = sum(swap) - slot if slot in swap else slot
        game.play(f"pick {slot + 1} {chase.ready_frame}")
        assert gain(game) == {Face.ACE: prize, Face.BOMB: -20, Face.BLANK: 0}[face]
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
    assert facts(game, "phase", "cash", "bank") == ("stake", 100 + min(prize, 0), max(prize, 0))


@pytest.mark.parametrize(
    ("revision", "hits", "then", "gained"),
    [
        (1, 0, "collect", 10),
        (1, 0, "miss", 0),
        (1, 3, "collect", 80),
        (1, 4, "miss", 0),
        (1, 5, "", 320 + 250),
        (2, 0, "miss", -10),
        (2, 1, "miss", 0),
        (2, 1, "collect", 10),
        (2, 4, "collect", 80),
        (2, 5, "", 100 + 150),
    ],
)
def test_the_accumulator_grows_until_a_miss(revision, hits, then, gained):
    game = machine(start="cash-accumulator", revision=revision)
    for _ in range(hits):
        stop_on(game, game.view().feature.target)
    if then == "miss":
        stop_on(game, (game.view().feature.target + 1) % 5)
    elif then:
        game.play(then)
    assert (game.report()["phase"], gain(game)) == ("stake", gained)


def test_repeat_follows_only_a_win_and_pays_it_three_more_times_at_most():
    always = {"repeat_chance": 1}
    lost = machine("higher", start="higher-lower", stack="7s 7c", tuning=always)
    assert lost.report()["phase"] == "stake"
    game = machine(start="cash-accumulator", stake=30, tuning=always)
    stop_on(game, game.view().feature.target)
    game.play("collect")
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
        fine = 10 * (start == "cash-accumulator")
        assert facts(game, "phase", "cash", "bank") == ("stake", 100 - fine, 1000)


@pytest.mark.parametrize("start", [*LIGHTS, "find-the-ace", "chase-the-ace"])
def test_starting_again_deals_afresh_with_nothing_won_or_lost(start):
    game, seen = machine(start=start), set()
    for _ in range(20):
        assert movements(play(game, "start")) == []
        assert game.report()["phase"] == start
        seen.add(game.view().feature)
    assert len(seen) > 1


@pytest.mark.parametrize(("revision", "unranked"), [(1, False), (2, True)])
def test_a_second_fresh_deal_of_the_ace_games_takes_a_game_off_the_top_twenty(revision, unranked):
    game = machine("start", "start", "timeout", start="find-the-ace", revision=revision)
    assert game.outcome().unranked == "only beaten games are ranked"
    chase = machine("start", start="chase-the-ace", revision=revision).view()
    game.state = game.state._replace(view=chase._replace(fresh_deals=game.view().fresh_deals))
    game.play("start")
    assert ("dealt afresh 2 times" in game.outcome().unranked) == unranked


def test_a_light_may_be_started_again_any_number_of_times():
    assert not machine(*["start"] * 5, start="skill-cash", sprint=True).outcome().unranked


def every_gain(rules, state, phase):
    """What each way of playing a timing game to its end gains, in pence."""
    if state.view.phase is not phase:
        return {state.view.purse.funds - 1000}
    moves, feature = rules.legal_moves(state), state.view.feature
    if light := light_of(state.view):
        moves = [f"stop {end - 1}" for end in light.ends]
    elif getattr(feature, "layout", None):
        moves = [move for move in moves if move != "start"]
    ends = (rules.apply(state, move)[0] for move in moves if move != "pass")
    return set().union(*(every_gain(rules, end, phase) for end in ends))


@pytest.mark.parametrize("stake", [10, 100])
@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize("phase", SUB_GAMES, ids=lambda phase: phase.value)
def test_the_terms_are_just_what_a_play_can_pay_or_take(phase, revision, stake):
    for deal in range(1, 7 if phase is Phase.SKILL_CASH else 2):
        game = machine(start=phase.value, stake=stake, cash=1000, deal=deal, revision=revision)
        prizes, jackpot, fines = terms_of(game.view())
        stated = {*prizes[:-1], prizes[-1] + jackpot, *(-pence for _, pence in fines)}
        assert every_gain(game.rules, game.state, phase) - {0} == stated
        # So passing, which gains nothing, is neither always worse than playing nor always better.
        assert revision == 1 or min(stated) < 0 < max(stated)


def test_an_offer_states_the_terms_of_the_board_that_will_come():
    boards = set()
    for deal in range(1, 60):
        game = machine("stake 30", "draw", stack=TWO_PAIR, bank=6000, deal=deal)
        for phase, terms in zip(*game.view().feature, strict=True):
            state, _ = game.rules.step(game.state, f"play {phase.value}")
            assert terms_of(state.view) == terms
            boards |= {terms.prizes[-1]} if phase is Phase.SKILL_CASH else set()
    assert boards == {90, 120, 150}


def test_there_is_nothing_to_collect_until_the_accumulator_is_too_far_on_to_pass():
    game = machine(start="cash-accumulator")
    assert game.rules.legal_moves(game.state) == ["start", "pass"]
    stop_on(game, game.view().feature.target)
    assert game.rules.legal_moves(game.state) == ["collect", "start"]

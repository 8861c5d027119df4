import gzip
from functools import cache
from itertools import permutations
from statistics import mean, stdev
from struct import iter_unpack

import pytest

from cabinet.cards.card import FULL_PACK, parse, spell
from cabinet.cards.grid import CELLS, DIAGONAL, score, with_card
from cabinet.cards.luck import Luck
from cabinet.cartridges.five_squared.coach import FiveSquaredCoach, network, network_inputs
from cabinet.cartridges.five_squared.coach.mistakes import explanation
from cabinet.cartridges.five_squared.coach.reasons import why_flip, why_place
from cabinet.cartridges.five_squared.rules import View
from cabinet.core.thought import conclude
from tests.cartridges.five_squared.games import new_game, place, stacked

COACH = FiveSquaredCoach()
WEIGHTS = network.WEIGHTS_FILE


def advise(view):
    return conclude(COACH.advise(view))


@cache
def played(deal, carelessness=0.0):
    """Each turn's view, legal moves, advice and move, and the final score."""
    game, luck, turns = new_game(deal=deal), Luck(deal, "carelessness"), []
    while not game.over:
        advice = advise(game.view())
        choice = luck.pick(advice.choices) if luck.chance(carelessness) else advice.choices[0]
        turns.append((game.view(), game.rules.legal_moves(game.state), advice, choice))
        game.play(choice.move)
    return turns, game.outcome().score


def some_turns():
    return [turn for deal in range(1, 16) for care in (0.0, 1.0) for turn in played(deal, care)[0]]


def showing(card=None, flips=0, **cards):
    """A view with cards on the named cells."""
    grid = (None,) * len(CELLS)
    for name, text in cards.items():
        grid = with_card(grid, CELLS[name], *parse(text))
    face_down = tuple(cell for cell in DIAGONAL if grid[cell] is None)
    shown = parse(card)[0] if card else None
    return View(grid, face_down, shown, grid.count(None) - len(face_down), flips)


def bits(text):
    return sum(1 << card for card in parse(text))


def test_advice_ranks_every_legal_move_and_fits_the_screen():
    for _, legal, advice, _ in some_turns():
        assert sorted(choice.move for choice in advice.choices) == sorted(legal)
        values = [choice.value for choice in advice.choices]
        assert values == sorted(values, reverse=True)
        assert advice.says.startswith(advice.choices[0].move[-2:] + ": ")
        assert len(advice.says) <= 90
        assert all(len(choice.words) <= 30 for choice in advice.choices)


def test_hidden_cards_change_no_advice():
    games = [new_game(stacked("2h 9s 5d", "3c 8d Jh Ks Qc"), 1)]
    games.append(new_game(stacked("2h 9s 5d", "5s 5c 5h 2d 9d"), 2))
    for game in games:
        place(game, "A1", "B2")
    assert advise(games[0].view()) == advise(games[1].view())


def test_the_coach_plays_well_and_its_values_come_true():
    """A game's luck is the sum of its surprises, and fair values make them average nothing."""
    games = [played(deal) for deal in range(1, 241)]
    scores = [final for _, final in games]
    assert mean(scores) > 700
    for turn in (0, 6, 12, 18):
        misses = [final - turns[turn][3].value for turns, final in games]
        assert abs(mean(misses)) < 3 * stdev(misses) / len(misses) ** 0.5


def test_the_prices_of_mistakes_add_up_to_what_they_lose():
    misses, prices = [], []
    for deal in range(1, 61):
        turns, final = played(deal, 1.0)
        prices.append(sum(advice.choices[0].value - made.value for _, _, advice, made in turns))
        misses.append(final + prices[-1] - turns[0][2].choices[0].value)
    assert mean(prices) > 400
    assert abs(mean(misses)) < 0.1 * mean(prices)


def test_values_called_exact_agree_with_brute_force():
    checked = 0
    for view, _, advice, _ in some_turns():
        if not advice.exact or view.grid.count(None) - bool(view.card) > 2:
            continue
        for choice in advice.choices:
            cell = CELLS[choice.move[-2:]]
            grid = with_card(view.grid, cell, view.card) if view.card else view.grid
            endings = map(iter, permutations(view.unseen, grid.count(None)))
            scores = [score(tuple(card or next(end) for card in grid)) for end in endings]
            assert choice.value == pytest.approx(mean(scores))
            checked += 1
    assert checked > 40


def test_values_are_exact_only_when_no_choice_is_left_to_make():
    for view, _, advice, _ in some_turns():
        assert advice.exact == (view.cards_left <= (2 if view.card else 1))


def test_suits_and_the_turn_of_the_grid_make_no_difference():
    first = advise(showing("9h", A1="9s", A2="4s", C2="Kh", D3="Td"))
    second = advise(showing("9c", A1="9d", B1="4d", B3="Kc", C4="Th"))
    assert [choice.value for choice in first.choices] == [choice.value for choice in second.choices]


def test_no_order_of_flips_is_a_mistake_when_all_must_turn():
    view = showing(flips=2, A5="2s", B4="7d", C3="Kh", D1="9c", D3="9h", D4="9s")
    assert len({choice.value for choice in advise(view).choices}) == 1


def test_it_completes_a_royal_flush():
    """With the nine of hearts gone, the best else is a flush and a third ace."""
    advice = advise(showing("Ah", A1="Th", A2="Jh", A3="Qh", A5="Kh", C1="As", C2="Ad", E2="9h"))
    assert advice.says == "A4: it makes a royal flush."
    assert advice.choices[0].value - advice.choices[1].value > 700


def test_it_counts_the_outs_that_are_still_live():
    def cost_of_spoiling_the_royal(elsewhere):
        view = showing("3c", A1="Th", A2="Jh", A3="Qh", A5="Ah", E5=elsewhere)
        choices = advise(view).choices
        return choices[0].value - next(c.value for c in choices if c.move == "place A4")

    # What the two moves came to, each played out on the same 180 packs.
    assert cost_of_spoiling_the_royal("Ks") == pytest.approx(1032 - 638, abs=60)
    assert cost_of_spoiling_the_royal("Kh") == pytest.approx(837 - 647, abs=60)


@pytest.mark.parametrize("line", ["Th Jh Qh Ah", "6h 7h 8h 9h"])
def test_it_does_not_settle_early_for_a_flush(line):
    """Sixteen of 47 unseen cards are to come: a third of 1,250, or half of 750, beats 225."""
    cards = dict(zip(("A1", "A2", "A3", "A5"), line.split(), strict=True))
    assert advise(showing("2h", **cards)).choices[0].move != "place A4"


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ({"B1": "9s", "A2": "2h"}, "it pairs the nines and keeps the hearts together"),
        ({"B1": "9s", "A2": "9d"}, "it pairs the nines in both its row and its column"),
        ({"B1": "9s", "B3": "9d"}, "it makes three nines"),
        ({"B1": "7h", "B3": "Jh"}, "it builds a straight flush in hearts"),
        ({"B1": "7h", "B3": "Jh", "E5": "8h"}, "it keeps the hearts together"),
        ({"B1": "7s", "B3": "Jh"}, "it keeps a straight open"),
        ({"B1": "2s"}, "it starts a new column"),
        ({"B1": "2s", "A2": "Kd"}, "it does the least harm"),
    ],
)
def test_reasons_for_placing_the_nine_of_hearts_on_b2(cards, reason):
    view = showing("9h", **cards)
    assert why_place(view, CELLS["B2"], view.card) == reason


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("A5", "it shows whether the hearts in its row can be a flush"),
        # A nine would match here, but so it would on A5, and a two as well.
        ("E1", "it shows what to collect in its row and column"),
        ("C3", "it shows what to collect in its row and column"),
    ],
)
def test_reasons_for_flipping(cell, reason):
    assert why_flip(showing(flips=1, A1="9h", A2="2h", B1="9s"), CELLS[cell]) == reason


@pytest.mark.parametrize(
    ("cards", "made", "habit", "why"),
    [
        ({"A3": "2s", "B3": "8s"}, "E3", "spoiling", "ends the flush draw in column 3"),
        (
            {"C1": "5s", "C2": "6s", "C4": "7s"},
            "C5",
            "spoiling",
            "ends the straight flush draw in row C",
        ),
        (
            {"B1": "9s", "B3": "9d"},
            "D4",
            "no-match",
            "misses 100 points; on B2 it makes three nines",
        ),
        ({"D1": "9s"}, "D4", "grabbing", "takes 25 points now, but costs more later"),
        ({"A2": "2h"}, "D4", "scattering", "is parted from the other hearts"),
        ({"D1": "Ks", "D3": "Kd"}, "D4", "crowding", "takes a cell from the kings in row D"),
        ({"B1": "2c", "A2": "Kd"}, "D4", "spending", "uses up row D, which was empty"),
        (
            {"A2": "2h", "B1": "2c", "E3": "Kd"},
            "E2",
            "spending",
            "takes a cell from row E, which can do better; on B2 it does the least harm",
        ),
    ],
)
def test_why_the_nine_of_hearts_is_worse_elsewhere_than_on_b2(cards, made, habit, why):
    found = explanation(showing("9h", **cards), CELLS["B2"], CELLS[made])
    assert found.habit == habit
    assert found.why.startswith(f"On {made} the 9♥ {why}")


def test_every_mistake_is_explained_in_one_line():
    explanations = [
        conclude(COACH.explain(view, advice, worse))
        for view, _, advice, _ in some_turns()
        for worse in advice.choices[1:]
    ]
    assert max(len(each.why) for each in explanations) <= 110
    assert {each.habit for each in explanations} == set(COACH.habits)


def test_the_chance_of_another_flip_is_a_reason_where_it_is_the_best():
    view = showing(flips=1, A1="9h", A2="2c", B1="9s")
    assert why_flip(view, CELLS["A5"]) == "it has the best chance of another flip, 5 in 49"


@pytest.mark.parametrize(
    ("loss", "words"),
    [(0.2, "under 1 point"), (1.2, "1 point"), (30.6, "31 points"), (1024.0, "1,024 points")],
)
def test_prices(loss, words):
    assert COACH.price(showing("9h"), loss) == words


def test_a_thought_dropped_while_the_weights_load_does_no_harm():
    coach, view = FiveSquaredCoach(), showing("9h", A1="9s")
    thought = coach.advise(view)
    for _ in range(100):
        next(thought)
    thought.close()
    assert conclude(coach.advise(view)) == advise(view)


@pytest.mark.parametrize(
    ("line", "gone", "want", "wanted"),
    [
        ("5s 6d 7c 8h", "4s 4c 9d", "TO_A_STRAIGHT", "4d 4h 9s 9c 9h"),
        ("As 2d 3c 4h", "5s", "TO_A_STRAIGHT", "5c 5d 5h"),
        ("Ks Ad 2c", "", "TO_A_STRAIGHT", ""),
        ("2h 7h 9h Kh", "3h 4h 5h 6h 8h Th", "TO_A_FLUSH", "Jh Qh Ah"),
        ("2h 7h Kh", "3h 4h 5h 6h 8h 9h Th Jh Qh", "TO_A_FLUSH", ""),
        ("6h 7h 8h", "4h Th", "TO_A_STRAIGHT_FLUSH", "5h 9h"),
        ("6h 6d 8h", "6s 8s", "TO_A_SET", "6c"),
        ("6h 6d 8h", "6s 8s", "TO_PAIR", "8c 8d"),
    ],
)
def test_a_line_wants_only_cards_that_can_help_it(line, gone, want, wanted):
    unseen = bits(spell(FULL_PACK)) - bits(line) - bits(gone)
    wants = network_inputs.describe(bits(line), network_inputs.FACE_UP, unseen, 15).wants
    assert wants[getattr(network_inputs, want)] == bits(wanted)


def test_packed_vectors_work_like_plain_ones():
    unit, narrow, wide = 1 << network.FRACTION_BITS, network.Lanes(3), network.Lanes(6)
    packed = 3 * wide.pack([5, -7, 0, -1, 900, 2]) - wide.pack([1, 1, 1, -9, 1, 6])
    parts = narrow.split(packed * unit, 2)
    assert [narrow.positive(part) for part in parts] == [(14, 0, 0), (6, 2699, 0)]


def test_the_weights_are_small_and_fill_the_tables():
    assert WEIGHTS.stat().st_size < 200_000
    numbers = list(iter_unpack("<h", gzip.decompress(WEIGHTS.read_bytes())))
    assert len(numbers) == sum(rows * width for rows, width in network.TABLES.values())

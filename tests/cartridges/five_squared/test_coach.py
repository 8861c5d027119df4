import re
from functools import cache
from itertools import permutations
from statistics import mean, stdev

import pytest

from cabinet.cards.card import parse
from cabinet.cards.grid import CELLS, DIAGONAL, score, with_card
from cabinet.cards.luck import Luck
from cabinet.cartridges.five_squared.coach.advice import FiveSquaredCoach
from cabinet.cartridges.five_squared.rules.game import View
from cabinet.core.game import play_out
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from tests.cartridges.five_squared.games import new_game, place, stacked
from tests.tiers import size, slow

COACH = FiveSquaredCoach()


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
    return [
        turn
        for deal in range(1, size(9, 16))
        for care in (0.0, 1.0)
        for turn in played(deal, care)[0]
    ]


def showing(card=None, flips=0, **cards):
    """A view with cards on the named cells."""
    grid = (None,) * len(CELLS)
    for name, text in cards.items():
        grid = with_card(grid, CELLS[name], *parse(text))
    face_down = tuple(cell for cell in DIAGONAL if grid[cell] is None)
    shown = parse(card)[0] if card else None
    return View(grid, face_down, shown, grid.count(None) - len(face_down), flips)


def test_advice_ranks_every_legal_move_and_fits_the_screen():
    for _, legal, advice, _ in some_turns():
        assert sorted(choice.move for choice in advice.choices) == sorted(legal)
        values = [choice.value for choice in advice.choices]
        assert values == sorted(values, reverse=True)
        assert advice.choices[0].move[-2:] in advice.says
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
    games = [played(deal) for deal in range(1, size(7, 31))]
    scores = [final for _, final in games]
    assert mean(scores) > size(500, 620)
    for turn in (0, 6, 12, 18):
        misses = [final - turns[turn][3].value for turns, final in games]
        assert abs(mean(misses)) < 3 * stdev(misses) / len(misses) ** 0.5


@slow
def test_the_prices_of_mistakes_add_up_to_what_they_lose():
    misses, prices = [], []
    for deal in range(1, 16):
        turns, final = played(deal, 1.0)
        prices.append(sum(advice.choices[0].value - made.value for _, _, advice, made in turns))
        misses.append(final + prices[-1] - turns[0][2].choices[0].value)
    assert mean(prices) > 400
    assert abs(mean(misses)) < 0.2 * mean(prices)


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
    assert checked > 20


def test_values_are_exact_only_when_no_choice_is_left_to_make():
    for view, _, advice, _ in some_turns():
        assert advice.exact == (view.cards_left <= (2 if view.card else 1))


def test_suits_and_the_turn_of_the_grid_make_no_difference():
    first = advise(showing("9h", A1="9s", A2="4s", C2="Kh", D3="Td"))
    second = advise(showing("9c", A1="9d", B1="4d", B3="Kc", C4="Th"))
    values = [[choice.value for choice in each.choices] for each in (first, second)]
    assert values[0] == pytest.approx(values[1])


def test_no_order_of_flips_is_a_mistake_when_all_must_turn():
    view = showing(flips=2, A5="2s", B4="7d", C3="Kh", D1="9c", D3="9h", D4="9s")
    assert len({choice.value for choice in advise(view).choices}) == 1


def test_it_completes_a_royal_flush():
    """With the nine of hearts gone, the best else is a flush and a third ace."""
    advice = advise(showing("Ah", A1="Th", A2="Jh", A3="Qh", A5="Kh", C1="As", C2="Ad", E2="9h"))
    assert advice.says == "A4 makes a royal flush in row A."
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
    ("loss", "words"),
    [(0.2, "under 1 point"), (1.2, "1 point"), (30.6, "31 points"), (1024.0, "1,024 points")],
)
def test_prices(loss, words):
    assert COACH.price(showing("9h"), loss) == words


def explained(view, made):
    advice = advise(view)
    choice = next(each for each in advice.choices if each.move.endswith(made))
    return conclude(COACH.explain(view, advice, choice))


@pytest.mark.parametrize(
    ("cards", "made", "habit", "words"),
    [
        (
            {"A3": "2s", "B3": "8s", "D3": "Ks"},
            "E3",
            "spoiling",
            r"On E3, column 3's flush falls from \d\d% to 0%",
        ),
        (
            {"B1": "9s", "B3": "9d"},
            "D4",
            "no-match",
            "makes three nines in row B and earns 2 flips",
        ),
        (
            {"A2": "2h", "B2": "Qh", "D2": "4h"},
            "E4",
            "scattering",
            "column 2's flush rises",
        ),
    ],
)
def test_why_the_nine_of_hearts_is_worse_there(cards, made, habit, words):
    found = explained(showing("9h", **cards), made)
    assert found.habit == habit
    assert re.search(words, found.why)


def test_every_mistake_is_explained_in_one_line():
    explanations = [
        conclude(COACH.explain(view, advice, worse))
        for view, _, advice, _ in some_turns()
        for worse in advice.choices[1:]
        if advice.choices[0].value - worse.value >= COACH.margin(view, advice)
    ]
    assert max(len(each.why) for each in explanations) <= 110
    assert {each.habit for each in explanations} == set(COACH.habits)


def test_a_near_tie_is_a_fine_move_with_no_blame():
    game = new_game(deal=1)
    place(game, "A1", "E5")
    review = Review(game)
    conclude(review.think())
    assert [each.is_good for each in review.judged] == [True, True]
    assert not review.worst and review.trail == "00"


def test_the_rule_of_thumb_plays_between_the_novice_and_the_coach():
    def rating(player):
        reviews = [Review(conclude(play_out(new_game(deal=deal), player))) for deal in (1, 2, 3)]
        return mean(conclude(review.think()) or review.rating for review in reviews)

    assert rating("novice") < rating("thumb") < 98


def test_equal_moves_tie_exactly_so_that_every_python_picks_the_same():
    """On an empty grid every free cell is alike."""
    for deal in range(1, 6):
        game = new_game(deal=deal)
        choices = conclude(game.cartridge.coach.advise(game.view())).choices
        assert len(choices) == 20 and len({each.value for each in choices}) == 1

"""What the coach says of a match: its par, its reasons, and the manual's advice."""

from itertools import pairwise
from math import comb
from statistics import fmean, stdev

import pytest

from cabinet.cards.card import ACE, KING, QUEEN, parse
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cartridges.cpoker.cartridge import CARTRIDGE
from cabinet.cartridges.cpoker.coach.advice import BEST_CHANCES, win_chances
from cabinet.cartridges.cpoker.coach.opponents import CAST
from cabinet.cartridges.cpoker.rules.game import View, discard_move
from cabinet.core.game import play_out
from cabinet.core.manual import manual_of
from cabinet.core.review import Review, grade_of
from cabinet.core.thought import conclude
from tests.cartridges.cpoker.games import game
from tests.tiers import slow
from tools.count_spreads import deals

COACH = CARTRIDGE.coach


def reviewed(deal, player, opponent="classic"):
    played = conclude(play_out(game({"opponent": opponent}, deal=deal), player))
    review = Review(played)
    conclude(review.think())
    return played.outcome().score, review


@pytest.mark.parametrize("opponent", CAST)
@slow
def test_par_is_the_best_chance_over_every_deal(opponent):
    best = sum(
        count * max(conclude(win_chances(hand, opponent)).values()) for hand, count in deals()
    )
    assert BEST_CHANCES[opponent] == pytest.approx(best / comb(32, 5), abs=0.00005)


@pytest.mark.parametrize(("player", "opponent"), [("novice", "rookie"), ("expert", "shark")])
@slow
def test_the_score_splits_and_luck_averages_nought(player, opponent):
    games = [reviewed(deal, player, opponent) for deal in range(1, 101)]
    for score, review in games:
        assert score == pytest.approx(review.par - review.loss + review.luck)
    luck = [review.luck for _, review in games]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_the_simulated_players_earn_their_grades():
    ratings = (
        fmean(reviewed(deal, player)[1].rating for deal in range(1, 21))
        for player in ("random", "novice", "regular", "expert")
    )
    assert [grade_of(COACH, each) for each in ratings] == ["Beginner", "Casual", "Good", "Master"]


def test_the_expected_score_counts_the_rounds_played_and_to_come():
    played = conclude(play_out(game({"opponent": "rookie"}), "random"))
    played.rewind(38)
    advice = conclude(COACH.advise(played.view()))
    chance = max(conclude(win_chances(played.view().hand, "rookie")).values())
    assert advice.expected == pytest.approx(played.outcome().score + chance - (1 - chance))
    assert advice.says.endswith("against Rookie.")


@pytest.mark.parametrize(
    ("hand", "thrown", "habit", "why"),
    [
        # One of two queens or two kings, among 27 cards.
        (
            "Qs Qd Kc Kh 7s",
            "",
            "kicker",
            "By keeping 7♠, you end with a full house or better 0% of the time, not 15%.",
        ),
        (
            "8s 9d Tc Jh Qs",
            "8s",
            "breaking",
            "By throwing 8♠, you end with a straight or better 26% of the time, not 100%.",
        ),
        ("9s Td Jc Qh As", "9s Td Jc", "no-draw", None),
        ("7s 9s Js Ks Ad", "Ad", "chasing", None),
        ("7s 7d Qc Kh As", "Qc Kh As", "clinging", None),
        ("Ks Kd 7c 8h As", "7c 8h As", "no-kicker", None),
        ("7s 8d Tc Qh As", "7s 8d Tc Qh As", "odd-cards", None),
    ],
)
def test_a_mistake_has_a_habit_and_a_reason(hand, thrown, habit, why):
    view = View(parse(hand), rounds=1)
    advice = conclude(COACH.advise(view))
    made = next(each for each in advice.choices if each.move == discard_move(parse(thrown)))
    explanation = conclude(COACH.explain(view, advice, made))
    assert explanation.habit == habit
    assert explanation.why == (why or explanation.why)


def test_every_reason_fits_and_every_habit_is_named():
    mistakes = [each for deal in range(1, 31) for each in reviewed(deal, "random")[1].judged]
    explanations = [each.explanation for each in mistakes if not each.is_good]
    assert max(len(each.why) for each in explanations) <= 110
    assert {each.habit for each in explanations} == set(COACH.habits)


def by_the_manual(hand):
    """What its list keeps of a sorted hand."""
    matched = making(hand)
    odd = [card for card in hand if card not in matched]
    if hand_of(hand) > Hand.PAIR:
        return matched
    if matched and matched[0].rank == 7 and odd[-1].rank >= KING:
        return odd[-1:]
    if matched:
        return (*matched, odd[-1]) if odd[-1].rank == ACE else matched
    runs = ([card for card in hand if low <= card.rank < low + 4] for low in (10, 9, 8))
    high = hand[-2:] if hand[-2].rank >= QUEEN else hand[-1:]
    return next((run for run in runs if len(run) == 4), high)


@slow
def test_the_strategy_page_gives_the_coachs_numbers():
    def share(keep, kind=lambda hand: True):
        some = [(hand, count) for hand, count in deals() if kind(hand)]
        chances = (tables[hand][tuple(c for c in hand if c not in keep(hand))] for hand, _ in some)
        return fmean(chances, [count for _, count in some])

    def suited(hand):
        return [card for card in hand if sum(card.suit == other.suit for other in hand) == 4]

    def with_two_odd(hand):
        return [*making(hand), *[card for card in hand if card not in making(hand)][-2:]]

    def holding(made):
        return lambda hand: hand_of(hand) is made

    tables = {hand: conclude(win_chances(hand)) for hand, _ in deals()}
    guessing = fmean((fmean(tables[hand].values()) for hand, _ in deals()), [n for _, n in deals()])
    pair, two_pair = holding(Hand.PAIR), holding(Hand.TWO_PAIR)
    manual = " ".join(block.words for block in manual_of(CARTRIDGE))
    for words in (
        f"you take {share(by_the_manual):.1%} of rounds",
        f"The coach takes {BEST_CHANCES['classic']:.1%}, and discarding at random {guessing:.1%}",
        f"wins {share(making, two_pair):.0%} of rounds, and only {share(tuple, two_pair):.0%}",
        f"wins just {share(suited, lambda hand: suited(hand) and not hand_of(hand)):.0%}",
        f"takes {100 * (share(making, pair) - share(with_two_odd, pair)):.0f} points off",
    ):
        assert words in manual


def test_the_manual_shows_each_hand_in_cards():
    blocks = manual_of(CARTRIDGE)
    shown = {
        before.words.partition(":")[0].lower(): hand_of(parse(block.words, CARTRIDGE.pack))
        for before, block in pairwise(blocks[2:])
        if block.kind == "cards"
    }
    assert shown == {hand.words: hand for hand in Hand}

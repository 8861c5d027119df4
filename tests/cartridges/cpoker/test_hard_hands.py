"""Hard hands: ten rounds that each pose a question."""

from statistics import fmean

import pytest

from cabinet.cards.card import spell
from cabinet.cartridges.cpoker.cartridge import CARTRIDGE
from cabinet.cartridges.cpoker.coach.advice import HARD_CHANCES, win_chances
from cabinet.core.game import Game, play_out
from cabinet.core.options import BadOption
from cabinet.core.review import Review
from cabinet.core.thought import conclude


def match(deal, player="thumb"):
    return conclude(play_out(Game(CARTRIDGE, deal, CARTRIDGE.daily), player))


def hands_of(game):
    return [tuple(sorted(each.dealt)) for each in game.view().played]


def test_the_rule_of_thumb_is_wrong_in_about_half_of_ten_rounds():
    reviews = [Review(match(deal)) for deal in range(1, 21)]
    for review in reviews:
        conclude(review.think())
        assert review.decisions == 10 and review.game.outcome().unranked
    assert 4 <= fmean(review.well_chosen for review in reviews) <= 6


def test_a_deal_has_the_same_hands_for_ever_however_it_is_played():
    assert hands_of(match(7)) == hands_of(match(7, "random"))
    assert ", ".join(map(spell, hands_of(match(7)))) == (
        "7s 8s 9c Kh Ad, 7h Jc Qs Kh Ad, 8c Tc Qc Kc Ah, 7d 7h Js Qs Kc, 8d 9h Td Jh Ac, "
        "7c 8d 9d Jd Kd, 7h 8c 9d Tc Td, 7c 7h 8s Th Kh, 8c 9d Jd Qd Ac, 7h 8h Qc Qd As"
    )


def test_par_is_that_of_these_hands():
    hands = [hand for deal in range(1, 31) for hand in hands_of(match(deal))]
    for opponent, chance in HARD_CHANCES.items():
        best = fmean(max(conclude(win_chances(hand, opponent)).values()) for hand in hands)
        assert best == pytest.approx(chance, abs=0.01)


@pytest.mark.parametrize("more", [{"rounds": 20}, {"opponent": "friend"}, {"stack": "As"}])
def test_it_takes_no_option_that_would_change_its_hands(more):
    with pytest.raises(BadOption, match="hard hands are 10 rounds against the computer"):
        Game(CARTRIDGE, 1, {"hard": True, **more})

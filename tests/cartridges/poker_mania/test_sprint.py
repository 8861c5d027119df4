import pytest

from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules import Phase
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus, BonusWon
from cabinet.core.game import Game, play_out
from cabinet.core.options import BadOption
from cabinet.core.thought import conclude
from tests.cartridges.poker_mania.machine import facts, keep, machine, play

SPRINT = {"sprint": True}
NOTHING = "4s 5s Kd 8c 2c"


def at_hand(number, **options):
    """A Sprint whose next hand is that one."""
    game = machine(sprint=True, **options)
    game.state = game.state._replace(view=game.view()._replace(hands=number - 1))
    return game


def test_it_is_25_hands_from_5_pounds_scored_by_cash_and_bank():
    game = Game(CARTRIDGE, 1, SPRINT)
    assert facts(game, "cash", "bank", "score") == (500, 0, 500)
    conclude(play_out(game))
    assert facts(game, "over", "phase", "hands") == (True, "finished", 25)
    outcome = game.outcome()
    assert outcome.score == sum(facts(game, "cash", "bank")) > 500
    assert (outcome.table, outcome.unranked, outcome.measures) == ("sprint", "", {})
    assert CARTRIDGE.daily == SPRINT and not CARTRIDGE.is_practice(SPRINT)


def test_revision_1_has_none():
    with pytest.raises(BadOption, match="no option 'sprint'"):
        Game(CARTRIDGE, 1, SPRINT, revision=1)


def test_100_pounds_does_not_lead_to_pontoon():
    game = machine("stake 10", "draw", "pass", sprint=True, bank=9970, stack="9s 9c 3d 3h 2s")
    assert facts(game, "phase", "bank") == ("stake", 10000)


def test_it_ends_when_the_money_runs_out():
    game = machine("stake 10", "draw", sprint=True, cash=10, stack=NOTHING)
    assert facts(game, "phase", "score", "hands") == ("broke", 0, 1)


def test_a_free_hand_counts_and_the_last_hands_features_are_played_out():
    game = at_hand(25, stack="9s 9c 4d 3h 2s")
    keep(game, free_hand=70)
    play(game, "free", "draw")
    assert facts(game, "phase", "hands") == ("gamble", 25)
    game.play("collect")
    assert facts(game, "phase", "score") == ("finished", 570)


def test_a_bonus_on_the_last_hand_is_one_that_counts():
    for deal in range(1, 12):
        game = at_hand(25, stack=NOTHING, tuning={"bonus_chance": 1}, deal=deal)
        won = [event for event in play(game, "stake 10", "draw") if isinstance(event, BonusWon)]
        assert won == [BonusWon(Bonus.GIFT, 10)]


def fixed_move(game):
    """A move that depends on nothing from earlier hands."""
    moves = game.rules.legal_moves(game.state)
    if timed := [move for move in moves if move.startswith(("stop", "pick"))]:
        return timed[len(timed) // 3]
    return next((move for move in ("start", "draw 1 2") if move in moves), moves[0])


def story_of(hand, deal, player):
    """All that a hand shows, after the earlier ones were played by someone."""
    game = Game(CARTRIDGE, deal, {**SPRINT, "cash": 5000})
    while (game.view().hands, game.view().phase) != (hand - 1, Phase.STAKE):
        game.play(conclude(game.ask(CARTRIDGE.players[player])))
    # Nudges in store are a prize of an earlier hand, and change this one as they should.
    keep(game, nudges=0)
    bonuses, shown = game.report()["bonuses"], []
    game.play("stake 50")
    while game.view().phase is not Phase.STAKE:
        shown.append((game.view().phase, game.view().cards, game.view().feature))
        game.play(fixed_move(game))
    return shown, game.report()["bonuses"] - bonuses


def test_a_hand_has_the_same_cards_and_luck_however_the_earlier_ones_went():
    phases = set()
    for deal in range(1, 121):
        story = story_of(5, deal, "novice")
        assert story_of(5, deal, "reckless") == story
        phases |= {phase for phase, _, _ in story[0]}
    assert phases >= {Phase.LADDER, Phase.NUDGES, Phase.OFFER, Phase.SKILL_CASH}


def test_a_bonus_in_store_changes_no_other_bonus():
    def bonus(deal, **kept):
        game = machine(
            "stake 10", sprint=True, stack=NOTHING, deal=deal, tuning={"bonus_chance": 1}
        )
        keep(game, **kept)
        return next(event.bonus for event in game.play("draw") if isinstance(event, BonusWon))

    changes = {(bonus(deal), bonus(deal, shield=True)) for deal in range(1, 40)}
    assert {(was, now) for was, now in changes if was is not now} == {(Bonus.SHIELD, Bonus.GIFT)}


def test_nudges_from_store_do_not_shift_the_luck_of_the_ladder():
    kept = machine("stake 10", sprint=True, stack="4s 5d Kd 8c 2c")
    keep(kept, nudges=10)
    play(kept, "draw", "start", "stop 0", "nudge 1 up")
    dealt = machine("stake 10", "draw", "start", sprint=True, stack="9s 9c 4d 3h 2s")
    kept.play("start")
    assert kept.view().feature == dealt.view().feature

import json
from pathlib import Path

import pytest

from cabinet.cards.card import SHORT_PACK, parse
from cabinet.cards.grid import CELLS, DIAGONAL, score
from cabinet.cards.luck import Luck
from cabinet.cartridges.after_hours.cartridge import CARTRIDGE
from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.game import Career
from cabinet.cartridges.after_hours.rules.house_rules import HOUSE_RULES
from cabinet.cartridges.after_hours.rules.state import Phase
from cabinet.cartridges.after_hours.rules.terms import KITS, NightTerms, Token, terms_of
from cabinet.core.cartridge import PastGame
from cabinet.core.game import Game
from cabinet.core.options import BadOption
from cabinet.core.record import record_in
from cabinet.core.rules import IllegalMove
from tests.cartridges.after_hours.boards import change, deal, fill_grid, night, racks_of, stack
from tests.tiers import size

RULES = {rule.id: rule for rule in HOUSE_RULES}
SAMPLES = Path(__file__).parents[2] / "samples" / "after-hours-1" / "nights.jsonl"
EASY, HARD = 1, 10**6
HIDDEN = "7d 4c 9h Js 2d"


def on_grid(cards, **changes):
    game = night(**changes)
    deal(game)
    stack(game, cards)
    return game


def refused(game, move):
    with pytest.raises(IllegalMove) as reason:
        game.play(move)
    return str(reason.value)


def played(*targets, level=1):
    game = night(terms=terms_of(level)._replace(targets=targets))
    while game.view().phase is Phase.SHOP:
        fill_grid(game)
    return game


def test_released_nights_replay_to_the_same_end():
    for sample in map(json.loads, SAMPLES.read_text("utf-8").splitlines()[: size(3, None)]):
        assert Game.replayed(CARTRIDGE, record_in(sample["record"])).report() == sample["report"]


def test_with_no_chips_a_grid_scores_as_five_squared_does():
    game = night()
    fill_grid(game)
    [done] = game.view().finished
    assert done.score == score(done.board.grid) > 0


@pytest.mark.parametrize(
    ("targets", "level", "grids", "won"),
    [
        ((EASY,) * 6, 1, 6, True),
        ((EASY, HARD, EASY, EASY, EASY, EASY), 1, 6, True),
        ((HARD, EASY, HARD, EASY, EASY, EASY), 1, 3, False),
        ((EASY,) * 5 + (HARD,), 1, 6, False),
        ((EASY, HARD, EASY, EASY, EASY, EASY), 8, 2, False),
    ],
)
def test_one_miss_is_forgiven_but_not_the_last(targets, level, grids, won):
    game = played(*targets, level=level)
    facts = game.outcome().facts
    assert (len(facts["grids"]), facts["won"], game.over) == (grids, won, not won)
    assert game.outcome().score == sum(facts["grids"])


def test_a_winner_plays_on_against_doubling_targets_until_a_miss():
    game = played(*(EASY,) * 5, 25)
    game.play("stay")
    while not game.over:
        fill_grid(game)
    facts = game.outcome().facts
    assert facts["targets"][5:8] == [25, 50, 100]
    passes = [grid >= target for grid, target in zip(facts["grids"], facts["targets"], strict=True)]
    assert (facts["won"], passes[-1], all(passes[:-1])) == (True, False, True)


def test_a_grid_pays_for_a_miss_a_pass_and_a_double():
    plain = night()
    fill_grid(plain)
    total = plain.view().score
    for target, pay in zip((total + 1, total, total // 2), NightTerms().pay, strict=True):
        game = night(terms=NightTerms(targets=(target,) * 6))
        fill_grid(game)
        assert game.view().coins == game.view().finished[0].board.coins + pay


def test_cards_offers_and_hosts_do_not_depend_on_how_the_night_has_gone():
    def seen(spending):
        game, found = night(7, terms=NightTerms(targets=(EASY,) * 6), coins=200), []
        while game.view().phase is Phase.SHOP:
            view = game.view()
            for move in spending:
                game.play(move.format(line=view.number % 5 + 1))
            game.play("play")
            found.append((view.offers, view.rule, game.state.pack))
            fill_grid(game)
        return found

    thrifty = seen([])
    assert thrifty == seen(["reroll", "buy 1 {line}"])
    assert [rule.host for _, rule, _ in thrifty] == ["", "rookie", "", "classic", "", "shark"]


def test_the_shop_charges_moves_and_refunds():
    game = night(coins=30, offers=tuple(CHIPS[name] for name in ("wave", "ruby", "owl", "ivy")))
    for move in ("buy 1 b", "BUY 2 B", "move b 1 4", "sell B 1", "reroll", "reroll", "buy look"):
        game.play(move)
    wave, ruby, first = CHIPS["wave"].price, CHIPS["ruby"].price, NightTerms().first_reroll
    assert game.view().coins == 30 - wave - ruby + ruby // 2 - first - (first + 1) - 1
    assert game.view().racks == racks_of({"4": "wave"})


def test_the_shop_names_what_it_refuses():
    full = racks_of({"A": "ruby ruby ruby"})
    assert "3 chips already" in refused(night(racks=full), "buy 1 A")
    assert "only 3 chips" in refused(night(racks=full, terms=NightTerms(most_chips=3)), "buy 1 B")
    assert "you have 0" in refused(night(coins=0), "buy 1 A")
    assert "only 3 tokens" in refused(night(tokens=(Token.HOLD,) * 3), "buy look")
    assert "no offer 5" in refused(night(), "buy 5 A")
    assert "row B has no chip 1" in refused(night(), "sell B 1")
    assert "a move in the shop" in refused(night(), "place A1")


def test_a_grid_opens_with_two_flips_before_its_first_card():
    game = night(coins=0)
    game.play("play")
    assert (game.view().flips, game.view().card) == (2, None)
    game.play("flip C3")
    game.play("pocket")
    assert (game.view().coins, len(game.view().face_down), bool(game.view().card)) == (1, 4, True)


def test_a_flip_is_a_peek_or_a_coin_and_with_nothing_hidden_a_coin():
    game = on_grid(f"{HIDDEN} 7h 7s 7c", coins=0)
    game.play("place A1")
    game.play("place A2")
    assert "first" in refused(game, "place A3")
    game.play("flip A5")
    assert (game.view().grid[CELLS["A5"]], game.view().flips) == (parse("7d")[0], 2)
    game.play("pocket")
    game.play("pocket")
    change(game, face_down=())
    game.play("place A3")
    assert (game.view().coins, game.view().flips) == (3, 0)


def test_a_nudge_exchanges_two_cards_even_with_a_hidden_one():
    game = on_grid(f"{HIDDEN} 5d 6d 8c", tokens=(Token.NUDGE,) * 2)
    game.play("place A1")
    assert "on the grid already" in refused(game, "nudge down")
    game.play("nudge up")
    assert game.view().card == parse("7d")[0]
    fill_grid(game)
    grid = game.view().finished[0].board.grid
    assert (grid[CELLS["A5"]], len(set(grid))) == (parse("6d")[0], 25)


def test_a_look_shows_three_cards_and_a_hold_deals_the_next():
    game = on_grid(f"{HIDDEN} 5d 6h 8c Kd Ac", tokens=(Token.LOOK, Token.HOLD))
    assert game.view().ahead == ()
    game.play("look")
    assert game.view().ahead == parse("6h 8c Kd")
    game.play("hold")
    assert (game.view().card, *game.view().ahead) == parse("6h 8c Kd")
    assert "no Hold" in refused(game, "hold")
    fill_grid(game)
    assert parse("5d")[0] not in game.view().finished[0].board.grid


def test_the_view_holds_no_hidden_card():
    one, other = (
        on_grid(f"{hidden} 5d {later}")
        for hidden, later in ((HIDDEN, "6h"), ("As Ks Qs 3s 2s", "Th"))
    )
    assert one.view() == other.view()


def test_house_rules_that_change_the_play():
    def finished(rule):
        game = night(rule=RULES[rule], coins=0)
        fill_grid(game)
        return game, game.view().finished[0].board

    assert set(finished("short-pack")[1].grid) <= set(SHORT_PACK)
    assert sum(move.startswith("place") for move in finished("open-table")[0].moves) == 25
    assert finished("no-tips")[1].coins == 0
    game, board = finished("no-peeking")
    assert ("pocket" in game.moves, board.unturned, board.coins > 0) == (False, DIAGONAL, True)
    assert "can't be used" in refused(on_grid(HIDDEN, rule=RULES["fair-play"]), "nudge up")
    assert len(RULES) >= 12


def test_chips_earn_and_grow_when_a_grid_ends():
    game = night(racks=racks_of({"A": "hourglass", "C": "top-hat"}))
    fill_grid(game)
    chip, view = CHIPS["hourglass"], game.view()
    assert view.racks[0][0].number == chip.number + chip.step
    assert game.outcome().notes["hourglass"] == chip.number
    assert (
        view.coins == view.finished[0].board.coins + view.finished[0].pay + view.finished[0].earned
    )


@pytest.mark.parametrize("number", range(1, size(3, 30)))
def test_random_nights_never_double_a_card_or_go_into_debt(number):
    game = night(
        number, {"kit": Luck(number).pick(list(KITS))}, terms=NightTerms(targets=(EASY,) * 6)
    )
    luck = Luck(number, "test")
    while game.view().phase in (Phase.SHOP, Phase.GRID):
        legal = game.rules.legal_moves(game.state)
        verb = luck.pick(sorted({move.split()[0] for move in legal}))
        move = luck.pick([move for move in legal if move.startswith(verb)])
        assert CARTRIDGE.move_words(game.view(), move)
        game.play(move)
        assert game.view().coins >= 0
    assert [len(set(done.board.grid) - {None}) for done in game.view().finished] == [25] * 6


def test_each_level_adds_one_hardship():
    for level in range(2, 9):
        before, after = terms_of(level - 1), terms_of(level)
        assert sum(one != other for one, other in zip(before, after, strict=True)) == 1


@pytest.mark.parametrize(("options", "cause"), [({"level": 9}, "level"), ({"kit": "x"}, "kit")])
def test_a_bad_level_or_kit_is_named(options, cause):
    with pytest.raises(BadOption, match=cause):
        Game(CARTRIDGE, 1, options)


def test_levels_kits_and_the_book_come_from_past_nights():
    assert (Career([]).top_level, Career([]).nights_short_of("painter")) == (1, 1)
    career = Career(
        [
            PastGame({}, 900, {"won": 1, "wave": 500}),
            PastGame({"level": 2}, 700, {"won": 0, "wave": 200}),
        ]
    )
    assert (career.top_level, career.nights_short_of("landlord")) == (2, 0)
    assert career.record_of("wave") == (2, 1, 700, 500)


def test_a_won_night_leads_to_the_next_level():
    won, lost = played(*(EASY,) * 6).outcome(), played(*(HARD,) * 6).outcome()
    assert CARTRIDGE.sequel({"kit": "sleuth"}, won).options == {"kit": "sleuth", "level": 2}
    assert (CARTRIDGE.sequel({}, lost), CARTRIDGE.sequel({"level": 8}, won)) == (None, None)

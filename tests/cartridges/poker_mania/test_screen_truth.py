"""What the machine says is so."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules import SUB_GAMES, Phase, Verb, money_words, read_move
from cabinet.cartridges.poker_mania.rules.money import Moved
from cabinet.cartridges.poker_mania.rules.poker import Dealt
from cabinet.core.game import Game
from cabinet.ui import paint_cache
from tests.cartridges.poker_mania.hands import GAME, Hands, read
from tests.cartridges.poker_mania.machine import keep
from tools.gallery.poker_mania import MONEY, NOTHING, STAND, deal_offering, sit_down
from tools.rig import Rig

STARTS = ("poker", "pontoon", "gamble", "repeat", *(game.value for game in SUB_GAMES))


def any_move(game, luck):
    """Each kind of move is as likely as another, however many ways there are to make it."""
    kinds = {}
    for move in game.rules.legal_moves(game.state):
        kinds.setdefault(read_move(move).verb, []).append(move)
    if kinds.keys() & {Verb.STOP, Verb.PICK}:
        del kinds[Verb.START]
    return luck.pick(luck.pick(list(kinds.values())))


@settings(max_examples=40)
@given(
    deal=st.integers(1, 10_000),
    revision=st.sampled_from((1, 2)),
    start=st.sampled_from(STARTS),
    cash=st.sampled_from((10, 30, 120, 4000)),
    bank=st.sampled_from((0, 40, 2400, 9900)),
)
def test_each_tag_is_the_true_change_of_its_meter(hardware, deal, revision, start, cash, bank):
    rig, luck = Rig(), Luck("tags", deal)
    options = {"start": start, "cash": cash, "bank": bank, "stake": 50}
    sit_down(rig, game := Game(CARTRIDGE, deal, options, revision))
    change = {"CASH": 0, "BANK": 0}
    while len(game.moves) < 30 and not game.over:
        before, move = game.view().purse, any_move(game, luck)
        paid = []
        rig.table.listeners.append(paid.extend)
        rig.table.play(move)
        rig.table.listeners.pop()
        rig.screen.skip_animation()
        after = game.view().purse
        if any(isinstance(event, Moved | Dealt) for event in paid):
            change = {"CASH": after.cash - before.cash, "BANK": after.bank - before.bank}
        tags = {meter.title: meter.change for meter in rig.screen.renderer.meters()}
        assert {title: tags[title] for title in change} == change, game.moves


def test_a_pontoon_win_is_tagged_with_all_that_was_banked(rig, written):
    options = {"start": "pontoon", "stack": "2s 3d 4h 2c 9s Td 7c"}
    rig.start(GAME, options=options, moves=["stake 100", "buy 200", "buy 300"])
    Hands(rig).make("buy 400")
    rig.settle()
    assert {"-£4.00", "+£30.00"} <= read(rig, written)


def test_a_stake_that_the_bank_covers_takes_nothing_from_cash(rig, written):
    rig.start(GAME, options={"cash": 0, "bank": 500, "stake": 50})
    rig.key("SPACE")
    rig.settle()
    assert [
        (meter.title, meter.change) for meter in rig.screen.renderer.meters() if meter.change
    ] == [("BANK", -50)]
    assert "-£0.50" in read(rig, written)


def test_skill_cash_is_offered_with_the_prizes_and_fines_of_its_own_board(rig, written):
    options, boards = {**MONEY, "stack": "5c 6d 7s 8h 9c"}, set()
    for deal in range(1, 90):
        game = Game(CARTRIDGE, deal, options)
        for move in STAND:
            game.play(move)
        if game.view().feature.games != (Phase.SKILL_CASH,):
            continue
        sit_down(rig, game)
        written.clear()
        paint_cache.clear()
        rig.screen.mode.draw(0)
        sums = {words for words in written if words[0] in "£123456789"}
        rig.key("SPACE")
        boards.add(prizes := rig.table.view.feature.prizes)
        assert sums == {money_words(50 * abs(stakes)) for stakes in prizes if stakes}
    assert len(boards) > 2


def test_the_fuses_fine_is_stated_before_and_during_chase_the_ace(rig, written):
    options = {**MONEY, "stack": "5c 6d 7s 8h 9c"}
    rig.start(GAME, deal_offering(options, STAND, (Phase.CHASE_THE_ACE,)), options, STAND)
    assert {"A bomb, or no pick", "£1"} <= read(rig, written)
    rig.key("SPACE")
    rig.settle()
    assert "If the fuse runs out you are fined £1" in rig.status.message
    before = rig.table.view.purse.cash
    rig.until(lambda: rig.game.moves[-1] == "timeout")
    assert before - rig.table.view.purse.cash == 100


def test_kept_nudges_say_at_what_stake_they_play(rig):
    rig.start(GAME, options={**MONEY, "stack": NOTHING}, moves=["stake 50"])
    keep(rig.game, nudges=20)
    Hands(rig).make("draw")
    rig.settle()
    assert rig.screen.question.headline == "Bonus nudges, at a stake of 20p"


@pytest.mark.parametrize(
    ("stack", "at_stake", "pontoon_pays"),
    [("Kh 5d Qs 9c 8d", "30p", "+£1.20"), ("Kh 5d Qs 9c 6d Jd", "£1.30", "+£5.20")],
    ids=("lost", "carried"),
)
def test_pontoons_chart_is_for_the_coming_round(rig, written, stack, at_stake, pontoon_pays):
    rig.start(GAME, options={"start": "pontoon", "stack": stack}, moves=["stake 100"])
    hands = Hands(rig)
    hands.make("twist")
    rig.settle()
    hands.dial(30)
    assert {f"{at_stake} AT STAKE", pontoon_pays} <= read(rig, written)


def test_pontoons_prompt_names_just_the_moves_that_can_be_made(rig):
    for stack, cash, headline in (
        ("Kh Qd", 500, "20: stick, twist or buy?"),
        ("Kh Qd", 10, "20: stick or twist?"),
        ("Kh 2d", 500, "12: twist or buy?"),
    ):
        rig.start(
            GAME, options={"start": "pontoon", "stack": stack, "cash": cash}, moves=["stake 10"]
        )
        assert rig.screen.question.headline == headline
        for way in ("stick", "buy"):
            assert (way in rig.status.message.lower()) == (way in headline)


def test_running_out_with_a_carried_cashpot_says_that_it_comes_back(rig):
    options = {"start": "pontoon", "cash": 100, "stack": "Kh 5d Qs 9c 6d Jd"}
    rig.start(GAME, options=options, moves=["stake 100"])
    rig.key("SPACE")
    rig.settle()
    assert rig.screen.shown.meters.reading.cash == 100
    assert rig.screen.question.headline == "Back to poker, with the £1 cashpot as cash"

"""Two revisions of Poker Mania, with different pay tables, in one cabinet."""

import pytest

from cabinet.cards.hands import Hand
from cabinet.cartridges import load
from cabinet.cartridges.poker_mania.rules import PokerMania
from cabinet.core.game import Game
from cabinet.features.history.scores import ScoresPage
from cabinet.shell.play.finished import deal_items
from cabinet.shell.play.starting import Starter
from cabinet.store.standing import Kind, Standing
from tools.rig import keep_result

FOUR_ACES = {"stack": "As Ac Ad Ah 7c", "features": False}


class OneHand(PokerMania):
    """Any game ends, ranked, after its first hand."""

    def turn(self, state):
        return None if state.view.purse.bank else super().turn(state)

    def outcome(self, state):
        return super().outcome(state)._replace(unranked="")


@pytest.fixture
def cartridge():
    real = load("poker-mania")
    first = real.revisions[0].tuning
    pays = list(first.pay_table)
    pays[Hand.FOUR_OF_A_KIND] = 77
    second = first._replace(pay_table=tuple(pays))
    return real._replace(revisions=(OneHand(first, 1), OneHand(second, 2)))


def test_each_revision_has_its_own_top_twenty(rig, cartridge):
    for revision in (1, 2):
        game = Game(cartridge, revision, FOUR_ACES, revision)
        game.play("stake 10")
        game.play("draw")
        keep_result(rig.services.store, game, Standing(Kind.FRESH))
    rig.open(ScoresPage(rig.services, cartridge))
    tops = []
    for _ in range(6):
        # The coach's rows, on the empty tables, have no file.
        top = [each.score for each in rig.page.results if each.file]
        tops += [top] if top and top not in tops else []
        rig.key("RIGHT")
    assert tops == [[770], [100]]


@pytest.mark.parametrize(("revision", "odds"), [(1, "10"), (2, "77")])
def test_the_manual_and_another_go_keep_to_the_revision_in_hand(
    rig, cartridge, written, revision, odds
):
    rig.services.preferences.note("taught", cartridge.game, True)
    Starter(rig.services, cartridge).begin(1, FOUR_ACES, Standing(Kind.CHOSEN), revision)
    rig.frames()
    rig.key("ESCAPE")
    rig.choose("Manual")
    rig.key(*["RIGHT"] * 3)
    assert odds in written[written.index("Four of a kind") + 1]
    for again in (
        deal_items(rig.services, rig.game)[0].choose,
        lambda: rig.play.mode.again(rig.play.journal),
    ):
        again()
        assert rig.game.rules.revision == revision

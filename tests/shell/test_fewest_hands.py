"""A place that is won by a measure, and not by the score, counts like any other."""

from itertools import count

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game, play_out
from cabinet.core.record import Record
from cabinet.core.thought import conclude
from cabinet.features.kiosk.feature import GONE_SECONDS
from cabinet.shell.play.result import ResultWindow
from cabinet.store.collections import RESULTS
from cabinet.store.ranking import TOP
from cabinet.store.result import Result, written
from cabinet.store.standing import Kind
from tests.shell.test_kiosk import wait
from tools.rig import Rig

GAME, FEWEST = "poker-mania", "fewest-hands"


def keep(rig, deal, player, score, measures):
    file, rules = RESULTS.file(GAME, str(deal)), load(GAME).rules.revision
    result = Result(player, "2027-01-31", score, {}, "", measures=measures)
    rig.services.files.store(file, written(result, Record(GAME, rules, deal, {}, ())))


@pytest.fixture
def outscored(rig):
    """Twenty huge banks, of which only one took fewer hands than any real game."""
    for place in range(TOP):
        keep(rig, 500 + place, "Ann", 10**7, {FEWEST: 10**6 if place else 1})
    return rig


def test_the_result_names_the_place_and_asks_whose_it_is(outscored):
    rig = outscored
    games = (conclude(play_out(Game(load(GAME), deal, {}), "expert")) for deal in count(1))
    game = next(each for each in games if each.outcome().measures)
    rig.start(GAME, game.deal, moves=game.moves[:-1], kind=Kind.FRESH)
    rig.table.play(game.moves[-1])
    while rig.page is rig.play:
        rig.key("SPACE")
    rig.until(lambda: rig.page.card().standing)
    [window] = (page for page in rig.navigator.pages if isinstance(page, ResultWindow))
    hands = game.report()["hands"]
    assert window.card().standing == f"{hands} hands is number 2 on the top twenty."
    assert "Sign it" in dict(rig.status.prompts).values()
    rig.choose("Top twenty")
    rig.until(lambda: rig.page.ready)
    assert rig.page.heading.endswith("Fewest hands")


def test_a_forgotten_visitor_keeps_it(outscored):
    kiosk = Rig(outscored.storage, kiosk=True)
    visitor = kiosk.services.lasting_player()
    keep(kiosk, 98, visitor, 100, {FEWEST: 10**7})
    keep(kiosk, 99, visitor, 100, {FEWEST: 40})
    kiosk.frames()
    wait(kiosk, GONE_SECONDS)
    others = [each for each in kiosk.services.results.of(GAME) if each.player != "Ann"]
    assert [(each.deal, each.name) for each in others] == [(99, "---")]

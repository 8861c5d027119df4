"""A place that is won by a measure, and not by the score, counts like any other."""

from itertools import count

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.result_file import Result, written
from cabinet.core.results import TOP, result_file
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import conclude
from cabinet.shell.play.result import ResultWindow

GAME, FEWEST = "poker-mania", "fewest-hands"


def keep(rig, deal, name, score, measures):
    file, rules = result_file(GAME, str(deal)), load(GAME).rules.revision
    result = Result(file, deal, name, "2027-01-31", Standing(Kind.FRESH), score, "", {}, "", "")
    data = written(result._replace(measures=measures), Record(GAME, rules, deal, {}, ()))
    rig.services.vault.store(file, data)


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
    rig.until(lambda: rig.page.takes_text)
    [window] = (page for page in rig.navigator.pages if isinstance(page, ResultWindow))
    hands = game.report()["hands"]
    assert window.card().standing == f"{hands} hands is number 2 on the top twenty."
    rig.key("ESCAPE")
    rig.choose("Top twenty")
    rig.until(lambda: rig.page.ready)
    assert rig.page.heading.endswith("Fewest hands")


def test_a_forgotten_visitor_keeps_it(outscored):
    services = outscored.services
    keep(outscored, 98, "Bob", 100, {FEWEST: 10**7})
    keep(outscored, 99, "Bob", 100, {FEWEST: 40})
    conclude(services.players.forgetting("Bob", "---"))
    others = [each for each in services.results.of(GAME) if each.name != "Ann"]
    assert [(each.deal, each.name) for each in others] == [(99, "---")]

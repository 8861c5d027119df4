"""Deals shared as links."""

import pytest

from cabinet.launch.switching_on import Link
from cabinet.shell.play.mode import off_the_table


def follow(rig, query):
    rig.navigator.to_menu()
    rig.services.preferences.note("taught", "five-squared", True)
    link = Link(query)
    link.follow(rig.services)
    rig.frames()
    return link


@pytest.mark.parametrize(
    "query",
    [
        "game=five-squared&deal=1234",
        "deal=1%2C234&game=five-squared",
        "GAME=Five-Squared&Deal=+1234+",
        "utm_source=post&game=five-squared&deal=1234&",
    ],
)
def test_a_link_opens_its_deal_off_the_top_twenty(rig, query):
    follow(rig, query)
    assert (rig.game.cartridge.game, rig.game.deal) == ("five-squared", 1234)
    assert off_the_table(rig.game.cartridge, rig.play.journal.standing)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=bridge", "no game 'bridge'"),
        ("game=", "no game ''"),
        ("game=%ff%00%1b", "no game"),
        ("deal=1234", "a deal but no game"),
        ("game=cpoker&deal=0", "from 1 to 999,999,999"),
        ("game=cpoker&deal=1000000000", "from 1 to 999,999,999"),
        ("game=cpoker&deal=", "from 1 to 999,999,999"),
        pytest.param("game=cpoker&deal=" + "9" * 9000, "from 1 to 999,999,999", id="long"),
    ],
)
def test_a_bad_link_opens_the_menu_with_a_message(rig, query, cause):
    follow(rig, query)
    notice = rig.cabinet.notices.showing
    assert rig.page is rig.cabinet.menu
    assert cause in notice and notice.isprintable() and len(notice) < 200


def test_a_link_resumes_its_own_deal_and_no_other(rig):
    for deal, move in ((1234, "place B2"), (99, "place A1")):
        follow(rig, f"game=five-squared&deal={deal}")
        assert rig.game.moves == []
        rig.table.play(move)
    follow(rig, "game=five-squared&deal=1234")
    assert rig.game.moves == ["place B2"]


def test_a_link_is_left_with_its_deal(rig):
    link = follow(rig, "game=five-squared&deal=1234")
    rig.key("ESCAPE")
    assert not link.is_left(rig.services)
    rig.start("five-squared", deal=5)
    assert link.is_left(rig.services)

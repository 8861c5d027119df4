"""A duel between two browser profiles, on the real web engine."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from cabinet.hardware.actions import Action
from tests.platforms import needs, plays, sites
from tests.platforms.cdn import RUNTIME, needs_engine
from tests.platforms.tab import Tab, screen
from tests.tiers import slow
from tools.loopback import served

pytestmark = [slow, needs_engine]
GAME = "five-squared"


def sign_and_scan(tab, name):
    """Give a name, and read the link from the picture and from the clipboard."""
    tab.until_page("Entry")
    tab.page.keyboard.type(name, delay=120)
    tab.press(Action.CONFIRM)
    tab.until_page("DuelCodeWindow")
    tab.frames(15)
    [found] = needs.module("zxingcpp").read_barcodes(Image.open(BytesIO(tab.page.screenshot())))
    assert found.text == tab.page.evaluate("navigator.clipboard.readText()")
    return found.text


def test_one_sends_and_the_other_opens_plays_and_answers(browser, tmp_path):
    how = {**screen(640, 480), "permissions": ["clipboard-read", "clipboard-write"]}
    with (
        served(sites.build(tmp_path / "site", Path(RUNTIME))) as site,
        browser.new_context(**how) as first,
        browser.new_context(**how) as second,
    ):
        ann = Tab(first, site).open()
        ann.ask("cabinet().services.preferences.change(taught={'five-squared': True})")
        ann.press(Action.CONFIRM)
        ann.choose(GAME, "New game")
        sent = plays.play(ann, GAME)
        ann.choose("Share")
        link = sign_and_scan(ann, "Ann")
        assert link.startswith(f"{site}?duel=") and len(link) - len(site) < 200
        ann.page.goto("about:blank")

        bo = Tab(second, link).open()
        bo.until_page("DuelPage")
        bo.choose("Play the same cards")
        plays.begin(bo, GAME)
        bo.press(Action.DOWN, Action.CONFIRM)
        assert bo.reload().until_page("DuelPage").items[0] == "Continue"
        bo.choose("Continue")
        assert plays.play(bo, GAME).record["deal"] == sent.record["deal"]
        bo.until_page("SideBySide")
        won, lost, drawn = bo.ask("cabinet().front.tally")
        bo.press(Action.CONFIRM)
        answer = sign_and_scan(bo, "Bo")
        bo.assert_no_trouble()
        bo.page.close()

        ann = Tab(first, answer).open()
        ann.until_page("SideBySide")
        assert ann.ask("cabinet().front.tally") == [lost, won, drawn] != [0, 0, 0]
        ann.assert_no_trouble()

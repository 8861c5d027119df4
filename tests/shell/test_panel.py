"""The buttons and words that a browser shows beside the picture, and says to a screen reader."""

import json
import re

import pytest

from cabinet.cards.card import SHORT_PACK, parse, spell
from cabinet.cards.grid import POINTS
from cabinet.cards.hands import hand_of
from cabinet.shell.dialogs.dialog import WaitingWindow
from cabinet.shell.panel import PanelLink, aloud
from cabinet.shell.play.result import ResultWindow
from tools.rig import Rig


class Listener:
    """Knows only what a page is sent, and has only its buttons."""

    def __init__(self, rig):
        self.rig, self.sent = rig, []
        self.link = rig.cabinet.panel = PanelLink(rig.cabinet, self.sent.append)
        rig.frames()

    @property
    def now(self):
        return self.sent[-1]

    @property
    def said(self):
        return " ".join(self.now["spoken"])

    @property
    def buttons(self):
        grouped = (each for group in self.now["groups"] for each in group["buttons"])
        return [*grouped, *self.now["prompts"]]

    def find(self, pattern):
        return next((each for each in self.buttons if re.match(pattern, each["spoken"])), None)

    def send(self, key, text=""):
        rig = self.rig
        rig.cabinet.guard.forget()
        self.link.hear(key, text)
        rig.frames(2)
        rig.until(lambda: not isinstance(rig.page, WaitingWindow) and not rig.navigator.turning)

    def press(self, *patterns):
        for pattern in patterns:
            self.send(self.find(pattern)["key"])

    def wait(self):
        self.rig.settle()
        self.rig.frames(10)


@pytest.fixture
def listener(rig):
    rig.set(animation_speed="instant")
    return Listener(rig)


def test_five_squared_is_played_by_ear(rig, listener):
    rig.start("five-squared", 1234)
    listener.wait()
    assert "Row A: free, free, free, free, face down." in listener.said
    while not rig.game.over:
        if card := re.search(r"Place the (\w+ of \w+)", listener.said):
            cell = listener.find(r"\w\d, free")["words"]
            listener.press(cell)
            listener.wait()
            assert rig.game.over or listener.find(f"{cell}, {card[1]}")
        else:
            listener.press(r"\w\d, face down")
            listener.wait()
    grid = rig.game.view().grid
    lines = [grid[5 * n : 5 * n + 5] for n in range(5)] + [grid[n::5] for n in range(5)]
    score = sum(POINTS[hand_of(line)] for line in lines)
    rig.until(lambda: isinstance(rig.page, ResultWindow))
    rig.frames(70)
    assert str(score) in listener.now["spoken"]


@pytest.mark.parametrize("quick", [True, False])
def test_cpoker_is_played_by_ear(rig, listener, quick):
    rig.set(switches={"cpoker.quick-table": quick})
    stack = "As 7h Ac 8c Ad 9d Ks Jh 7c Qs Kd"
    rig.start("cpoker", options={"rounds": 1, "opponent": "classic", "stack": stack})
    assert rig.screen.shown.quick == quick
    listener.wait()
    if not quick:
        listener.press("Deal")
        listener.wait()
        assert "ace" not in listener.said
        listener.press("Turn all")
        listener.wait()
    assert "Your hand: " in listener.said and "Three aces" in listener.said
    listener.press("seven of clubs")
    listener.wait()
    assert listener.find("seven of clubs, discarded")
    for step in ("Play",) if quick else ("Play", "Draw", "Show", "Score"):
        assert "Classic's hand" not in listener.said or step == "Score"
        listener.press(step)
        rig.until(lambda: rig.game.over)
        listener.wait()
    assert rig.game.moves[0] == "discard 7c"
    assert "You win. " in listener.said and "You 1, Classic 0" in listener.said


def _all_that_is_sent(game, options, moves):
    rig = Rig()
    listener = Listener(rig)
    rig.start(game, 1, options, moves)
    rig.frames(150)
    return json.dumps(listener.sent)


def test_no_hidden_card_is_told(hardware):
    def cpoker(theirs):
        stack = spell(c for pair in zip(SHORT_PACK[:5], parse(theirs), strict=True) for c in pair)
        return _all_that_is_sent("cpoker", {"rounds": 2, "stack": stack}, ())

    def five_squared(under, next_up):
        options = {"stack": f"{under} 2c {next_up}"}
        return _all_that_is_sent("five-squared", options, ["place A1"])

    assert cpoker("As Ac Ad Ah Ks") == cpoker("9s Tc Jd Qh Kd")
    assert five_squared("As Ks Qs Js Ts", "3c 4d") == five_squared("9h 8h 7h 6h 5h", "3c 8s")
    assert five_squared("As Ks Qs Js Ts", "3c") != five_squared("As Ks Qs Js Ts", "3d")


def test_poker_manias_own_buttons_are_offered(rig, listener):
    rig.start("poker-mania", 1)
    listener.wait()
    listener.press("Up", "DEAL")
    listener.wait()
    first = aloud(rig.game.view().cards[0].label)
    listener.press(first)
    assert listener.find(first)["picked"]
    listener.press("DRAW")
    assert rig.game.moves == ["stake 20", "draw 2 3 4 5"]


def test_a_name_is_typed_and_an_option_stepped(rig, listener):
    listener.press("Options", "Your name")
    listener.send(listener.now["field"]["write"], "<b>Zoë</b>\n")
    listener.send(listener.now["field"]["enter"])
    assert rig.services.player_name == "<b>Zoë</b>"
    before = rig.services.preferences.now.music_volume
    listener.send(listener.find("Music volume")["steps"][0])
    assert rig.services.preferences.now.music_volume == before - 1


def test_a_press_for_a_button_that_has_gone_does_nothing(rig, listener):
    options = listener.find("Options")["key"]
    listener.press("Museum")
    page = rig.page
    listener.send(options)
    assert rig.page is page


def test_nothing_is_sent_while_nothing_changes(rig, listener):
    listener.press("Options")
    count = len(listener.sent)
    rig.frames(200)
    assert len(listener.sent) == count


def test_the_words_on_a_picture_are_read_in_whole_paragraphs(rig, listener):
    rig.set(taught={"five-squared": True})
    listener.press("Five Squared", "Manual")
    assert any(
        line.startswith("The grid has rows A to E") and line.endswith("stays there for good.")
        for line in listener.now["spoken"]
    )

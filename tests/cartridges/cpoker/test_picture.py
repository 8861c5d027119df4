"""What the table shows, and what it must not."""

import pytest
from PIL import ImageChops

from cabinet.cards.card import parse
from cabinet.cartridges.cpoker.cartridge import CARTRIDGE
from cabinet.cartridges.cpoker.coach.advice import chance_words
from cabinet.cartridges.cpoker.rules.game import SEATS, discard_move
from cabinet.cartridges.cpoker.screen.layout import FRAME, NAME_TAGS, PLACES, SPEECH
from cabinet.cartridges.cpoker.screen.parts.opponent_panel import REMARKS
from cabinet.core.rules import Seat
from cabinet.core.thought import conclude
from cabinet.hardware import video
from cabinet.hardware.actions import SLOTS, Action
from cabinet.hardware.text import SMALL
from cabinet.shell.play.playback import Playback
from tests.cartridges.cpoker.games import GAME, game, press, stacked
from tools.rig import Rig

HAND = "9s 9d Ac 8h 7s"
WON = stacked(HAND, "9h 9c Kh 8d 7d", "Ts Jd")
LOST = stacked(HAND, "Qs Qc Qd 8s 8d")


def grey(rig, box):
    return rig.picture().convert("L").crop((box.x, box.y, box.right, box.bottom))


def stark_pixels(one, other):
    """How many pixels differ by a third of the way from black to white."""
    return sum(ImageChops.difference(one, other).histogram()[85:])


def film(options, deal, actions):
    rig = Rig()
    rig.set(switches={"cpoker.quick-table": False})
    rig.start(GAME, deal, options)
    frames = []
    for action in actions:
        rig.press(action)
        if action is Action.COACH:
            rig.until(lambda: rig.table.advice)
            frames.append(rig.table.advice.choices)
        while not rig.screen.at_rest:
            rig.frames()
            frames.append(hash(rig.pixels()))
    return frames


def test_hidden_cards_change_no_pixel_and_no_advice(hardware):
    conclude(CARTRIDGE.coach.advise(game().view()))
    actions = (Action.NEXT, Action.COACH, SLOTS[3], SLOTS[4], Action.NEXT, Action.NEXT)
    frames = film(stacked(HAND, "Qs Qc Kh 8d 7d", "Ts Jd"), 1, actions)
    assert len(set(frames)) > 100
    assert frames == film(stacked(HAND, "Th Tc As Jc 7c", "9h 9c"), 2, actions)


def test_the_players_own_cards_are_hidden_until_turned(hardware):
    actions = (Action.NEXT, SLOTS[0], Action.NEXT, Action.NEXT)
    frames = film(LOST, 1, actions)
    assert frames == film(stacked("9s Ks Js Ts 7c", "Qs Qc Qd 8s 8d"), 1, actions)
    assert frames != film(stacked("9c Ks Js Ts 7c", "Qs Qc Qd 8s 8d"), 1, actions)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_the_showdown_names_both_hands_lifts_the_deciding_cards_and_says_why(rig, written, speed):
    rig.set(animation_speed=speed)
    rig.start(GAME, options=WON)
    press(rig, *[Action.NEXT] * 4)
    assert not any("win" in words for words in written)
    press(rig, Action.NEXT)
    assert written.count("Pair of nines") >= 2
    assert {"You win the round", "Pair of nines each: the ace beats the king"} <= set(written)
    lifted = {piece.face for piece in rig.screen.shown.pieces.out if piece.lift}
    assert lifted == set(parse("9s 9d Ac 9h 9c Kh"))
    assert "Won by" not in written
    press(rig, Action.NEXT)
    assert "Won by" in written


def test_the_pad_says_what_a_round_was_lost_to(rig, written):
    rig.start(GAME, options=LOST)
    press(rig, *[Action.NEXT] * 6)
    assert written[written.index("Lost to") + 1] == "full house"


def test_the_portrait_reacts(rig, monkeypatch):
    drawn, sprite = [], video.sprite
    monkeypatch.setattr(video, "sprite", lambda *given: (drawn.append(given[0]), sprite(*given)))
    for options, last in ((WON, "dismayed"), (LOST, "pleased")):
        drawn.clear()
        rig.start(GAME, options=options)
        press(rig, *[Action.NEXT] * 5)
        moods = [name.split(".")[2] for name in drawn if name.startswith("cpoker.classic.")]
        assert moods == ["idle", "thinking", "idle", last]


def test_every_remark_fits_its_bubble(hardware):
    remarks = [words for moods in REMARKS.values() for some in moods.values() for words in some]
    assert max(map(SMALL.width, remarks)) <= SPEECH.width - 8


def test_the_coachs_figure_follows_the_discard_being_considered(rig, written):
    rig.start(GAME, options=WON)
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)
    rig.settle()
    choices = rig.table.advice.choices
    values = {
        discard_move(cards): chance_words(chance)
        for cards, chance in rig.table.advice.detail.items()
    }
    for slot, move in ((4, "discard 7s"), (3, "discard 7s 8h"), (4, "discard 8h")):
        press(rig, SLOTS[slot])
        figures = [words for words in written if words.endswith("%")]
        assert figures[-2:] == [values[move], values[choices[0].move]]


def test_a_review_of_the_first_move_shows_both_discards_at_once(rig, written):
    show = Playback(rig.services, game(WON), None)
    show.screen.show_advice(conclude(CARTRIDGE.coach.advise(show.table.view)), "discard 7s Ac")
    assert show.table.advice.choices[0].move == "discard 7s 8h"
    show.screen.update()
    show.screen.draw()
    marks = [words for words in written if words[:4] in ("✓ Ke", "✗ Th", "You ")]
    assert marks == ["✓ Keep"] * 3 + ["You threw", "✗ Throw", "You kept", "✗ Throw"]


def test_the_cursor_and_a_discard_show_in_greyscale(rig):
    frame = PLACES[Seat.PLAYER][2].inset(-FRAME)
    rig.start(GAME, options=WON)
    press(rig, Action.NEXT, *SLOTS)
    plain = grey(rig, frame)
    press(rig, Action.LEFT, Action.LEFT)
    assert stark_pixels(plain, grey(rig, frame)) > 600
    press(rig, Action.CONFIRM, Action.LEFT)
    assert stark_pixels(plain, grey(rig, frame)) > 3000


@pytest.mark.parametrize(("options", "winner"), [(WON, Seat.PLAYER), (LOST, Seat.COMPUTER)])
@pytest.mark.parametrize("calm", [False, True])
def test_only_the_winner_blinks_and_it_shows_in_greyscale(rig, options, winner, calm):
    rig.set(reduced_flashing=calm)
    rig.start(GAME, options=options)
    press(rig, *[Action.NEXT] * 5)
    before = {seat: grey(rig, box) for seat, box in NAME_TAGS.items()}
    press(rig, Action.NEXT)
    lit = {seat: set() for seat in SEATS}
    for _ in range(8):
        rig.frames(5)
        for seat, box in NAME_TAGS.items():
            lit[seat].add(stark_pixels(before[seat], grey(rig, box)) > 2000)
    assert lit.pop(winner) == ({True} if calm else {True, False})
    assert list(lit.values()) == [{False}]


@pytest.mark.parametrize("skipped", [False, True])
def test_no_spark_is_left_hanging_behind_the_result(rig, skipped):
    rig.start(GAME, options={**WON, "rounds": 1})
    press(rig, *[Action.NEXT] * 6)
    for _ in range(1 + skipped):
        rig.press(Action.NEXT)
    screen = rig.screen
    rig.until(lambda: screen.finished)
    video.rect(0, 0, video.WIDTH, video.HEIGHT, 0)
    screen.sparks.draw()
    assert set(video.pixels()) == {0}

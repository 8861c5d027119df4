"""What the machine shows, and what it must not."""

import pytest
from PIL import ImageChops, ImageStat

from cabinet.cartridges.poker_mania.rules.chase_the_ace import Face
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, card_left
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button
from cabinet.cartridges.poker_mania.screen.parts.progress import rung_box
from cabinet.hardware import palette
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import LAMPS, WHITE
from cabinet.hardware.text import SMALL, Font
from cabinet.ui import paint_cache
from cabinet.ui.cards import card_box
from cabinet.ui.status import STAGE
from tests.cartridges.poker_mania.hands import GAME, Hands, read
from tools.gallery.poker_mania import MONEY, expert_game
from tools.rig import Rig, painted_afresh


def film(options, deal, keys):
    """Every frame of these presses, and the coach's advice after them."""
    rig = Rig()
    rig.start(GAME, deal, {**MONEY, **options})
    frames = []
    for key in keys:
        rig.key(key)
        while not rig.screen.at_rest:
            rig.frames()
            frames.append(hash(rig.pixels()))
    # Let the coins land, since the coach thinks longer the first time.
    rig.frames(60)
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)
    rig.screen.frame = 0
    rig.frames()
    return [*frames, hash(rig.pixels())]


@pytest.mark.parametrize(
    ("start", "seen", "keys"),
    [
        ("poker", "Kh 8s Kc 4d 3h", ["SPACE", "1"]),
        ("higher-lower", "5c 9d", ["UP"]),
        ("pontoon", "5c 3d 6h", ["SPACE", "UP", "RETURN"]),
    ],
)
def test_changing_the_undealt_cards_changes_no_pixel(hardware, start, seen, keys):
    frames = film({"start": start, "stack": f"{seen} As Ad Ks"}, 1, keys)
    assert len(set(frames)) > 8
    assert frames == film({"start": start, "stack": f"{seen} 2c 7h Js"}, 2, keys)


@pytest.mark.parametrize("phase", (Phase.FIND_THE_ACE, Phase.CHASE_THE_ACE))
def test_a_face_down_ace_changes_no_pixel(rig, phase):
    rig.start(GAME, options={**MONEY, "start": phase.value})
    rig.key("SPACE")
    mode = rig.screen.mode
    feature = mode.feature
    layout = feature.layout
    if phase is Phase.FIND_THE_ACE:
        moved, hidden = layout._replace(cards=layout.cards[1:] + layout.cards[:1]), 30
        shown = layout.reveal_frame
    else:
        moved, hidden = (
            layout._replace(faces=layout.faces[1:] + layout.faces[:1]),
            layout.swap_frame + 20,
        )
        shown = 10
        assert moved.faces.index(Face.ACE) != layout.faces.index(Face.ACE)
    for frame in sorted((hidden, shown)):
        Hands(rig).wait_for(frame)
        before = rig.pixels()
        mode.feature = feature._replace(layout=moved)
        rig.cabinet.draw()
        assert (rig.pixels() == before) == (frame == hidden)
        mode.feature = feature


def grey(rig, box):
    return rig.picture().convert("L").crop((box.x, box.y, box.right, box.bottom))


def share_changed(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).point(lambda step: step > 40)).mean[0]


def test_holds_the_cursor_lit_buttons_and_winners_differ_in_greyscale(rig):
    rig.start(
        GAME,
        options={"cash": 500, "features": False, "stack": "Kh Kc Kd 4d 3h"},
        moves=["stake 50"],
    )
    rig.frames(10)
    first, fourth = (card_box(card_left(place), CARD_TOP).inset(-4) for place in (0, 3))
    boxes = (first, fourth, HOLDS[0].box, HOLDS[2].box.inset(-3), Button.CANCEL.box)
    plain = [grey(rig, box) for box in boxes]
    rig.key("1", "RIGHT", "RIGHT")
    rig.frames(34)
    for thing in (0, 2, 3, 4):
        assert share_changed(plain[thing], grey(rig, boxes[thing])) > 0.1, thing
    rig.key(*"2345", "SPACE")
    rig.settle()
    rig.frames(80)
    winner, other = (ImageStat.Stat(grey(rig, box.inset(6))).extrema[0][1] for box in boxes[:2])
    assert winner - other > 40


@pytest.mark.parametrize(("calm", "flashes"), [(False, True), (True, False)])
def test_reduced_flashing_holds_the_lamps_steady(rig, calm, flashes):
    rig.set(reduced_flashing=calm)
    rig.start(GAME)
    rig.frames(20)
    lights = set()
    for _ in range(45):
        rig.frames()
        lights.add(tuple(palette.shown()[LAMPS.start : lamps.NEON.start]))
    assert (len(lights) > 1) == flashes


@pytest.mark.parametrize(
    ("start", "line"),
    [
        ("gamble", "Stop the jumping Joker"),
        ("nudges", "Pick a card. Up"),
        ("higher-lower", "Call each next card. Aces"),
        ("find-the-ace", "Five cards turn up"),
        ("chase-the-ace", "Follow the ace"),
        ("skill-cash", "A light runs along"),
        ("cash-accumulator", "Each Stop on the star"),
        ("repeat", "Stop the Joker over YES"),
    ],
)
def test_each_feature_says_how_to_play_before_its_first_move(rig, written, start, line):
    rig.start(GAME, options={"start": start})
    assert any(words.startswith(line) for words in written)


def test_every_reel_names_the_card_above_whose_index_is_upside_down(rig, written):
    rig.start(GAME, options={"start": "nudges", "stack": "5s 8d Kh Ac 2c"})
    assert {"▲ 6♠", "▲ 9♦", "▲ A♠", "▲ 2♣", "▲ 3♣"} <= set(written)


def test_at_instant_speed_the_result_and_the_reason_for_each_payment_stay_on_show(rig, written):
    rig.set(animation_speed="instant")
    rig.start(GAME, options={"cash": 20, "bank": 500, "stack": "5c 6d 7s 8h 9c", "features": False})
    Hands(rig).make("stake 50")
    rig.key(*"12345")
    rig.key("SPACE")
    assert {"Straight pays £2.50", "Stake, from bank", "-30p", "Poker hand", "+£2.50"} <= read(
        rig, written
    )


@pytest.mark.parametrize("start", ("poker", "gamble", "skill-cash", "pontoon"))
def test_pictures_kept_for_reuse_never_go_stale(rig, start):
    """After a spell of play, the machine looks the same painted afresh."""
    game = expert_game(4, {**MONEY, "start": start}, lambda game: len(game.moves) == 60)
    rig.set(animation_speed="instant")
    rig.start(GAME, 4, game.options)
    for move in game.moves:
        rig.table.play(move)
        rig.tick()
        kept = rig.pixels()
        with painted_afresh():
            rig.cabinet.draw()
        assert rig.pixels() == kept, move


@pytest.mark.parametrize(("bank", "share"), [(2500, 0), (3000, 0.2), (4500, 0.8), (5000, 1)])
def test_the_next_milestones_lamp_fills_with_the_bank(rig, bank, share):
    rig.start(GAME, options={"bank": bank})
    box = rung_box(2)
    row = rig.pixels()[(box.y + 3) * 640 + box.x :][: box.width]
    lit = sum(
        colour in lamps.shades(lamps.Hue.AMBER, lamps.Glow.ON) or colour == WHITE for colour in row
    )
    assert lit / box.width == pytest.approx(share, abs=0.05)


def test_nothing_on_the_machine_is_in_the_smallest_font(hardware, monkeypatch):
    small, draw = set(), Font.draw

    def note(font, x, y, words, *rest, **named):
        if font is SMALL and y < STAGE.bottom:
            small.add(words)
        draw(font, x, y, words, *rest, **named)

    monkeypatch.setattr(Font, "draw", note)
    paint_cache.clear()
    rig = Rig()
    for start in (
        "poker",
        "pontoon",
        "gamble",
        "nudges",
        "repeat",
        *(game.value for game in SUB_GAMES),
    ):
        rig.start(GAME, options={**MONEY, "start": start})
        rig.key("SPACE")
        rig.settle()
    assert small == set()

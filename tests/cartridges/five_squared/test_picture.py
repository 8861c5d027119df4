"""What the screen shows, and what it must not."""

import pytest
import pyxel
from PIL import ImageChops, ImageStat

from cabinet.cards.grid import CELLS
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.rules.game import cell_of
from cabinet.cartridges.five_squared.screen import layout
from cabinet.cartridges.five_squared.screen.parts import board
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from tests.cartridges.five_squared.games import GAME, stacked
from tests.tiers import slow
from tools.gallery import visit
from tools.rig import Rig


def grey(rig, box):
    return rig.picture().convert("L").crop((box.x, box.y, box.right, box.bottom))


def ask_coach(rig):
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)
    rig.frames()


def film(face_down, undealt, deal):
    """Every frame of the deal, a pair and a flip, with the coach asked at each choice."""
    rig = Rig()
    rig.start(GAME, deal, stacked(f"2h 2s 9d {undealt}", f"3c {face_down}"))
    frames = []
    for keys in ((), ("RETURN",), ("RIGHT", "RETURN"), ("RETURN",)):
        rig.key(*keys)
        while not rig.screen.at_rest:
            rig.frames()
            frames.append(hash(rig.pixels()))
        ask_coach(rig)
        frames.append(hash(rig.pixels()))
    assert rig.game.moves == ["place A1", "place A2", "flip A5"]
    return frames


def test_changing_face_down_and_undealt_cards_changes_no_pixel(hardware):
    frames = film("8d Jh Ks Qc", "4s 5s", deal=1)
    assert len(set(frames)) > 50
    assert frames == film("2c 2d 9s As", "Ah Kh", deal=2)


@slow
def test_no_picture_has_more_than_sixteen_colours(hardware):
    counts = {
        name: len(rig.picture().convert("RGB").getcolors()) for name, rig in visit("five_squared")
    }
    assert max(counts.values()) == 16, counts


def test_the_block_the_f_and_the_coachs_choice_differ_in_greyscale(rig):
    boxes = layout.CELL_BOXES
    rig.start(GAME, options=stacked("2h 2s 9d"), moves=["place A1"])
    rig.key("LEFT", "DOWN")
    looks = {"free": grey(rig, boxes[CELLS["E5"]]), "back": grey(rig, boxes[CELLS["C3"]])}
    looks["block"] = grey(rig, boxes[rig.screen.cursor.cell])
    rig.key("UP", "1")
    ask_coach(rig)
    best, second, *_, worst = (cell_of(choice.move) for choice in rig.table.advice.choices)
    looks |= {"best": grey(rig, boxes[best]), "heat": grey(rig, boxes[worst])}
    looks["warm"] = grey(rig, boxes[second])
    rig.key("2", "RETURN")
    rig.settle()
    looks["F"] = grey(rig, boxes[rig.screen.cursor.cell])
    for one in ("block", "F", "best"):
        for other in looks.keys() - {one}:
            apart = ImageChops.difference(looks[one], looks[other]).point(lambda step: step > 60)
            assert ImageStat.Stat(apart).mean[0] > 0.1, (one, other)


def test_the_preview_gives_the_points_and_flips(rig, written):
    rig.start(GAME, options=stacked("7s 7c 7d"), moves=["place A1", "place B2"])
    rig.settle()
    written.clear()
    rig.point(*layout.CELL_BOXES[CELLS["B1"]].centre)
    assert {"On B1", "+50", "2 flips", "Earns 2 flips"} <= set(written)


@pytest.mark.parametrize(
    ("name", "shown"), [("", "Your name here?"), ("Zoë", "Zoë"), ("W" * 20, "WWWW…")]
)
def test_the_registered_name(rig, written, name, shown):
    rig.set(name=name)
    rig.start(GAME)
    assert written[written.index("Registered to:") + 1].endswith(shown)


def test_the_heat_map_gives_every_free_cell_its_cost(rig, written):
    rig.start(GAME, moves=["place A1"])
    rig.key("LEFT")
    written.clear()
    ask_coach(rig)
    best, *others = rig.table.advice.choices
    costs = [str(round(choice.value - best.value)) for choice in others]
    start = written.index("★ best") - len(costs)
    assert written[start : start + len(costs)] == costs
    assert len(costs) == 18


def test_the_unseen_panel_blanks_just_the_cards_seen(rig):
    rig.start(GAME, options=stacked("2s Ah"), moves=["place A1"])
    panel = grey(rig, layout.UNSEEN)

    def blank(column, row):
        x, y = 25 + 17 * column, 20 + 11 * row
        return len(panel.crop((x, y, x + 16, y + 10)).getcolors()) == 1

    places = [(column, row) for column in range(13) for row in range(4)]
    assert [place for place in places if blank(*place)] == [(0, 0), (12, 3)]


def test_a_column_names_its_hand_beside_its_score(rig, written):
    rig.start(GAME, options=stacked("7s 7c"), moves=["place A1", "place B1"])
    assert written[written.index("pair") - 1] == "25"


@pytest.mark.parametrize("hand", list(Hand)[1:], ids=lambda hand: hand.words)
def test_no_column_score_or_name_touches_the_edge_of_its_box(rig, hand):
    def edges(made):
        board.paint_scores((Hand.HIGH_CARD,) * 5 + (made,) * 5, lit=())
        box = layout.SCORE_BOXES[7]
        return [pyxel.pget(x, y) for x in (box.x, box.right - 1) for y in range(box.y, box.bottom)]

    assert edges(hand) == edges(Hand.HIGH_CARD)


def test_the_block_shows_in_greyscale_on_a_court_card(rig):
    rig.start(GAME, options=stacked("Kh"), moves=["place B2"])
    box = layout.CELL_BOXES[CELLS["B2"]]
    rig.point(*layout.CELL_BOXES[CELLS["E5"]].centre)
    plain = grey(rig, box)
    rig.point(*box.centre)
    assert sum(ImageChops.difference(plain, grey(rig, box)).histogram()[128:]) > 200


def test_cells_as_good_as_the_best_share_its_gold(rig):
    rig.start(GAME, moves=["place A1"])
    ask_coach(rig)
    best, *others = rig.table.advice.choices
    golden = {True: set(), False: set()}
    for choice in others:
        x, y, *_ = layout.CELL_BOXES[cell_of(choice.move)]
        golden[best.value - choice.value < 0.5].add(pyxel.pget(x + 8, y + 8) == GOLD)
    assert golden == {True: {True}, False: {False}}

"""What holds for every picture of the gallery. Reaching them is slow, so one walk checks it all."""

import json
from itertools import product
from types import SimpleNamespace

import pytest

from cabinet.shell.panel import PanelLink
from cabinet.ui.layout import SHORTEST, TALLEST, WIDE
from tests.screens.changes import changes
from tests.screens.proofreading import Proofreader
from tests.tiers import size
from tools.gallery import module_names, visit

SHAPES = {"wide": WIDE, "short": SHORTEST, "tall": TALLEST}
# Text that fits the shortest phone seldom fails on the tallest, so that is only sampled.
EVERY_VISIT = [
    *product(module_names(), ("wide", "short")),
    ("together", "tall"),
    ("cpoker", "tall"),
]
VISITS = size([("five_squared", "short")], EVERY_VISIT)


@pytest.fixture(scope="module", params=VISITS, ids="-".join)
def found(request, hardware):
    """The pictures' names, and the faults of each kind."""
    found, kinds = SimpleNamespace(names=[], text=[], panel=[], drawing=[]), set()
    proofreader = Proofreader(pytest.MonkeyPatch())
    module, shape = request.param
    found.shape = SHAPES[shape]
    for name, rig in visit(module, found.shape):
        found.names.append(name)
        found.text += [f"{name}: {fault}" for fault in proofreader.faults(rig.cabinet.draw)]
        found.drawing += [f"{name}: {fault}" for fault in drawing_faults(rig)]
        found.panel += [f"{name}: {fault}" for fault in panel_faults(rig, kinds)]
    return found


def drawing_faults(rig):
    # A frame that has not been drawn yet, since a change might be made only the first time.
    rig.tick(draw=False)
    status, pictures = rig.cabinet.front.status(), set()

    def paint():
        rig.cabinet.paint(status)
        pictures.add(rig.pixels())

    yield from changes(rig.cabinet, paint, paint)
    if len(pictures) > 1:
        yield "the pictures differ"
    rig.cabinet.draw()


def panel_faults(rig, kinds_seen):
    front, sent = rig.cabinet.front, []
    PanelLink(rig.cabinet, sent.append).refresh(rig.status)
    [panel] = json.loads(json.dumps(sent))
    grouped = [each for group in panel["groups"] for each in group["buttons"]]
    keys = [each["key"] for each in (*grouped, *panel["prompts"])]
    if len(set(keys)) != len(keys):
        yield "two buttons have one key"
    if not all(each["spoken"] for each in grouped):
        yield "a button has no spoken name"
    if (menu := getattr(front, "menu", None)) and len(grouped) < len(menu.items):
        yield "an item of the menu has no button"
    if type(front) not in kinds_seen:
        kinds_seen.add(type(front))
        yield from changes(front, front.panel)


def test_no_text_is_clipped_or_overlaps(found):
    assert len(found.names) > 10 or found.shape.upright
    assert found.text == []


def test_every_screen_is_drawn_twice_and_nothing_changes(found):
    assert found.drawing == []


def test_every_screen_offers_its_menu_and_asking_changes_nothing(found):
    assert found.panel == []


def test_a_change_deep_in_a_screen_is_found(rig):
    rig.start("five-squared")
    [path] = changes(rig.cabinet, lambda: setattr(rig.screen, "complaint", "No."))
    assert path.endswith(".complaint")


@pytest.mark.parametrize("inner", [[0.5], [(1, "a")], {"a": 1}])
def test_a_change_inside_tuples_is_found(inner):
    root = SimpleNamespace(held=(1, (2, inner)))
    assert changes(root, lambda: None) == []
    assert changes(root, lambda: None, inner.clear)

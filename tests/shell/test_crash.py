import json

import pytest

from cabinet.shell.crash import CrashNotice, guarded_frame
from cabinet.store.standing import Kind
from tests.records import read_record, replay
from tests.shell.support import GAME, make_moves, open_game_menu


@pytest.mark.parametrize("faulty", ["update", "draw"])
def test_a_fault_gives_a_message_and_a_record_and_leaves_the_save_whole(rig, faulty):
    rig.start(GAME, 9, kind=Kind.FRESH)
    make_moves(rig, 3)
    state = rig.game.state
    setattr(rig.screen, faulty, lambda: 1 / 0)
    for step in guarded_frame(rig.cabinet) * 2:
        rig.seconds += 1 / 60
        step()
    assert isinstance(rig.cabinet.front, CrashNotice)
    assert "exports/crash.json" in rig.page.paragraphs[1]
    report = rig.storage.read("exports/crash.json")
    assert replay(read_record(report)).state == state
    assert "ZeroDivisionError" in json.loads(report)["error"]
    rig.choose("Go to the menu")
    open_game_menu(rig)
    rig.choose("Continue")
    assert rig.game.state == state

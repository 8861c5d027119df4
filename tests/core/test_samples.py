"""Files that a release has written open whole, for ever. Add to the samples; never edit them."""

import json
from pathlib import Path
from shutil import copytree

import pytest

from cabinet.cartridges import GAMES, load, replay
from cabinet.core.settings_file import SettingsFile
from cabinet.core.thought import conclude
from cabinet.hardware.storage import FolderStorage, read_record_file
from tests.core.support import open_saves

SAMPLES = sorted((Path(__file__).parent.parent / "samples").iterdir())


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def expected(request, home):
    """What the release that wrote the sample made of it. Its data folder becomes the player's."""
    copytree(request.param / "home", home)
    return json.loads((request.param / "expected.json").read_text("utf-8"))


@pytest.fixture
def saves(expected, home):
    opened = open_saves(FolderStorage(home))
    yield opened
    assert opened.vault.notices == []


def holds(found, wanted):
    """Later versions may add keys."""
    return {key: found[key] for key in wanted} == wanted


def test_records_replay_to_the_same_end(expected, home):
    assert {report["game"] for report in expected["records"].values()} <= set(GAMES)
    for name, report in expected["records"].items():
        assert holds(replay(read_record_file(home / "exports" / name)).report(), report)


def test_saved_games_resume_where_they_stopped(expected, saves):
    for game, wanted in expected["saves"].items():
        [save] = saves.of(game)
        journal = saves.resume(load(game), save)
        assert holds(journal.game.report() | journal.standing.fields(), wanted)


def test_scores_keep_their_places(expected, saves):
    for game, wanted in expected["scores"].items():
        cartridge = load(game)
        tops = (conclude(saves.results.checked_top(cartridge, each)) for each in cartridge.tables)
        found = [[each.name, each.score, each.date, each.deal] for top in tops for each in top]
        assert found == wanted


def test_settings_are_all_kept(expected, saves):
    assert holds(SettingsFile(saves.vault).open({})._asdict(), expected["settings"])

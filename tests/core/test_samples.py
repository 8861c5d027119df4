"""Files that a release has written open whole, for ever. Add to the samples; never edit them."""

import json
from pathlib import Path
from shutil import copytree

import pytest

from cabinet.cartridges import GAMES, load, replay
from cabinet.cli import main
from cabinet.core.drills import read_drill
from cabinet.core.players import Players
from cabinet.core.rivals import Rivals, tally_of
from cabinet.core.settings_file import SettingsFile
from cabinet.core.thought import conclude
from cabinet.hardware.storage import FolderStorage, read_record_file
from tests.core.support import open_saves

_FOLDER = Path(__file__).parent.parent / "samples"
SAMPLES = sorted([*_FOLDER.glob("*/home"), *_FOLDER.glob("*/backup.zip")])


@pytest.fixture(params=SAMPLES, ids=lambda source: f"{source.parent.name}/{source.name}")
def expected(request, home):
    """What the release that wrote the sample made of it. Its data becomes the player's."""
    sample = request.param.parent
    if request.param.is_dir():
        copytree(request.param, home)
    else:
        assert main(["restore", str(request.param)]) == 0
        copytree(sample / "home" / "exports", home / "exports", dirs_exist_ok=True)
    return json.loads((sample / "expected.json").read_text("utf-8"))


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


def test_players_keep_their_medals_stars_duels_and_drills(expected, saves, capsys):
    def printed(*command):
        capsys.readouterr()
        assert main([*command, "--json"]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    assert Players(saves, GAMES).listed() == expected.get("players", [])
    today = printed("today", "--date", "2027-01-31")
    assert {each["game"]: each["medal"] for each in today if each["medal"]} == expected.get(
        "medals", {}
    )
    stars = {each["id"]: each["stars"] for each in printed("challenges") if each["stars"]}
    assert stars == expected.get("stars", {})
    rivals = Rivals(saves.vault, saves.results, expected["settings"]["name"])
    bouts = [bout for game in GAMES for bout in conclude(rivals.bouts(load(game)))]
    tallies = {each.duel.name: list(tally_of(each.duel.name, bouts)) for each in bouts}
    assert tallies == expected.get("tallies", {})
    drills = [saves.vault.load(file, read_drill) for file in saves.vault.storage.names("drills")]
    assert len(list(filter(None, drills))) == expected.get("drills", 0)

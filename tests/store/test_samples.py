"""Files that a release has written open whole, for ever. Add to the samples; never edit them."""

import json
from pathlib import Path
from shutil import copytree

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.cli import main
from cabinet.core.thought import conclude
from cabinet.features.duels.rivals import Rivals, tally_of
from cabinet.features.learning.drills import read_drill
from cabinet.hardware.storage import FolderStorage
from cabinet.store.ranking import checked_top, leaderboards
from cabinet.store.store import Store
from tests.records import read_record, replay
from tests.store.support import open_save, saves_in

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
def store(expected, home):
    opened = Store(FolderStorage(home))
    yield opened
    assert opened.files.notices == []


def holds(found, wanted):
    """Later versions may add keys."""
    return {key: found[key] for key in wanted} == wanted


def test_records_replay_to_the_same_end(expected, home):
    assert {report["game"] for report in expected["records"].values()} <= set(GAMES)
    for name, report in expected["records"].items():
        assert holds(replay(read_record((home / "exports" / name).read_bytes())).report(), report)


def test_saved_games_resume_where_they_stopped(expected, store):
    for game, wanted in expected["saves"].items():
        [save] = saves_in(store, game)
        journal = open_save(store, save)
        standing, occasion = journal.standing, wanted.pop("occasion", {})
        assert holds(journal.game.report() | standing.fields(), wanted)
        seated = standing.party.players if standing.party else ()
        assert list(map(store.players.name_of, seated)) == occasion.get("sofa", [])
        assert standing.challenge == occasion.get("challenge", "")
        assert save in conclude(store.saves.waiting(game, store.last_player()))


def test_scores_keep_their_places(expected, store):
    for game, wanted in expected["scores"].items():
        cartridge = load(game)
        tops = (
            conclude(checked_top(store, cartridge, board.table, board.rules))
            for board in leaderboards(cartridge, store.results.of(game))
        )
        found = [[each.name, each.score, each.date, each.deal] for best in tops for each in best]
        assert found == wanted


def test_settings_are_all_kept(expected, store):
    assert holds(
        store.settings.open()._asdict() | {"name": store.players.name_of(store.last_player())},
        expected["settings"],
    )


def test_players_keep_their_medals_stars_duels_and_drills(expected, store, capsys):
    def printed(*command):
        capsys.readouterr()
        assert main([*command, "--json"]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    store.last_player()
    assert list(map(store.players.name_of, store.players.listed())) == expected.get(
        "players", [expected["settings"]["name"]]
    )
    today = printed("today", "--date", "2027-01-31")
    assert {each["game"]: each["medal"] for each in today if each["medal"]} == expected.get(
        "medals", {}
    )
    stars = {each["id"]: each["stars"] for each in printed("challenges") if each["stars"]}
    assert stars == expected.get("stars", {})
    bouts = conclude(Rivals(store, store.last_player()).reading())
    tallies = {each.duel.name: list(tally_of(each.duel.friend, bouts)) for each in bouts}
    assert tallies == expected.get("tallies", {})
    drills = [store.files.load(file, read_drill) for file in store.files.storage.names("drills")]
    assert len(list(filter(None, drills))) == expected.get("drills", 0)

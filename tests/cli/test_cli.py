import io
import json
import os
import subprocess
import sys

import pytest

from cabinet import __version__
from cabinet.cartridges import GAMES, load
from cabinet.cli import main
from cabinet.cli.arguments import parse_arguments
from cabinet.core.game import Game
from cabinet.core.record import daily_deal
from cabinet.hardware.storage import FolderStorage
from cabinet.store.collections import ANONYMOUS
from cabinet.store.journal import Journal
from cabinet.store.standing import Daily, Kind, Standing
from cabinet.store.store import Store
from tests.store.support import begin, finish, move
from tools.build_resources import REPOSITORY


@pytest.fixture
def cabinet(capsys, monkeypatch):
    """Runs a command that must succeed, and gives its lines."""

    def run(*words, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        assert main([*map(str, words)]) == 0
        lines = capsys.readouterr().out.splitlines()
        return list(map(json.loads, lines)) if "--json" in words else lines

    return run


def in_a_process(*words, **environment):
    command = [sys.executable, *words]
    return subprocess.run(
        command, cwd=REPOSITORY, env=os.environ | environment, capture_output=True
    )


def test_version():
    assert in_a_process("-m", "cabinet", "--version").stdout.strip().endswith(__version__.encode())


@pytest.mark.parametrize(
    "cards", [["As", "Ks", "Qs", "Js", "Ts"], ["a♠,K♠, q♠ j♠10♠"], ["ASKSQSJSTS"]]
)
def test_hand_reads_cards_as_people_type_them(cabinet, cards):
    assert cabinet("hand", "Five-Squared", *cards) == ["royal flush"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_hand_reads_a_hand_a_line(cabinet, encoding, line_end):
    text = line_end.join(["", "2♥ 2s 6d 6s Kc", "  ", "Qh Kh Ah 2c 3d", ""])
    answers = cabinet("hand", "poker-mania", "--json", given=text.encode(encoding))
    assert [answer["hand"] for answer in answers] == ["two pair", "high card"]


def test_hand_judges_ten_cards(cabinet):
    given = b"""9s 9d As 7h 8c  9h 9c Ks Qh Jc
                As Ks Qs 9s 7s  7h 8h 9h Jh Qh
                7s 8d 9c Jh Qs  7h 7d 8s 9d Jc"""
    assert [each["winner"] for each in cabinet("hand", "cpoker", "--json", given=given)] == [
        1,
        0,
        2,
    ]


@pytest.mark.parametrize(("game", "most_draws"), [("cpoker", 80_730), ("poker-mania", 1_533_939)])
def test_odds_rank_all_32_holds(cabinet, game, most_draws):
    [answer] = cabinet("hand", game, "--odds", "As", "Ah", "Ad", "--json", "8c", "7d")
    holds = answer["holds"]
    assert len({frozenset(hold["hold"]) for hold in holds}) == 32
    assert [hold["value"] for hold in holds] == sorted(
        (hold["value"] for hold in holds), reverse=True
    )
    assert all(sum(hold["counts"].values()) == hold["draws"] for hold in holds)
    assert max(hold["draws"] for hold in holds) == most_draws
    assert {"As", "Ah", "Ad"} <= set(holds[0]["hold"])
    assert (
        sum("As Ah Ad" in line for line in cabinet("hand", game, "As Ah Ad 8c 7d", "--odds")) == 5
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_simulated_game_replays_to_the_same_outcome(cabinet, game, tmp_path):
    flags = ["--player", "random", "--games", 3, "--deal", 41, "--save", tmp_path / "new"]
    outcomes = cabinet("simulate", game, *flags, "--json")
    assert [outcome["deal"] for outcome in outcomes] == [41, 42, 43]
    for outcome in outcomes:
        assert cabinet("replay", tmp_path / "new" / f"{game}-{outcome['deal']}.json", "--json") == [
            outcome
        ]


def test_simulate_takes_a_cartridges_flags(cabinet):
    [match] = cabinet(
        "simulate", "cpoker", "--games", 1, "--rounds", 7, "--opponent", "Rookie", "--json"
    )
    assert match["wins"] + match["losses"] + match["ties"] == 7


def test_simulate_sums_up(cabinet):
    flags = ("simulate", "five-squared", "--player", "random", "--games", 20)
    scores = [outcome["score"] for outcome in cabinet(*flags, "--json")]
    assert f"mean {sum(scores) / 20:.1f}" in cabinet(*flags)[1]


def test_scores_are_safe_for_any_terminal(cabinet, home):
    saves = Store(FolderStorage(home))
    for deal, name in enumerate(["Zoë", "李", "\x1b[2Jx"], 1):
        finish(begin(saves, deal, name=name))
    assert {entry["name"] for entry in cabinet("scores", "--json")} == {"Zoë", "李", "[2Jx"}
    done = in_a_process("-m", "cabinet", "scores", "five-squared", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Zo?" in done.stdout and b"\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("hand five-squared As Ks Qs Js 1x", "'1x' is not a card"),
        ("hand five-squared As Ks Qs Js as", "As is given twice"),
        ("hand five-squared As Ks", "five cards, not 2"),
        ("hand five-squared As Ks Qs Js Ts --odds", "no draw"),
        ("hand cpoker As Ks Qs Js 2s", "2s is not in this game's pack"),
        ("hand snap As", "no game 'snap'"),
        ("play snap", "no game 'snap'"),
        ("play cpoker --deal 0", "a deal is"),
        ("--scale 0", "--scale"),
        ("dance", "dance"),
        ("scores snap", "no game 'snap'"),
        ("replay no-such-file.json --json", "no such file"),
        ("replay . --json", "can't be read"),
        ("simulate cpoker --player oracle", "no player 'oracle'"),
        ("simulate cpoker --rounds 100", "rounds must be"),
        ("simulate cpoker --opponent whale", "opponent must be"),
        ("simulate five-squared --rounds 3", "--rounds is for cpoker"),
        ("simulate five-squared --games 0", "--games"),
        ("simulate five-squared --games 2 --deal 999999999", "pass the last"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(command, cause, capsys):
    assert main(command.split()) == 2
    out, error = capsys.readouterr()
    assert out == "" and error.count("\n") == 1 and cause in error


def test_a_bad_line_is_named_after_the_good_ones_are_answered(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"2h 2s 6d 7s Kc\n\nAs Zz\n")))
    assert main(["hand", "five-squared"]) == 2
    out, error = capsys.readouterr()
    assert out == "pair\n" and "line 3: 'Zz' is not a card" in error


@pytest.mark.parametrize(
    "command",
    ["--mute --scale 2 play cpoker", "--mute play cpoker --scale 2", "replay x --scale 2 --mute"],
)
def test_window_flags_go_before_or_after(command):
    arguments = parse_arguments(command.split())
    assert (arguments.mute, arguments.scale, arguments.fullscreen) == (True, 2, False)


def test_only_the_window_imports_pyxel():
    program = (
        "import sys; from cabinet.cli import main; main(['scores']);"
        " main(['simulate', 'cpoker', '--games', '1']); main(['replay', 'x', '--json']);"
        " sys.exit('pyxel' in sys.modules)"
    )
    assert in_a_process("-c", program).returncode == 0


@pytest.mark.parametrize("cards", ["[9s 9d Kc 4h 2s]", '["9s", "9d", "Kc", "4h", "2s"]'])
def test_hand_reads_a_list_in_brackets(cabinet, cards):
    assert cabinet("hand", "poker-mania", cards) == ["pair"]


def test_replay_and_review_take_a_result_or_a_saved_game(cabinet, home):
    saves = Store(FolderStorage(home))
    result = finish(begin(saves))
    move(begin(saves, 2), 3)
    begin(saves, 3)
    files = [home / result.file, *sorted((home / "saves").iterdir())]
    assert cabinet("replay", files[0], "--json")[0]["score"] == result.score
    whole, begun, untouched = cabinet("review", *files, "--json")
    assert whole["score"] == pytest.approx(whole["par"] - whole["loss"] + whole["luck"])
    assert whole["loss"] == pytest.approx(sum(each["loss"] for each in whole["judged"]))
    assert [each["at"] for each in begun["judged"]] == [0, 1, 2]
    assert begun["medal"] is None and "medal" in whole
    assert (untouched["decisions"], untouched["rating"], untouched["grade"]) == (0, None, None)
    assert f"{whole['grade']}: {whole['rating']:.0f}." in cabinet("review", files[0])[1]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell")
@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("{} hand cpoker As Ks Qs Js Ts >/dev/full", 1, "no space left"),
        ("{} hand cpoker As Ks Qs Js Ts >&-", 2, "standard output is closed"),
        ("{} hand cpoker <&-", 2, "standard input is closed"),
        ("CABINET_HOME='~nobody-at-all/x' {} scores", 2, "CABINET_HOME can't be"),
        ("head -c 30000000 /dev/zero | tr '\\0' x | {} hand cpoker", 2, "too long"),
    ],
)
def test_trouble_around_a_command_gets_one_line(command, status, words):
    line = command.format(f"{sys.executable} -m cabinet")
    done = subprocess.run(["sh", "-c", line], cwd=REPOSITORY, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1) and words in done.stderr


def test_ctrl_c_during_the_launch_is_quiet(monkeypatch):
    class Impatient:
        def find_spec(self, *given):
            raise KeyboardInterrupt

    monkeypatch.delitem(sys.modules, "cabinet.cli.running", raising=False)
    monkeypatch.setattr(sys, "meta_path", [Impatient()])
    assert main(["--version"]) == 130


def test_a_huge_stack_is_refused(tmp_path, capsys):
    record = {"format": 1, "rules": 1, "game": "cpoker", "deal": 1, "moves": []}
    (tmp_path / "a.json").write_text(json.dumps(record | {"options": {"stack": "as " * 10**6}}))
    assert main(["replay", str(tmp_path / "a.json"), "--json"]) == 2
    assert "too long" in capsys.readouterr().err


def test_a_code_or_a_link_stands_for_a_file(cabinet, home):
    file = home / finish(begin(Store(FolderStorage(home)))).file
    [shared] = cabinet("share", file, "--name", " O'Neil ", "--json")
    assert shared["name"] == "O'Neil" and cabinet("share", file, "--name", "O'Neil") == [
        shared["code"]
    ]
    for command in ("replay", "review"):
        wanted = cabinet(command, file, "--json")
        assert cabinet(command, f"https://example.org/?duel={shared['code']}.", "--json") == wanted


def test_today_lists_the_events_with_what_was_played(cabinet, home):
    store, deal = Store(FolderStorage(home)), daily_deal("five-squared", "2027-01-31")
    store.now = lambda: "2027-01-31T09:00:00"
    standing = Standing(Kind.DAILY, daily=Daily("2027-01-31"))
    result = finish(Journal.begin(store, Game(load("five-squared"), deal, {}), standing, ANONYMOUS))
    events = {each["game"]: each for each in cabinet("today", "--date", "2027-01-31", "--json")}
    assert events.keys() == set(GAMES)
    played, match, sprint = map(events.get, GAMES[:3])
    [review] = cabinet("review", home / result.file, "--json")
    assert (played["deal"], played["score"]) == (deal, result.score)
    assert played["rating"] == round(review["rating"], 2)
    assert (match["score"], match["rating"], match["medal"]) == (None, None, None)
    assert (sprint["options"], sprint["rules"]) == ({"sprint": True}, 2)


def test_backup_and_restore(cabinet, home, tmp_path, monkeypatch):
    finish(begin(Store(FolderStorage(home))))
    scores = cabinet("scores", "--json")
    cabinet("backup", tmp_path / "mine.zip")
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["backup", str(tmp_path / "notes.txt")]) == 2
    monkeypatch.setenv("CABINET_HOME", str(tmp_path / "other"))
    assert cabinet("restore", tmp_path / "mine.zip") == ["Restored 1 player, 1 result."]
    assert cabinet("scores", "--json") == scores != []

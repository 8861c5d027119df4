import json

import pytest

from cabinet.cli import main
from cabinet.core.record import daily_deal


def printed(capsys, command):
    assert main(command.split()) == 0
    return capsys.readouterr().out


def test_a_days_puzzle_is_that_days_deal_at_its_weekdays_level(capsys):
    tuesday = json.loads(printed(capsys, "puzzle --date 2027-01-05 --json"))
    deal = daily_deal("crosshand", "2027-01-05")
    assert tuesday == json.loads(printed(capsys, f"puzzle --deal {deal} --level 2 --json"))
    assert list(tuesday) == ["deal", "level", "grid", "tray", "clues"]
    assert (len(tuesday["grid"]), tuesday["grid"].count(None), len(tuesday["tray"])) == (25, 7, 7)


def test_a_printed_puzzle_has_every_card_and_clue(capsys):
    puzzle = json.loads(printed(capsys, "puzzle --deal 1 --json"))
    text = printed(capsys, "puzzle --deal 1")
    assert {*filter(None, puzzle["grid"]), *puzzle["tray"]} <= set(text.split())
    assert f"Column 5: {puzzle['clues'][9]}\n" in text


def test_a_simulated_night_gives_its_grids_targets_and_chips(capsys):
    command = "simulate after-hours --level 2 --kit Sleuth --player random --games 1 --json"
    night = json.loads(printed(capsys, command))
    assert (night["won"], night["score"]) == (False, sum(night["grids"]))
    assert night["targets"][:2] == [600, 900]
    assert isinstance(night["chips"], list)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("puzzle --deal 1 --level 8", "from 1 to 7, not 8"),
        ("puzzle --deal 1 --level two", "'two'"),
        ("puzzle --level 2", "--deal"),
        ("puzzle --date 2027-02-30", "'2027-02-30'"),
        ("puzzle --date 2027-01-05 --deal 1", "not allowed"),
        ("simulate after-hours --level 9", "from 1 to 8, not 9"),
        ("simulate after-hours --kit spoon", "'spoon'"),
        ("simulate cpoker --level 2", "crosshand and after-hours"),
    ],
)
def test_bad_input_gets_one_line_that_names_it(capsys, command, cause):
    assert main(command.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line

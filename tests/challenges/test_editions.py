"""A challenge may change, but the tries that a release has stored keep their stars."""

import json
from pathlib import Path

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.core.challenges import former_editions
from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.saves import Journal
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.challenges.earned import reading_earned
from cabinet.shell.challenges.starting import take_up
from tests.challenges.support import ALL, each_of, finish, played

_SAMPLES = Path(__file__).parent.parent / "samples" / "challenge-tries" / "tries.jsonl"
TRIES = list(map(json.loads, _SAMPLES.read_text("utf-8").splitlines()))
FORMER = [each for game in GAMES for each in former_editions(load(game))]


def journal_of(rig, sample):
    fields = sample["record"]
    record = Record(
        *(fields[key] for key in ("game", "rules", "deal", "options")),
        tuple(fields["moves"]),
    )
    standing = Standing(Kind.PRACTICE, occasion=sample["occasion"])
    return Journal(rig.services.saves, Game.replayed(load(record.game), record), standing)


def test_released_tries_keep_their_stars(rig):
    wanted = {name: [] for name in ALL}
    for sample in TRIES:
        journal_of(rig, sample).finish(rig.services.player)
        wanted[sample["occasion"]["challenge"]].append(sample["stars"])
    tries = conclude(reading_earned(rig.services)).progress.tries
    found = {name: sorted(each.stars for each in tries[name]) for name in ALL}
    assert found == {name: sorted(stars) for name, stars in wanted.items()}


def test_titles_are_as_released_since_the_map_finds_a_waiting_try_by_its_occasion():
    assert all(ALL[each["occasion"]["challenge"]].occasion == each["occasion"] for each in TRIES)


@each_of(FORMER)
def test_no_record_can_be_taken_for_a_try_at_two_editions(challenge):
    for other in (challenge.latest, *FORMER):
        if other.id == challenge.id and other is not challenge:
            assert other.record._replace(moves=()) != challenge.record._replace(moves=())


@each_of(FORMER)
def test_a_waiting_try_goes_on_at_its_own_edition_and_the_next_is_at_the_latest(rig, challenge):
    rig.set(animation_speed="instant", switches=dict.fromkeys(challenge.goals.switches, True))
    # A round of CPoker is two moves, and so is the starting and stopping of a light.
    made = 2 if challenge.solution[0].startswith(("discard", "start")) else 1
    game = played(challenge, challenge.solution[:made])
    standing = Standing(Kind.PRACTICE, occasion=challenge.occasion)
    Journal(rig.services.saves, game, standing).moved(rig.services.player)
    take_up(rig.services, challenge.latest, afresh=pytest.fail)
    rig.frames()
    finish(rig, challenge, challenge.solution[made:], Device.KEYBOARD)
    assert rig.page.stars == 3
    rig.press(Action.PAGE_DOWN)
    assert rig.game.record() == challenge.latest.record

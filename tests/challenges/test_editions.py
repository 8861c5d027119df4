"""A challenge may change, but the tries that a release has stored keep their stars."""

import json
from pathlib import Path

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.core.challenges import former_editions
from cabinet.core.thought import conclude
from cabinet.features.challenges.earned import reading_earned
from cabinet.features.challenges.starting import take_up
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.store.collections import RESULTS
from cabinet.store.journal import Journal
from cabinet.store.standing import Kind, Standing
from tests.challenges.support import ALL, each_of, finish, played

_SAMPLES = Path(__file__).parent.parent / "samples" / "challenge-tries" / "tries.jsonl"
TRIES = list(map(json.loads, _SAMPLES.read_text("utf-8").splitlines()))
FORMER = [each for game in GAMES for each in former_editions(load(game))]


def store_as_released(rig, number, sample):
    fields = {
        "format": 1,
        "name": "",
        "finished": "2027-01-31T20:15:00",
        "kind": "practice",
        "helps": [],
    }
    fields |= {"score": 0, "hands": {}, "table": "", "unranked": "", **sample}
    rig.storage.write(
        RESULTS.file(sample["record"]["game"], f"released{number}"), json.dumps(fields).encode()
    )


def test_released_tries_keep_their_stars(rig):
    wanted = {name: [] for name in ALL}
    for number, sample in enumerate(TRIES):
        store_as_released(rig, number, sample)
        wanted[sample["occasion"]["challenge"]].append(sample["stars"])
    tries = conclude(reading_earned(rig.services)).progress.tries
    found = {name: sorted(each.stars for each in tries[name]) for name in ALL}
    assert found == {name: sorted(stars) for name, stars in wanted.items()}


@each_of(FORMER)
def test_no_record_can_be_taken_for_a_try_at_two_editions(challenge):
    for other in (challenge.latest, *FORMER):
        if other.id == challenge.id and other is not challenge:
            assert other.record._replace(moves=()) != challenge.record._replace(moves=())


@each_of(FORMER)
def test_a_waiting_try_goes_on_at_its_own_edition_and_the_next_is_at_the_latest(rig, challenge):
    rig.set(animation_speed="instant")
    # A round of CPoker is two moves, and so is the starting and stopping of a light.
    made = 2 if challenge.solution[0].startswith(("discard", "start")) else 1
    game = played(challenge, challenge.solution[:made])
    standing = Standing(Kind.PRACTICE, challenge=challenge.id)
    Journal.begin(rig.services.store, game, standing, rig.services.lasting_player())
    take_up(rig.services, challenge.latest, afresh=pytest.fail)
    rig.frames()
    finish(rig, challenge, challenge.solution[made:], Device.KEYBOARD)
    assert rig.page.stars == 3
    rig.press(Action.PAGE_DOWN)
    assert rig.game.record() == challenge.latest.record

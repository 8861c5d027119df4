"""A challenge may change, but the tries that a release has stored keep their stars."""

import json
from pathlib import Path

from cabinet.cartridges import GAMES, load
from cabinet.core.challenges import former_editions
from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.saves import Journal
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import conclude
from cabinet.shell.challenges.earned import reading_earned
from tests.challenges.support import ALL

_SAMPLES = Path(__file__).parent.parent / "samples" / "challenge-tries" / "tries.jsonl"
TRIES = list(map(json.loads, _SAMPLES.read_text("utf-8").splitlines()))
FORMER = [each for game in GAMES for each in former_editions(load(game))]


def journal_of(rig, sample, moves=None):
    fields = sample["record"]
    record = Record(
        *(fields[key] for key in ("game", "rules", "deal", "options")),
        tuple(fields["moves"][:moves]),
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

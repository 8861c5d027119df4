"""Streaks and medals."""

import json
from datetime import date, datetime

import pytest

from cabinet.cartridges import load
from cabinet.core.coach import Medal
from cabinet.core.driver import Help
from cabinet.core.record import Record, daily_deal
from cabinet.features.today.days import DailyGame, Moment, entries_in, medal_of, streaks
from cabinet.store.result import Rating, Result, read_result
from cabinet.store.standing import Kind, Standing
from cabinet.store.upgrade import id_of

GAME = "five-squared"
RESULT = Result("me", "", 0, {}, "", standing=Standing(Kind.DAILY))


def moment(words):
    """The day of March, the hour, and hours east of Greenwich."""
    day, hour, zone = map(int, words.split())
    return Moment(datetime(2027, 3, day, hour, 30), zone * 60)


@pytest.mark.parametrize(
    ("games", "now", "present", "best"),
    [
        ([], "5 9 0", 0, 0),
        (["1 9 0", "2 23 0", "3 0 0"], "3 9 0", 3, 3),
        (["1 9 0", "2 9 0"], "3 23 0", 2, 2),
        (["1 9 0", "2 9 0"], "4 0 0", 0, 2),
        (["1 9 0", "2 9 0", "4 9 0"], "4 10 0", 1, 2),
        pytest.param(["27 0 0", "28 23 1", "29 23 1"], "29 23 1", 3, 3, id="summer time"),
        pytest.param(["27 12 0", "29 12 1"], "29 13 1", 1, 1, id="summer time is no excuse"),
        pytest.param(["1 20 -8", "3 9 11"], "3 10 11", 2, 2, id="east over the date line"),
        pytest.param(["1 20 -8"], "3 7 11", 1, 1, id="just landed"),
        pytest.param(["1 9 11", "2 9 11"], "1 18 -8", 2, 2, id="west over the date line"),
        pytest.param(
            ["1 9 0", "29 9 0", "2 9 0", "3 9 0"], "3 10 0", 3, 3, id="a clock that was fast"
        ),
        pytest.param(["1 9 0", "29 9 0"], "9 9 0", 0, 1, id="and no run that it keeps alive"),
    ],
)
def test_streaks(games, now, present, best):
    entries = [
        DailyGame(load(GAME), each.local.date(), each, RESULT) for each in map(moment, games)
    ]
    assert streaks(entries, moment(now)) == (present, best)


def test_a_late_game_mends_no_streak():
    days = [(1, "1 9 0"), (2, "3 8 0"), (3, "3 9 0")]
    entries = [
        DailyGame(load(GAME), date(2027, 3, day), moment(began), RESULT) for day, began in days
    ]
    assert [each.late for each in entries] == [False, True, False]
    assert streaks(entries, moment("3 10 0")) == (1, 1)


def test_a_game_that_a_friend_brings_early_counts_on_its_own_day():
    days = [(1, "1 9 0"), (2, "2 9 0"), (3, "2 22 0")]
    entries = [
        DailyGame(load(GAME), date(2027, 3, day), moment(began), RESULT) for day, began in days
    ]
    assert streaks(entries, moment("4 10 0")) == (3, 3)


def test_a_daily_of_the_first_release_is_found_by_its_deal_though_it_ended_days_later():
    record = Record(GAME, 1, daily_deal(GAME, "2027-03-01"), {}).fields()
    fields = {
        "format": 1,
        "name": "",
        "finished": "2027-03-04T00:10:00",
        "kind": "daily",
        "helps": [],
    }
    fields |= {"score": 0, "hands": {}, "table": "", "unranked": "", "record": record}
    result, _ = read_result("results/a.b.json", id_of, json.dumps(fields).encode())
    [(day, entry)] = entries_in(load(GAME), [result]).items()
    assert day == date(2027, 3, 1) and not entry.late


def test_medals_go_by_the_rating_alone():
    coach = load(GAME).coach
    gold, silver, bronze = coach.medal_marks()

    def medal(rating, helps=(), repeat=False):
        standing = Standing(Kind.DAILY, frozenset(helps), repeat)
        return medal_of(
            load(GAME),
            RESULT._replace(review=Rating(coach.version, rating, {}, ()), standing=standing),
        )

    assert list(map(medal, (gold, gold - 1, silver, bronze, bronze - 1))) == [
        *(Medal.GOLD, Medal.SILVER, Medal.SILVER, Medal.BRONZE, None)
    ]
    assert medal(100, [Help.HINTS]) is medal(100, repeat=True) is None

"""Streaks and medals."""

from datetime import date, datetime

import pytest

from cabinet.cartridges import load
from cabinet.core.deals import daily_deal
from cabinet.core.result_file import Rating, Result
from cabinet.core.standing import Help, Kind, Standing
from cabinet.core.thought import conclude
from cabinet.core.today import Entry, Medal, Moment, entries_in, medal_of, streaks

GAME = "five-squared"
RESULT = Result("f", 1, "", "", Standing(Kind.DAILY), 0, "", {}, "", "")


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
        pytest.param(["8 9 0", "9 9 0"], "2 9 0", 2, 2, id="a clock put back"),
    ],
)
def test_streaks(games, now, present, best):
    entries = [Entry(each.local.date(), each, RESULT) for each in map(moment, games)]
    assert streaks(entries, moment(now)) == (present, best)


def test_a_late_game_mends_no_streak():
    days = [(1, "1 9 0"), (2, "3 8 0"), (3, "3 9 0")]
    entries = [Entry(date(2027, 3, day), moment(began), RESULT) for day, began in days]
    assert [each.late for each in entries] == [False, True, False]
    assert streaks(entries, moment("3 10 0")) == (1, 1)


def test_a_daily_of_the_first_release_is_found_by_its_deal_though_it_ended_days_later():
    result = RESULT._replace(deal=daily_deal(GAME, "2027-03-01"), finished="2027-03-04T00:10:00")
    [(day, entry)] = conclude(entries_in(GAME, [result, result._replace(deal=1)])).items()
    assert day == date(2027, 3, 1) and not entry.late


def test_medals_go_by_the_rating_alone():
    coach = load(GAME).coach
    _, gold, silver, bronze, _ = (grade.least_rating for grade in coach.grades)

    def medal(rating, helps=()):
        standing = Standing(Kind.DAILY, frozenset(helps))
        return medal_of(coach, RESULT._replace(rating=Rating(1, rating, {}, ()), standing=standing))

    assert list(map(medal, (gold, gold - 1, silver, bronze, bronze - 1))) == [
        *(Medal.GOLD, Medal.SILVER, Medal.SILVER, Medal.BRONZE, None)
    ]
    assert medal(100, [Help.HINTS]) is None

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.cartridges import UnknownGame
from cabinet.core.record import DEALS, MOST_BYTES, BadDeal, BadRecord, daily_deal, read_deal
from tests.records import read_record, replay

FIELDS = {
    "format": 1,
    "game": "five-squared",
    "rules": 1,
    "deal": 1234,
    "options": {"stack": "As Ks Qs Js Ts 2h 2s"},
    "moves": ["place A1", "place A2", "flip C3"],
}
TEXT = json.dumps(FIELDS, indent=2)


def written(**changes):
    return json.dumps(FIELDS | changes).encode()


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.upper().encode(),
        TEXT.lower().encode(),
        f"\n\n  {TEXT.replace(' ', '  ')} \n".encode(),
        TEXT.replace('"place', '" place').replace('"five-squared"', '" Five-Squared "').encode(),
        TEXT.replace("place A2", "place\r\nA2").encode(),
        TEXT.replace("As Ks", "A♠, K♠").encode(),
        written(deal="1,234"),
    ],
)
def test_an_edited_record_replays_the_same(data):
    game = replay(read_record(data))
    assert game.moves == FIELDS["moves"]
    assert game.state == replay(read_record(written())).state
    assert game.outcome().score == 25


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (written()[:40], "the record is cut off"),
        (b"\x81\x8d\x90", "not UTF-8 text"),
        (b"[]", "a JSON object"),
        (b'{"format": 1, "deal": 1, "deal": 2}', "'deal' twice"),
        (b'{"format": 1, "rules": 1, "deal": 1, "moves": []}', 'no "game"'),
        (written(format=2), "newer version"),
        (written(rules=2), "newer version"),
        (written(rules=0), '"rules" must be'),
        (written(game="snap"), "no game 'snap'"),
        (written(deal=0), "a deal is"),
        (written(deal=True), "a deal is"),
        (written(deal=1.5), "a deal is"),
        (written(options=[]), '"options" must be'),
        (written(options={"rounds": 3}), "no option 'rounds'"),
        (written(options={"stack": "As As"}), "As is given twice"),
        (written(moves="place A1"), "must be a list"),
        (written(moves=["place A1", 7]), "move 2 must be"),
        (written(moves=["place A1", "place A1"]), "move 2, 'place A1', is illegal: A1 is taken"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(data, cause):
    with pytest.raises((BadRecord, UnknownGame), match=cause):
        replay(read_record(data))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: written().ljust(MOST_BYTES + 1), "over 32 MB"),
        (lambda: written(moves=["x"] * 1_000_000), "a million"),
        (lambda: b"[" * 5_000_000, "nesting"),
        (lambda: b"[" * 999 + b"]" * 999, "nesting|a JSON object"),
        (lambda: b'{"deal": ' + b"9" * 100_000 + b"}", "longer numbers"),
    ],
)
def test_an_absurd_record_is_refused(make, cause):
    with pytest.raises((BadRecord, UnknownGame), match=cause):
        read_record(make())


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@given(st.sampled_from(list(FIELDS)), json_values)
def test_any_field_is_either_read_or_refused_in_one_line(name, value):
    try:
        assert replay(read_record(written(**{name: value}))).deal in DEALS
    except (BadRecord, UnknownGame) as error:
        assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize(
    "typed", ["", "0", "-1", "1000000000", "1.0", "1,23", "١٢", "1e3", "7" * 50]
)
def test_what_is_not_a_deal_number(typed):
    with pytest.raises(BadDeal):
        read_deal(typed)


def test_the_daily_deal_follows_the_date_and_the_game():
    assert daily_deal("cpoker", "2027-01-31") == 1 + int(
        Random("daily/cpoker/2027-01-31").random() * 999_999_999
    )
    days = [f"2027-01-{day:02}" for day in range(1, 32)]
    assert len({daily_deal(game, day) for game in ("a", "b") for day in days}) == 62


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.replace(" ", "\xa0").encode("cp1252"), "not UTF-8 text"),
        (TEXT.replace('"game"', "“game”").encode(), "'“' at line 3, column 3 is not JSON"),
    ],
)
def test_what_a_word_processor_has_changed_is_named(data, cause):
    with pytest.raises((BadRecord, UnknownGame), match=cause):
        read_record(data)

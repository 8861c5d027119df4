"""The 48 challenges as data, and how a try is judged."""

import pytest

from cabinet.cards.luck import Luck
from cabinet.core.rules import Seat
from cabinet.core.thought import conclude
from cabinet.features.challenges.progress import Judged, Progress
from tests.challenges.support import ALL, TRAILS, each_of, played
from tests.tiers import slow

TRIES = 200
THREE_KINGS = "place A1, place A2, flip A5, place A3, flip B4, flip C3"
KINGS_APART = "place A1, place B2, place C4, place E5"
QUEENS_APART = "place B1, place C2, place D3"


def from_the_first_stake(name):
    solution = ALL[name].solution
    return ", ".join(solution[[move.split()[0] for move in solution].index("stake") :])


SECOND_RUN, SECOND_FOUR, LAST_TWO_LADDERS, LAST_TWO_POTS = map(
    from_the_first_stake,
    ("count-the-cards", "round-the-corner", "up-the-ladder", "fill-the-accumulator"),
)


def random_try(challenge, opening, number):
    """The computer answers as in the solution, which another test holds it to."""
    game, luck = opening.after(len(opening.moves)), Luck(number, "random", challenge.id)
    while not challenge.is_over(game):
        if game.turn is Seat.COMPUTER:
            game.play(challenge.solution[len(game.moves) - len(challenge.opening)])
        else:
            game.play(luck.pick(game.rules.legal_moves(game.state)))
    return game


def test_each_game_has_three_lessons_and_thirteen_more():
    assert len(ALL) == len({each.title for each in ALL.values()}) == 48
    for trail in TRAILS.values():
        assert [each.teaches for each in trail] == [True] * 3 + [False] * 13


@pytest.mark.parametrize("game", TRAILS)
def test_they_differ_in_more_than_their_marks(game):
    def kind(each):
        terms = (each.at_least, each.at_most, each.until, each.options.get("start"), each.target)
        return each.measure, each.way, repr(terms)

    assert len({kind(each) for each in TRAILS[game][3:]}) == 13


@each_of(ALL.values())
def test_the_solution_earns_three_stars_with_its_last_move(challenge):
    assert not challenge.is_over(played(challenge, challenge.solution[:-1]))
    assert conclude(challenge.judge(played(challenge, challenge.solution).record())) == 3
    assert len(set(challenge.marks)) == 3
    assert challenge.marks == sorted(challenge.marks, reverse=challenge.way < 0)


@each_of(each for each in ALL.values() if not each.teaches)
@slow
def test_random_play_earns_three_stars_in_under_one_try_in_twenty(challenge):
    opening = challenge.begin()
    stars = [challenge.stars(random_try(challenge, opening, number)) for number in range(TRIES)]
    assert stars.count(3) < TRIES / 20


@each_of(each for each in ALL.values() if each.tips)
def test_the_coach_has_a_tip_for_every_move_of_a_lesson(challenge):
    for count in range(len(challenge.solution)):
        assert challenge.tip(played(challenge, challenge.solution[:count]))


@each_of(TRAILS["cpoker"])
def test_the_opponent_does_as_the_open_cards_say_whatever_the_player_does(challenge):
    game = random_try(challenge, challenge.begin(), 0)
    for count in range(1, len(game.moves), 2):
        assert conclude(game.after(count).next_move()) == game.moves[count]


@each_of(each for each in ALL.values() if each.measure == "best-discards")
def test_the_right_discard_is_the_coachs_best_and_clearly_so_unless_a_tip_names_it(challenge):
    for count in range(0, len(challenge.solution), 2):
        view = played(challenge, challenge.solution[:count]).view()
        best, second = conclude(challenge.cartridge.coach.advise(view)).choices[:2]
        assert best.move == challenge.solution[count]
        assert best.value - second.value > (0 if challenge.teaches else 0.01)


@pytest.mark.parametrize(
    ("name", "moves", "stars", "words"),
    [
        # Four kings score 340 and three 125. The queens here are in no line with each other.
        ("four-kings", f"{THREE_KINGS}, place A4, flip D2, {QUEENS_APART}", 2, "340 points"),
        ("four-kings", f"{THREE_KINGS}, place E5, {QUEENS_APART}", 1, "125 points"),
        ("four-kings", f"{KINGS_APART}, {QUEENS_APART}", 0, "0 points"),
        # An ace beside an ace earns a flip, which ends the try.
        ("hands-off", "place A2, place C1, place B2", 0, "25 points"),
        # A wrong call ends only its own run.
        ("count-the-cards", f"lower, lower, higher, lower, {SECOND_RUN}", 2, "8 calls"),
        ("count-the-cards", f"higher, {SECOND_RUN}", 1, "5 calls"),
        # Fewer nudges are better, but only with both straight flushes.
        ("four-nudges", "settle, stake 10, draw, start, stop 0, settle", 0, "0 nudges"),
        # The worse hand counts, whichever it is.
        ("round-the-corner", f"settle, collect, {SECOND_FOUR}", 0, "pair"),
        # The rung climbed before a fall is lost, and a ladder collected at its foot has none.
        ("up-the-ladder", f"start, stop 66, start, stop 0, {LAST_TWO_LADDERS}", 2, "4 rungs"),
        ("up-the-ladder", f"collect, {LAST_TWO_LADDERS}", 2, "4 rungs"),
        # £6 is carried into a round that is won with £6 more. The trick is won with only £10.
        (
            "bust-on-purpose",
            "stake 100, buy 200, buy 300, stake 100, buy 200, buy 300, stick,"
            " stake 100, buy 200, buy 300, buy 400",
            1,
            "£12",
        ),
        # Missing the first Stop is fined a stake, and the other two pots are 4 and 25.
        ("fill-the-accumulator", f"start, stop 0, {LAST_TWO_POTS}", 2, "28 stakes"),
        (
            "keep-what-matches",
            ", ".join(["discard", *ALL["keep-what-matches"].solution[1:]]),
            2,
            "3 right",
        ),
    ],
)
def test_lesser_tries_earn_fewer_stars(name, moves, stars, words):
    challenge = ALL[name]
    game = played(challenge, moves.split(", "))
    assert challenge.is_over(game)
    assert (challenge.stars(game), challenge.words(challenge.figure(game))) == (stars, words)


def test_a_record_earns_nothing_unless_it_is_a_whole_legal_try_at_that_challenge():
    challenge = ALL["both-ways"]
    record = played(challenge, challenge.solution).record()
    swapped = (record.moves[1], record.moves[0], *record.moves[2:])
    for other in (
        record._replace(deal=5),
        record._replace(options={}),
        record._replace(moves=swapped),
        record._replace(moves=record.moves[:-1]),
        record._replace(moves=(*record.moves[:-1], "place A1")),
    ):
        assert conclude(challenge.judge(other)) == 0


def test_moves_after_the_end_add_nothing():
    challenge = ALL["four-kings"]
    failed = played(challenge, f"{KINGS_APART}, {QUEENS_APART}".split(", "))
    endings = [failed.after(len(failed.moves)) for _ in range(60)]
    luck = Luck(1, "endings")
    for game in endings:
        while not game.over:
            game.play(luck.pick(game.rules.legal_moves(game.state)))
    game = max(endings, key=lambda each: each.outcome().score)
    assert game.outcome().score >= challenge.marks[0]
    assert conclude(challenge.judge(game.record())) == 0


@pytest.mark.parametrize("seed", range(5))
def test_three_without_a_star_are_open_in_whatever_order_they_are_won(seed):
    trail, luck, tries = TRAILS["cpoker"], Luck(seed, "order"), {}
    for left in range(16, 0, -1):
        open_ids = Progress(tries).open_ids(trail)
        assert tries.keys() <= open_ids and len(open_ids - tries.keys()) == min(3, left)
        tries[luck.pick(sorted(open_ids - tries.keys()))] = [Judged(None, 1)]

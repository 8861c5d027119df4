"""Several people at one cabinet, from taking seats to the podium."""

import json

import pytest

from cabinet.cartridges import GAMES, load
from cabinet.cli import main
from cabinet.core.driver import Help
from cabinet.core.game import Game, play_out
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from cabinet.features.history.past_games import PastGames
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.kiosk.feature import GONE_SECONDS
from cabinet.features.sofa.calls import PadsPage, TurnPage
from cabinet.features.sofa.podium import PodiumPage
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.play.mode import reasons
from cabinet.store import upgrade
from cabinet.store.standing import Standing
from tests.shell.support import enter_text, top_twenty, waiting_in
from tests.store.test_backup import backup, restore
from tools.gallery.sofa import take_seats
from tools.gallery.together import play_to_the_end
from tools.rig import Rig, pad_code

GRIDS, CPOKER, SPRINT = "Five Squared for two to four", "CPoker for two", "Sprint in turns"


@pytest.fixture
def rig(rig):
    rig.set(name="Ann", taught=dict.fromkeys(GAMES, True))
    rig.services.players.add("Bo")
    return rig


def podium(rig):
    play_to_the_end(rig, "random")
    rig.until(lambda: rig.page.results and all(each.review for each in rig.page.results))
    rig.frames()
    return rig.page


def pick(rig, words, device):
    """Choose something on a picture."""
    if device is Device.POINTER:
        rig.choose(words, device)
        return
    while rig.page.menu.picked.words != words:
        rig.press(Action.RIGHT, device)
    rig.press(Action.CONFIRM, device)


def test_three_take_their_seats_by_each_device_alone(rig, device):
    rig.frames()
    rig.choose("Friends", device)
    rig.choose(GRIDS, device)
    pick(rig, "Join", device)
    pick(rig, "Player 3", device)
    rig.choose("Type a name", device)
    enter_text(rig, "Cy", device)
    pick(rig, "Ann", device)
    rig.choose("Cy", device)
    pick(rig, "Start", device)
    assert [each.name for each in rig.play.driver.people.values()] == ["Cy", "Bo", "Ann"]
    assert rig.game.options == {"players": 3} and rig.services.players.called("Cy")


def test_nobody_sits_twice_and_two_always_stay(rig):
    take_seats(rig, GRIDS, "Join", "Bo")
    rig.choose("Nobody")
    assert rig.page.names == ("Ann", "Player 2")
    rig.choose("Join", Device.POINTER)
    rig.choose("Bo", Device.POINTER)
    rig.choose("Type a name")
    enter_text(rig, "ÄNN", Device.KEYBOARD)
    rig.choose("Ann")
    assert rig.page.names == ("Bo", "Player 2", "Ann")
    take_seats(rig, GRIDS, "Bo")
    assert "Nobody" not in [item.words for item in rig.page.menu.items]


@pytest.mark.parametrize(("title", "game"), [(GRIDS, "five-squared"), (CPOKER, "cpoker")])
def test_each_gets_a_result_and_a_rating_of_their_own_and_none_is_ranked(rig, title, game):
    take_seats(rig, title, "Start")
    played = rig.game
    page = podium(rig)
    again = Rig(rig.storage)
    results = {each.name: each for each in again.services.results.of(game)}
    assert sorted(results) == ["Ann", "Bo"]
    for name, seat in zip(("Ann", "Bo"), played.people, strict=True):
        conclude((review := Review(played, seat)).think())
        assert results[name].score == played.outcome(seat).score
        assert results[name].rating == round(review.rating, 2)
        assert reasons(results[name].standing) == ["with a friend"]
    assert page.headline == f"{max(results, key=lambda name: results[name].score)} wins!"
    assert not any(top_twenty(again, game, table) for table in load(game).tables)
    assert not waiting_in(again, game)

    pick(rig, "Bo", Device.KEYBOARD)
    assert "Share" not in [item.words for item in rig.page.menu.items]
    rig.choose("Review")
    assert rig.page.review.seat is played.people[1]


def test_equal_scores_share_the_win(rig):
    take_seats(rig, SPRINT, "Start")
    rig.key("RETURN")
    play_to_the_end(rig, "random")
    rig.key("RETURN")
    page = podium(rig)
    assert page.headline == "A shared win!" and [step.place for step in page.steps] == [1, 1]


def test_a_hint_is_marked_against_the_one_who_asked(rig):
    take_seats(rig, GRIDS, "Start")
    rig.table.play("place A1")
    rig.settle()
    rig.key("H")
    helps = {each.name: each.standing.helps for each in podium(rig).results}
    assert helps == {"Ann": set(), "Bo": {Help.HINTS}}


def test_a_pad_acts_only_on_its_owners_turn(rig):
    take_seats(rig, GRIDS, "Pads: shared", "Start")
    rig.button("A", slot=3)
    rig.button("A", slot=3)
    assert isinstance(rig.page, PadsPage), "a pad can't be taken twice"
    rig.button("A", slot=1)
    for made, (idle, acting) in enumerate([(1, 3), (3, 1)]):
        rig.settle()
        for slot in (idle, 2):
            rig.button("A", slot=slot)
        assert len(rig.game.moves) == made
        rig.button("A", slot=acting)
        assert len(rig.game.moves) == made + 1


def test_a_pad_that_is_heard_twice_never_plays_for_someone_with_none(rig):
    take_seats(rig, GRIDS, "Pads: shared", "Start")

    def press_both():
        rig.hold(pad_code("A", 2))
        rig.button("A", slot=1)
        rig.let_go()
        rig.settle()

    press_both()
    rig.key("RETURN")
    rig.settle()
    press_both()
    press_both()
    assert rig.game.moves == ["place A1"]
    rig.key("RETURN")
    assert rig.game.moves == ["place A1"] * 2


def test_a_reload_keeps_the_seats_and_hands_the_pads_out_again(rig):
    take_seats(rig, GRIDS, "Pads: shared", "Start")
    rig.button("A", slot=1)
    rig.button("A", slot=2)
    rig.settle()
    rig.button("A", slot=1)
    rig = Rig(rig.storage)
    rig.frames()
    rig.choose("Friends")
    rig.choose("Continue Ann v Bo")
    rig.button("A", slot=4)
    rig.button("A", slot=3)
    assert rig.status.message.startswith("Bo: Place")
    rig.button("A", slot=3)
    assert len(rig.game.moves) == 2


@pytest.mark.parametrize(("player", "offered"), [("Bo", True), ("Cy", False)])
def test_anyone_who_has_a_seat_can_continue(rig, player, offered):
    take_seats(rig, GRIDS, "Start")
    rig.set(name=player)
    rig = Rig(rig.storage)
    rig.frames()
    rig.choose("Friends")
    rig.frames(5)
    assert ("Continue Ann v Bo" in [item.words for item in rig.page.menu.items]) is offered


def test_a_sprint_in_turns_is_one_deal_and_survives_a_reload_at_every_step(rig):
    take_seats(rig, SPRINT, "Join", "Start")
    played = {}
    for name, player in (("Ann", "random"), ("Bo", "regular"), ("", "novice")):
        for moves in (6, None):
            rig = Rig(rig.storage)
            assert len(conclude(rig.services.waiting("poker-mania"))) == 1
            rig.come_back("poker-mania")
            assert isinstance(rig.page, TurnPage) and rig.status.message.startswith(
                name or "Player 3"
            )
            rig.key("RETURN")
            played[name] = rig.game
            play_to_the_end(rig, player, moves)
    assert isinstance(rig.page, PodiumPage)
    rig.until(lambda: all(each.review for each in rig.page.results))
    assert len({each.deal for each in played.values()}) == 1
    scores = {name: each.outcome().score for name, each in played.items()}
    assert {each.name: each.score for each in rig.page.results} == scores
    assert [step.place for step in rig.page.steps] == [2, 1, 3]
    assert top_twenty(rig, "poker-mania", "sprint") == []


def test_in_turns_a_pad_waits_for_its_owners_go_and_a_rematch_keeps_it(rig):
    rig.set(tutor=True)
    take_seats(rig, SPRINT, "Pads: shared", "Start")
    rig.button("A", slot=1)
    rig.button("A", slot=2)
    deal = rig.game.deal
    for idle, acting in ((2, 1), (1, 2)):
        rig.button("A", slot=idle)
        assert isinstance(rig.page, TurnPage)
        rig.button("A", slot=acting)
        rig.button("X", slot=idle)
        assert rig.game.moves == []
        play_to_the_end(rig, "random")
    assert not any(each.standing.helps for each in rig.page.results), "there is no tutor"
    rig.button("A", slot=2)
    assert isinstance(rig.page, TurnPage) and rig.game.deal != deal
    assert rig.play.extras.pads == [{0}, {1}]


def test_a_reload_before_the_podium_is_seen_shows_it_and_counts_nobody_twice(rig):
    take_seats(rig, GRIDS, "Start")
    while not rig.game.over:
        rig.table.play(rig.game.rules.legal_moves(rig.game.state)[0])
    rig.frames()
    rig = Rig(rig.storage)
    rig.come_back("five-squared")
    rig.until(lambda: isinstance(rig.page, PodiumPage) and rig.page.results)
    assert [each.name for each in rig.page.results] == ["Ann", "Bo"]
    assert len(rig.services.results.of("five-squared")) == 2


@pytest.mark.parametrize(
    ("game", "options"),
    [("five-squared", {"players": 3}), ("cpoker", {"opponent": "friend", "rounds": 3})],
)
def test_a_replay_acts_out_everyones_moves(rig, game, options):
    played = conclude(play_out(Game(load(game), 5, options), "random"))
    rig.open(viewer := ReplayViewer(rig.services, played))
    viewer.speed = 40
    rig.until(lambda: viewer.screen.finished)
    assert viewer.game.moves == played.moves
    for position in (3, 4, 5, 2):
        viewer.playing = False
        viewer.seek(position)
        rig.frames(2)
        assert viewer.screen.table.seat is played.after(position).turn


def test_the_command_line_replays_and_reviews_each_person_but_makes_no_duel(tmp_path, capsys):
    played = conclude(play_out(Game(load("five-squared"), 5, {"players": 2}), "random"))
    (file := tmp_path / "two.json").write_text(played.record().text())
    assert main(["replay", str(file), "--json"]) == main(["review", str(file), "--json"]) == 0
    replay, review = map(json.loads, capsys.readouterr().out.splitlines())
    assert [each["score"] for each in review["people"]] == replay["scores"]
    assert main(["share", str(file)]) == 2
    assert "several people can't be a duel" in capsys.readouterr().err


@pytest.mark.parametrize(
    "occasion",
    [{"sofa": 3}, {"sofa": []}, {"sofa": [None] * 9, "turn": 7}, {"sofa": ["A"], "turn": "x"}],
)
def test_an_odd_stored_party_still_has_a_name_for_each_seat(occasion):
    game = Game(load("five-squared"), 1, {"players": 3})
    heading = {"kind": "friendly", "occasion": occasion, "record": json.loads(game.record().text())}
    standing = Standing.read(upgrade.save(heading, {}, upgrade.id_of))
    assert list(standing.seated(game, "ann")) == list(game.people)


@pytest.mark.parametrize("title", [GRIDS, CPOKER])
def test_play_from_here_seats_everyone_again_with_undo(rig, title):
    take_seats(rig, title, "Start")
    game = rig.game.cartridge.game
    podium(rig)
    pick(rig, "Bo", Device.KEYBOARD)
    rig.choose("Review")
    rig.until(lambda: rig.page.ready)
    position = rig.page.point.position
    rig.key("TAB")
    assert (len(rig.game.moves), rig.table.seat) == (position, rig.game.people[1])
    rig.key("U")
    assert len(rig.game.moves) == position - 1
    assert [step.name for step in podium(rig).steps] == ["Ann", "Player 2"]
    assert len(rig.services.results.of(game)) == 4


def test_past_games_show_the_podium_and_name_no_winner_while_someone_has_still_to_play(rig):
    take_seats(rig, SPRINT, "Start")
    for headline in ("Not everyone's game is here", "Bo wins!"):
        rig.key("RETURN")
        play_to_the_end(rig, "expert" if rig.play.mode.party.turn else "random")
        if headline == "Bo wins!":
            rig.navigator.to_menu()
        rig.open(PastGames(rig.services, load("poker-mania")))
        rig.until(lambda: rig.page.ready)
        rig.key("RETURN")
        rig.choose("See the podium")
        assert rig.page.headline == headline
        rig.key("ESCAPE", "ESCAPE", "ESCAPE")


def test_a_backup_carries_everyones_result(rig):
    take_seats(rig, GRIDS, "Start")
    results, other = podium(rig).results, Rig()
    restore(other.storage, backup(rig.storage))
    assert {each.name: each for each in other.services.results.of("five-squared")} == {
        each.name: each for each in results
    }


def test_a_kiosk_offers_nobodys_name_and_forgets_its_guests(rig):
    rig = Rig(rig.storage, kiosk=True)
    rig.set(taught=dict.fromkeys(GAMES, True))
    take_seats(rig, GRIDS, "Join", "Player 3")
    assert rig.page.names == ("Player 1", "Player 2")
    rig.choose("Start", Device.POINTER)
    podium(rig)
    for _ in range(2):
        rig.stall(GONE_SECONDS)
        rig.until(lambda: not rig.services.chores)
        rig.frames(2)
    rig.until(lambda: not rig.services.chores)
    assert rig.services.results.of("five-squared") == []

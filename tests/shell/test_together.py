"""Today, players and duels, through the real pages."""

import json
import re
from datetime import date

import pytest
import pyxel

from cabinet.cartridges import GAMES, load
from cabinet.core.deals import daily_deal
from cabinet.core.rivals import Tally
from cabinet.core.standing import Kind
from cabinet.hardware import clipboard
from cabinet.hardware.actions import Action
from cabinet.shell.attract.attract import Attract
from cabinet.shell.friends.duel import DuelPage
from cabinet.shell.friends.players import PlayersPage
from cabinet.shell.friends.side_by_side import SideBySide
from cabinet.shell.link import Link
from cabinet.shell.today.picture import State, cells
from tests.shell.support import GAME, enter_text, make_moves, open_game_menu
from tools.gallery.together import play_to_the_end
from tools.rig import Rig


@pytest.fixture
def board(monkeypatch):
    """A clipboard that all cabinets share."""
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text, then: (copied.append(text), then(True)))
    monkeypatch.setattr(clipboard, "ask_to_paste", lambda: clipboard._arrived.append(copied[-1]))
    return copied


def cabinet(name, storage=None, now="2027-01-31T20:15:00"):
    rig = Rig(storage)
    rig.set(name=name, taught=dict.fromkeys(GAMES, True), animation_speed="instant")
    rig.services.saves.now = lambda: now
    rig.frames()
    return rig


def home(rig, *path, **how):
    rig.navigator.to_menu()
    rig.frames()
    for words in path:
        rig.choose(words, **how)
    rig.frames(3)


def test_a_day_is_played_medalled_and_shared(hardware, board, device):
    rig = cabinet("Ann")
    home(rig, "Today", device=device)
    for game in GAMES:
        rig.press(Action.CONFIRM, device)
        assert rig.game.record()[2:4] == (daily_deal(game, "2027-01-31"), load(game).daily)
        play_to_the_end(rig, "expert" if game == "cpoker" else "random")
        rig.until(lambda: rig.page.result.rating)
        if game == "cpoker":
            rig.until(lambda: rig.page.house)
            assert "gold medal" in rig.page.card().standing and "house" in rig.page.card().facts
        rig.choose("Back to Today", device)
    rig.press(Action.EXTRA, device)
    assert "🥇 CPoker, rated 100\n" + "🟩" * 10 + "\n" in board[0]
    assert "🃏 Five Squared" in board[0] and board[0].startswith("Poker Cabinet, 2027-01-31\n")
    assert not re.search("[♠♣♦♥£]", board[0])


def test_a_game_belongs_to_the_day_it_began_and_an_earlier_day_is_late(hardware):
    rig = cabinet("Ann", now="2027-01-30T23:59:00")
    home(rig, "Today")
    rig.key("RETURN")
    rig = cabinet("Ann", rig.storage)
    home(rig, "Today")
    rig.key("LEFT")
    assert rig.page.events[0].state is State.BEGUN
    for day in (30, 12):
        rig.click(*dict(cells(date(2027, 1, 1)))[date(2027, 1, day)].centre)
        rig.page.cursor.go_to(0)
        rig.key("RETURN")
        play_to_the_end(rig, "random")
        rig.choose("Back to Today")
    entries = rig.page.days.entries[GAME]
    assert {day.day: entry.late for day, entry in entries.items()} == {30: False, 12: True}
    assert rig.page.days.streaks(rig.page.now) == (1, 1)
    rig.key(*["PAGEDOWN"] * 4)
    assert rig.page.day == date(2027, 1, 31)


def test_giving_up_a_daily_says_so_first_and_spends_the_try(hardware):
    rig = cabinet("Ann")
    home(rig, "Today")
    rig.key("RETURN", "ESCAPE")
    rig.choose("Give up")
    assert "one counted try" in rig.page.paragraphs[0]
    rig.choose("Give it up")
    home(rig, "Today")
    assert rig.page.events[0].state is State.SPENT


def finish(rig, deal=12, game=GAME, player="random"):
    rig.start(game, deal, dict(load(game).daily), kind=Kind.FRESH)
    play_to_the_end(rig, player)
    rig.frames(2)


def names(rig):
    return sorted(each.name for each in Rig(rig.storage).services.results.of(GAME))


def test_each_player_has_their_own_games_and_their_own_daily(hardware, device):
    rig = cabinet("Ann")
    home(rig, "Today")
    rig.key("RETURN")
    play_to_the_end(rig, "random")
    rig.start(GAME, 9, kind=Kind.FRESH)
    make_moves(rig)
    home(rig, "Players", "New player", device=device)
    enter_text(rig, "Bo", device)
    rig = cabinet("Bo", rig.storage, "2027-01-31T21:00:00")
    assert rig.cabinet.menu.unfinished == set()
    home(rig, "Today")
    rig.key("RETURN")
    play_to_the_end(rig, "novice")
    assert sorted(each.name for each in rig.services.results.top(GAME, "")) == ["Ann", "Bo"]
    home(rig, GAME, "Past games")
    assert [each.name for each in rig.page.results] == ["Bo"]
    home(rig)
    rig.open(Attract(rig.services))
    rig.press(Action.CONFIRM, device)
    assert isinstance(rig.page, PlayersPage) and rig.page.menu.picked.words == "Bo"
    rig.choose("Ann", device)
    assert rig.services.player == "Ann" and rig.page.unfinished == {GAME}


def test_old_results_go_to_players_by_their_names(hardware):
    rig = cabinet("Ann")
    for deal, name in enumerate(("Bo", "bo", "", "Ann"), 1):
        rig.set(name=name)
        rig.start(GAME, deal)
        play_to_the_end(rig, "random")
    home(rig, "Players")
    listed = [item.words.lower() for item in rig.page.menu.items]
    assert listed[:4] == ["anonymous", "ann", "bo", "new player"]


def test_a_renamed_player_keeps_everything_and_gets_no_second_try(hardware):
    rig = cabinet("Ann")
    finish(rig)
    home(rig, "Today")
    rig.key("DOWN", "RETURN", "ESCAPE")
    rig.choose("Give up")
    rig.choose("Give it up")
    rig.start(GAME, 9)
    home(rig, "Players", "Rename")
    rig.type("Annie")
    rig.key("RETURN")
    assert names(rig) == rig.services.players.listed() == ["Annie"]
    home(rig, "Today")
    assert rig.page.events[1].state is State.SPENT and rig.services.saves.has(GAME)


def test_deleting_a_player_asks_and_leaves_the_others(hardware):
    rig = cabinet("Bo")
    finish(rig, 1)
    rig.set(name="Ann")
    finish(rig, 2)
    for answer, left in (("Keep them", ["Ann", "Bo"]), ("Delete this player", ["Bo"])):
        home(rig, "Players", "Delete", answer)
        assert names(rig) == left
    assert rig.services.player == "Bo"


def test_a_backup_dropped_on_another_cabinet_is_restored(hardware, tmp_path):
    rig = cabinet("Ann")
    finish(rig)
    home(rig, "Players", "Back up")
    [name] = rig.storage.names("exports")
    (tmp_path / "mine.zip").write_bytes(rig.storage.read(name))
    other = Rig()
    pyxel.set_dropped_files([str(tmp_path / "mine.zip")])
    other.frames(5)
    assert names(other) == ["Ann"] and other.services.player == "Ann"


def side_by_side(rig):
    rig.until(lambda: isinstance(rig.page, SideBySide))
    rig.frames()
    return rig.page


@pytest.mark.parametrize("game", GAMES)
def test_a_duel_goes_there_and_back(hardware, board, game):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    finish(ann, 13, game, "regular")
    ann.choose("Send as a duel")
    home(bo, "Friends", "Paste a duel")
    bo.until(lambda: isinstance(bo.page, DuelPage))
    bo.key("RETURN")
    play_to_the_end(bo, "random", moves=4)
    bo = cabinet("Bo", bo.storage)
    bo.come_back(game)
    bo.until(lambda: bo.play.ghost_words)
    play_to_the_end(bo, "random")
    scores = ann.game.outcome().score, bo.game.outcome().score
    assert scores[0] > scores[1] and bo.game.deal == 13
    assert (side_by_side(bo).headline, bo.page.tally) == ("Ann wins", Tally(lost=1))
    bo.key("RETURN")
    for _ in range(2):
        home(ann, "Friends", "Paste a duel")
        assert (side_by_side(ann).headline, ann.page.tally) == ("You win!", Tally(won=1))
    assert bo.services.results.top(game, bo.game.outcome().table) == []


def test_the_ghost_has_the_senders_score_after_as_many_rounds(hardware, board):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    finish(ann, game="cpoker")
    ann.choose("Send as a duel")
    Link(f"duel={board[0]}").follow(bo.services)
    bo.until(lambda: isinstance(bo.page, DuelPage))
    bo.key("RETURN")
    play_to_the_end(bo, "novice", moves=10)
    bo.come_back("cpoker")
    bo.until(lambda: bo.play.ghost_words)
    after_five = load("cpoker").score_words(ann.game.after(10).outcome().score)
    assert bo.play.ghost_words.startswith(f"{after_five} now")


@pytest.mark.parametrize(("seen_by", "kind"), [("Ann", Kind.FRIENDLY), ("Bo", Kind.CHOSEN)])
def test_only_first_tries_count(hardware, board, seen_by, kind):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    (ann if seen_by == "Ann" else bo).services.marks(GAME, 12).add("seen")
    finish(ann)
    ann.choose("Send as a duel")
    home(bo, "Friends", "Paste a duel", "Play the same cards")
    assert bo.play.journal.standing.kind is kind
    play_to_the_end(bo, "novice")
    assert side_by_side(bo).tally == Tally() and "does not count" in bo.status.message


def test_a_duel_on_todays_deal_is_the_friends_daily(hardware, board):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    home(ann, "Today")
    ann.key("RETURN")
    play_to_the_end(ann, "random")
    ann.choose("Send as a duel")
    home(bo, "Friends", "Paste a duel", "Play the same cards")
    play_to_the_end(bo, "novice")
    assert sum(side_by_side(bo).tally) == 1
    home(bo, "Today")
    assert bo.page.events[0].state is State.PLAYED


def test_an_exported_file_names_its_player_and_is_a_duel_whatever_score_it_claims(
    hardware, tmp_path
):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    finish(ann)
    ann.choose("Export the record")
    fields = json.loads(ann.storage.read("exports/five-squared-12.json"))
    score = ann.game.outcome().score
    assert (fields["name"], fields["date"], fields["score"]) == ("Ann", "2027-01-31", score)
    (tmp_path / "game.json").write_text(json.dumps(fields | {"score": 9999}))
    pyxel.set_dropped_files([str(tmp_path / "game.json")])
    bo.frames(3)
    bo.choose("Take it as a duel")
    home(bo, "Friends")
    assert bo.page.menu.items[-1].about == f"They scored {score}."


def test_a_bad_link_says_what_is_wrong(rig):
    Link("duel=PC11abc").follow(rig.services)
    rig.frames(2)
    assert rig.cabinet.notices.showing == "That duel can't be opened: the code is cut off."


def test_a_deal_is_copied_pasted_and_played_from_a_past_game(hardware, board):
    rig = cabinet("Ann")
    finish(rig, 123456)
    home(rig, GAME, "Top twenty")
    rig.key("RETURN")
    rig.choose("Copy the deal number")
    rig.choose("Play this deal")
    assert rig.game.deal == 123456 and rig.game.moves == []
    for text, deal in (
        (board[0], "123456"),
        ("https://example.org:80/?deal=77", "77"),
        ("7 of 9", ""),
    ):
        board.append(text)
        rig.navigator.to_menu()
        open_game_menu(rig)
        rig.choose("Choose a deal")
        rig.choose("Type a number")
        with rig.holding(pyxel.KEY_CTRL):
            rig.key("V")
        assert rig.page.text == deal

"""Today, players and duels, through the real pages."""

import json
import re
from datetime import date

import pytest
import pyxel

from cabinet.cartridges import load
from cabinet.core.game import Game, play_out
from cabinet.core.record import daily_deal
from cabinet.core.thought import conclude
from cabinet.features.attract.feature import Attract
from cabinet.features.duels.code import encoding
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.invitation import DuelPage
from cabinet.features.duels.rivals import DuelTally
from cabinet.features.duels.side_by_side import SideBySide
from cabinet.features.friends.opening import open_code
from cabinet.features.friends.players import PlayersPage
from cabinet.features.today.days import options_on, todays_games
from cabinet.features.today.picture import DailyState, cells
from cabinet.hardware.actions import Action
from cabinet.launch.switching_on import Link
from cabinet.shell.play.play import Play
from cabinet.store.standing import Kind
from cabinet.store.storage import MemoryStorage
from tests.shell.support import (
    GAME,
    ORIGINALS,
    cabinet,
    enter_text,
    home,
    make_moves,
    open_game_menu,
    pick_event,
    top_twenty,
    waiting_in,
)
from tests.store.test_backup import SAMPLE
from tools.gallery.together import play_to_the_end
from tools.rig import Rig


def test_a_day_is_played_medalled_and_shared(hardware, board, device):
    rig = cabinet("Ann")
    home(rig, "Today", device=device)
    rig.press(Action.CONFIRM, device)
    dailies = [each for each in todays_games() if not each.weekly]
    for cartridge, following in zip(dailies, [*dailies[1:], None], strict=True):
        game = cartridge.game
        assert rig.game.record()[2:4] == (
            daily_deal(game, "2027-01-31"),
            options_on(cartridge, date(2027, 1, 31)),
        )
        play_to_the_end(rig, "random" if game in (GAME, "poker-mania") else "expert")
        rig.until(lambda: rig.page.result.review or not rig.game.cartridge.rated)
        assert len(rig.offered) <= 4
        if game == "cpoker":
            rig.until(lambda: rig.play.coaching.own_game)
            assert "gold medal" in rig.page.card().standing and "coach" in rig.page.card().facts[1]
        rig.choose(f"Next: {following.title}" if following else "Back to Today", device)
    rig.until(lambda: rig.page.ready)
    rig.press(Action.EXTRA, device)
    assert "🥇 CPoker, rated 100\n" + "🟩" * 10 + "\n" in board[0]
    assert "🃏 Five Squared" in board[0] and board[0].startswith("Poker Cabinet, 2027-01-31\n")
    assert not re.search("[♠♣♦♥£]", board[0])


def test_a_game_belongs_to_the_day_it_began_and_an_earlier_day_is_late(hardware):
    rig = cabinet("Ann", now="2027-01-30T23:59:00")
    home(rig, "Today")
    pick_event(rig, GAME)
    rig.key("RETURN")
    rig = cabinet("Ann", rig.storage)
    home(rig, "Today")
    rig.key("LEFT")
    assert pick_event(rig, GAME).state is DailyState.BEGUN
    for day in (30, 12):
        rig.click(*dict(cells(date(2027, 1, 1)))[date(2027, 1, day)].centre)
        pick_event(rig, GAME)
        rig.key("RETURN")
        play_to_the_end(rig, "random")
        home(rig, "Today")
    entries = rig.page.days.entries[GAME]
    assert {day.day: entry.late for day, entry in entries.items()} == {30: False, 12: True}
    assert rig.page.days.streaks(rig.page.now) == (1, 1)
    rig.key(*["PAGEDOWN"] * 4)
    assert rig.page.day == date(2027, 1, 31)


def test_giving_up_a_daily_says_so_first_and_spends_the_try(hardware):
    rig = cabinet("Ann")
    home(rig, "Today")
    pick_event(rig, GAME)
    rig.key("RETURN", "ESCAPE")
    rig.choose("Give up")
    assert "one counted try" in rig.page.paragraphs[0]
    rig.choose("Give it up")
    home(rig, "Today")
    assert pick_event(rig, GAME).state is DailyState.SPENT


def finish(rig, deal=12, game=GAME, player="random"):
    rig.start(game, deal, dict(load(game).daily), kind=Kind.FRESH)
    play_to_the_end(rig, player)
    rig.frames(2)


def names(rig):
    return sorted(each.name for each in Rig(rig.storage).services.results.of(GAME))


def test_each_player_has_their_own_games_and_their_own_daily(hardware, device):
    rig = cabinet("Ann")
    home(rig, "Today")
    pick_event(rig, GAME)
    rig.key("RETURN")
    play_to_the_end(rig, "random")
    rig.start(GAME, 9, kind=Kind.FRESH)
    make_moves(rig)
    home(rig, "Players", "New player", device=device)
    enter_text(rig, "Bo", device)
    rig = cabinet("Bo", rig.storage, "2027-01-31T21:00:00")
    assert rig.cabinet.menu.unfinished == set()
    home(rig, "Today")
    pick_event(rig, GAME)
    rig.key("RETURN")
    play_to_the_end(rig, "novice")
    assert sorted(each.name for each in top_twenty(rig, GAME, "")) == ["Ann", "Bo"]
    home(rig, GAME, "Past games")
    assert [each.name for each in rig.page.results] == ["Bo"]
    home(rig)
    rig.open(Attract(rig.services))
    rig.press(Action.CONFIRM, device)
    assert isinstance(rig.page, PlayersPage) and rig.page.menu.picked.words == "Bo"
    rig.choose("Ann", device)
    assert rig.services.player_name == "Ann" and rig.page.unfinished == {GAME}


def test_old_results_go_to_players_by_their_names(hardware):
    storage = MemoryStorage()
    sample = json.loads(next(SAMPLE.glob("results/five-squared.*")).read_bytes())
    for number, name in enumerate(("Bo", "bo", "", "Ann")):
        storage.write(f"results/{GAME}.{number}.json", json.dumps(sample | {"name": name}).encode())
    rig = Rig(storage)
    home(rig, "Players")
    listed = [item.words.lower() for item in rig.page.menu.items]
    assert listed[:4] == ["anonymous", "ann", "bo", "new player"]


def test_a_renamed_player_keeps_everything_and_gets_no_second_try(hardware):
    rig = cabinet("Ann")
    finish(rig)
    home(rig, "Today")
    pick_event(rig, "cpoker")
    rig.key("RETURN", "ESCAPE")
    rig.choose("Give up")
    rig.choose("Give it up")
    rig.start(GAME, 9)
    home(rig, "Players", "Rename")
    rig.type("Annie")
    rig.key("RETURN")
    assert names(rig) == ["Annie"] and len(rig.services.players.listed()) == 1
    home(rig, "Today")
    assert pick_event(rig, "cpoker").state is DailyState.SPENT and waiting_in(rig, GAME)


def test_deleting_a_player_asks_and_leaves_the_others(hardware):
    rig = cabinet("Bo")
    finish(rig, 1)
    rig.set(name="Ann")
    finish(rig, 2)
    for answer, left in (("Keep them", ["Ann", "Bo"]), ("Delete this player", ["Bo"])):
        home(rig, "Players", "Delete", answer)
        assert names(rig) == left
    assert rig.services.player_name == "Bo"


def test_a_backup_dropped_on_another_cabinet_is_restored(hardware, tmp_path):
    rig = cabinet("Ann")
    finish(rig)
    home(rig, "Players", "Back up")
    [name] = rig.storage.names("exports")
    (tmp_path / "mine.zip").write_bytes(rig.storage.read(name))
    other = Rig()
    pyxel.set_dropped_files([str(tmp_path / "mine.zip")])
    other.frames(5)
    assert names(other) == ["Ann"] and other.services.player_name == "Ann"


def side_by_side(rig):
    rig.until(lambda: isinstance(rig.page, SideBySide))
    rig.frames()
    return rig.page


@pytest.mark.parametrize("game", ORIGINALS)
def test_a_duel_goes_there_and_back(hardware, board, game):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    finish(ann, 13, game, "regular")
    ann.choose("Share")
    home(bo, "Friends", "Paste a duel")
    bo.until(lambda: isinstance(bo.page, DuelPage))
    bo.key("RETURN")
    play_to_the_end(bo, "random", moves=4)
    bo = cabinet("Bo", bo.storage)
    bo.come_back(game)
    bo.until(lambda: bo.play.extras.sign())
    play_to_the_end(bo, "random")
    scores = ann.game.outcome().score, bo.game.outcome().score
    assert scores[0] > scores[1] and bo.game.deal == 13
    assert (side_by_side(bo).headline, bo.page.tally) == ("Ann wins", DuelTally(lost=1))
    bo.key("RETURN")
    for _ in range(2):
        home(ann, "Friends", "Paste a duel")
        assert (side_by_side(ann).headline, ann.page.tally) == ("You win!", DuelTally(won=1))
    assert top_twenty(bo, game, bo.game.outcome().table) == []


def test_the_ghost_has_the_senders_score_after_as_many_rounds(hardware, board):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    finish(ann, game="cpoker")
    ann.choose("Share")
    Link(f"duel={board[0]}").follow(bo.services)
    bo.until(lambda: isinstance(bo.page, DuelPage))
    bo.key("RETURN")
    play_to_the_end(bo, "novice", moves=10)
    bo.come_back("cpoker")
    bo.until(lambda: bo.play.extras.sign())
    after_five = load("cpoker").score_words(ann.game.after(10).outcome().score)
    assert bo.play.extras.sign()[1].startswith(f"{after_five} now")


@pytest.mark.parametrize(("seen_by", "kind"), [("Ann", Kind.FRIENDLY), ("Bo", Kind.CHOSEN)])
def test_only_first_tries_count(hardware, board, seen_by, kind):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    seer = (ann if seen_by == "Ann" else bo).services
    seer.store.marks(GAME, 12, seer.player).add("seen")
    finish(ann)
    ann.choose("Share")
    home(bo, "Friends", "Paste a duel", "Play the same cards")
    assert bo.play.journal.standing.kind is kind
    play_to_the_end(bo, "novice")
    assert side_by_side(bo).tally == DuelTally() and "does not count" in bo.status.message


def test_a_duel_on_todays_deal_is_the_friends_daily(hardware, board):
    ann, bo = cabinet("Ann"), cabinet("Bo")
    home(ann, "Today")
    pick_event(ann, GAME)
    ann.key("RETURN")
    play_to_the_end(ann, "random")
    ann.choose("Share")
    ann.choose("Send as a duel")
    home(bo, "Friends", "Paste a duel", "Play the same cards")
    play_to_the_end(bo, "novice")
    assert sum(side_by_side(bo).tally) == 1
    home(bo, "Today")
    assert pick_event(bo, GAME).state is DailyState.PLAYED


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
    rig.choose("Retry this deal")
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


@pytest.mark.parametrize("daily", [False, True])
def test_a_puzzles_code_opens_the_puzzle_and_its_share_costs_no_try(hardware, board, daily):
    rig = cabinet("Ann", now="2027-01-25T12:00:00")
    deal = daily_deal("crosshand", "2027-01-25") if daily else 5
    theirs = conclude(play_out(Game(load("crosshand"), deal, {"level": 1}), "expert"))
    open_code(
        rig.services, conclude(encoding(Duel(theirs.record(), "Bo", frozenset(), True), theirs))
    )
    rig.until(lambda: isinstance(rig.page, Play))
    assert (rig.game.deal, rig.game.moves) == (deal, [])
    assert rig.play.journal.standing.kind is (Kind.DAILY if daily else Kind.CHOSEN)
    play_to_the_end(rig, "expert")
    rig.choose("Share")
    assert board[0].splitlines()[-1] == ("Under Today, in Poker Cabinet" if daily else "Deal 5")

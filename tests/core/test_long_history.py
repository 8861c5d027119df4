"""A long history is read a little at a time, and gives what reading it at once would."""

from cabinet.cards.luck import Luck
from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.results import Results, finding_top
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind, Standing
from cabinet.core.thought import conclude
from cabinet.core.vault import Vault
from cabinet.hardware.storage import FolderStorage

GAME = "five-squared"


def a_result(results, game_id="a"):
    game = conclude(play_out(Game(load(GAME), 1, {}), "random"))
    return results.add(game_id, game, Standing(Kind.FRESH), "", "2027-01-31")


def test_the_top_of_a_thousand_keeps_the_earlier_of_equal_scores(home):
    first, luck = a_result(Results(Vault(FolderStorage(home)))), Luck("history")
    many = [first._replace(deal=deal, score=luck.below(90)) for deal in range(1000)]
    wanted = sorted(many, key=lambda each: (-each.score, each.deal))[:20]
    assert conclude(finding_top(many, "")) == wanted


def test_a_game_finished_while_the_folder_is_listed_is_not_forgotten(home):
    results = Results(Vault(FolderStorage(home)))
    first = a_result(results)
    for number in range(450):
        (home / "results" / f"other.{number}.json").touch()
    reading = results.reading(GAME)
    next(reading)
    second = a_result(results, "b")
    assert [each.file for each in conclude(reading)] == [first.file, second.file]

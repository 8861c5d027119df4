from cabinet.core.players import Players
from cabinet.core.record import Record
from cabinet.core.result_file import Result, written
from cabinet.core.results import TOP, Results, result_file
from cabinet.core.saves import Saves
from cabinet.core.standing import Kind, Standing
from cabinet.core.storage import MemoryStorage
from cabinet.core.thought import conclude
from cabinet.core.vault import Vault

GAME = "poker-mania"


def keep(vault, deal, name, score, **measures):
    file, standing = result_file(GAME, str(deal)), Standing(Kind.FRESH)
    result = Result(file, deal, name, "2027-01-31", standing, score, "", {}, "", "")
    vault.store(file, written(result._replace(measures=measures), Record(GAME, 1, deal, {}, ())))


def test_a_forgotten_player_keeps_a_place_that_is_not_for_the_score():
    vault = Vault(MemoryStorage())
    for deal in range(1, TOP + 1):
        keep(vault, deal, "Ann", 500)
    keep(vault, 98, "Bob", 100)
    keep(vault, 99, "Bob", 100, hands=40)
    results = Results(vault)
    conclude(Players(Saves(vault, results), [GAME]).forgetting("Bob", "---"))
    assert [(each.deal, each.name) for each in results.of(GAME)[TOP:]] == [(99, "---")]

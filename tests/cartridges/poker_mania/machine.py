"""Ways for tests to set the machine up and work it."""

from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules.game import PokerMania
from cabinet.cartridges.poker_mania.rules.money import Moved
from cabinet.cartridges.poker_mania.rules.timing import light_of
from cabinet.core.game import Game

# Nothing comes by chance unless a test asks for it.
QUIET = {"nudge_chance": 0, "repeat_chance": 0, "bonus_chance": 0}


def machine(*moves, deal=1, revision=0, tuning=None, **options):
    """A game of that revision, or of the newest."""
    usual = CARTRIDGE.revisions[revision - 1].tuning
    rules = PokerMania(usual._replace(**{**QUIET, **(tuning or {})}))
    game = Game(CARTRIDGE._replace(revisions=(rules,)), deal, options)
    play(game, *moves)
    return game


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def stop_on(game, cell):
    game.play("start")
    light = light_of(game.view())
    return game.play(f"stop {next(n for n in range(light.lap) if light.cell_at(n) == cell)}")


def keep(game, **bonuses):
    view = game.view()
    game.state = game.state._replace(view=view._replace(kept=view.kept._replace(**bonuses)))


def facts(game, *names):
    return tuple(game.report()[name] for name in names)


def movements(events):
    return [
        (event.amount, event.source.value, event.destination.value)
        for event in events
        if isinstance(event, Moved)
    ]

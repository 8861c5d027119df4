"""The map, the shelf, a try from start to verdict, and the opening of every challenge."""

from collections.abc import Iterator

from cabinet.cartridges import GAMES, load
from cabinet.core.challenges import Challenge, challenges_of
from cabinet.features.challenges.starting import begin
from cabinet.features.challenges.windows import VerdictWindow
from cabinet.hardware.actions import Action
from cabinet.store.journal import Journal
from cabinet.store.standing import Kind, Standing
from tools.rig import Rig


def store_solved(rig: Rig, challenge: Challenge) -> None:
    game = challenge.begin()
    for move in challenge.solution:
        game.play(move)
    standing, player = (
        Standing(Kind.PRACTICE, challenge=challenge.id),
        rig.services.lasting_player(),
    )
    Journal.begin(rig.services.store, game, standing, player).finish()


def _sit_down(rig: Rig, challenge: Challenge) -> None:
    begin(rig.services, challenge)
    rig.settle()


def _play(rig: Rig, *moves: str) -> None:
    for move in moves:
        rig.table.play(move)
    rig.until(lambda: isinstance(rig.page, VerdictWindow))
    rig.frames(2)


def scenes(rig: Rig) -> Iterator[str]:
    rig.set(animation_speed="instant")
    trails = [challenges_of(load(game)) for game in GAMES if load(game).goals]
    rig.frames()
    rig.choose("Challenges")
    rig.frames(20)
    yield "map-at-first"
    rig.press(Action.CANCEL)
    rig.choose(GAMES[0])
    rig.settle()
    yield "newcomer"
    _play(rig, *trails[0][0].solution)
    yield "three-stars"
    for _ in range(3):
        _sit_down(rig, trails[2][3])
        _play(rig, "higher", "stake 10", "draw", "collect")
    yield "failed"
    rig.choose("The coach has a hint")
    yield "hint"
    _sit_down(rig, trails[2][3])
    rig.press(Action.COACH)
    yield "goal"
    rig.press(Action.CANCEL)
    rig.press(Action.PAUSE)
    yield "pause"
    for trail, solved in zip(trails, (9, 4, 2), strict=True):
        for challenge in trail[:solved]:
            store_solved(rig, challenge)
    rig.choose("The map")
    rig.frames(20)
    yield "map"
    rig.press(Action.EXTRA)
    rig.frames(20)
    yield "shelf"
    rig.set(card_back="night-owl", cloth="claret")
    for trail in trails[:2]:
        _sit_down(rig, trail[2])
        yield f"dressed.{trail[2].cartridge.game}"
    rig.set(card_back="", cloth="")
    for trail in trails:
        for challenge in trail:
            _sit_down(rig, challenge)
            yield f"opening.{challenge.id}"

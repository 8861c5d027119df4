"""On the sofa: taking seats, each game for several, and the podium."""

from collections.abc import Iterator

from cabinet.cartridges import GAMES
from cabinet.core.wording import LONGEST_NAME
from cabinet.hardware.controls import Device
from tools.gallery.together import play_to_the_end
from tools.rig import Rig

_LONGEST = "W" * LONGEST_NAME


def scenes(rig: Rig) -> Iterator[str]:
    rig.set(name="Zoë", taught=dict.fromkeys(GAMES, True))
    for name in ("Ångström", "O'Neil", _LONGEST):
        rig.services.players.add(name)
    for part in (_five_squared, _cpoker, _sprint):
        yield from part(rig)


def take_seats(rig: Rig, title: str, *choices: str) -> None:
    rig.navigator.to_menu()
    rig.frames()
    for words in ("Friends", title, *choices):
        rig.choose(words, Device.POINTER if words in choices else Device.KEYBOARD)


def _podium(rig: Rig) -> None:
    play_to_the_end(rig, "regular")
    rig.until(lambda: rig.page.results and all(each.review for each in rig.page.results))
    rig.frames(40)


def _five_squared(rig: Rig) -> Iterator[str]:
    for people in (2, 3, 4):
        take_seats(rig, "Five Squared for two to four", *["Join"] * (people - 2))
        yield f"seats-{people}"
        rig.choose("Start", Device.POINTER)
        play_to_the_end(rig, "regular", moves=13 * people)
        rig.settle()
        yield f"five-squared-{people}"
    play_to_the_end(rig, "regular", moves=len(rig.game.moves) + 1)
    while not rig.screen.shown.calling:
        rig.table.play(rig.game.rules.legal_moves(rig.game.state)[0])
        rig.until(lambda: rig.screen.shown.calling or rig.screen.at_rest)
    yield "five-squared-call"
    _podium(rig)
    yield "podium-4"
    rig.choose(rig.offered[0], Device.POINTER)
    yield "one-persons-game"
    rig.choose("Review")
    rig.until(lambda: rig.page.ready)
    rig.frames()
    yield "five-squared-review"
    rig.key("RETURN")
    yield "five-squared-mistake"
    rig.key("ESCAPE", "ESCAPE")
    rig.choose("Watch the replay")
    rig.page.seek(len(rig.game.moves))
    rig.frames()
    yield "five-squared-replay"


def _cpoker(rig: Rig) -> Iterator[str]:
    take_seats(rig, "CPoker for two")
    rig.choose(rig.offered[1], Device.POINTER)
    yield "who-sits-here"
    rig.choose(_LONGEST)
    for words in ("Pads: shared", "10 rounds", "20 rounds"):
        rig.choose(words, Device.POINTER)
    yield "seats-cpoker"
    rig.choose("Start", Device.POINTER)
    rig.button("A", slot=1)
    yield "pads"
    rig.button("A", slot=2)
    rig.settle()
    for slot, seat in ((1, "first"), (2, "second")):
        yield f"curtain-{seat}"
        rig.button("A", slot=slot)
        rig.frames(8)
        yield f"curtain-rising-{seat}"
        rig.settle()
        rig.button("A", "Y", slot=slot)
        rig.until(lambda: rig.table.advice and rig.screen.at_rest)
        yield f"cpoker-{seat}"
        rig.button("X", slot=slot)
        rig.frames(30)
    yield "cpoker-drawing"
    rig.settle()
    yield "cpoker-showdown"
    for _ in range(2):
        for key in ("SPACE", "RETURN", "SPACE", "RETURN", "SPACE"):
            rig.key(key)
            rig.settle()
    rig.key("SPACE")
    yield "cpoker-match"
    _podium(rig)
    yield "podium-2"
    rig.choose(rig.offered[1], Device.POINTER)
    rig.choose("Review")
    rig.until(lambda: rig.page.ready)
    rig.key("RETURN")
    yield "cpoker-mistake"


def _sprint(rig: Rig) -> Iterator[str]:
    take_seats(rig, "Sprint in turns", "Join", "Start")
    for turn in (1, 2, 3):
        yield f"turn-{turn}"
        rig.key("RETURN")
        if turn == 2:
            rig.settle()
            yield "sprint"
        if turn < 3:
            play_to_the_end(rig, ("novice", "expert")[turn - 1])
    _podium(rig)
    yield "podium-3"
    rig.key("ESCAPE")
    rig.choose("Friends")
    rig.frames(5)
    yield "friends"

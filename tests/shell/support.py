from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.dialogs.entry import DONE, SHIFT
from cabinet.shell.play.play import Play

GAME = "five-squared"


def open_game_menu(rig, game=GAME, device=Device.KEYBOARD):
    rig.services.preferences.note("taught", game, True)
    rig.frames()
    rig.choose(game, device)


def make_moves(rig, count=1):
    """Through the table, as the screen would."""
    for _ in range(count):
        rig.table.play(rig.game.rules.legal_moves(rig.game.state)[0])
    rig.frames()


def finish_game(rig):
    while not rig.game.over:
        make_moves(rig)
    rig.until(lambda: not isinstance(rig.page, Play))
    rig.frames(2)


def strike(rig, key, device):
    """Press one of the on-screen keys."""
    entry = rig.page
    target = entry.places[key]
    if device is Device.POINTER:
        rig.click(*target.centre)
        return
    while entry.places[entry.key].y != target.y:
        rig.press(Action.DOWN, device)
    while entry.key != key:
        rig.press(Action.RIGHT, device)
    rig.press(Action.CONFIRM, device)


def enter_text(rig, text, device):
    if device is Device.KEYBOARD:
        rig.type(text)
        rig.key("RETURN")
        return
    for place, letter in enumerate(text):
        if letter.isupper() and place:
            strike(rig, SHIFT, device)
        strike(rig, letter.lower(), device)
    strike(rig, DONE, device)

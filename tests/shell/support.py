from cabinet.cartridges import GAMES, load
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.dialogs.entry import DONE, SHIFT
from cabinet.shell.play.play import Play
from cabinet.store.ranking import top_of
from cabinet.store.store import Store
from tools.rig import Rig

GAME = "five-squared"
ORIGINALS = GAMES[:3]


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


def waiting_in(rig, game=GAME):
    return conclude(rig.services.waiting(game))


def top_twenty(rig, game=GAME, table=""):
    """As a cabinet that has just been opened finds it."""
    return top_of(Store(rig.storage).results.of(game), table, load(game).rules.revision)


def cabinet(name, storage=None, now="2027-01-31T20:15:00"):
    rig = Rig(storage)
    rig.set(name=name, taught=dict.fromkeys(GAMES, True), animation_speed="instant")
    rig.services.store.now = lambda: now
    rig.frames()
    return rig


def home(rig, *path, **how):
    rig.navigator.to_menu()
    rig.frames()
    for words in path:
        rig.choose(words, **how)
    rig.frames(3)


def pick_event(rig, game):
    """Put Today's cursor on a game."""
    rig.until(lambda: rig.page.ready)
    rig.page.cursor.go_to([each.cartridge.game for each in rig.page.events].index(game))
    return rig.page.events[rig.page.cursor.row]

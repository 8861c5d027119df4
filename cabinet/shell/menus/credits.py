"""Who made the originals."""

from cabinet import __version__
from cabinet.cartridges import GAMES, load
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.services import Services
from cabinet.ui.menu import Item


def show_credits(services: Services) -> None:
    paragraphs = [
        "These games are remade from their authors' own rules, with thanks.",
        *(f"♠ {cartridge.title}: {cartridge.credit}" for cartridge in map(load, GAMES)),
        "The code, pictures, fonts and music are new, and run on Pyxel. All money is play money.",
    ]
    close = Item("Close", nothing, "Go back to the menu.")
    ask(services, f"Poker Cabinet {__version__}", paragraphs, close, width=480)

"""Who made the originals."""

from cabinet import __version__
from cabinet.cartridges import GAMES, load
from cabinet.shell.dialog import ask, nothing
from cabinet.shell.machine import Machine
from cabinet.shell.rows import Item


def show_credits(machine: Machine) -> None:
    paragraphs = [
        "These games are remade from their authors' own rules, with thanks.",
        *(f"♠ {cartridge.title}: {cartridge.credit}" for cartridge in map(load, GAMES)),
        "The code, pictures, fonts and music are new, and run on Pyxel. All money is play money.",
    ]
    close = Item("Close", nothing, "Go back to the menu.")
    ask(machine, f"Poker Cabinet {__version__}", paragraphs, close, width=480)

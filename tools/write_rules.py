"""Write each game's page under docs/rules from the manual that the cabinet shows."""

from itertools import pairwise
from pathlib import Path

from cabinet.cards.card import parse
from cabinet.cartridges import GAMES, load
from cabinet.core.manual import Block, manual_of
from tools.build_resources import REPOSITORY

_SUITS = str.maketrans({"s": "♠", "c": "♣", "d": "♦", "h": "♥", "T": "10"})

_OURS = " Rules marked **Ours** settle what the original left open, or add to it."


def page_of(game: str) -> Path:
    return REPOSITORY / "docs" / "rules" / f"{game}.md"


def markdown(game: str) -> str:
    cartridge = load(game)
    source = f"{cartridge.package.replace('.', '/')}/manual.txt"
    opening = Block(
        "paragraph",
        f"This is the manual that the cabinet shows, written from [its source](../../{source}) by"
        " `python -m tools.write_rules`." + _OURS * (not cartridge.ours),
    )
    text = f"# {cartridge.title}\n\n{opening.words}\n"
    for before, block in pairwise([opening, *manual_of(cartridge)]):
        text += "\n" * (not before.kind == block.kind == "bullet") + _written(block) + "\n"
    return text


def _written(block: Block) -> str:
    if block.kind == "table":
        head, *rows = block.rows
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
    if block.kind == "cards":
        return " ".join(f"`{str(card).translate(_SUITS)}`" for card in parse(block.words))
    marks = {"heading": "## ", "bullet": "- ", "ours": "> **Ours:** "}
    return marks.get(block.kind, "") + block.words


if __name__ == "__main__":
    for game in GAMES:
        page_of(game).write_text(markdown(game), "utf-8", newline="\n")

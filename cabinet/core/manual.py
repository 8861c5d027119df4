"""A cartridge's manual.txt, read into blocks for the screen and the docs.

Blank lines part the blocks. A block is a paragraph unless it starts with one of these:

    # A heading
    - A bullet
    > A rule of ours, which the original's manual does not give
    cards: As Ks Qs Js Ts
    | A table | whose first row is its head |

Before any of those, "[1] " keeps a block to revision 1 of the rules, and "[2+] " to 2 and later.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.rules import Rules

BlockStyle = Literal["heading", "bullet", "ours", "cards", "table", "paragraph"]
_MARKS: dict[str, BlockStyle] = {"# ": "heading", "- ": "bullet", "> ": "ours", "cards: ": "cards"}
_OF_SOME_REVISIONS = re.compile(
    r"^\[(?P<first>\d+)(?P<on>\+?)\] (?P<text>(?:.+\n?)+)", re.MULTILINE
)


class Block(NamedTuple):
    kind: BlockStyle
    words: str
    rows: tuple[tuple[str, ...], ...] = ()


def table_text(rows: Iterable[Iterable[object]]) -> str:
    """Rows in the manual's own markup, for `Cartridge.manual_figures`."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def manual_of(cartridge: Cartridge, rules: Rules[Any, Any] | None = None) -> list[Block]:
    """The manual of one revision: by default, the newest."""
    source = (cartridge.folder / "manual.txt").read_text("utf-8")
    rules = rules or cartridge.rules
    figures = {**cartridge.manual_figures(), **rules.figures()}
    return list(blocks(_for_revision(source, rules.revision).format_map(figures)))


def _for_revision(source: str, revision: int) -> str:
    def kept(block: re.Match[str]) -> str:
        first = int(block["first"])
        return block["text"] * (revision >= first if block["on"] else revision == first)

    return _OF_SOME_REVISIONS.sub(kept, source)


def blocks(text: str) -> Iterator[Block]:
    for part in text.replace("\n- ", "\n\n- ").split("\n\n"):
        lines = part.strip().splitlines()
        if not lines:
            continue
        if lines[0].startswith("|"):
            rows = (tuple(cell.strip() for cell in line.split("|")[1:-1]) for line in lines)
            yield Block("table", "", tuple(rows))
            continue
        mark = next((mark for mark in _MARKS if lines[0].startswith(mark)), "")
        words = " ".join(line.removeprefix(mark).strip() for line in lines)
        yield Block(_MARKS.get(mark, "paragraph"), words)

"""A game from any file that holds one: a record, a result, a saved game or a duel code."""

from collections.abc import Callable

from cabinet.core.cartridge import Cartridge
from cabinet.core.duel import Duel
from cabinet.core.duel_code import LONGEST_MESSAGE, decoding, has_code
from cabinet.core.game import Game
from cabinet.core.record import read_fields, text_of
from cabinet.core.save_file import record_in_save
from cabinet.core.thought import Thought


def reading_game(
    file_name: str, data: bytes, load: Callable[[str], Cartridge]
) -> Thought[tuple[Duel, Game]]:
    """With every move checked. Raises `BadRecord`."""
    if file_name.endswith(".jsonl"):
        duel = Duel(record_in_save(data))
    elif len(data) <= LONGEST_MESSAGE and "{" not in (text := text_of(data)) and has_code(text):
        return (yield from decoding(text, load))
    else:
        duel = Duel.read(read_fields(data))
    return duel, (yield from Game.rebuilt(load(duel.record.game), duel.record))

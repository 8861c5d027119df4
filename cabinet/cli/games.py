"""A game named on the command line, by its file, its duel code or a link."""

import os
from pathlib import Path

from cabinet.cartridges import UnknownGame, load
from cabinet.cli.arguments import BadInput
from cabinet.core.duel import Duel
from cabinet.core.duel_code import decoding, has_code
from cabinet.core.game import Game
from cabinet.core.reading import reading_game
from cabinet.core.record import BadRecord
from cabinet.core.thought import conclude
from cabinet.hardware.storage import read_file


def read_game(source: Path | str) -> tuple[Duel, Game]:
    words = str(source)
    is_code = not os.path.exists(words) and has_code(words)
    try:
        if is_code:
            return conclude(decoding(words, load))
        return conclude(reading_game(words, read_file(Path(source)), load))
    except (BadRecord, UnknownGame) as error:
        raise BadInput(str(error) if is_code else f"{words[:200]}: {error}") from None

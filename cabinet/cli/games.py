"""A game named on the command line, by its file, its duel code or a link."""

import os
from pathlib import Path

from cabinet.cartridges import UnknownGame, load
from cabinet.cli.arguments import BadInput
from cabinet.cli.home import opened_store
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.thought import conclude
from cabinet.features.duels.code import decoding, has_code, reading_game
from cabinet.features.duels.duel import Duel
from cabinet.hardware.storage import read_file


def read_game(source: Path | str) -> tuple[Duel, Game]:
    words = str(source)
    is_code = not os.path.exists(words) and has_code(words)
    try:
        if is_code:
            return conclude(decoding(words, load))
        duel, game = conclude(reading_game(words, read_file(Path(source)), load))
    except (BadRecord, UnknownGame) as error:
        raise BadInput(str(error) if is_code else f"{words[:200]}: {error}") from None
    if duel.sender and not duel.name:
        # A result's own file has only its player's id.
        with opened_store() as store:
            duel = duel._replace(name=store.players.name_of(duel.sender))
    return duel, game

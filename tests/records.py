from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.record import read_fields, record_in


def read_record(data):
    return record_in(read_fields(data))


def replay(record):
    return Game.replayed(load(record.game), record)

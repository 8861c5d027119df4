"""A duel as a short run of letters and digits. It is a released format: see docs/files.md."""

import json
import re
import string
import zlib
from collections.abc import Callable
from urllib.parse import unquote

from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Help
from cabinet.core.game import Game
from cabinet.core.record import FORMAT, BadRecord, TooNew, read_fields
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.features.duels.duel import Duel, check_is_for_one, checking_opponent
from cabinet.store.saves import record_in_save

LONGEST_CODE = 1000
LONGEST_MESSAGE = 20_000
_MARK = "PC1"
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_DIGITS = 2
_MOST_MOVES, _MOST_FRAMES, _MOST_DEALS = 4096, 2**30, 10**9
_HEADING_BYTES, _IDS = 4096, 2**32
_CHECK = 2**32
# None of the following may ever change.
_HELPS = (Help.HINTS, Help.UNDO, Help.RELAXED_TIMING, Help.WARNINGS)
_USUAL_WORDS = (
    b'{"stack":"["poker-mania",2,{"sprint":true},"["five-squared",1,{},"'
    b'"rookie""shark"["cpoker",1,{"opponent":"classic","rounds":20},"'
)
_SHORT_FRAMES = 1024


class TooLong(BadRecord):
    """A game that needs a file."""


class _Number:
    """Choices packed into one whole number, each taking only as much room as it has options."""

    def __init__(self, value: int = 0) -> None:
        self.value, self._scale = value, 1

    def put(self, choice: int, options: int) -> None:
        self.value += choice * self._scale
        self._scale *= options

    def take(self, options: int) -> int:
        self.value, choice = divmod(self.value, options)
        return choice


def has_code(text: str) -> bool:
    return len(text) <= LONGEST_MESSAGE and bool(re.search(r"duel=|PC\d[0-9A-Za-z\s]{2}", text))


def check_code(message: str) -> None:
    """Raises `BadRecord` for a code that is cut or mistyped. It plays no move, so it is quick."""
    _number_in(message)


def encoding(duel: Duel, game: Game) -> Thought[str]:
    """The computer's moves are left out, to be made again. Raises `BadRecord`."""
    if len(game.moves) >= _MOST_MOVES:
        raise TooLong("the game is too long for a code")
    yield from checking_opponent(game)
    record, number = duel.record, _Number()
    heading = [record.game, record.rules, dict(record.options), duel.name]
    packer = zlib.compressobj(9, wbits=-15, zdict=_USUAL_WORDS)
    text = json.dumps(heading, separators=(",", ":"), sort_keys=True, ensure_ascii=False)
    packed = packer.compress(text.encode()) + packer.flush()
    if len(packed) > 255:
        raise TooLong("the game's options are too long for a code")
    for byte in (len(packed), *packed):
        number.put(byte, 256)
    for flag in (duel.first_try, duel.answer, *(each in duel.helps for each in _HELPS)):
        number.put(flag, 2)
    number.put(record.deal, _MOST_DEALS)
    number.put(len(game.moves), _MOST_MOVES)
    again = game.after(0)
    for move in game.moves:
        if again.turn is Seat.PLAYER:
            _put_move(number, again, move)
        again.play(move)
        yield
    # It comes last, where a cabinet that knows no ids passes over it.
    number.put(int(duel.sender, 16) + 1 if duel.sender else 0, _IDS + 1)
    body = _spelt(number.value * _CHECK + _check_of(number.value))
    if len(body) > LONGEST_CODE:
        raise TooLong("the game is too long for a code")
    return _MARK + _spelt(len(body)).rjust(_LENGTH_DIGITS, "0") + body


def decoding(message: str, load: Callable[[str], Cartridge]) -> Thought[tuple[Duel, Game]]:
    """The first whole code in a message or link, with every move checked. Raises `BadRecord`."""
    number = _Number(_number_in(message))
    packed = bytes(number.take(256) for _ in range(number.take(256)))
    first_try, answer, *helped = (bool(number.take(2)) for _ in range(2 + len(_HELPS)))
    try:
        text = zlib.decompressobj(-15, zdict=_USUAL_WORDS).decompress(packed, _HEADING_BYTES)
        game_name, rules, options, name = json.loads(text)
    except (zlib.error, ValueError, TypeError, RecursionError):
        raise BadRecord("the code is not one that a cabinet wrote") from None
    fields = {"format": FORMAT, "game": game_name, "rules": rules, "options": options, "name": name}
    duel = Duel.read({**fields, "deal": number.take(_MOST_DEALS), "moves": []})
    game = yield from Game.rebuilt(load(duel.record.game), duel.record)
    check_is_for_one(game)
    for _ in range(number.take(_MOST_MOVES)):
        if game.over:
            raise BadRecord("the code goes on after its game has ended")
        is_theirs = game.turn is Seat.PLAYER
        move = _take_move(number, game) if is_theirs else (yield from game.next_move())
        yield from game.replaying([move])
    helps = frozenset(each for each, had in zip(_HELPS, helped, strict=True) if had)
    sender = number.take(_IDS + 1)
    return Duel(
        game.record(), duel.name, helps, first_try, answer, f"{sender - 1:08x}" if sender else ""
    ), game


def _choices(game: Game) -> tuple[list[str], list[str]]:
    """The listed moves, and their beginnings where a frame count may run past those listed."""
    moves = sorted(game.rules.legal_moves(game.state))
    stems = {stem for stem, _, last in (move.rpartition(" ") for move in moves) if last.isdigit()}
    return moves, sorted(stems)


def _put_move(number: _Number, game: Game, move: str) -> None:
    moves, stems = _choices(game)
    stem, _, last = move.rpartition(" ")
    if move in moves:
        number.put(moves.index(move), len(moves) + len(stems))
    elif stem in stems and last == str(int(last)) and int(last) < _MOST_FRAMES:
        number.put(len(moves) + stems.index(stem), len(moves) + len(stems))
        is_long = int(last) >= _SHORT_FRAMES
        number.put(is_long, 2)
        number.put(int(last), _MOST_FRAMES if is_long else _SHORT_FRAMES)
    else:
        raise TooLong(f"a code has no way to write {move!r:.40}")


def _take_move(number: _Number, game: Game) -> str:
    moves, stems = _choices(game)
    choice = number.take(len(moves) + len(stems))
    if choice < len(moves):
        return moves[choice]
    frame = number.take(_MOST_FRAMES if number.take(2) else _SHORT_FRAMES)
    return f"{stems[choice - len(moves)]} {frame}"


def _number_in(message: str) -> int:
    """Whatever a message puts among the letters is passed over. A code gives its own length."""
    if len(message) > LONGEST_MESSAGE:
        raise BadRecord(
            f"that is over {LONGEST_MESSAGE:,} characters, which is too long for a code"
        )
    letters = re.sub("[^0-9A-Za-z]", "", unquote(message))
    fault = None
    for rest in _tails(letters):
        length, body = _value_of(rest[:_LENGTH_DIGITS]), rest[_LENGTH_DIGITS:]
        if length <= min(len(body), LONGEST_CODE):
            value, check = divmod(_value_of(body[:length]), _CHECK)
            if value and check == _check_of(value):
                return value
        is_short = len(body) < length <= LONGEST_CODE or not body
        fault = "the code is cut off" if is_short else "the code is mistyped, or has a part missing"
    if fault is None and re.search("PC[2-9]", letters):
        raise TooNew("the code comes from a newer version of the cabinet")
    raise BadRecord(fault or f"there is no duel code in it: one begins with {_MARK}")


def _tails(letters: str) -> list[str]:
    """What follows each of the first few marks. The first has the last word on a fault."""
    starts = [found.end() for found in re.finditer(_MARK, letters)][:8]
    return [letters[start:] for start in reversed(starts)]


def _check_of(value: int) -> int:
    return zlib.crc32(value.to_bytes((value.bit_length() + 7) // 8))


def _spelt(value: int) -> str:
    digits = []
    while value:
        value, digit = divmod(value, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _value_of(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * len(_DIGITS) + _DIGITS.index(digit)
    return value


def reading_game(
    file_name: str, data: bytes, load: Callable[[str], Cartridge]
) -> Thought[tuple[Duel, Game]]:
    """From a record, result, saved game or code. Every move is checked. Raises `BadRecord`."""
    text = data.decode(errors="replace") if len(data) <= LONGEST_MESSAGE else ""
    if file_name.endswith(".jsonl"):
        duel = Duel(record_in_save(data))
    elif "{" not in text and has_code(text):
        return (yield from decoding(text, load))
    else:
        duel = Duel.read(read_fields(data))
    return duel, (yield from Game.rebuilt(load(duel.record.game), duel.record))

"""`cabinet hand`."""

import codecs
import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import Any

from cabinet.cards.card import BadCard, Cards, parse, spell
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges import load
from cabinet.cli.arguments import BadInput
from cabinet.cli.terminal import columns
from cabinet.core.cartridge import Cartridge, Hold
from cabinet.core.record import MOST_BYTES

_HEADS = (
    "high",
    "pair",
    "2 pair",
    "three",
    "straight",
    "flush",
    "full",
    "four",
    "st.flush",
    "royal",
)


def run_hand(arguments: Namespace) -> None:
    cartridge = load(arguments.game)
    if arguments.odds and cartridge.odds is None:
        raise BadInput(f"{cartridge.game} has no draw, so there are no holds for --odds to rank")
    typed = [("", " ".join(arguments.cards))] if arguments.cards else _input_lines()
    for place, text in typed:
        try:
            cards = parse(text, cartridge.pack)
            if cards or not place:
                fields, words = _answer(cartridge, cards, arguments.odds)
                print(json.dumps(fields) if arguments.json else words, flush=True)
        except BadCard as error:
            raise BadInput(f"{place}{error}") from None


def _input_lines() -> Iterator[tuple[str, str]]:
    """Each line as soon as it arrives, whatever the encoding and line ends."""
    if sys.stdin is None:
        raise BadInput("give five cards, since standard input is closed")
    stream = sys.stdin.buffer
    number = 0
    while data := stream.readline(MOST_BYTES + 1):
        # UTF-16 cannot be split into lines as bytes.
        if b"\0" in data or data.startswith(codecs.BOM_UTF16_LE):
            data += stream.read(MOST_BYTES)
        if len(data) > MOST_BYTES:
            raise BadInput(f"line {number + 1} is over 32 MB, which is too long for a hand")
        try:
            lines = data.decode(json.detect_encoding(data)).splitlines()
        except UnicodeError:
            raise BadInput(f"line {number + 1} is not text") from None
        for line in lines:
            number += 1
            yield f"line {number}: ", line


def _answer(cartridge: Cartridge, cards: Cards, odds: bool) -> tuple[dict[str, Any], str]:
    """The answer for --json, and in words."""
    judge = None if odds else cartridge.judge
    if judge and len(cards) == 10:
        winner, why = judge(cards[:5], cards[5:])
        hands = [hand_of(cards[:5]).words, hand_of(cards[5:]).words]
        verdict = ("A tie", "The first hand wins", "The second hand wins")[winner]
        return {"winner": winner, "hands": hands, "why": why}, f"{verdict}. {why}"
    if len(cards) != 5:
        raise BadCard(
            f"give five cards{', or ten for two hands' if judge else ''}, not {len(cards)}"
        )
    name = hand_of(cards).words
    fields: dict[str, Any] = {"cards": list(map(str, cards)), "hand": name}
    if not (odds and cartridge.odds):
        return fields, name
    holds = cartridge.odds.holds(cards)
    fields["holds"] = list(map(_hold_fields, holds))
    return fields, "\n".join([f"{spell(cards)}: {name}", cartridge.odds.about, "", *_table(holds)])


def _hold_fields(hold: Hold) -> dict[str, Any]:
    return {
        "hold": list(map(str, hold.cards)),
        "value": hold.value,
        "draws": sum(hold.counts.values()),
        "counts": {hand.words: hold.counts.get(hand, 0) for hand in Hand},
    }


def _table(holds: Sequence[Hold]) -> list[str]:
    rows: list[Sequence[str]] = [("hold", "value", "draws", *_HEADS)]
    for hold in holds:
        draws = sum(hold.counts.values())
        shares = (_percent(hold.counts.get(hand, 0) / draws) for hand in Hand)
        rows.append((spell(hold.cards) or "(none)", f"{hold.value:.4f}", f"{draws:,}", *shares))
    return columns(rows, left={0})


def _percent(share: float) -> str:
    if share in (0, 1):
        return "100%" if share else "-"
    return f"{share:.2%}" if share >= 0.00005 else "<0.01%"

"""Keeps a screen reader's words and buttons in step with the page, and hands presses on."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from cabinet.cards.card import SUIT_NAMES, parse, rank_name
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device, Input, Pointer, Press
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.status import Status

if TYPE_CHECKING:
    from cabinet.shell.app import Cabinet

# Unless there is a press or a new status, the page is asked only this often.
_ASKING_FRAMES = 10
_CARD = re.compile("(?:10|[2-9JQKA])[♠♣♦♥]")
_CARD_BEFORE_ANOTHER = re.compile(f"{_CARD.pattern}(?= {_CARD.pattern})")
_SIGNS = {"▲": "Page up", "▼": "Page down"}
_LESS, _MORE, FIELD, ENTER, BACK = "/less", "/more", "field", "enter", "back"


class PanelLink:
    """`show` is given plain data, whenever that changes. Each button in it has a key."""

    def __init__(self, cabinet: "Cabinet", show: Callable[[dict[str, Any]], None]) -> None:
        self._cabinet, self._show = cabinet, show
        self._heard: deque[tuple[str, str]] = deque()
        self._cause: object = None
        self._shown: object = None
        self._age, self._turns, self._front = 0, 0, cabinet.navigator.pages[0]

    def hear(self, key: str, text: str = "") -> None:
        self._heard.append((key, text))

    def join(self, given: Input) -> Input:
        """The frame's input, with any press of ours. One for a button that has gone is dropped."""
        if given.touched or given.presses or given.pointer.released:
            self._cause = None
        if not self._heard:
            return given
        (key, text), self._cause = self._heard.popleft(), None
        front = self._cabinet.front
        self._cabinet.services.controls.device = Device.POINTER
        panel = front.panel()
        if key == FIELD and panel.field:
            panel.field.write(text)
        offer = dict(_presses(panel, front.status())).get(key)
        if offer is None:
            return given
        if offer.aim:
            offer.aim()
        if isinstance(offer.press, Action):
            return given._replace(presses=[*given.presses, Press(offer.press)], touched=True)
        tap = Pointer(*offer.press.centre, moved=True, pressed=True, released=True)
        return given._replace(pointer=tap, touched=True)

    def refresh(self, status: Status) -> None:
        cabinet, front = self._cabinet, self._cabinet.front
        notice = cabinet.notices.showing or "NOT SAVED" * bool(cabinet.services.files.unsaved)
        cause = front, status, notice
        self._age, self._cause = self._age + 1 if cause == self._cause else 0, cause
        if self._age % _ASKING_FRAMES:
            return
        self._turns, self._front = self._turns + (front is not self._front), front
        panel = front.panel()
        # A new `aim` is made at each asking, and equals no other.
        buttons = [(offer.words, offer[3:]) for group in panel.groups for offer in group.offers]
        shown = cause, buttons, panel.lines, panel.spoken, panel.field and panel.field[:3]
        if shown != self._shown:
            self._shown = shown
            self._show(self._plain(panel, status, notice))

    def _plain(self, panel: Panel, status: Status, notice: str) -> dict[str, Any]:
        field = panel.field
        return {
            "page": self._turns,
            "timed": panel.timed,
            "spoken": list(map(aloud, (notice, *panel.lines, *panel.spoken, status.message))),
            "prompts": [_button(*each) for each in _prompts(status)],
            "groups": [
                {
                    "title": group.title,
                    "buttons": [_button(*each) for each in _keyed(group)],
                }
                for group in panel.groups
            ],
            "field": field and {**field._asdict(), "write": FIELD, "enter": ENTER},
        }


def aloud(words: str) -> str:
    """
    >>> aloud("Place the 10♥ by A♠ 2♣.")
    'Place the ten of hearts by ace of spades, two of clubs.'
    """

    def named(label: re.Match[str]) -> str:
        [card] = parse(label[0])
        return f"{rank_name(card.rank)} of {SUIT_NAMES[card.suit]}"

    return _CARD.sub(named, _CARD_BEFORE_ANOTHER.sub(r"\g<0>,", words))


def _prompts(status: Status) -> Iterator[tuple[str, Offer]]:
    for action, words in status.prompts:
        yield f"prompt/{words}", Offer(words, action, spoken=_SIGNS.get(words, ""))


def _keyed(group: Group) -> Iterator[tuple[str, Offer]]:
    for place, offer in enumerate(group.offers):
        yield f"{group.title}/{place}/{offer.words}", offer


def _presses(panel: Panel, status: Status) -> Iterator[tuple[str, Offer]]:
    yield from _prompts(status)
    yield BACK, Offer("", Action.PAUSE)
    if panel.field:
        yield ENTER, Offer("", Action.NEXT)
    for group in panel.groups:
        for key, offer in _keyed(group):
            yield key, offer
            if offer.steps:
                yield key + _LESS, offer._replace(press=Action.LEFT)
                yield key + _MORE, offer._replace(press=Action.RIGHT)


def _button(key: str, offer: Offer) -> dict[str, Any]:
    return {
        "key": key,
        "action": offer.press.value if isinstance(offer.press, Action) else "",
        "words": offer.words,
        "about": aloud(offer.about),
        "picked": offer.picked,
        "spoken": aloud(offer.spoken or ", ".join(filter(None, (offer.words, offer.value)))),
        "steps": [key + _LESS, key + _MORE] if offer.steps else None,
    }

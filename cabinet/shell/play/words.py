"""How the shell speaks of a game's standing."""

from collections.abc import Collection

from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Help
from cabinet.core.rules import WITH_A_FRIEND
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.store.standing import Kind, Standing

_HELPS = {
    Help.HINTS: "hints",
    Help.UNDO: "undo",
    Help.RELAXED_TIMING: "relaxed timing",
    Help.WARNINGS: "the coach's warnings",
}
_KINDS = {Kind.CHOSEN: "a chosen deal", Kind.PRACTICE: "practice", Kind.FRIENDLY: WITH_A_FRIEND}


def helps_in_words(helps: Collection[Help]) -> list[str]:
    return [words for each, words in _HELPS.items() if each in helps]


def help_words(helps: Collection[Help], first_try: bool) -> str:
    *some, last = helps_in_words(helps) or ["no help"]
    had = f"{', '.join(some)} and {last}" if some else last
    return f"{'A first try' if first_try else 'Not a first try'}, with {had}."


def reasons(standing: Standing, by_the_rules: str = "") -> list[str]:
    """What keeps a game off the top twenty."""
    repeat = "not the first try at this deal" * (standing.repeat and not standing.is_rehearsal)
    found = (_KINDS.get(standing.kind), *helps_in_words(standing.helps), repeat, by_the_rules)
    return list(dict.fromkeys(filter(None, found)))


def off_the_table(cartridge: Cartridge, standing: Standing, by_the_rules: str = "") -> str:
    found = reasons(standing, by_the_rules) if cartridge.tables else []
    return f"Off the top twenty: {'; '.join(found)}." if found else ""


def origin_words(services: Services, cartridge: Cartridge, result: Result) -> str:
    return services.mode_of(cartridge, result.standing).title or f"Deal {result.deal:,}"

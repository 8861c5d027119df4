"""Typing a duel's code, for a cabinet with no clipboard."""

from cabinet.core.duel_code import LONGEST_CODE, check_code
from cabinet.core.record import BadRecord
from cabinet.shell.dialogs.entry import CODE_KEYS, Entry
from cabinet.shell.opening import open_code
from cabinet.shell.services import Services


def ask_for_code(services: Services) -> None:
    def accept(typed: str) -> str | None:
        try:
            check_code(typed)
        except BadRecord as error:
            return f"That can't be opened: {error}."
        open_code(services, typed)
        return None

    about = "A code begins with PC1, and capitals matter."
    services.navigator.open(
        Entry(services, "A duel's code", about, CODE_KEYS, LONGEST_CODE, "", accept)
    )

"""Reading a game's options, which may have come from a record that someone edited."""

from collections.abc import Collection

from cabinet.cards.card import BadCard, Cards, parse
from cabinet.core.rules import Options


class BadOption(ValueError):
    """An option that the game does not have, or a value that it cannot take."""


def allow_only(options: Options, *names: str) -> None:
    for name in options:
        if name not in names:
            raise BadOption(f"there is no option {name!r:.40}: this game has {', '.join(names)}")


def whole_number(options: Options, name: str, default: int, allowed: range) -> int:
    value = options.get(name, default)
    if type(value) is not int or value not in allowed:
        steps = f" in steps of {allowed.step}" if allowed.step > 1 else ""
        span = f"a whole number from {allowed[0]} to {allowed[-1]}{steps}"
        raise BadOption(f"{name} must be {span}, not {value!r:.40}")
    return value


def one_of(options: Options, name: str, default: str, allowed: Collection[str]) -> str:
    value = options.get(name, default)
    if not isinstance(value, str) or value not in allowed:
        raise BadOption(f"{name} must be one of {', '.join(allowed)}, not {value!r:.40}")
    return value


def yes_or_no(options: Options, name: str, default: bool) -> bool:
    value = options.get(name, default)
    if not isinstance(value, bool):
        raise BadOption(f"{name} must be true or false, not {value!r:.40}")
    return value


def stack(options: Options, pack: Cards) -> Cards:
    """The cards that a practice game puts on top of its first pack."""
    value = options.get("stack", "")
    if not isinstance(value, str):
        raise BadOption(f'stack must be cards such as "As Kd 7c", not {value!r:.40}')
    try:
        return parse(value, pack)
    except BadCard as error:
        raise BadOption(f"in the stack, {error}") from None

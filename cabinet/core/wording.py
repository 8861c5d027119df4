"""Words for a number of things."""


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "nudge"), counted(1200, "poker hand")
    ('1 nudge', '1,200 poker hands')
    """
    return f"{number:,} {thing}{'s' * (number != 1)}"

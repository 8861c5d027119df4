"""Numbers in words."""


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "nudge"), counted(1200, "poker hand")
    ('1 nudge', '1,200 poker hands')
    """
    return f"{number:,} {thing}{'s' * (number != 1)}"


def clock_words(seconds: int) -> str:
    """
    >>> clock_words(252), clock_words(3725)
    ('4:12', '1:02:05')
    """
    hours, rest = divmod(seconds, 3600)
    minutes, seconds = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

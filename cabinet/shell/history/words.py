"""How the shell speaks of a stored game."""

from cabinet.core.results import Result
from cabinet.core.standing import Kind


def off_the_table(reasons: list[str]) -> str:
    return f"Off the top twenty: {'; '.join(reasons)}." if reasons else ""


def origin_words(result: Result) -> str:
    if result.standing.title:
        return result.standing.title
    if result.standing.kind is Kind.DAILY:
        return f"Daily deal of {(result.started or result.finished)[:10]}"
    return f"Deal {result.deal:,}"


def impersonal(headline: str) -> str:
    """For a game that may be someone else's.

    >>> impersonal("You won 13 to 7"), impersonal("Best line: flush")
    ('Won 13 to 7', 'Best line: flush')
    """
    words = headline.removeprefix("You ")
    return words[:1].upper() + words[1:]

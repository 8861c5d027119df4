"""Games that are played for something, such as a challenge, have a `Play` page of their own."""

from collections.abc import Callable
from pkgutil import resolve_name

from cabinet.core.saves import Journal
from cabinet.core.sofa import SOFA
from cabinet.shell.play.play import Play

# By a key of `Standing.occasion`. The first that fits is used, and imported only then.
_PAGES: dict[str, str] = {
    "challenge": "cabinet.shell.challenges.play:page",
    "duel": "cabinet.shell.friends.duel:DuelPlay",
    "day": "cabinet.shell.today.result:DailyPlay",
    SOFA: "cabinet.shell.sofa.play:SofaPlay",
}


def page_for(journal: Journal) -> Callable[..., Play]:
    keys = [SOFA] if journal.party else journal.standing.occasion
    fitting = (resolve_name(page) for key, page in _PAGES.items() if key in keys)
    page: Callable[..., Play] = next(fitting, Play)
    return page

"""Make the README's film and the manual's pictures: python -m tools.film"""

from collections.abc import Iterator

from PIL import Image

from cabinet.cartridges import load
from cabinet.core.game import Game, play_out
from cabinet.core.thought import conclude
from cabinet.features.attract.feature import Attract
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.learning.review import ReviewPage
from cabinet.hardware import palette, video
from tools import gallery
from tools.build_resources import REPOSITORY
from tools.rig import Rig

FILM = REPOSITORY / "docs" / "play.gif"
_EVERY = 6
# A game, its deal, the move to start from, and the seconds to film.
_GAMES = (
    ("five-squared", 19, 18, 5),
    ("cpoker", 3, 24, 6),
    ("poker-mania", 1, 29, 6),
    ("crosshand", 5, 1, 4),
    ("after-hours", 3, 24, 6),
)
# Pictures of the gallery's.
_PAGES = ("together.today", "challenges.map", "sofa.five-squared-2", "museum.hall")
_PAGE_SECONDS = 2
_STILLS = {
    "shell.menu.cpoker": "menu",
    "shell.five-squared.game-menu": "game-menu",
    "together.daily-result": "result",
    "five-squared.coach": "coach",
    "shell.five-squared.review": "review",
    "together.today": "today",
    "together.five-squared.side-by-side": "duel",
    "sofa.five-squared-2": "sofa",
    "challenges.map": "challenges",
    "challenges.shelf": "shelf",
}


def _pictures(rig: Rig, seconds: int) -> Iterator[Image.Image]:
    for _ in range(seconds * video.FRAMES_PER_SECOND // _EVERY):
        rig.frames(_EVERY)
        yield rig.picture().convert("RGB")


def film() -> Iterator[Image.Image]:
    rig = Rig()
    rig.open(Attract(rig.services))
    rig.frames(90)
    yield from _pictures(rig, 1)
    for game, deal, start, seconds in _GAMES:
        viewer = ReplayViewer(rig.services, conclude(play_out(Game(load(game), deal, {}))))
        viewer.seek(start)
        rig.open(viewer)
        rig.frames(10)
        yield from _pictures(rig, seconds)
    game, deal, *_ = _GAMES[0]
    rig.open(ReviewPage(rig.services, conclude(play_out(Game(load(game), deal, {}), "regular"))))
    rig.until(lambda: rig.page.ready)
    rig.frames(10)
    yield from _pictures(rig, _PAGE_SECONDS + 1)
    for page in _PAGES:
        rig = next(rig for name, rig in gallery.visit(page.partition(".")[0]) if name == page)
        rig.frames(10)
        yield from _pictures(rig, _PAGE_SECONDS)


def write_stills() -> None:
    folder = FILM.with_name("pictures")
    folder.mkdir(exist_ok=True)
    for module in {name.partition(".")[0].replace("-", "_") for name in _STILLS}:
        for name, rig in gallery.visit(module):
            if name in _STILLS:
                # At full brightness, even if the page is still fading in.
                palette.show(frame=0)
                rig.picture().save(folder / f"{_STILLS[name]}.png", optimize=True)


if __name__ == "__main__":
    write_stills()
    first, *rest = film()
    milliseconds = 1000 * _EVERY // video.FRAMES_PER_SECOND
    first.save(FILM, save_all=True, append_images=rest, duration=milliseconds, loop=0)

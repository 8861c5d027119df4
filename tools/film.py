"""Film the coach playing each game, for the README: python -m tools.film"""

from collections.abc import Iterator

from PIL import Image

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.simulate import play_out
from cabinet.core.thought import conclude
from cabinet.hardware import video
from cabinet.shell.attract.attract import Attract
from cabinet.shell.history.replay import ReplayViewer
from tools.build_resources import REPOSITORY
from tools.rig import Rig

FILM = REPOSITORY / "docs" / "play.gif"
_EVERY = 6
# A game, its deal, the move to start from, and the seconds to film.
_SCENES = (
    ("poker-mania", 1, 29, 16),
    ("five-squared", 19, 20, 6),
    ("cpoker", 3, 24, 8),
)


def _pictures(rig: Rig, seconds: int) -> Iterator[Image.Image]:
    for _ in range(seconds * video.FRAMES_PER_SECOND // _EVERY):
        rig.frames(_EVERY)
        yield rig.picture().convert("RGB")


def film() -> Iterator[Image.Image]:
    rig = Rig()
    rig.open(Attract(rig.services))
    rig.frames(90)
    yield from _pictures(rig, 1)
    for game, deal, start, seconds in _SCENES:
        played = conclude(play_out(Game(load(game), deal, {})))
        viewer = ReplayViewer(rig.services, played)
        viewer.seek(start)
        rig.open(viewer)
        rig.frames(10)
        yield from _pictures(rig, seconds)


if __name__ == "__main__":
    first, *rest = film()
    milliseconds = 1000 * _EVERY // video.FRAMES_PER_SECOND
    first.save(FILM, save_all=True, append_images=rest, duration=milliseconds, loop=0)

"""No large area flashes more than three times a second.

There are two limits. WCAG 2's is for an area that flashes as one. The broadcasters' quarter of the
screen is applied to all flicker, even that of patterned cards and coins passing over a spot.
"""

import numpy as np
import pytest

from cabinet.cartridges import GAMES, load
from cabinet.core.driver import Computer
from cabinet.core.game import Game
from cabinet.features.attract.feature import Attract
from cabinet.hardware import palette, video
from cabinet.shell.page import Page
from cabinet.shell.play.playback import Playback
from cabinet.ui.status import Status
from tests.screens.proofreading import screen

SECOND = video.FRAMES_PER_SECOND
# A flash is a rise and a fall of this much relative luminance.
SWING = 0.1
# A quarter of ten degrees of sight: 341 x 256 / 4 pixels of a 1024 x 768 screen.
LARGE_AREA = 341 * 256 / 4 / (1024 * 768)
LARGE_FLICKER = 0.25
# Light is averaged over squares of this side, since fine patterns are exempt.
SQUARE = 8


def luminance():
    rgb = (np.array(palette.shown())[:, None] >> (16, 8, 0) & 255) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    by_colour = (linear @ (0.2126, 0.7152, 0.0722)).astype(np.float32)
    samples = screen()[::2]
    light = sum(by_colour[samples[:, column::SQUARE]] for column in (0, 3, 4, 7))
    return light.reshape(-1, SQUARE // 2, light.shape[1]).sum(axis=1).ravel() / (2 * SQUARE)


def swings(frames):
    """For each frame, 1 where the light has now risen by a swing, and -1 where it has fallen."""
    turning_point = next(frames)
    heading = np.zeros(turning_point.shape, np.int8)
    for light in frames:
        change = light - turning_point
        way = np.sign(change).astype(np.int8)
        swing = way * ((abs(change) >= SWING) & (way != heading))
        heading = np.where(swing, swing, heading)
        turning_point = np.where(way == heading, light, turning_point)
        yield swing


def flashing_areas(frames):
    """The largest shares of the screen that flash over three times a second: as one, and at all."""
    history = np.array(list(swings(frames)))
    as_one = np.zeros(history.shape, bool)
    for way in (1, -1):
        swung = history == way
        as_one |= swung & (swung.mean(axis=1, keepdims=True) >= LARGE_AREA)
    totals = (counted.cumsum(axis=0, dtype=np.int16) for counted in (as_one, history != 0))
    return tuple((total[SECOND:] - total[:-SECOND] > 6).mean(axis=1).max() for total in totals)


def assert_calm(frames):
    as_one, at_all = flashing_areas(frames)
    assert as_one < LARGE_AREA
    assert at_all < LARGE_FLICKER


def film(rig, seconds):
    for _ in range(seconds * SECOND):
        rig.tick()
        yield luminance()


class Showing(Page):
    def __init__(self, services, game):
        super().__init__(services)
        self.playback = Playback(services, game, Computer())

    def own_colours(self):
        return self.playback.screen.own_colours()

    def update(self):
        self.playback.update()

    def draw(self):
        self.playback.screen.draw()

    def status(self):
        return Status("")


@pytest.mark.parametrize(("flashes", "area"), [(2, 0), (3, 0), (4, 0.5), (10, 0.5)])
def test_the_meter_counts_flashes(flashes, area):
    lit = (frame * 2 * flashes // SECOND % 2 for frame in range(3 * SECOND))
    assert flashing_areas(np.array([0.2 + 0.15 * on, 0.5]) for on in lit) == (area, area)


def test_the_title_and_the_menu_do_not_flash(rig):
    assert_calm(film(rig, 3))
    rig.open(Attract(rig.services))
    assert_calm(film(rig, 5))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        pytest.param(game, options, id=f"{game} {title}")
        for game in GAMES
        for title, _, options in load(game).practice
    ],
)
def test_no_game_flashes(rig, game, options):
    rig.open(Showing(rig.services, Game(load(game), 1, options)))
    assert_calm(film(rig, 12))

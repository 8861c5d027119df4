import pytest

from cabinet import cartridges


@pytest.fixture
def own_games(monkeypatch):
    games = dict.fromkeys((*cartridges.GAMES, "crosshand", "after-hours"))
    monkeypatch.setattr(cartridges, "GAMES", tuple(games))
    yield
    cartridges.load.cache_clear()

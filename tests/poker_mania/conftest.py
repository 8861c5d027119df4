import pytest

from cabinet.hardware.text import Font


@pytest.fixture
def written(monkeypatch):
    """All the words that are drawn, in order."""
    words, draw = [], Font.draw
    monkeypatch.setattr(
        Font, "draw", lambda *args, **named: (words.append(args[3]), draw(*args, **named))
    )
    return words

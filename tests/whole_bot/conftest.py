import pytest

from games.sessions.yurdon import transitions
from games.yurdon.hand import Action, Move


@pytest.fixture
def matching(monkeypatch):
    """Computers match the stake. Holds the view that each decision was made from."""
    views = []

    def match(view, rng):
        views.append(view)
        return Move(Action.MATCH, view.public.stake)

    monkeypatch.setattr(transitions, "choose", match)
    return views

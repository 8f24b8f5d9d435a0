import pytest

from games.yurdon import tournament
from games.yurdon.tournament import Length


@pytest.fixture(autouse=True)
def _hands_per_ante(monkeypatch):
    """Those that ship are tuned by the benchmark, and no rule depends on them."""
    hands = dict(zip(Length, (2, 3, 5), strict=True))
    monkeypatch.setattr(tournament, "hands_per_ante", lambda length, people: hands[length])


@pytest.fixture
def dan(casino, club):
    person = casino.box.user("Dan")
    casino.box.join(person, club)
    return person

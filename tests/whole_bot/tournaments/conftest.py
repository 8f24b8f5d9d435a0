import pytest

from games.yurdon.tournament import HANDS_PER_ANTE, Length


@pytest.fixture(autouse=True)
def _hands_per_ante(monkeypatch):
    """Those that ship are tuned by the benchmark, and no rule depends on them."""
    for length, hands in zip(Length, (2, 3, 5), strict=True):
        monkeypatch.setitem(HANDS_PER_ANTE, length, hands)


@pytest.fixture
def dan(casino, club):
    person = casino.box.user("Dan")
    casino.box.join(person, club)
    return person

import pytest


@pytest.fixture
def dan(casino, club):
    person = casino.box.user("Dan")
    casino.box.join(person, club)
    return person

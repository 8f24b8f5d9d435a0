import pytest

from bot.sandbox import Sandbox
from tests.support.people import People
from tests.support.released_databases.databases import restore


@pytest.fixture
async def box():
    async with Sandbox(keep_calls=1000, keep_photos=False) as box:
        yield box


@pytest.fixture
def database(tmp_path, monkeypatch):
    """Games in progress, for a command that is called in this process to save time."""
    path = tmp_path / "chips.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    restore(path)
    return path


@pytest.fixture
def people(box):
    return People(box)


@pytest.fixture
def ann(box):
    return box.user("Ann")


@pytest.fixture
def bob(box):
    return box.user("Bob")


@pytest.fixture
def cat(box):
    return box.user("Cat")


@pytest.fixture
def club(box, ann, bob, cat):
    return box.group("Club", ann, bob, admins=[cat])

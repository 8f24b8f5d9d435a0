import pytest

from storage import database


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store.db"


@pytest.fixture
async def store(path):
    async with database.opened(path) as opened:
        yield opened

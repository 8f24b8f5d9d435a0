import os
import sqlite3
import stat
from contextlib import closing

import pytest

from storage import database, people

OWNER_ALONE = {f"store.db{ending}": 0o600 for ending in ("", "-wal", "-shm", ".lock")}


@pytest.fixture(autouse=True)
def _generous_umask():
    before = os.umask(0)
    yield
    os.umask(before)


async def modes_in_use(path):
    async with database.opened(path) as store:
        await store.write(lambda db: people.set_name(db, 1, "Ann"))
        return {file.name: stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()}


async def test_a_new_database_and_its_side_files_are_the_owners_alone(path):
    assert await modes_in_use(path) == OWNER_ALONE


async def test_a_database_copied_in_with_a_loose_mode_is_tightened(path):
    await modes_in_use(path)
    path.chmod(0o644)
    assert await modes_in_use(path) == OWNER_ALONE


async def test_a_log_copied_in_with_a_loose_mode_is_tightened(path, tmp_path):
    await modes_in_use(path)
    copy = tmp_path / "copied" / path.name
    copy.parent.mkdir()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        people.set_name(db, 2, "Bob")
        for file in (path, path.with_name("store.db-wal")):
            copy.with_name(file.name).write_bytes(file.read_bytes())
    assert await modes_in_use(copy) == OWNER_ALONE

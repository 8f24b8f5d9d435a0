import asyncio
import signal

import pytest

from storage.schema import VERSION
from tests.support.shell import sql


def contents(owner):
    """The index of the log is left out: it holds no data, and any reader rebuilds it."""
    return {name: data for name, data in owner.files().items() if data and "-shm" not in name}


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
async def test_a_database_from_a_newer_release_is_refused_untouched(owner, people, ann, how):
    bot = await owner.start()
    await people.bura(ann)
    sql(owner.database, f"PRAGMA user_version = {VERSION + 1}")
    await bot.stop(how)  # after a kill, only the log knows the new version
    before = contents(owner)
    commands = [["run"], ["audit"], ["backup", "copy.db"]]
    for ended in await asyncio.gather(*(owner.command(*command) for command in commands)):
        assert "newer release" in ended.complaint
    assert contents(owner) == before


async def test_a_file_that_is_not_ours_is_refused_untouched(owner):
    sql(owner.folder / "other.db", "CREATE TABLE recipes (name)")
    (owner.folder / "notes.txt").write_text("Buy milk.")
    before = owner.files()
    for name in before:
        assert name in (await owner.command("run", DATABASE_PATH=name)).complaint
    assert owner.files() == before

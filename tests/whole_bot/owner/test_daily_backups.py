import sqlite3

import pytest

from bot.failure import Failure
from games.sessions.core.transaction import DAY
from storage import backup, schema
from tests.support.owner import OWNED, later, mode, owned
from tests.support.released_databases.databases import restore
from tests.support.shell import rows
from tests.support.text import label, says

pytestmark = owned()


def kept(casino):
    return sorted(backup.folder_for(casino.path).glob("*"))


def days(casino):
    return [file.name[:10] for file in kept(casino)]


async def pass_days(casino, number):
    for _ in range(number):
        await later(casino, DAY + 1)


async def put_released_database(casino):
    await casino.stop()
    for file in casino.path.parent.glob("chips.db*"):
        file.unlink()
    restore(casino.path)


async def test_one_a_day_is_taken_and_the_last_seven_are_kept(casino, ann, command, monkeypatch):
    await casino.ask(ann, "/daily")
    await casino.wait(6)
    for _ in range(3):
        await later(casino, DAY / 4)
    assert days(casino) == ["2030-01-09"]
    await later(casino, DAY / 4 + 1)
    await pass_days(casino, 8)
    assert days(casino) == [f"2030-01-{day}" for day in range(12, 19)]
    assert {mode(file) for file in kept(casino)} == {0o600}
    assert mode(backup.folder_for(casino.path)) == 0o700
    newest = kept(casino)[-1]
    assert rows(newest, f"SELECT balance FROM accounts WHERE id = {ann.id}") == [(1200,)]
    monkeypatch.setenv("DATABASE_PATH", str(newest))
    assert command("audit").status == 0


async def test_restarts_neither_add_nor_skip_one(casino):
    for down_for in (0, 60, 3600, DAY):
        await casino.restart(down_for)
        await casino.wait(6)
    assert days(casino) == ["2030-01-09", "2030-01-10"]


async def test_the_setting_changes_the_number_and_the_owners_own_files_stay(casino):
    await pass_days(casino, 4)
    own = ["2030-01-01-000000.txt", "2030-1-1-0000.db", "2030-13-45-000000.db", "before-party.db"]
    for name in own:
        (backup.folder_for(casino.path) / name).write_text("Mine.")
    await casino.restart(backups=2)
    await pass_days(casino, 1)
    ours = [file.name[:10] for file in kept(casino) if file.name not in own]
    assert ours == ["2030-01-13", "2030-01-14"]
    assert len(kept(casino)) == 2 + len(own)


@owned(backups=0)
async def test_off_takes_none_even_before_an_upgrade(casino, boss):
    await put_released_database(casino)
    await casino.start(**OWNED, backups=0)
    await pass_days(casino, 2)
    assert not backup.folder_for(casino.path).exists()
    assert says(await casino.ask(boss, "/status"), "status.no_backup")


async def test_one_is_taken_before_a_migration(casino, boss):
    await put_released_database(casino)
    before = rows(casino.path, "SELECT * FROM sessions")
    await casino.start(**OWNED)
    await casino.restart(**OWNED)
    await casino.wait(6)
    [copy] = kept(casino)
    assert (schema.version_of(copy), schema.version_of(casino.path)) == (1, schema.VERSION)
    assert rows(copy, "SELECT * FROM sessions") == before
    assert mode(copy) == 0o600
    assert says(await casino.ask(boss, "/status"), "status.backup")


async def test_nothing_is_migrated_that_cannot_be_backed_up_first(casino):
    await put_released_database(casino)
    backup.folder_for(casino.path).write_text("In the way.")
    with pytest.raises(Failure, match="BACKUPS=off"):
        await casino.start()
    assert schema.version_of(casino.path) == 1
    await casino.start(backups=0)


async def test_an_upgrade_that_keeps_failing_pushes_no_daily_one_out(casino, monkeypatch):
    await pass_days(casino, 3)
    daily = kept(casino)
    await put_released_database(casino)
    with monkeypatch.context() as patch:
        patch.setitem(schema._CONVERSIONS, 2, lambda db: db.execute("not SQL"))
        for _ in range(8):
            casino.clock.jump(10)
            with pytest.raises(schema.Unusable):
                await casino.start()
    assert kept(casino)[:-1] == daily
    await casino.start()


@pytest.mark.parametrize("error", [3650 * DAY, -3650 * DAY], ids=["ahead", "behind"])
@owned(backups=3)
async def test_a_wrong_clock_neither_stops_them_nor_leaves_its_own_for_ever(casino, error):
    await pass_days(casino, 3)
    casino.clock.error = error
    for _ in range(5):
        await later(casino, 61)
    assert len([day for day in days(casino) if day.startswith("2030")]) == 2
    await pass_days(casino, 2)
    casino.clock.error = 0
    await pass_days(casino, 3)
    assert days(casino) == ["2030-01-15", "2030-01-16", "2030-01-17"]


async def test_a_backup_that_fails_leaves_the_earlier_ones_and_nothing_else(casino, monkeypatch):
    def full(db):
        raise sqlite3.OperationalError("database or disk is full")

    await pass_days(casino, 7)
    before = kept(casino)
    monkeypatch.setattr(backup.seeds, "drop_secrets", full)
    await pass_days(casino, 2)
    assert kept(casino) == before


async def test_one_that_a_kill_left_unfinished_is_removed(casino, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backup.TemporaryDirectory, "cleanup", lambda self: self._finalizer.detach())
        await pass_days(casino, 1)
    assert any(path.is_dir() for path in kept(casino))
    await pass_days(casino, 1)
    assert days(casino) == ["2030-01-10", "2030-01-11"]


@owned(backups=3)
async def test_forget_says_how_long_a_name_stays_in_them_and_it_is_so(casino, club, ann):
    def holding_it():
        return [file for file in kept(casino) if b"Annabel" in file.read_bytes()]

    ann.first_name = "Annabel"
    await casino.seat(club, ann)
    await casino.wait(6)
    page = await casino.ask(ann, "/forget")
    assert says(page, "forget.backups", days=3)
    await casino.tap(ann, page, label("button.forget"))
    assert says(page, "forget.backups", days=3)
    await pass_days(casino, 2)
    assert holding_it()
    await pass_days(casino, 1)
    assert not holding_it()


@owned(backups=0)
async def test_with_none_kept_forget_names_no_days(casino, ann):
    assert not says(await casino.ask(ann, "/forget"), "forget.backups")

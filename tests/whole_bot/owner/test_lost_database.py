"""Backups outlast the loss of the database, a new one in its place, and a small disk."""

import re
import shlex
import shutil
from types import SimpleNamespace

import pytest

from games.sessions.core.transaction import DAY
from storage import backup, schema
from tests.support.owner import OWNED, later, owned
from tests.support.released_databases import databases
from tests.support.shell import sql

pytestmark = owned(backups=3)

DAMAGE = {
    "missing": lambda path: None,
    "no bytes": lambda path: path.touch(),
    "no tables": lambda path: sql(path, "PRAGMA journal_mode = WAL"),
}


def kept(casino):
    return sorted(backup.folder_for(casino.path).glob("*"))


async def pass_days(casino, number):
    for _ in range(number):
        await later(casino, DAY + 1)


async def lose_database(casino):
    await casino.stop()
    for file in casino.path.parent.glob("chips.db*"):
        file.unlink()


@pytest.fixture
async def backed_up(casino, ann):
    await casino.ask(ann, "/daily")
    await pass_days(casino, 3)
    return kept(casino)


@pytest.mark.parametrize("damage", DAMAGE)
async def test_it_will_not_start_afresh_and_the_command_that_it_names_works(
    casino, backed_up, command, ann, damage
):
    await lose_database(casino)
    DAMAGE[damage](casino.path)
    for keep in (3, 0):
        with pytest.raises(schema.Unusable, match="missing or empty") as refusal:
            await casino.start(backups=keep)
    [named] = re.findall("`yurdon-bot (.*)`", str(refusal.value))
    assert shlex.split(named) == ["restore", str(backed_up[-1])]
    assert command(*shlex.split(named)).status == 0
    await casino.start()
    assert casino.chips(ann) == (1200, 0)


async def test_moving_the_backups_away_starts_over(casino, backed_up, ann, tmp_path):
    await lose_database(casino)
    with pytest.raises(schema.Unusable, match=r"start over.* move \S+chips-backups elsewhere"):
        await casino.start()
    backup.folder_for(casino.path).rename(tmp_path / "old")
    await casino.start()
    await casino.ask(ann, "/balance")
    assert casino.chips(ann) == (1000, 0)


@pytest.mark.parametrize("played", [False, True])
async def test_another_databases_backups_are_neither_counted_nor_removed(
    casino, backed_up, ann, tmp_path, played
):
    await lose_database(casino)
    backup.folder_for(casino.path).rename(tmp_path / "old")
    await casino.start(**OWNED, backups=3)
    (tmp_path / "old").rename(backup.folder_for(casino.path))
    if played:
        await casino.ask(ann, "/daily")
    await casino.wait(6)
    assert len(kept(casino)) == 4
    await pass_days(casino, 5)
    assert kept(casino)[:-3] == backed_up


async def test_one_that_cannot_be_read_is_left_and_stops_nothing(casino, backed_up):
    backed_up[-1].write_bytes(b"\xff" * 5000)
    await pass_days(casino, 4)
    assert kept(casino)[:-3] == backed_up[-1:]


@pytest.mark.parametrize("version", databases.versions())
async def test_those_of_an_earlier_release_count_and_rotate(casino, version):
    await lose_database(casino)
    databases.restore(casino.path, version)
    backup.folder_for(casino.path).mkdir()
    for day in (1, 2, 3):
        shutil.copy(casino.path, backup.folder_for(casino.path) / f"2030-01-0{day}-120000.db")
    await casino.start(**OWNED, backups=3)
    await casino.wait(6)
    assert [file.name[8:10] for file in kept(casino)] == ["02", "03", "09"]


def small_disk(casino, monkeypatch, databases_worth):
    size = kept(casino)[-1].stat().st_size

    def usage(_=None):
        return SimpleNamespace(free=(databases_worth - 1 - len(kept(casino))) * size)

    def draft_of(*arguments):
        if usage().free < 2 * size:
            raise OSError(28, "No space left on device")
        return unlimited(*arguments)

    unlimited = backup._draft_of
    monkeypatch.setattr(shutil, "disk_usage", usage)
    monkeypatch.setattr(backup, "_draft_of", draft_of)


@owned()
@pytest.mark.parametrize(("disk", "fit"), [(20, 7), (9.3, 7), (6.3, 4)])
async def test_on_a_small_disk_the_oldest_makes_room(casino, backed_up, monkeypatch, disk, fit):
    small_disk(casino, monkeypatch, disk)
    await pass_days(casino, 7)
    assert [int(file.name[8:10]) for file in kept(casino)] == [*range(20 - fit, 20)]


async def test_the_last_two_never_make_room(casino, backed_up, monkeypatch):
    small_disk(casino, monkeypatch, 4)
    await pass_days(casino, 3)
    assert kept(casino) == backed_up[-2:]


async def test_a_folder_in_the_databases_place_is_named_and_left(owner):
    databases.restore(owner.folder / "copy.db")
    owner.database.mkdir()
    for words in ("run", "status", "audit", "backup new.db", "restore copy.db"):
        assert "yurdon.db is a folder" in (await owner.command(*words.split())).complaint
    assert sorted(path.name for path in owner.folder.iterdir()) == ["copy.db", "yurdon.db"]

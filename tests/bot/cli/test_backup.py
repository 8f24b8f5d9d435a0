import stat

import pytest

from bot.cli import main
from tests.support.released_databases.databases import restore
from tests.support.shell import rows, sql


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


async def test_a_copy_taken_in_mid_hand_is_private_and_plays_on(owner, people, club, ann, bob, cat):
    bot = await owner.start()
    cards = await people.deal(club, ann, bob)
    await people.move(ann, club, "Bet 20")
    await people.bura(cat)
    assert (await owner.command("backup", "copy.db", BOT_TOKEN=None)).status == 0
    modes = {path.name: mode(path) for path in owner.folder.iterdir()}
    assert modes.keys() >= {"yurdon.db", "yurdon.db-wal", "yurdon.db-shm"}
    assert [name for name in modes if not name.startswith("yurdon.db")] == ["copy.db"]
    assert set(modes.values()) == {0o600}
    await people.move(bob, club, "Raise 40")
    await people.see_turn(club, ann)
    await bot.stop()

    (owner.folder / "copy.db").replace(owner.database)
    owner.database.chmod(0o644)
    await owner.start()
    assert mode(owner.database) == 0o600
    assert await people.cards(club, ann, bob) == cards
    await people.move(bob, club, "Pass")
    await people.fold(cat)
    assert [await people.chips(user) for user in (ann, bob, cat)] == [(1010, 0), (990, 0), (980, 0)]
    assert (await owner.command("audit")).status == 0


async def test_a_copy_holds_no_secret_of_a_hand_yet_to_be_dealt(owner, box, people):
    await owner.start()
    for number in range(80):  # enough to split the table's first page
        user = box.user(f"Player {number}")
        await people.ask(user, "/bura", "fair.hash")
    unused = [secret for (secret,) in rows(owner.database, "SELECT secret FROM seeds")]
    await owner.command("backup", "copy.db")
    copy = owner.files()["copy.db"]
    assert len(unused) == 80
    assert [secret for secret in unused if secret.encode() in copy] == []
    assert rows(owner.database, "SELECT count(secret) FROM seeds") == [(80,)]


def test_a_backup_replaces_an_earlier_one(database):
    assert main(["backup", "copy.db"]) == 0
    sql(database, "UPDATE names SET name = 'Renamed'")
    assert main(["backup", "copy.db"]) == 0
    assert rows(database.with_name("copy.db"), "SELECT DISTINCT name FROM names") == [("Renamed",)]


@pytest.mark.parametrize(
    "target",
    ["chips.db", "chips.db-wal", "link", "notes.txt", "other.db", "folder", "nowhere/copy.db"],
)
def test_a_backup_never_overwrites_the_database_or_a_foreign_file(database, capsys, target):
    folder = database.parent
    (folder / "link").symlink_to(database)
    (folder / "notes.txt").write_text("Buy milk.")
    (folder / "folder").mkdir()
    sql(folder / "other.db", "CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    assert main(["backup", target]) == 1
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before
    assert len(capsys.readouterr().err.splitlines()) == 1


async def test_a_backup_never_overwrites_a_database_that_a_bot_is_using(owner, people, ann):
    """As when someone restores by backing the copy up onto the live file."""
    restore(owner.folder / "old.db")
    await owner.start()
    await people.bura(ann)
    ended = await owner.command("backup", "yurdon.db", DATABASE_PATH="old.db")
    assert "yurdon.db" in ended.complaint


def test_an_emptied_database_does_not_replace_a_good_backup(database, capsys):
    assert main(["backup", "copy.db"]) == 0
    good = database.with_name("copy.db").read_bytes()
    database.write_bytes(b"")
    assert main(["backup", "copy.db"]) == 1
    assert "is empty" in capsys.readouterr().err
    assert database.with_name("copy.db").read_bytes() == good

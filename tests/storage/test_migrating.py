import sqlite3
from contextlib import closing

import pytest

from bot import cli
from games.sessions.owner.audit import faults
from storage import schema
from tests.support.released_databases.databases import restore

UNTOUCHED = (
    "accounts transactions entries holdings claims names preferences plays stats standings seeds"
    " seen"
)


@pytest.fixture
def path(tmp_path):
    restore(tmp_path / "chips.db")
    return tmp_path / "chips.db"


def connect(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def contents(path):
    with closing(schema.read_only(path)) as db:
        return schema.version(db), list(db.iterdump())


@pytest.mark.parametrize("table", UNTOUCHED.split())
def test_every_row_survives(path, table):
    with connect(path) as db:
        rows = db.execute(f"SELECT * FROM {table}")
        names, before = ", ".join(column[0] for column in rows.description), set(rows)
        schema.migrate(db)
        assert before
        assert set(db.execute(f"SELECT {names} FROM {table}")) == before


def test_an_old_file_is_read_as_up_to_date_and_is_not_changed(path):
    before = path.read_bytes()
    with closing(schema.up_to_date(path)) as db:
        assert schema.version(db) == schema.VERSION
        assert list(faults(db)) == []
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_the_audit_command_checks_an_old_file_and_does_not_change_it(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    before = path.read_bytes()
    assert cli.main(["audit"]) == 0
    assert path.read_bytes() == before
    with connect(path) as db:
        db.execute("UPDATE holdings SET chips = chips + 1")
    assert cli.main(["audit"]) == 1


def test_a_migration_that_fails_half_way_leaves_schema_1_and_can_be_run_again(path):
    with connect(path) as db:
        db.execute(
            "CREATE TRIGGER trouble BEFORE UPDATE ON hands WHEN new.id > 1"
            " BEGIN SELECT raise(ABORT, 'trouble'); END"
        )
        before = contents(path)
        with pytest.raises(sqlite3.IntegrityError):
            schema.migrate(db)
        assert not db.in_transaction
        assert contents(path) == before
        assert before[0] == 1
        db.execute("DROP TRIGGER trouble")
        schema.migrate(db)
        assert schema.version(db) == schema.VERSION
        assert list(faults(db)) == []


@pytest.mark.parametrize(
    ("table", "column"), [("sessions", "state"), ("hands", "record")], ids=["session", "hand"]
)
def test_a_damaged_row_is_kept_and_named_and_keeps_no_other_shut(path, table, column, caplog):
    last = f"WHERE id = (SELECT max(id) FROM {table})"
    with connect(path) as db:
        db.execute(f"UPDATE {table} SET {column} = '{{}}' {last}")
        schema.migrate(db)
        assert db.execute(f"SELECT {column} FROM {table} {last}").fetchone() == ("{}",)
        assert len(list(faults(db))) == (table == "sessions")
    assert len(caplog.records) == 1


def test_a_disk_that_fills_up_during_the_migration_leaves_schema_1(path):
    before = contents(path)
    with connect(path) as db:
        db.execute("PRAGMA max_page_count = 1")  # no more than it has
        with pytest.raises(sqlite3.OperationalError, match="full"):
            schema.migrate(db)
    assert contents(path) == before

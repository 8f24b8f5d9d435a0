"""The schema's versions, and opening a database without changing it."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from storage.migrations import to_2, to_4

VERSION = 4
SIGNATURE = b"YRDN"
APPLICATION_ID = int.from_bytes(SIGNATURE)

_CONVERSIONS = {2: to_2.convert, 4: to_4.convert}


class Unusable(Exception):
    """This file cannot serve as the database. The message says why."""


def refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise Unusable(f"{path} is a folder, where a database file is expected.")


def unchecked(path: Path) -> sqlite3.Connection:
    """Open a file of any release without changing it, to read what every release stores alike."""
    refuse_folder(path)
    if not path.is_file():
        raise Unusable(f"There is no database at {path}.")
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def read_only(path: Path) -> sqlite3.Connection:
    """Open one of our databases without changing it."""
    db = unchecked(path)
    try:
        _check(db, path)
    except Unusable:
        db.close()
        raise
    return db


def in_use(path: Path) -> sqlite3.Connection:
    """Like `read_only`, but refusing a file that no bot has written to."""
    db = read_only(path)
    if not version(db):
        db.close()
        raise Unusable(f"{path} is empty.")
    return db


def up_to_date(path: Path) -> sqlite3.Connection:
    """Like `in_use`, but a file from an earlier release is read through a migrated copy."""
    db = in_use(path)
    if version(db) == VERSION:
        return db
    copy = sqlite3.connect("", isolation_level=None)  # a private temporary file
    with closing(db):
        db.backup(copy)
    migrate(copy)
    return copy


def version_of(path: Path) -> int:
    with closing(read_only(path)) as db:
        return version(db)


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    for step in range(version(db) + 1, VERSION + 1):
        script = (files("storage") / "migrations" / f"{step}.sql").read_text("utf-8")
        with db:  # all or nothing
            db.executescript(f"BEGIN IMMEDIATE; {script}")
            if step in _CONVERSIONS:
                _CONVERSIONS[step](db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {step}")


def _check(db: sqlite3.Connection, path: Path) -> None:
    try:
        empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    except sqlite3.Error as error:
        raise Unusable(f"Cannot read {path}: {error}.") from None
    if version(db) > VERSION:
        raise Unusable(
            f"{path} is from a newer release (schema {version(db)}, and this one knows "
            f"{VERSION}). Upgrade yurdon-bot. Or go back with `yurdon-bot restore FILE`, naming "
            "the backup taken before the upgrade: all play since then is lost."
        )
    if not (ours or empty):
        raise Unusable(f"{path} is another program's database.")

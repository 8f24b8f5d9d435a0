"""A consistent copy of the database, taken while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from storage import schema, seeds
from storage.database import OWNER_ONLY, files_of


def backup(source: Path, target: Path) -> None:
    with closing(schema.in_use(source)) as live:
        _check_target(source, target)
        # Built aside and renamed, so that a failure leaves the previous backup whole.
        with TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft")
            draft.touch(OWNER_ONLY)
            with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                # A restored bot must not deal from a secret that has since been revealed.
                seeds.drop_secrets(copy)
                copy.execute("VACUUM")
            draft.replace(target)


def _check_target(source: Path, target: Path) -> None:
    has_side_files = any(file.exists() for file in files_of(target)[1:])
    if has_side_files or target.resolve() in files_of(source):
        raise schema.Unusable(f"{target} belongs to a bot's live database. Name another file.")
    if not target.parent.is_dir():
        raise schema.Unusable(f"There is no folder {target.parent}.")
    if target.exists() and not _is_backup(target):
        raise schema.Unusable(f"{target} exists and is not a backup. Name another file.")


def _is_backup(path: Path) -> bool:
    """Ours, and not in WAL mode as a bot leaves it. Opening it could change it."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(100)
    return not header or (header[18:20], header[68:72]) == (b"\1\1", schema.SIGNATURE)

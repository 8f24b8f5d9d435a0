"""Copies of the database: one on request, the regular ones, and putting one back."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from storage import schema, seeds
from storage.database import OWNER_ONLY, files_of, locked

_STAMP = "%Y-%m-%d-%H%M%S"


def backup(source: Path, target: Path) -> None:
    """It is consistent even while the bot runs."""
    with closing(schema.in_use(source)) as live:
        _check_target(source, target)
        # Built aside and renamed, so that a failure leaves the previous backup whole.
        with _draft_of(live, target.parent) as draft:
            draft.replace(target)


def folder_for(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def take_regular(database: Path, now: float, keep: int, before_upgrade: bool = False) -> Path:
    """Add one to the bot's own folder of backups, and keep the newest there."""
    folder = folder_for(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    target = folder / f"{_stamp(now)}{'-before-upgrade' * before_upgrade}.db"
    backup(database, target)
    others = [file for _, file in _regular(database) if file != target]
    for old in others[: max(0, len(others) + 1 - keep)]:
        old.unlink()
    return target


def last_regular(database: Path, now: float) -> float | None:
    """When it was taken. One from a clock that was ahead does not count."""
    return max((at for at, _ in _regular(database) if at <= now), default=None)


def restore(
    source: Path, database: Path, now: float, prepare: Callable[[sqlite3.Connection], None]
) -> Path | None:
    """Put a prepared copy of `source` in the database's place. Returns where the old one went."""
    if source.resolve() in files_of(database):
        raise schema.Unusable(f"{source} is the database itself. Name a backup.")
    with (
        locked(database),
        closing(schema.in_use(source)) as saved,
        _draft_of(saved, database.resolve().parent) as draft,
    ):
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            schema.migrate(copy)
            prepare(copy)
        kept = _set_aside(database, now)
        draft.replace(database.resolve())
    return kept


@contextmanager
def _draft_of(source: sqlite3.Connection, parent: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=parent, prefix=".backup-") as folder:
        draft = Path(folder, "draft")
        draft.touch(OWNER_ONLY)
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            # A restored bot must not deal from a secret that has since been revealed.
            seeds.drop_secrets(copy)
            copy.execute("VACUUM")
        yield draft


def _set_aside(database: Path, now: float) -> Path | None:
    *files, _lock = files_of(database)
    if not (present := [file for file in files if file.exists()]):
        return None
    name = f"{database.stem}-replaced-{_stamp(now)}-"
    folder = Path(mkdtemp(prefix=name, dir=database.resolve().parent))
    for file in present:
        file.rename(folder / file.name)
    return folder


def _regular(database: Path) -> list[tuple[float, Path]]:
    """Oldest first. Other files in the folder are the owner's, and are left alone."""
    found = []
    for file in sorted(folder_for(database).glob("*.db")):
        if stamp := re.fullmatch(r"(\d{4}-\d\d-\d\d-\d{6})(-before-upgrade)?\.db", file.name):
            at = datetime.strptime(stamp[1], _STAMP).replace(tzinfo=UTC).timestamp()
            found.append((at, file))
    return found


def _stamp(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime(_STAMP)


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

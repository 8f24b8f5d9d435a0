"""Copies of the database: one on request, the regular ones, and putting one back."""

import logging
import shlex
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from storage import identity, schema, seeds
from storage.database import OWNER_ONLY, files_of, locked

log = logging.getLogger(__name__)

FEWEST_KEPT = 2  # however full the disk is

_STAMP = "%Y-%m-%d-%H%M%S"
_BEFORE_UPGRADE = "-before-upgrade"
_REGULAR_DRAFT = ".unfinished-"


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
    for unfinished in folder.glob(f"{_REGULAR_DRAFT}*"):  # left by a kill, with names in it
        shutil.rmtree(unfinished)
    target = folder / f"{_stamp(now)}{_BEFORE_UPGRADE * before_upgrade}.db"
    with closing(schema.in_use(database)) as live:
        # Those from a clock that was ahead go first, or they would outlast every later one.
        dated = sorted((at <= now, at, file) for at, file in _regular(database) if file != target)
        others = [file for *_, file in dated if _is_copy_of(file, live)]
        _make_room(live, others)
        with _draft_of(live, folder, _REGULAR_DRAFT) as draft:
            draft.replace(target)
    others = [file for file in others if file.exists()]
    if before_upgrade and others and _same_upgrade(others[-1], target):
        others.pop().unlink()  # or an upgrade that keeps failing would push out all the rest
    for old in others[: max(0, len(others) + 1 - keep)]:
        old.unlink()
    return target


def last_regular(database: Path, now: float) -> float | None:
    """When it was taken. One from a clock that was ahead does not count."""
    newest_first = sorted(_regular(database), reverse=True)
    with closing(schema.in_use(database)) as live:
        return next((at for at, f in newest_first if at <= now and _is_copy_of(f, live)), None)


def refuse_if_lost(database: Path) -> None:
    """A bot that started afresh would give everyone a new wallet, and hide the loss."""
    saved = _regular(database)
    if saved and not (database.exists() and schema.version_of(database)):
        _, newest = max(saved)
        raise schema.Unusable(
            f"{database} is missing or empty, but it has backups. To bring the newest back, run "
            f"`yurdon-bot restore {shlex.quote(str(newest))}`. To start over with no players, "
            f"move {folder_for(database)} elsewhere."
        )


def restore(
    source: Path, database: Path, now: float, prepare: Callable[[sqlite3.Connection], None]
) -> Path | None:
    """Put a prepared copy of `source` in the database's place. Returns where the old one went."""
    schema.refuse_folder(database)  # or it would be moved aside, with all that it holds
    if source.resolve() in files_of(database):
        raise schema.Unusable(f"{source} is the database itself. Name a backup.")
    with (
        closing(schema.in_use(source)) as saved,
        locked(database),
        _draft_of(saved, database.resolve().parent) as draft,
    ):
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            schema.migrate(copy)
            prepare(copy)
        return _swap(draft, database.resolve(), now)


@contextmanager
def _draft_of(source: sqlite3.Connection, parent: Path, prefix: str = ".backup-") -> Iterator[Path]:
    with TemporaryDirectory(dir=parent, prefix=prefix) as folder:
        draft = Path(folder, "draft")
        draft.touch(OWNER_ONLY)
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
            # A restored bot must not deal from a secret that has since been revealed.
            seeds.drop_secrets(copy)
            copy.execute("VACUUM")
        yield draft


def _swap(draft: Path, database: Path, now: float) -> Path | None:
    """All or nothing: a bot that found no database would start an empty one."""
    *files, _lock = files_of(database)
    kept = None
    with ExitStack() as undo:
        if present := [file for file in files if file.exists()]:
            name = f"{database.stem}-replaced-{_stamp(now)}-"
            kept = Path(mkdtemp(prefix=name, dir=database.parent))
            undo.callback(kept.rmdir)
            for file in reversed(present):  # SQLite deletes a log whose database has gone
                undo.callback(file.rename(kept / file.name).rename, file)
        draft.replace(database)
        undo.pop_all()
    return kept


def _regular(database: Path) -> list[tuple[float, Path]]:
    """Other files in the folder are the owner's, and are left alone."""
    found = []
    for file in folder_for(database).glob("*.db"):
        stamp = file.stem.removesuffix(_BEFORE_UPGRADE)
        with suppress(ValueError):
            at = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).timestamp()
            if stamp == _stamp(at):  # `strptime` takes shorter spellings too
                found.append((at, file))
    return found


def _is_copy_of(file: Path, live: sqlite3.Connection) -> bool:
    """One that cannot be read may be another database's, and may yet be mended."""
    try:
        with closing(schema.unchecked(file)) as copy:
            return identity.is_copy_of(copy, live)
    except (sqlite3.Error, schema.Unusable):
        return False


def _make_room(live: sqlite3.Connection, oldest_first: list[Path]) -> None:
    """Beforehand, since moves cannot be stored either while the disk is full."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    needed = 2 * live.execute(query).fetchone()[0]  # the copy, and VACUUM's copy of that
    for oldest in oldest_first[:-FEWEST_KEPT]:
        if shutil.disk_usage(oldest.parent).free < needed:
            log.warning("The disk is nearly full, so %s makes room for a new backup", oldest)
            oldest.unlink()


def _same_upgrade(earlier: Path, new: Path) -> bool:
    was_before = earlier.stem.endswith(_BEFORE_UPGRADE)
    return was_before and schema.version_of(earlier) == schema.version_of(new)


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
